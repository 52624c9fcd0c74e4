package element

import (
	"context"

	"example.com/porthole/internal/browser/cdp"
)

// Field is the state of something that takes text.
type Field struct {
	Connected          bool
	Value, Placeholder string
	// Spilled are the values of the other fields that the page led the typing into.
	Spilled []string
	// Suggested is the selected end of Value, which an inline completion added.
	Suggested                     string
	Password, ReadOnly, Multiline bool
	// MaxLength is -1 when there is no limit.
	MaxLength int
	// Address is the origin of the field's frame as the browser has it: "null" in a sandbox.
	Address string
	// Apple is true where the page expects the shortcuts of macOS.
	Apple bool
	// EditsMarkup is true for an editor that keeps its text as paragraphs of ordinary HTML.
	EditsMarkup bool
	// Sizeless is true for a field without width or height. Chromium puts inserted text into one, but no keys.
	Sizeless bool
}

// Focus gives the element the focus, and reports whether it took it.
func (e *Element) Focus(ctx context.Context) (bool, error) {
	return ask[bool](ctx, e, call{script: fieldScript, method: "focus"})
}

// Enter focuses a field and selects its text. It returns the field that will get the keys, or nil.
func (e *Element) Enter(ctx context.Context) (*Element, error) {
	return e.related(ctx, call{script: fieldScript, method: "enter", options: true})
}

// EnterAtCaret is Enter that leaves the selection as it is.
func (e *Element) EnterAtCaret(ctx context.Context) (*Element, error) {
	return e.related(ctx, call{script: fieldScript, method: "enter", options: false})
}

// Leave takes the focus from a field as Tab does, without entering the next.
func (e *Element) Leave(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "leave"}))
	return err
}

// AwaitCommit waits a moment if the field that was last entered, in the element's frame, put off work as it was left.
func (e *Element) AwaitCommit(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "awaitCommit"}))
	return err
}

// Confirm tells a field's script that Enter was pressed. Unlike the real key, that submits no form.
func (e *Element) Confirm(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "confirm"}))
	return err
}

// PressOutside tells the page of a press on the empty space around a field, which closes what the field has opened.
func (e *Element) PressOutside(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "pressOutside"}))
	return err
}

// EnterBox is Enter for one box of a code. It reports whether the box took the focus.
func (e *Element) EnterBox(ctx context.Context) (bool, error) {
	return ask[bool](ctx, e, call{script: fieldScript, method: "enterBox"})
}

// Read returns a field's state.
func (e *Element) Read(ctx context.Context) (Field, error) {
	return ask[Field](ctx, e, call{script: fieldScript, method: "read"})
}

// Setting is what came of SetValue.
type Setting struct {
	Kept bool
	// Value is what the field holds, and Nearest what it made of a value that it did not keep.
	Value, Nearest string
}

// SetValue sets a date, time, range or colour input, which have no keys to type with.
func (e *Element) SetValue(ctx context.Context, value string) (Setting, error) {
	return ask[Setting](ctx, e, call{script: fieldScript, method: "setValue", options: value})
}

// Choose selects exactly these options of a native select.
func (e *Element) Choose(ctx context.Context, options []*Element) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "choose", others: options}))
	return err
}

// FileRules are what a file input says that it takes.
type FileRules struct {
	Accept   string
	Multiple bool
}

// FileRules returns a file input's rules. It must come before SetFiles.
func (e *Element) FileRules(ctx context.Context) (FileRules, error) {
	return ask[FileRules](ctx, e, call{script: fieldScript, method: "watchFiles"})
}

// SetFiles gives a file input its files, and returns the names that the page was shown.
func (e *Element) SetFiles(ctx context.Context, paths []string) ([]string, error) {
	if err := e.tab.Await(ctx, e.Session.Send("DOM.setFileInputFiles", cdp.Params{"objectId": e.object, "files": paths}), nil); err != nil {
		return nil, gone(err)
	}
	return ask[[]string](ctx, e, call{script: fieldScript, method: "files"})
}

// Invalid is a field that the browser's validation refused.
type Invalid struct{ Label, Message string }

// WatchValidity starts to record the fields that validation refuses in the element's frame.
// It waits for the page, since input takes another way there and could arrive first.
func (e *Element) WatchValidity(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: validityScript, method: "watch"}))
	return err
}

// Invalid returns the fields refused since WatchValidity.
func (e *Element) Invalid(ctx context.Context) ([]Invalid, error) {
	return ask[[]Invalid](ctx, e, call{script: validityScript, method: "stopped"})
}

// WatchDrop keeps the browser from opening a dropped file that the page does not take.
func (e *Element) WatchDrop(ctx context.Context) error {
	_, err := e.receive(ctx, e.send(call{script: fieldScript, method: "watchDrop"}))
	return err
}

// DropTaken reports whether the page took the drop since WatchDrop.
func (e *Element) DropTaken(ctx context.Context) (bool, error) {
	return ask[bool](ctx, e, call{script: fieldScript, method: "dropTaken"})
}
