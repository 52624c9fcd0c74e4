package main

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// literalAt reads the JavaScript value that starts at an offset, from a full syntax tree where it is not JSON.
func literalAt(script string, offset int) (any, error) {
	if value, err := decode(script[offset:]); err == nil {
		return value, nil
	}
	for end := offset; end < len(script); end++ {
		if !strings.ContainsRune("}])", rune(script[end])) || !balanced(script[offset:end+1]) {
			continue
		}
		source := script[offset : end+1]
		if source[0] == '(' {
			source = "[" + source[1:len(source)-1] + "]"
		}
		if tree, err := js.Parse(parse.NewInputString("x="+source), js.Options{}); err == nil {
			return evaluate(tree.List[0].(*js.ExprStmt).Value.(*js.BinaryExpr).Y, arguments(script)), nil
		}
	}
	return nil, errors.New("no literal starts there")
}

// balanced saves parsing the many prefixes that cannot be whole. Brackets in strings may delay it, never fool it.
func balanced(source string) bool {
	lexer, depth := js.NewLexer(parse.NewInputString(source)), 0
	if strings.Count(source, "{") > strings.Count(source, "}")+1 {
		return false
	}
	for {
		switch kind, _ := lexer.Next(); kind {
		case js.OpenBraceToken, js.OpenBracketToken, js.OpenParenToken:
			depth++
		case js.CloseBraceToken, js.CloseBracketToken, js.CloseParenToken:
			depth--
		case js.ErrorToken:
			return depth == 0 || !strings.HasSuffix(lexer.Err().Error(), "EOF")
		}
	}
}

// binder collects the arguments that the functions of a script are called with at once.
type binder map[string]js.IExpr

func (b binder) Exit(js.INode) {}

func (b binder) Enter(n js.INode) js.IVisitor {
	if call, ok := n.(*js.CallExpr); ok {
		if function, ok := call.X.(*js.FuncDecl); ok {
			for i, parameter := range function.Params.List[:min(len(function.Params.List), len(call.Args.List))] {
				b[parameter.Binding.String()] = call.Args.List[i].Value
			}
		}
	}
	return b
}

func arguments(script string) binder {
	bound := binder{}
	if tree, err := js.Parse(parse.NewInputString(script), js.Options{}); err == nil {
		js.Walk(bound, tree)
	}
	return bound
}

func evaluate(expression js.IExpr, bound binder) any {
	switch e := expression.(type) {
	case *js.ObjectExpr:
		object := map[string]any{}
		for _, member := range e.List {
			if member.Name != nil {
				object[fmt.Sprint(evaluate(&member.Name.Literal, nil))] = evaluate(member.Value, bound)
			}
		}
		return object
	case *js.ArrayExpr:
		var items []any
		for _, item := range e.List {
			items = append(items, evaluate(item.Value, bound))
		}
		return items
	case *js.LiteralExpr:
		return unquote(string(e.Data))
	case *js.TemplateExpr:
		return unquote(string(e.Tail))
	case *js.Var:
		return evaluate(bound[e.String()], nil)
	case *js.UnaryExpr:
		return evaluate(e.X, nil) == "0"
	case *js.CallExpr:
		return evaluateCall(e)
	}
	return nil
}

func evaluateCall(call *js.CallExpr) any {
	if len(call.Args.List) == 0 {
		return nil
	}
	text := fmt.Sprint(evaluate(call.Args.List[0].Value, nil))
	if decoded, err := url.PathUnescape(text); err == nil && call.X.String() == "decodeURIComponent" {
		return decoded
	}
	if value, err := decode(text); err == nil {
		return value
	}
	return nil
}

func unquote(literal string) string {
	if !strings.ContainsAny(literal[:1], "'\"`") {
		return literal
	}
	var text strings.Builder
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			r, tail = rune(rest[1]), rest[2:]
		}
		text.WriteRune(r)
		rest = tail
	}
	return text.String()
}
