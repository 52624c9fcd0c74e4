package input

// Keys that steps press on their own account.
var (
	Backspace  = Key{Name: "Backspace", Code: "Backspace", KeyCode: 8}
	Delete     = Key{Name: "Delete", Code: "Delete", KeyCode: 46}
	Escape     = Key{Name: "Escape", Code: "Escape", KeyCode: 27}
	ArrowLeft  = Key{Name: "ArrowLeft", Code: "ArrowLeft", KeyCode: 37}
	ArrowRight = Key{Name: "ArrowRight", Code: "ArrowRight", KeyCode: 39}
	ArrowUp    = Key{Name: "ArrowUp", Code: "ArrowUp", KeyCode: 38}
	ArrowDown  = Key{Name: "ArrowDown", Code: "ArrowDown", KeyCode: 40}
	Enter      = Key{Name: "Enter", Code: "Enter", KeyCode: 13, Text: "\r"}
	ShiftKey   = Key{Name: "Shift", Code: "ShiftLeft", KeyCode: 16}

	controlKey = Key{Name: "Control", Code: "ControlLeft", KeyCode: 17}
	metaKey    = Key{Name: "Meta", Code: "MetaLeft", KeyCode: 91}
	endKey     = Key{Name: "End", Code: "End", KeyCode: 35}
)

var namedKeys = []Key{
	Backspace, Delete, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Enter, ShiftKey, controlKey, metaKey, endKey,
	{Name: "Tab", Code: "Tab", KeyCode: 9},
	{Name: "Alt", Code: "AltLeft", KeyCode: 18},
	{Name: "CapsLock", Code: "CapsLock", KeyCode: 20},
	{Name: " ", Code: "Space", KeyCode: 32, Text: " "},
	{Name: "PageUp", Code: "PageUp", KeyCode: 33},
	{Name: "PageDown", Code: "PageDown", KeyCode: 34},
	{Name: "Home", Code: "Home", KeyCode: 36},
	{Name: "Insert", Code: "Insert", KeyCode: 45},
	{Name: "ContextMenu", Code: "ContextMenu", KeyCode: 93},
}

var aliases = map[string]string{
	"ctrl": "control", "cmd": "meta", "command": "meta", "win": "meta", "super": "meta", "option": "alt",
	"return": "enter", "esc": "escape", "del": "delete", "spacebar": "space", "pgup": "pageup", "pgdn": "pagedown",
	"up": "arrowup", "down": "arrowdown", "left": "arrowleft", "right": "arrowright",
}

var modifierOf = map[string]Modifiers{"Alt": Alt, "Control": Control, "Meta": Meta, "Shift": Shift}

var editingCommands = map[string]string{"a": "selectAll", "c": "copy", "x": "cut", "v": "paste", "z": "undo"}

// plainKeys and shiftedKeys are the same keys without and with Shift: those of punctuation, then the digits.
const (
	plainKeys   = "`-=[]\\;',./0123456789"
	shiftedKeys = "~_+{}|:\"<>?)!@#$%^&*("
)

var punctuation = []struct {
	code    string
	keyCode int
}{
	{"Backquote", 192}, {"Minus", 189}, {"Equal", 187}, {"BracketLeft", 219}, {"BracketRight", 221}, {"Backslash", 220},
	{"Semicolon", 186}, {"Quote", 222}, {"Comma", 188}, {"Period", 190}, {"Slash", 191},
}
