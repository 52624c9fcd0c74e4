package htmlfile

import (
	"bytes"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// maxDepth is the nesting past which browsers make children into siblings.
	maxDepth = 512
	// flattenDepth leaves the parser room for the elements that it implies, such as body and tbody.
	flattenDepth = maxDepth - 8
	// The parser walks its stack at each tag, so a page that must be flattened anyway keeps only
	// nestingWork levels over all its tags, and at least minFlattenDepth, which real layouts stay within.
	nestingWork     = 2_000_000
	minFlattenDepth = 64
	// maxUnclosedFormatting bounds the b, i and font elements that the parser opens again in
	// every later block, which would otherwise multiply a page's nodes.
	maxUnclosedFormatting = 8
)

// survey estimates, without tokenising, how many tags there are and how many formatting elements are left open.
func survey(markup []byte) (tags, unclosed int) {
	for {
		at := bytes.IndexByte(markup, '<')
		if at < 0 {
			return tags, unclosed
		}
		tags++
		markup = markup[at+1:]
		name, closing := bytes.CutPrefix(markup, []byte("/"))
		var lower [len("strong") + 1]byte
		size := 0
		for ; size < min(len(name), len(lower)) && name[size] > ' ' && name[size] != '>' && name[size] != '/'; size++ {
			lower[size] = name[size] | 0x20
		}
		switch {
		case !isFormatting(string(lower[:size])):
		case closing:
			unclosed = max(0, unclosed-1)
		default:
			unclosed++
		}
	}
}

// checkSize refuses markup with more nodes, attributes or comments than the limit allows, and stops as soon as it knows.
func checkSize(markup []byte, maxNodes int) error {
	tokens, maxParts := html.NewTokenizer(bytes.NewReader(markup)), dom.MaxParts(maxNodes)
	for nodes, parts := 0, 0; nodes <= maxNodes; {
		switch tokens.Next() {
		case html.ErrorToken:
			return nil
		case html.StartTagToken, html.SelfClosingTagToken:
			nodes++
			for _, more := tokens.TagName(); more; parts++ {
				_, _, more = tokens.TagAttr()
			}
		case html.TextToken:
			nodes++
		case html.CommentToken:
			parts++
		}
		if parts > maxParts {
			return dom.TooMany("attributes and comments", maxParts)
		}
	}
	return dom.TooManyNodes(maxNodes)
}

// flattener rewrites markup so that elements past a depth follow each other instead of nesting.
type flattener struct {
	out   []byte
	depth int
	stack []string
	// open counts the stack's elements by name, so that a stray end tag costs no search.
	open map[string]int
	// leafOpen is true while the top of a stack past the depth is still open in the output.
	leafOpen bool
	// bareStart is where that leaf's tag starts in the output if it has no attributes, else -1.
	bareStart  int
	formatting int
}

func flatten(markup []byte, depth int) []byte {
	f := flattener{out: make([]byte, 0, len(markup)), depth: depth, open: map[string]int{}}
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	for {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return f.out
		case html.StartTagToken, html.SelfClosingTagToken:
			name, hasAttrs := tokens.TagName()
			if tag := atom.String(name); IsVoid(tag) || kind == html.SelfClosingTagToken && f.isForeign(tag) {
				f.out = append(f.out, tokens.Raw()...)
			} else {
				f.start(tag, tokens.Raw(), hasAttrs)
			}
		case html.EndTagToken:
			name, _ := tokens.TagName()
			f.end(atom.String(name))
		default:
			f.out = append(f.out, tokens.Raw()...)
		}
	}
}

func (f *flattener) isForeign(tag string) bool {
	return tag == "svg" || tag == "math" || f.open["svg"]+f.open["math"] > f.open["foreignobject"]
}

func (f *flattener) start(tag string, raw []byte, hasAttrs bool) {
	if isFormatting(tag) {
		if f.formatting++; f.formatting > maxUnclosedFormatting {
			return
		}
	}
	for len(f.stack) > 0 && closesImplicitly(tag, f.stack[len(f.stack)-1]) {
		f.pop(false)
	}
	f.closeLeaf()
	f.stack = append(f.stack, tag)
	f.open[tag]++
	f.leafOpen, f.bareStart = len(f.stack) > f.depth, -1
	if !hasAttrs && (tag == "div" || tag == "span") {
		f.bareStart = len(f.out)
	}
	f.out = append(f.out, raw...)
}

func (f *flattener) closeLeaf() {
	if !f.leafOpen {
		return
	}
	f.leafOpen = false
	tag := f.stack[len(f.stack)-1]
	// A wrapper left with nothing in it says nothing, and each one costs the parser a walk of its stack.
	if f.bareStart >= 0 && len(f.out)-f.bareStart == len(tag)+len("<>") {
		f.out = f.out[:f.bareStart]
		return
	}
	f.writeEnd(tag)
}

func (f *flattener) end(tag string) {
	if isFormatting(tag) {
		if f.formatting = max(0, f.formatting-1); f.formatting >= maxUnclosedFormatting {
			return
		}
	}
	if f.open[tag] == 0 {
		f.writeEnd(tag)
		return
	}
	for f.stack[len(f.stack)-1] != tag {
		f.pop(false)
	}
	f.pop(true)
}

func (f *flattener) pop(explicit bool) {
	tag := f.stack[len(f.stack)-1]
	f.closeLeaf()
	if explicit && len(f.stack) <= f.depth {
		f.writeEnd(tag)
	}
	f.open[tag]--
	f.stack = f.stack[:len(f.stack)-1]
}

func (f *flattener) writeEnd(tag string) {
	f.out = append(append(append(f.out, "</"...), tag...), '>')
}
