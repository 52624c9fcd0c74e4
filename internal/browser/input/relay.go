package input

import "example.com/porthole/internal/browser/cdp"

// Mouse is one event of a person's mouse.
type Mouse struct {
	Point
	// Button is the one that went down or up, or that is held during a move; Buttons are all that are held.
	Button  Button `json:"button"`
	Buttons int    `json:"buttons"`
	Count   int    `json:"count"`
	// By is how far a wheel turned.
	By Point `json:"by"`
}

// RelayMouse sends a mousePressed, mouseReleased, mouseMoved or mouseWheel as a person made it.
func RelayMouse(session *cdp.Session, kind string, event Mouse, held Modifiers) *cdp.Pending {
	params := cdp.Params{"buttons": event.Buttons, "clickCount": event.Count, "modifiers": held, "deltaX": event.By.X, "deltaY": event.By.Y}
	if event.Button != "" {
		params["button"] = event.Button
	}
	return sendMouse(session, kind, event.Point, params)
}

// RelayKey sends half of a keystroke: a keyDown or a keyUp.
func RelayKey(session *cdp.Session, kind string, key Key, held Modifiers) *cdp.Pending {
	return sendKey(session, kind, key, held)
}

// Finger is a point of a touch, which keeps its id while it is down.
type Finger struct {
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	ID int     `json:"id"`
}

// Touch sends a touchStart, touchMove, touchEnd or touchCancel, with the fingers that are still down.
func Touch(session *cdp.Session, kind string, fingers []Finger) *cdp.Pending {
	return session.Send("Input.dispatchTouchEvent", cdp.Params{"type": kind, "touchPoints": fingers})
}

// Compose shows the unfinished text of an input method, which Insert then replaces. Empty text withdraws it.
func Compose(session *cdp.Session, text string, caret int) *cdp.Pending {
	return session.Send("Input.imeSetComposition", cdp.Params{"text": text, "selectionStart": caret, "selectionEnd": caret})
}
