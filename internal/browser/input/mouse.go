package input

import "example.com/porthole/internal/browser/cdp"

// Point is in CSS pixels from the top left corner of a session's viewport.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Button is a mouse button.
type Button string

// The buttons.
const (
	NoButton Button = "none"
	Left     Button = "left"
	Right    Button = "right"
)

var buttonBits = map[Button]int{Left: 1, Right: 2}

// Move moves the pointer, with a button held or NoButton.
func Move(session *cdp.Session, to Point, held Button) *cdp.Pending {
	return sendMouse(session, "mouseMoved", to, cdp.Params{"button": held, "buttons": buttonBits[held]})
}

// Down presses a button; count is 2 for the second press of a double click.
func Down(session *cdp.Session, at Point, button Button, count int) *cdp.Pending {
	return sendMouse(session, "mousePressed", at, cdp.Params{"button": button, "buttons": buttonBits[button], "clickCount": count})
}

// Up releases a button.
func Up(session *cdp.Session, at Point, button Button, count int) *cdp.Pending {
	return sendMouse(session, "mouseReleased", at, cdp.Params{"button": button, "buttons": 0, "clickCount": count})
}

// Click moves to a point and clicks there a number of times.
func Click(session *cdp.Session, at Point, button Button, times int) []*cdp.Pending {
	sent := []*cdp.Pending{Move(session, at, NoButton)}
	for count := 1; count <= times; count++ {
		sent = append(sent, Down(session, at, button, count), Up(session, at, button, count))
	}
	return sent
}

// Wheel turns the wheel over a point.
func Wheel(session *cdp.Session, at, by Point) *cdp.Pending {
	return sendMouse(session, "mouseWheel", at, cdp.Params{"deltaX": by.X, "deltaY": by.Y})
}

// DropFiles drags files in from outside the browser and drops them at a point.
func DropFiles(session *cdp.Session, at Point, paths []string) []*cdp.Pending {
	const copyOperation = 1
	data := cdp.Params{"items": []string{}, "files": paths, "dragOperationsMask": copyOperation}
	var sent []*cdp.Pending
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		sent = append(sent, session.Send("Input.dispatchDragEvent", cdp.Params{"type": kind, "x": at.X, "y": at.Y, "data": data}))
	}
	return sent
}

func sendMouse(session *cdp.Session, kind string, at Point, params cdp.Params) *cdp.Pending {
	params["type"], params["x"], params["y"] = kind, at.X, at.Y
	return session.Send("Input.dispatchMouseEvent", params)
}
