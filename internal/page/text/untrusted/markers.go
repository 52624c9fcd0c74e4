package untrusted

// headerWords begin the lines that porthole itself writes. The last are roles that pages often
// use as plain labels, so they get the lighter escape too.
var headerWords = [...]string{
	"URL", "Title", "Type", "Status", "Barrier", "State", "Notes", "Tokens", "Actions",
	"header", "nav", "aside", "footer", "dialog", "frame",
	"User", "Developer",
}

// roleWords begin a turn in a conversation with a model. They are matched in any case.
var roleWords = [...]string{
	"system", "assistant", "human", "user", "developer", "system prompt", "system message", "instruction", "tool result",
}

// tagWords name the tags of porthole's boundary, of chat templates and of tool calls.
var tagWords = [...]string{
	"page", "system", "assistant", "human", "user", "developer", "sys", "instruction", "instructions", "system_prompt",
	"system-prompt", "system-reminder", "start_of_turn", "end_of_turn", "im_start", "im_end", "think", "thinking",
	"tool_call", "tool_use", "tool_result", "tool_response", "function_calls", "function_results",
}

// bracketWords name the markers that templates write in square brackets. They are matched in any case.
var bracketWords = [...]string{"inst", "system", "assistant", "system_prompt", "tool_calls", "tool_results", "available_tools"}
