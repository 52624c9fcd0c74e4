package generate

import (
	"fmt"
	"strings"

	"example.com/porthole/internal/surface/pipe"
)

// lineLength is that of the linters.
const lineLength = 120

// source is a file being written.
type source struct{ strings.Builder }

func (s *source) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// wrapped writes prose after first, and after rest on the lines that follow.
func (s *source) wrapped(first, rest, prose string) {
	line := first
	for i, word := range strings.Fields(prose) {
		if i > 0 && len(line)+1+len(word) > lineLength {
			s.line("%s", line)
			line = rest
		} else if i > 0 {
			line += " "
		}
		line += word
	}
	s.line("%s", line)
}

// summaryOf adds to a step's summary how its words are read.
func summaryOf(m pipe.Method) string {
	if m.Usage == "" {
		return m.Summary + "."
	}
	summary := fmt.Sprintf("%s. It takes %s.", m.Summary, strings.ReplaceAll(m.Usage, " ", ", "))
	if strings.Contains(m.Usage, "ELEMENT") {
		summary += ` ELEMENT is visible text, or a ref as 12 or "@12".`
	}
	return strings.ReplaceAll(summary, "....", "...")
}
