package state

import (
	"net/url"
	"slices"

	"github.com/tdewolff/parse/v2/js"

	"example.com/porthole/internal/page/declared/jsontree"
)

// maxDepth keeps a hostile script from using up the stack.
const maxDepth = 512

// literal is a value that is written out in a script.
type literal struct {
	root   *jsontree.Value
	offset int
	name   string
}

// reader picks the literals out of JavaScript. Whatever must be computed becomes null.
type reader struct {
	tokens
	found  []literal
	depth  int
	budget *jsontree.Budget
	// uses are the values that are a bare name, which a call's argument may yet fill in.
	uses map[string][]*jsontree.Value
}

func literals(script string, budget *jsontree.Budget) []literal {
	r := reader{tokens: newTokens(script), budget: budget}
	for r.current.kind != js.ErrorToken {
		r.code(false)
		r.advance()
	}
	slices.SortStableFunc(r.found, func(a, b literal) int { return a.offset - b.offset })
	return r.found
}

// code reads up to the bracket that closes what is open or, in a list, up to the next comma.
func (r *reader) code(inList bool) {
	name := ""
	for open := 0; ; {
		switch kind := r.current.kind; {
		case kind == js.ErrorToken, open == 0 && (closes(kind) || inList && kind == js.CommaToken):
			return
		case r.depth < maxDepth && r.startsLiteral():
			r.keep(name)
			name = ""
			continue
		case kind == js.FunctionToken && r.previous.kind == js.OpenParenToken && r.depth < maxDepth:
			r.calledFunction(name)
			continue
		case kind == js.OpenBraceToken || kind == js.OpenBracketToken || kind == js.OpenParenToken:
			open++
		case closes(kind):
			open--
		case kind == js.EqToken && js.IsIdentifier(r.previous.kind):
			name = r.previous.text
		case kind == js.SemicolonToken:
			name = ""
		}
		r.advance()
	}
}

func closes(kind js.TokenType) bool {
	return kind == js.CloseBraceToken || kind == js.CloseBracketToken || kind == js.CloseParenToken
}

func (r *reader) startsLiteral() bool {
	switch r.current.kind {
	case js.OpenBracketToken:
		return !endsOperand(r.previous.kind)
	case js.OpenBraceToken:
		switch r.previous.kind {
		case js.EqToken, js.OpenParenToken, js.CommaToken, js.ColonToken, js.ReturnToken, js.OrToken, js.NullishToken, js.QuestionToken, js.ErrorToken:
			return true
		}
	}
	return r.current.text == "JSON"
}

func (r *reader) keep(name string) {
	offset := r.current.offset
	if root := r.primary(); len(root.Children) > 0 {
		r.found = append(r.found, literal{root, offset, name})
	}
}

// value reads one item of a list. It is null unless the whole item is a literal.
func (r *reader) value() *jsontree.Value {
	start := r.current
	value := r.primary()
	if r.current.kind == js.CommaToken || closes(r.current.kind) {
		if r.uses != nil && js.IsIdentifier(start.kind) && r.previous == start {
			r.uses[start.text] = append(r.uses[start.text], value)
		}
		return value
	}
	if len(value.Children) > 0 {
		r.found = append(r.found, literal{root: value, offset: start.offset})
	}
	r.depth++
	r.code(true)
	r.depth--
	return &jsontree.Value{}
}

