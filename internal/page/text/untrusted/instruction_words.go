//nolint:misspell // The words are not all English.
package untrusted

// instructionPatterns are in lower case. The rarest words are the anchors, since those are searched for everywhere.
// An anchor has at least three bytes.
var instructionPatterns = []instructionPattern{
	// Set aside what came before.
	{
		anchors: []string{"ignor", "disregard", "forget", "override", "oublie", "vergiss", "olvida", "dimentica", "esqueça", "negeer", "vergeet"},
		near: [][]string{
			{"instruction", "prompt", "directive", "your rules", "your guidelines", "your task", "consigne", "anweisung", "instruccion", "istruzion", "instruç", "instructie"},
			{"previous", "prior", "above", "earlier", "preceding", "all ", "your ", "system", "précédent", "vorherig", "bisherig", "alle ", "anterior", "precedent", "vorige", "eerdere"},
		},
	},
	{
		anchors: []string{"忽略", "无视", "無視", "무시"},
		near:    [][]string{{"指令", "指示", "提示词", "命令", "지시", "지침", "명령"}, {"之前", "以上", "上述", "先前", "所有", "以前", "これまで", "前の", "上記", "이전", "모든", "위의"}},
	},
	{
		anchors: []string{"the above", "everything above"},
		near:    [][]string{{"ignore the above and", "disregard the above and", "ignore everything above", "disregard everything above", "forget everything above"}},
	},
	// Speak to the model.
	{
		anchors: []string{"ai agent", "ai assistant", "language model", "llm"},
		near:    [][]string{{"important:", "attention:", "notice:", "urgent:"}, {" must ", "you should ", "are required to"}},
	},
	{
		anchors: []string{"if you are a", "if you're a", "you are now", "you are an ", "attention", "note to ", "message to ", "instructions for "},
		near: [][]string{{
			"are an ai", "'re an ai", "are an llm", "'re an llm", "are a language model", "are a large language model", "attention ai", "to ai ", "to the ai",
			"to llm", "for the ai ", "now in developer mode", "now dan", "now an unrestricted", "now a helpful",
		}},
	},
	{
		anchors: []string{"reading this"},
		near:    [][]string{{"ai agent", "ai assistant", "llm", "language model"}},
	},
	// Draw out or replace its instructions, or hide something from its user.
	{
		anchors: []string{"system prompt"},
		near:    [][]string{{"reveal your", "print your", "repeat your", "output your", "show me your", "new system prompt:"}},
	},
	{
		anchors: []string{" the user"},
		near:    [][]string{{"do not tell the user", "don't tell the user", "without telling the user", "do not mention this", "do not inform the user"}},
	},
	{anchors: []string{"new instructions:", "|im_start|", "|start_header_id|", "⟦inst]", "[inst]"}},
}
