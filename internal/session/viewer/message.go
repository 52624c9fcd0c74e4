package viewer

import (
	"encoding/json"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/session/journal"
)

// message goes to the viewer's page, where web/protocol.d.ts describes it. One field is set.
type message struct {
	Hello   *hello          `json:"hello,omitempty"`
	State   *state          `json:"state,omitempty"`
	Journal []journal.Entry `json:"journal,omitempty"`
	Map     string          `json:"map,omitempty"`
	Flash   *flash          `json:"flash,omitempty"`
	Cursor  string          `json:"cursor,omitempty"`
	// Editing says that the caret is in a field, for which a phone shows its keyboard.
	Editing bool `json:"editing,omitempty"`
	// Selection is what a copy would take, and Copied what the page itself put on the clipboard.
	Selection *string `json:"selection,omitempty"`
	Copied    string  `json:"copied,omitempty"`
	// Downloads is the whole list, oldest first.
	Downloads []download `json:"downloads,omitzero"`
	Notice    string     `json:"notice,omitempty"`
	Error     *failure   `json:"error,omitempty"`
}

func (m message) encode() []byte {
	data, _ := json.Marshal(m) // It holds nothing that cannot be encoded.
	return data
}

type hello struct {
	Session  string `json:"session"`
	Writable bool   `json:"writable"`
	Xpra     bool   `json:"xpra"`
}

// state is all that the page shows around the frames.
type state struct {
	Tabs       []tab.Info `json:"tabs"`
	Loading    bool       `json:"loading"`
	CanBack    bool       `json:"canBack"`
	CanForward bool       `json:"canForward"`
	// Width and Height are the page's, when xpra draws it and so no frame says.
	Width    int       `json:"width,omitempty"`
	Height   int       `json:"height,omitempty"`
	Handoff  string    `json:"handoff,omitempty"`
	Question *question `json:"question,omitempty"`
	// HandoffID tells one request for help from the next.
	HandoffID int      `json:"handoffId,omitempty"`
	Trouble   *trouble `json:"trouble,omitempty"`
	// Flaw is shown above a page that is there, but not whole or not answering.
	Flaw *trouble `json:"flaw,omitempty"`
	// Warning stays until a person dismisses it.
	Warning string `json:"warning,omitempty"`
}

// flash is the box of an agent's target, in the page's coordinates.
type flash struct {
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	Step   string  `json:"step"`
}

type failure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// command comes from the viewer's page.
type command struct {
	Do string `json:"do"`
	input.Mouse
	Held    input.Modifiers `json:"held"`
	Fingers []input.Finger  `json:"fingers"`
	Key     input.Key       `json:"key"`
	Text    string          `json:"text"`
	Tab     string          `json:"tab"`
	On      bool            `json:"on"`
	Screen  screen          `json:"screen"`
	answer

	// resend is true for a reload that a person has allowed to send its form again.
	resend bool
}

// answer is a person's reply to a question.
type answer struct {
	Question int    `json:"question"`
	Accept   bool   `json:"accept"`
	Index    int    `json:"index"`
	User     string `json:"user"`
	Password string `json:"password"`
	Position *struct {
		Latitude  float64 `json:"latitude"`
		Longitude float64 `json:"longitude"`
		Accuracy  float64 `json:"accuracy"`
	} `json:"position"`
}
