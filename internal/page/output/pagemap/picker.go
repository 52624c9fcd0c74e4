package pagemap

import (
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// picker writes a drawn combobox, and reports whether the list that is open inside it is still to be written.
func (w *walker) picker(c *control.Control, s setting) (descend bool) {
	if !c.Picker.HoldsList || !c.Face().Contains(c.Picker.Box) {
		w.field(c, s)
		return false
	}
	w.write(c, nameOf(c), s)
	return true
}

// findChips marks the text that each picker's name and value already give, and the icons in its box.
func (w *walker) findChips() {
	for _, c := range w.controls {
		if c.Picker == nil {
			continue
		}
		for _, chip := range c.Picker.Chips {
			for _, text := range chip.Texts {
				w.captions[text] = true
			}
		}
		for _, n := range w.doc.Descendants(c.Picker.Box) {
			if !c.Picker.HoldsList && isPicture(n, aria.Stated(n)) {
				w.captions[n] = true
			}
		}
		if c.Picker.Native != nil {
			for _, label := range aria.Labels(w.doc, c.Picker.Native) {
				w.captions[label] = !label.Contains(c.Node) && label.VisibleText() == c.Name
			}
		}
	}
}
