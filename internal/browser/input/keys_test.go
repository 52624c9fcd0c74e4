package input

import "testing"

func TestChordsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]struct {
		held       Modifiers
		name, code string
	}{
		"Enter": {0, "Enter", "Enter"}, "esc": {0, "Escape", "Escape"}, "Space": {0, " ", "Space"}, "f5": {0, "F5", "F5"}, "+": {0, "+", "Equal"},
		"Control+A": {Control, "a", "KeyA"}, "ctrl + shift + 1": {Control | Shift, "!", "Digit1"}, "Control++": {Control, "+", "Equal"}, "é": {0, "é", ""},
	} {
		chord, err := ParseChord(text)
		if err != nil || chord.modifiers() != want.held || chord.Key.Name != want.name || chord.Key.Code != want.code {
			t.Errorf("%q: got %+v and %v", text, chord, err)
		}
	}
	for _, text := range []string{"", "Entr", "a+b", "Control+", "hello world"} {
		if chord, err := ParseChord(text); err == nil {
			t.Errorf("%q was read as %+v", text, chord)
		}
	}
}
