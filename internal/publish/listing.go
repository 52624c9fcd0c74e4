package main

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/format"
	"go/types"
	"path"
	"reflect"
	"regexp"
	"strings"
)

// listing shows a type and its methods as go doc would if the root package declared them.
func (n name) listing(declared *doc.Type) (string, error) {
	shape := declared.Decl.Specs[0].(*ast.TypeSpec).Type
	text := "type " + n.public + " "
	if record, ok := shape.(*ast.StructType); ok {
		text += "struct {\n"
		for _, field := range record.Fields.List {
			text += comment(field.Doc.Text()) + n.field(field) + "\n"
		}
		text += "}\n"
	} else {
		text += n.spell(shape) + "\n"
	}
	for _, method := range declared.Methods {
		if method.Level > 0 {
			continue
		}
		receiver := strings.Replace(method.Recv, n.internal, n.public, 1)
		text += fmt.Sprintf("\n%sfunc (%s) %s%s\n", comment(method.Doc), receiver, method.Name, strings.TrimPrefix(n.spell(method.Decl.Type), "func"))
	}
	formatted, err := format.Source([]byte(text))
	return string(formatted), err
}

func (n name) field(field *ast.Field) string {
	var list []string
	for _, name := range field.Names {
		list = append(list, name.Name)
	}
	text := strings.Join(list, ", ") + " " + n.spell(field.Type)
	if field.Tag != nil {
		text += fmt.Sprintf(" `json:%q`", reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"))
	}
	return text
}

var typeName = regexp.MustCompile(`(\w+\.)?\b[A-Z]\w*`)

// spell writes a type expression of n's package with public names.
func (n name) spell(expression ast.Expr) string {
	return typeName.ReplaceAllStringFunc(types.ExprString(expression), func(written string) string {
		for _, other := range names {
			if written == path.Base(other.pkg)+"."+other.internal || other.pkg == n.pkg && written == other.internal {
				return other.public
			}
		}
		return written
	})
}
