// Package layout turns the placed words of a PDF into HTML: headings, paragraphs, lists, code and tables in reading order.
package layout

import (
	"math"
	"strings"
)

// Document is what a PDF shows and says of itself.
type Document struct {
	Title, Author string
	Pages         []Page
	Outline       []Bookmark
}

// Page holds its text in the order in which the file draws it.
type Page struct {
	Spans []Span
	// Label is the page's own name, such as "iv", or empty.
	Label string
}

// Bookmark is an entry of the outline. Depth counts from 1, and Page from 0.
type Bookmark struct {
	Title       string
	Depth, Page int
}

// Span is a line of text, or the part of one between wide gaps. It has at least one word.
type Span struct {
	Words []Word
	Style
	// Baseline is in points down the page, turned so that the text is upright.
	Baseline float64
	// Hyphenated is true if the last word ends in a hyphen, and goes on in the next line.
	Hyphenated bool
}

// Style is that of most of a span. Size is in points.
type Style struct {
	Size       float64
	Bold, Mono bool
}

// Word is text without spaces, all of one Shift and Link.
type Word struct {
	Text        string
	Left, Right float64
	Link        string
	Shift       Shift
	// Attached is true if no space comes before it.
	Attached bool
}

// Shift says whether text is raised or lowered.
type Shift uint8

// The kinds of Shift.
const (
	Level Shift = iota
	Raised
	Lowered
)

// extent is a stretch from left to right.
type extent struct{ left, right float64 }

func (e extent) width() float64 { return e.right - e.left }

func (e extent) with(o extent) extent { return extent{min(e.left, o.left), max(e.right, o.right)} }

// overlap is negative for a gap.
func (e extent) overlap(o extent) float64 { return min(e.right, o.right) - max(e.left, o.left) }

func extentOf(words []Word) extent {
	e := extent{math.Inf(1), math.Inf(-1)}
	for _, w := range words {
		e = e.with(extent{w.Left, w.Right})
	}
	return e
}

func textOf(words []Word) string {
	var text strings.Builder
	for i, w := range words {
		if i > 0 && !w.Attached {
			text.WriteByte(' ')
		}
		text.WriteString(w.Text)
	}
	return text.String()
}

// HTML returns the document as markup. Each page is an element whose id is its fragment, such as "page=3".
func (d *Document) HTML() []byte {
	pages := make([][]run, len(d.Pages))
	for i, spans := range withoutRunningHeads(d.Pages) {
		pages[i] = runsOf(spans)
	}
	m := measure(pages)
	blocks := make([][]*block, len(pages))
	for i, runs := range pages {
		blocks[i] = m.blocksOf(runs)
	}
	m.markHeadings(blocks, d.Outline)
	return d.write(blocks, m)
}
