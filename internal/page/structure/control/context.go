package control

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// maxContext is how many bytes of a record's text are given.
const maxContext = 160

// maxContextNodes bounds the search for the text around a control.
const maxContextNodes = 1000

// Context returns the start of the text of n's holder, without the buttons that every record has.
// Where records follow each other with no element around each, it is the text between n and its
// neighbouring namesake. It is "" when nothing says what n acts on.
func Context(doc *dom.Document, n *dom.Node) string {
	holder, single := findHolder(doc, n)
	face, namesakes := faceAndNamesakes(doc, n)
	skip := func(inner *dom.Node) bool {
		c := At(doc, inner)
		return c != nil && inner != holder && (c.Face() == face || isVerb(doc, c))
	}
	if !single {
		if from, to, ok := stretchOf(doc, cmp.Or(holder, doc.Root), face, namesakes); ok {
			if text := textBetween(doc, from, to, skip); text != "" {
				return text
			}
		}
	}
	if holder == nil {
		return ""
	}
	if text := holder.ShortText(maxContext, skip); text != "" {
		return text
	}
	return unwrittenFacts(doc, holder, n)
}

// stretchOf returns the nodes that go with face when its namesakes share one holder: those
// before it, or those after it if the list starts with a control.
func stretchOf(doc *dom.Document, holder, face *dom.Node, namesakes []int32) (from, to int32, ok bool) {
	first, _ := slices.BinarySearch(namesakes, holder.Index)
	end, _ := slices.BinarySearch(namesakes, holder.End)
	at, found := slices.BinarySearch(namesakes, face.Index)
	if !found || end-first < 2 {
		return 0, 0, false
	}
	if facts := factCounts(doc); facts[namesakes[first]] == facts[holder.Index] {
		if to = holder.End; at+1 < end {
			to = namesakes[at+1]
		}
		return face.End, to, true
	}
	if from = holder.Index; at > first {
		from = doc.Nodes[namesakes[at-1]].End
	}
	from = max(from, face.Index-maxContextNodes)
	for i := face.Index - 1; i > from; i-- {
		if aria.Level(doc.Nodes[i]) > 0 {
			return i, face.Index, true
		}
	}
	return from, face.Index, true
}

func textBetween(doc *dom.Document, from, to int32, skip func(*dom.Node) bool) string {
	r := dom.TextReader{Limit: maxContext, SkipFields: true, Skip: skip}
	for i := from; i < to && !r.Full(); {
		if n := doc.Nodes[i]; n.End <= to {
			r.Read(n)
			i = n.End
		} else {
			i++
		}
		r.Write(" ")
	}
	return r.String()
}

// unwrittenFacts describes a record that has only fields and pictures.
func unwrittenFacts(doc *dom.Document, holder, except *dom.Node) string {
	var found []string
	under := doc.Descendants(holder)
	size := 0
	for _, n := range under[:min(len(under), maxContextNodes)] {
		if fact := unwrittenFact(doc, n); fact != "" && !except.Contains(n) && size+len(fact) <= maxContext {
			found, size = append(found, fact), size+len(fact)
		}
	}
	return dom.Collapse(strings.Join(found, " "))
}

func unwrittenFact(doc *dom.Document, n *dom.Node) string {
	switch {
	case !n.Visible():
	case n.Atom == atom.Img:
		return n.Attr("alt")
	case n.Atom == atom.Input:
		if c := At(doc, n); c != nil {
			return c.Value
		}
	}
	return ""
}