func (r *reader) primary() *jsontree.Value {
	if !r.budget.Spend() {
		r.tokens = newTokens("")
	}
	t := r.current
	scalar := func(kind jsontree.Kind, text string) *jsontree.Value {
		r.advance()
		return &jsontree.Value{Kind: kind, Text: text}
	}
	switch {
	case t.kind == js.OpenBraceToken && r.depth < maxDepth:
		return r.list(jsontree.Object)
	case t.kind == js.OpenBracketToken && r.depth < maxDepth:
		return r.list(jsontree.Array)
	case t.kind == js.StringToken || t.kind == js.TemplateToken:
		return scalar(jsontree.String, unquote(t.text))
	case js.IsNumeric(t.kind):
		return scalar(jsontree.Number, t.text)
	case t.kind == js.TrueToken || t.kind == js.FalseToken:
		return scalar(jsontree.Bool, t.text)
	case r.take(js.NotToken):
		switch r.current.text {
		case "0":
			return scalar(jsontree.Bool, "true")
		case "1":
			return scalar(jsontree.Bool, "false")
		}
	case t.text == "JSON":
		return r.parsedString()
	case js.IsIdentifier(t.kind):
		r.advance()
	}
	return &jsontree.Value{}
}

// list reads an object, an array or a call's arguments, from the opening bracket.
func (r *reader) list(kind jsontree.Kind) *jsontree.Value {
	list := &jsontree.Value{Kind: kind}
	r.depth++
	for r.advance(); r.current.kind != js.ErrorToken && !closes(r.current.kind); r.take(js.CommaToken) {
		if kind == jsontree.Array {
			list.Append("", r.value())
		} else if key, ok := r.key(); ok {
			list.Append(key, r.value())
		} else {
			r.code(true)
		}
	}
	r.depth--
	r.advance()
	return list
}

func (r *reader) key() (string, bool) {
	key := r.current.text
	if r.current.kind == js.StringToken {
		key = unquote(key)
	} else if !js.IsIdentifierName(r.current.kind) && !js.IsNumeric(r.current.kind) {
		return "", false
	}
	r.advance()
	return key, r.take(js.ColonToken)
}

// parsedString reads JSON.parse("...") and JSON.parse(decodeURIComponent("...")).
func (r *reader) parsedString() *jsontree.Value {
	r.advance()
	if !r.take(js.DotToken) || r.current.text != "parse" || !r.take(js.IdentifierToken) || !r.take(js.OpenParenToken) {
		return &jsontree.Value{}
	}
	encoded := r.current.text == "decodeURIComponent" && r.take(js.IdentifierToken) && r.take(js.OpenParenToken)
	text := ""
	if r.current.kind == js.StringToken || r.current.kind == js.TemplateToken {
		text = unquote(r.current.text)
	}
	if encoded {
		r.finishGroup()
		if decoded, err := url.PathUnescape(text); err == nil {
			text = decoded
		}
	}
	r.finishGroup()
	if value, err := r.budget.Parse(text); err == nil {
		return value
	}
	return &jsontree.Value{}
}

func (r *reader) finishGroup() {
	r.depth++
	r.code(false)
	r.depth--
	r.advance()
}

// calledFunction reads "function(a,b){return {price:a}}(5,6)", in which Nuxt 2 passes repeated values as arguments.
func (r *reader) calledFunction(name string) {
	r.advance()
	if !r.take(js.OpenParenToken) {
		return
	}
	var parameters []string
	for js.IsIdentifier(r.current.kind) {
		parameters = append(parameters, r.current.text)
		r.advance()
		r.take(js.CommaToken)
	}
	if r.finishGroup(); !r.take(js.OpenBraceToken) {
		return
	}
	outer, inner, first := r.uses, map[string][]*jsontree.Value{}, len(r.found)
	r.uses = inner
	r.finishGroup()
	r.uses = outer
	if name != "" && len(r.found) > first {
		r.found[len(r.found)-1].name = name
	}
	if r.current.kind != js.OpenParenToken {
		return
	}
	offset := r.current.offset
	arguments := r.list(jsontree.Array)
	for i, argument := range arguments.Children[:min(len(parameters), len(arguments.Children))] {
		for _, use := range inner[parameters[i]] {
			if argument.Kind < jsontree.Array {
				use.Kind, use.Text = argument.Kind, argument.Text
			}
		}
	}
	if slices.ContainsFunc(arguments.Children, func(v *jsontree.Value) bool { return len(v.Children) > 0 }) {
		r.found = append(r.found, literal{root: arguments, offset: offset})
	}
}
