// Package input sends real mouse and keyboard events to a browser. It only sends: the caller
// awaits the replies, so that a burst of events costs one round trip.
package input

import (
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

// Modifiers are the keys held down, as the protocol counts them.
type Modifiers int

// The modifiers.
const (
	Alt Modifiers = 1 << iota
	Control
	Meta
	Shift
)

// Key is one key of a US keyboard, or a character that it lacks.
type Key struct {
	Name, Code string
	KeyCode    int
	// Text is what the key types.
	Text    string
	Shifted bool
}

// Chord is a key pressed while modifiers are held.
type Chord struct {
	Held []Key
	Key  Key
}

// ParseChord reads "Enter", "a" or "Control+Shift+k". Names are in any case.
func ParseChord(text string) (Chord, error) {
	var chord Chord
	rest := text
	if rest != " " {
		rest = strings.TrimSpace(rest)
	}
	for {
		name, after, more := strings.Cut(rest, "+")
		if !more || name == "" {
			break
		}
		key, known := namedKey(strings.TrimSpace(name))
		if !known || modifierOf[key.Name] == 0 {
			return Chord{}, unknownKey(name, text)
		}
		chord.Held, rest = append(chord.Held, key), strings.TrimSpace(after)
	}
	if r, size := utf8.DecodeRuneInString(rest); size > 0 && size == len(rest) {
		chord.Key = chord.characterKey(r)
		return chord, nil
	}
	var known bool
	if chord.Key, known = namedKey(rest); !known {
		return Chord{}, unknownKey(rest, text)
	}
	return chord, nil
}

func unknownKey(name, chord string) error {
	return fault.New(fault.BadRequest, "%q in %q is not a key", name, chord).
		WithHint("Give one character or a name such as Enter, Tab, Escape, ArrowDown or F5, with modifiers as in Control+a. To enter text, use type.")
}

func (c Chord) modifiers() Modifiers {
	var held Modifiers
	for _, key := range c.Held {
		held |= modifierOf[key.Name]
	}
	return held
}

// characterKey reads "Control+A" as people mean it, without Shift, and "Shift+a" as "A".
func (c Chord) characterKey(r rune) Key {
	if held := c.modifiers(); held&Shift != 0 {
		if at := strings.IndexRune(plainKeys, r); at >= 0 {
			r = rune(shiftedKeys[at])
		}
		r = unicode.ToUpper(r)
	} else if held != 0 {
		r = unicode.ToLower(r)
	}
	return keyOf(r)
}

func namedKey(name string) (Key, bool) {
	name = strings.ToLower(name)
	if name == "controlormeta" || name == "mod" {
		name = "control"
		if runtime.GOOS == "darwin" {
			name = "meta"
		}
	}
	if full, isAlias := aliases[name]; isAlias {
		name = full
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(name, "f")); err == nil && name[0] == 'f' && number >= 1 && number <= 24 {
		return Key{Name: strings.ToUpper(name), Code: strings.ToUpper(name), KeyCode: 111 + number}, true
	}
	for _, prefix := range []string{"key", "digit"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && len(rest) == 1 {
			return keyOf(rune(rest[0])), true
		}
	}
	for _, key := range namedKeys {
		if strings.EqualFold(key.Name, name) || strings.EqualFold(key.Code, name) {
			return key, true
		}
	}
	return Key{}, false
}

func keyOf(r rune) Key {
	key := Key{Name: string(r), Text: string(r)}
	switch upper := unicode.ToUpper(r); {
	case r == ' ':
		key.Code, key.KeyCode = "Space", ' '
	case r < utf8.RuneSelf && unicode.IsLetter(r):
		key.Code, key.KeyCode, key.Shifted = "Key"+string(upper), int(upper), r == upper
	default:
		at := strings.IndexRune(plainKeys, r)
		if at < 0 {
			at = strings.IndexRune(shiftedKeys, r)
			key.Shifted = at >= 0
		}
		if at >= len(punctuation) {
			key.Code, key.KeyCode = "Digit"+plainKeys[at:at+1], int(plainKeys[at])
		} else if at >= 0 {
			key.Code, key.KeyCode = punctuation[at].code, punctuation[at].keyCode
		}
	}
	return key
}

// Press sends a chord: the modifiers go down, then the key, and all come up in reverse.
func Press(session *cdp.Session, chord Chord) []*cdp.Pending {
	var sent []*cdp.Pending
	var held Modifiers
	for _, key := range chord.Held {
		held |= modifierOf[key.Name]
		sent = append(sent, sendKey(session, "keyDown", key, held))
	}
	sent = append(sent, sendKey(session, "keyDown", chord.Key, held), sendKey(session, "keyUp", chord.Key, held))
	for i := len(chord.Held) - 1; i >= 0; i-- {
		held &^= modifierOf[chord.Held[i].Name]
		sent = append(sent, sendKey(session, "keyUp", chord.Held[i], held))
	}
	return sent
}

func sendKey(session *cdp.Session, kind string, key Key, held Modifiers) *cdp.Pending {
	if key.Shifted {
		held |= Shift
	}
	params := cdp.Params{"type": kind, "key": key.Name, "code": key.Code, "windowsVirtualKeyCode": key.KeyCode, "modifiers": held}
	switch {
	case kind != "keyDown":
	case key.Text != "" && held&^Shift == 0:
		params["text"] = key.Text
	default:
		params["type"] = "rawKeyDown"
		// On macOS editing shortcuts belong to the system, which a sent key never reaches.
		if command := editingCommands[key.Name]; command != "" && (held == Control || held == Meta) {
			params["commands"] = []string{command}
		} else if key == ArrowDown && held == Meta {
			params["commands"] = []string{"moveToEndOfDocument"}
		}
	}
	return session.Send("Input.dispatchKeyEvent", params)
}

// TypeRune sends the key that types r. What has no key, such as a line break, which must not
// act as Enter, is inserted as an input method would insert it.
func TypeRune(session *cdp.Session, r rune) []*cdp.Pending {
	if !unicode.IsPrint(r) || r > 0xFFFF {
		return Insert(session, string(r))
	}
	return Press(session, Chord{Key: keyOf(r)})
}

// Insert puts text in at the caret in one piece, as an input method does.
func Insert(session *cdp.Session, text string) []*cdp.Pending {
	return []*cdp.Pending{session.Send("Input.insertText", cdp.Params{"text": text})}
}

// Repeat presses a chord a number of times.
func Repeat(session *cdp.Session, chord Chord, times int) (sent []*cdp.Pending) {
	for range times {
		sent = append(sent, Press(session, chord)...)
	}
	return sent
}

// Shortcut returns a letter with Control, or with the Command key on Apple's systems.
func Shortcut(letter rune, apple bool) Chord {
	if apple {
		return Chord{Held: []Key{metaKey}, Key: keyOf(letter)}
	}
	return Chord{Held: []Key{controlKey}, Key: keyOf(letter)}
}

// ToEnd returns the chord that puts the caret after all of a field's text.
func ToEnd(apple bool) Chord {
	if apple {
		return Chord{Held: []Key{metaKey}, Key: ArrowDown}
	}
	return Chord{Held: []Key{controlKey}, Key: endKey}
}

// Nudge presses a key that does nothing, for a page that looks at its text only when a key comes up. It may pass over a modifier.
func Nudge(session *cdp.Session) []*cdp.Pending { return unidentified(session) }

// NewParagraph edits as Enter does, without the key that a chat would take for Send.
func NewParagraph(session *cdp.Session) []*cdp.Pending {
	return unidentified(session, "insertParagraph")
}

func unidentified(session *cdp.Session, commands ...string) []*cdp.Pending {
	return []*cdp.Pending{
		session.Send("Input.dispatchKeyEvent", cdp.Params{"type": "rawKeyDown", "key": "Unidentified", "commands": append([]string{}, commands...)}),
		session.Send("Input.dispatchKeyEvent", cdp.Params{"type": "keyUp", "key": "Unidentified"}),
	}
}
