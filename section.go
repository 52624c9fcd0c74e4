package porthole

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/text/untrusted"
)

// narrowing is the arguments that ask for a part of a page.
type narrowing struct {
	section, css string
	outline      bool
}

func (n narrowing) isSet() bool { return n != narrowing{} }

func (n narrowing) check() error {
	if n.section != "" && n.css != "" {
		return fault.New(fault.BadRequest, "section and css both name a part of the page").WithHint("Give only one of them.")
	}
	return nil
}

// find returns nil when the whole page is meant.
func (n narrowing) find(doc *dom.Document) (*section.Section, error) {
	switch {
	case strings.EqualFold(n.section, content.CommentsSection) && content.CommentsOf(doc).Count > 0:
		return section.Of("the comments", content.CommentsOf(doc).Nodes), nil
	case n.section != "":
		return section.Find(doc, n.section)
	case n.css == "":
		return nil, nil
	}
	elements, err := target.Select(doc, n.css)
	if err != nil {
		return nil, fault.From(err).WithHint(`Give a plain one, such as "main table.prices", or use section.`)
	}
	if len(elements) == 0 {
		return nil, fault.New(fault.NotFound, "nothing on the page matches the selector %q", n.css).WithHint("See the headings with outline, and give one as section.")
	}
	name := "what " + untrusted.Inline(n.css) + " matches"
	if len(elements) > 1 {
		name = "the " + strconv.Itoa(len(elements)) + " elements that " + untrusted.Inline(n.css) + " matches"
	}
	return section.Of(name, elements), nil
}

// arguments is what a hint adds so that the next call means the same part.
func (n narrowing) arguments() string {
	var text strings.Builder
	if n.section != "" {
		text.WriteString(" section=" + strconv.Quote(n.section))
	}
	if n.css != "" {
		text.WriteString(" css=" + strconv.Quote(n.css))
	}
	if n.outline {
		text.WriteString(" outline=true")
	}
	return text.String()
}

// fragmentSection returns the id in an address's fragment, as a section argument, if it names a heading of the page, or a page of a PDF.
func fragmentSection(doc *dom.Document, address string) string {
	id := section.Fragment(address)
	if s := section.At(doc, id); s == nil || !s.Headed && !doc.IsPDF() {
		return ""
	}
	return "#" + untrusted.Inline(id)
}
