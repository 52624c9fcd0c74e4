package state

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"example.com/porthole/internal/page/declared/jsontree"
)

// token is a piece of JavaScript other than white space and comments.
type token struct {
	kind   js.TokenType
	text   string
	offset int
}

// tokens reads a script with one token of look-ahead. It ends with js.ErrorToken.
type tokens struct {
	source            string
	input             *parse.Input
	lexer             *js.Lexer
	previous, current token
	errors            int
}

// maxErrors separates a script with slips from what is no script. The lexer reads all of the text again at each.
const maxErrors = 100

func newTokens(source string) tokens {
	input := parse.NewInputString(source)
	t := tokens{source: source, input: input, lexer: js.NewLexer(input)}
	t.advance()
	return t
}

func (t *tokens) advance() {
	t.previous = t.current
	for {
		start := min(t.input.Offset(), len(t.source))
		// After a bad token at the very end, the lexer would read past it.
		if start == len(t.source) || t.errors == maxErrors {
			t.current = token{kind: js.ErrorToken, offset: start}
			return
		}
		kind, _ := t.lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !endsOperand(t.previous.kind) {
			kind, _ = t.lexer.RegExp()
		}
		end := min(t.input.Offset(), len(t.source))
		switch kind {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
			continue
		case js.ErrorToken:
			if t.errors++; end > start {
				continue // One bad token does not hide the data after it.
			}
		}
		t.current = token{kind, t.source[start:max(start, end)], start}
		return
	}
}

func (t *tokens) take(kind js.TokenType) bool {
	if t.current.kind != kind {
		return false
	}
	t.advance()
	return true
}

// endsOperand reports whether a value has just ended, so that "/" divides and "[" indexes.
func endsOperand(kind js.TokenType) bool {
	switch kind {
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.StringToken, js.ThisToken, js.IncrToken, js.DecrToken:
		return true
	}
	return js.IsIdentifier(kind) || js.IsNumeric(kind)
}

// unquote returns the content of a string token.
func unquote(quoted string) string {
	content := quoted[1 : len(quoted)-1]
	if !strings.Contains(content, `\`) {
		return content
	}
	if plain, err := jsontext.AppendUnquote(nil, quoted); err == nil {
		return string(plain)
	}
	if quoted[0] == '`' {
		quoted = "'" + strings.ReplaceAll(content, "'", `\'`) + "'"
	}
	// Salvage knows the escapes that JavaScript has beyond JSON's.
	if lists := jsontree.Salvage("[" + quoted + "]"); len(lists) > 0 {
		return lists[0].Children[0].Text
	}
	return content
}
