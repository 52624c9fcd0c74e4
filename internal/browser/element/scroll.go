package element

import "context"

// Distance is how far to scroll: the sum of its parts. Negative is up, or left.
type Distance struct {
	Across  bool    `json:"across"`
	Screens float64 `json:"screens"`
	Pixels  float64 `json:"pixels"`
	// End is 1 for all the way down and -1 for all the way up.
	End int `json:"end"`
}

// Scroll is where a pane stands along the axis that was scrolled, in CSS pixels.
type Scroll struct {
	// Moved is how far this step took it.
	Moved    int `json:"moved"`
	Position int `json:"position"`
	// Size is the length of the content, and Viewport of the part that shows.
	Size     int `json:"size"`
	Viewport int `json:"viewport"`
	// Page is true when the pane is a whole document.
	Page bool `json:"page"`
}

// Scroll moves the element if it scrolls, else the nearest pane around it.
func (e *Element) Scroll(ctx context.Context, by Distance) (Scroll, error) {
	return ask[Scroll](ctx, e, call{script: scrollScript, method: "scroll", options: by})
}

// Reveal brings the element to the middle of the screen.
func (e *Element) Reveal(ctx context.Context) (Scroll, error) {
	return ask[Scroll](ctx, e, call{script: scrollScript, method: "reveal"})
}
