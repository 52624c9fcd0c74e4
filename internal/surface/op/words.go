package op

import (
	"slices"
	"strings"
	"time"
)

// WaitMargin lets a call outlast its step's wait, so that it can still say what the page shows.
const WaitMargin = 10 * time.Second

// Slot is the place of one word in a step's short form, such as `type Email a@example.com`.
type Slot struct {
	// Name is the word in the step's usage, and Key the key of the step that it gives.
	Name, Key         string
	Optional, Repeats bool
}

// SlotsOf reads a step's usage.
func SlotsOf(kind StepKind) (slots []Slot) {
	for word := range strings.FieldsSeq(kind.Usage) {
		slot := Slot{Name: strings.Trim(word, "[]."), Key: "value", Optional: word[0] == '[', Repeats: strings.Contains(word, "...")}
		switch slot.Name {
		case "ELEMENT":
			slot.Key = "target"
		case "TO", "TEXT":
			slot.Key = strings.ToLower(slot.Name)
		}
		slots = append(slots, slot)
	}
	return slots
}

// KeysOfWords returns the key that each word of a step's short form gives, for as many words as have a slot.
// The slots of the given keys take no word. lacking is true if a slot that is needed gets none.
func KeysOfWords(kind StepKind, words []string, given ...string) (keys []string, lacking bool) {
	slots := slices.DeleteFunc(SlotsOf(kind), func(slot Slot) bool { return slices.Contains(given, slot.Key) })
	mayLeaveOutElement := len(slots) > 1 && slots[0].Key == "target" && slots[0].Optional
	if mayLeaveOutElement && !startsWithElement(kind, words) {
		slots = slots[1:]
	}
	for i, slot := range slots {
		switch left := len(words) - i; {
		case left == 0:
			return keys, !slot.Optional
		case slot.Repeats && left > 1:
			return append(keys, slices.Repeat([]string{"values"}, left)...), false
		}
		keys = append(keys, slot.Key)
	}
	return keys, false
}

func startsWithElement(kind StepKind, words []string) bool {
	return len(words) > 1 || len(words) == 1 && kind.IsElement != nil && kind.IsElement(words[0])
}
