package compat

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/op"
)

type scrollRequest struct {
	Direction string `json:"direction" default:"down" enum:"down,up"`
	Amount    string `json:"amount" default:"page" tool:"page, half or a number of pixels"`
}

type scrollAnswer struct {
	ScrollY        int  `json:"scrollY"`
	ScrollHeight   int  `json:"scrollHeight"`
	ViewportHeight int  `json:"viewportHeight"`
	ScrollPercent  int  `json:"scrollPercent"`
	AtTop          bool `json:"atTop"`
	AtBottom       bool `json:"atBottom"`
}

// scrollBy returns where the page stands once what the scrolling loaded has arrived.
func scrollBy(ctx context.Context, client *porthole.Client, distances ...string) (*scrollAnswer, error) {
	var steps []porthole.Step
	for _, distance := range append(distances, "0") {
		steps = append(steps, porthole.Step{Do: "scroll", Value: distance})
	}
	effect, err := follow(ctx, client, steps...)
	if err == nil {
		err = effect.Err()
	}
	if err != nil {
		return nil, err
	}
	at := effect.Steps[len(steps)-1].Scroll
	answer := &scrollAnswer{ScrollY: at.Position, ScrollHeight: at.Size, ViewportHeight: at.Viewport, AtTop: at.Position <= 0}
	room := at.Size - at.Viewport
	if answer.AtBottom = at.Position >= room-1; room > 0 {
		answer.ScrollPercent = min(100, int(math.Round(100*float64(at.Position)/float64(room))))
	}
	return answer, nil
}

func scrollPage(ctx context.Context, client *porthole.Client, r scrollRequest) (*op.Outcome, error) {
	direction := cmp.Or(r.Direction, "down")
	pixels, err := strconv.ParseUint(strings.TrimSuffix(r.Amount, "px"), 10, 31)
	switch {
	case r.Amount == "page" || r.Amount == "":
		return asJSON(scrollBy(ctx, client, direction))
	case r.Amount == "half":
		here, err := scrollBy(ctx, client)
		if err != nil {
			return nil, err
		}
		pixels = uint64(here.ViewportHeight / 2)
	case err != nil:
		return nil, fault.New(fault.BadRequest, "amount cannot be %q; it is page, half or a whole number of pixels", r.Amount)
	}
	distance := strconv.FormatUint(pixels, 10)
	if direction == "up" {
		distance = "-" + distance
	}
	return asJSON(scrollBy(ctx, client, distance))
}

type waitRequest struct {
	Text     string  `json:"text"`
	TextGone string  `json:"text_gone"`
	Timeout  float64 `json:"timeout" default:"10" tool:"seconds"`
}

const (
	// longestWait is in seconds.
	longestWait = 300
	// lookTime is what the call gets beyond its wait, to read the page.
	lookTime = 20 * time.Second
)

func waitFor(ctx context.Context, client *porthole.Client, r waitRequest) (*op.Outcome, error) {
	if (r.Text == "") == (r.TextGone == "") || r.Timeout > longestWait {
		return nil, fault.New(fault.BadRequest, "give either text or text_gone, and a timeout of at most %d seconds", longestWait)
	}
	terms := caller.From(ctx)
	terms.Timeout = time.Duration(r.Timeout*float64(time.Second)) + lookTime
	// A step's timeout of 0 is its default.
	step := porthole.Step{Do: "wait", Value: r.Text + r.TextGone, Gone: r.TextGone != "", Timeout: max(r.Timeout, 0.001)}
	effect, err := follow(caller.With(ctx, terms), client, step)
	switch {
	case err != nil:
		return nil, err
	case fault.Is(effect.Err(), fault.Timeout):
		return textual("timed out: " + fault.From(effect.Err()).Message), nil
	case effect.Err() != nil:
		return nil, effect.Err()
	case step.Gone:
		return textual(fmt.Sprintf("met: %q is gone", r.TextGone)), nil
	default:
		return textual(fmt.Sprintf("met: %q appeared", r.Text)), nil
	}
}

type screenshotRequest struct {
	FullPage bool `json:"full_page" default:"false"`
}

func takeScreenshot(ctx context.Context, client *porthole.Client, r screenshotRequest) (*op.Outcome, error) {
	picture, err := client.Screenshot(ctx, porthole.ScreenshotRequest{FullPage: r.FullPage, Format: "png"})
	if err != nil {
		return nil, err
	}
	// The picture is the whole answer, unless there is something to know about it.
	outcome := textual("")
	if len(picture.Notes) > 0 || picture.Scale != 1 {
		outcome = textual(op.Caption(picture))
	}
	outcome.Image = &op.Image{Data: picture.Data, MediaType: picture.MediaType}
	return outcome, nil
}

func navigateBack(ctx context.Context, client *porthole.Client, _ none) (*op.Outcome, error) {
	effect, err := follow(ctx, client, porthole.Step{Do: "back"})
	if err == nil {
		err = effect.Err()
	}
	switch failure := fault.From(err); {
	case err == nil:
		return textual("Navigated back to: " + untrusted.Inline(effect.URL) + "\nCall get_page_map for the page's refs."), nil
	case failure.Details.Reason == fault.NoHistory || failure.Details.Reason == fault.NoPage:
		return textual("No previous page: the history is empty."), nil
	default:
		return nil, err
	}
}
