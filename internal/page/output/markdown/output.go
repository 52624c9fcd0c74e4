package markdown

import "strings"

// maxNesting bounds indentation, so that the output stays in step with the page however deep it is.
const maxNesting = 12

// output sets paragraphs inside the quotes and list items that are open.
type output struct {
	strings.Builder
	open []margin
	// tight is set when the next paragraph follows without a blank line, as list items do.
	tight bool
	// items counts the list items written so far, listStart those before the open list, and
	// lastMarker is the marker of the latest.
	items, listStart int
	lastMarker       string
	paragraphs       int
}

// margin is what a quote or a list item puts before its first line and before the others.
type margin struct {
	first, rest string
	used        bool
}

func (o *output) nested(m margin, write func()) {
	if len(o.open) == maxNesting {
		write()
		return
	}
	o.open = append(o.open, m)
	write()
	o.open = o.open[:len(o.open)-1]
}

func (o *output) list(write func()) {
	outer := o.listStart
	o.listStart = o.items
	write()
	o.listStart = outer
}

func (o *output) item(marker string, write func()) {
	// Only a list that starts at 1 may follow its parent's text without a blank line.
	sublist := len(o.open) > 0 && o.open[len(o.open)-1].used && o.open[len(o.open)-1].first != "> "
	o.tight = o.items > o.listStart || sublist && (strings.HasPrefix(marker, "- ") || marker == "1. ")
	before := o.paragraphs
	// What follows a bullet is the item's text already.
	width := strings.IndexByte(marker, ' ') + 1
	o.nested(margin{first: marker, rest: strings.Repeat(" ", width)}, write)
	if o.tight = false; o.paragraphs > before {
		o.items++
		o.lastMarker = marker[:width]
	}
}

func (o *output) underLastItem(write func()) {
	if o.items == o.listStart {
		write()
	} else {
		o.nested(margin{rest: strings.Repeat(" ", len(o.lastMarker)), used: true}, write)
	}
}

func (o *output) paragraph(text string) {
	if text == "" {
		return
	}
	if o.Len() > 0 && !o.tight {
		o.blankLine()
	}
	o.tight = false
	o.paragraphs++
	for text := range strings.SplitSeq(text, "\n") {
		if text == "" {
			o.blankLine()
			continue
		}
		if o.Len() > 0 {
			o.WriteByte('\n')
		}
		for i := range o.open {
			if m := &o.open[i]; m.used {
				o.WriteString(m.rest)
			} else {
				o.WriteString(m.first)
				m.used = true
			}
		}
		o.WriteString(text)
	}
}

func (o *output) blankLine() {
	margins := ""
	for _, m := range o.open {
		if m.used {
			margins += m.rest
		}
	}
	o.WriteByte('\n')
	o.WriteString(strings.TrimRight(margins, " "))
}
