package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// Page is what one of the project's Markdown files says that can be checked.
type Page struct {
	// Path is from the top of the project, with slashes.
	Path    string
	Scripts []Script
	// Spans are the pieces of code inside sentences and tables.
	Spans, Links, Anchors []string
}

// Script is a block of shell commands.
type Script struct {
	Text string
	Line int
	// NotRun is why the tests cannot run it, from a comment `<!-- not run: REASON -->` before the block.
	NotRun string
}

// Pages reads the manual of the project at root.
func Pages(root string) ([]Page, error) {
	project := os.DirFS(root)
	var pages []Page
	for _, pattern := range []string{"*.md", "docs/*.md", "examples/*.md", "skills/*/*.md"} {
		paths, err := fs.Glob(project, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range paths {
			source, err := fs.ReadFile(project, name)
			if err != nil {
				return nil, err
			}
			pages = append(pages, parse(name, source))
		}
	}
	return pages, nil
}

func parse(name string, source []byte) Page {
	found := Page{Path: name}
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor returns no error
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			if language := string(node.Language(source)); language == "sh" || language == "bash" || language == "console" {
				found.Scripts = append(found.Scripts, scriptOf(node, source))
			}
		case *ast.CodeSpan:
			found.Spans = append(found.Spans, textOf(node, source))
		case *ast.Link:
			found.Links = append(found.Links, string(node.Destination))
		case *ast.Image:
			found.Links = append(found.Links, string(node.Destination))
		case *ast.Heading:
			found.Anchors = append(found.Anchors, anchorOf(textOf(node, source)))
		}
		return ast.WalkContinue, nil
	})
	return found
}

var notRunComment = regexp.MustCompile(`(?s)^\s*<!-- not run: (.+?) -->`)

func scriptOf(block *ast.FencedCodeBlock, source []byte) Script {
	script := Script{Text: string(block.Lines().Value(source)), Line: 1 + strings.Count(string(source[:block.Info.Segment.Start]), "\n")}
	if comment, ok := block.PreviousSibling().(*ast.HTMLBlock); ok {
		if match := notRunComment.FindSubmatch(comment.Lines().Value(source)); match != nil {
			script.NotRun = string(match[1])
		}
	}
	return script
}

func textOf(node ast.Node, source []byte) (words string) {
	if leaf, ok := node.(*ast.Text); ok {
		return strings.ReplaceAll(string(leaf.Segment.Value(source)), "\n", " ")
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words += textOf(child, source)
	}
	return words
}

// anchorOf returns the fragment that GitHub gives a heading.
func anchorOf(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// Resolve returns the file and the anchor that one of the page's relative links names.
func (p Page) Resolve(link string) (file, anchor string) {
	file, anchor, _ = strings.Cut(link, "#")
	if file == "" {
		return p.Path, anchor
	}
	return path.Join(path.Dir(p.Path), file), anchor
}
