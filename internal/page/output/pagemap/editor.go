package pagemap

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxEditorLines is how many of a code editor's first lines, or of a terminal's last, the map holds.
	maxEditorLines = 80
	// maxEditorLine, in bytes, keeps a minified file from being one line of the map.
	maxEditorLine = 500
)

// hasOwnLines reports whether a control's text is written as lines of code below it, and not between its brackets.
func hasOwnLines(c *control.Control) bool {
	return c.Editor == control.Terminal || c.Editor == control.Code && len(c.Value) > maxValue
}

// editor writes a code editor or a terminal from its model. What it draws is only a part, in any order, among line numbers.
func (w *walker) editor(c *control.Control, s setting) {
	w.field(c, s)
	if !hasOwnLines(c) {
		return
	}
	lines := strings.Split(c.Value, "\n")
	if c.Editor == control.Terminal {
		lines = lines[max(0, len(lines)-maxEditorLines):]
	}
	w.endLine()
	for _, line := range lines[:min(len(lines), maxEditorLines)] {
		if line = strings.TrimRight(untrusted.Block(untrusted.Shorten(line, maxEditorLine)), " \t"); line != "" {
			w.codeLine(c.Face(), line, 0.5, s)
		}
	}
}

// firstChange says where a long text begins to differ, which may be past the lines that the map holds.
func firstChange(old, now *control.Control) string {
	if now.Editor == control.Terminal {
		return ""
	}
	head := 0
	for head < min(len(old.Value), len(now.Value)) && old.Value[head] == now.Value[head] {
		head++
	}
	start := strings.LastIndexByte(now.Value[:head], '\n') + 1
	line, _, _ := strings.Cut(now.Value[start:], "\n")
	number := strings.Count(now.Value[:start], "\n") + 1
	return "different from line " + strconv.Itoa(number) + ", which is now " + quote(untrusted.Shorten(untrusted.Inline(line), maxOldText))
}
