package porthole

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"example.com/porthole/internal/browser/screenshot"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
)

// The bounds on an image's longer side, in pixels. The default is the most that the common model APIs take.
const (
	minImageSide     = 100
	defaultImageSide = 8000
	maxImageSide     = 16384
)

// ScreenshotRequest asks for a picture of the viewport, unless it names the full page or a ref.
type ScreenshotRequest struct {
	Source
	FullPage bool   `json:"full_page,omitempty" help:"Take the whole page, not only what is on screen"`
	Ref      int    `json:"ref,omitempty" help:"Take only this control, after scrolling to it" tool:"only this element"`
	Annotate bool   `json:"annotate,omitempty" help:"Draw each control's ref on the image" tool:"draw refs on it"`
	MaxSide  int    `json:"max_side,omitempty" help:"The most pixels in width and in height (default 8000)" tool:"-"`
	Part     int    `json:"part,omitempty" help:"The part to take, when the page is too long for one image" tool:"of a long full_page, from 1"`
	Format   string `json:"format,omitempty" enum:"png,jpeg" help:"The image's format; by default that of the file's name, else png" tool:"-"`
	// Output is a file to write the image to, in place of returning it.
	Output string `json:"-" flag:"output,o" help:"The file to write"`
}

// ScreenshotResult is an image, and what it shows.
type ScreenshotResult struct {
	URL string `json:"url"`
	// Data is the encoded image. It is empty when that was written to Path.
	Data      []byte `json:"data,omitempty"`
	Path      string `json:"path,omitempty"`
	MediaType string `json:"media_type"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	// X and Y are the place in the page of the image's top left corner, and Scale its pixels to one of the page's.
	X     int     `json:"x"`
	Y     int     `json:"y"`
	Scale float64 `json:"scale"`
	Part  int     `json:"part"`
	Parts int     `json:"parts"`
	// Refs are those that were drawn.
	Refs  []int    `json:"refs,omitzero"`
	Notes []string `json:"notes,omitempty"`
}

// Screenshot pictures a page in the browser, at one pixel for each CSS pixel unless that is too
// large. A page that would be scaled past reading is cut into parts.
func (c *Client) Screenshot(ctx context.Context, request ScreenshotRequest) (*ScreenshotResult, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	if extension := strings.ToLower(filepath.Ext(request.Output)); extension == ".jpg" || extension == ".jpeg" {
		request.Format = cmp.Or(request.Format, "jpeg")
	}
	result, err := perform(ctx, c, request, c.screenshot)
	if err != nil || request.Output == "" {
		return result, err
	}
	if err := home.WriteFile(request.Output, result.Data); err != nil {
		return nil, fault.From(err)
	}
	result.Data, result.Path = nil, request.Output
	return result, nil
}

func (r ScreenshotRequest) validate() error {
	info, missing := os.Stat(r.Output)
	switch {
	case session.Source(r.Source).IsSaved():
		return fault.New(fault.BadRequest, "a saved page is read without a browser, so it has no picture").
			WithHint("Give a URL, without no_render. To picture a file, serve its folder and use --allow-local.")
	case r.Ref < 0:
		return fault.New(fault.BadRequest, "%d is not a ref", r.Ref).WithHint("Give a number from the map, such as 12.")
	case r.FullPage && r.Ref != 0:
		return fault.New(fault.BadRequest, "full_page and ref name different pictures").WithHint("Give one of them.")
	case r.MaxSide != 0 && (r.MaxSide < minImageSide || r.MaxSide > maxImageSide):
		return fault.New(fault.BadRequest, "max_side cannot be %d", r.MaxSide).WithHint("Give %d to %d pixels.", minImageSide, maxImageSide)
	case r.Part < 0:
		return fault.New(fault.BadRequest, "part cannot be %d", r.Part).WithHint("Parts count from 1.")
	case r.Format != "" && r.Format != "png" && r.Format != "jpeg":
		return fault.New(fault.BadRequest, "there is no image format %q", r.Format).WithHint("Choose png or jpeg.")
	case missing == nil && !info.Mode().IsRegular():
		return fault.New(fault.BadRequest, "%s is not a file", r.Output).WithHint("Give the file to write, such as page.png.")
	}
	return nil
}

func (c *Client) screenshot(ctx context.Context, request ScreenshotRequest) (*ScreenshotResult, error) {
	page, err := c.session().OpenLive(ctx, session.Source(request.Source), request.Part > 1 || request.Ref != 0)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	options := screenshot.Options{
		FullPage: request.FullPage, MaxSide: cmp.Or(request.MaxSide, defaultImageSide), Part: request.Part, JPEG: request.Format == "jpeg",
		MaxBytes: caller.From(ctx).MaxImageBytes,
	}
	picture, err := page.Screenshot(ctx, options, request.Ref, request.Annotate)
	if err != nil {
		return nil, err
	}
	result := &ScreenshotResult{
		URL: page.URL(), Data: picture.Data, MediaType: picture.MediaType, Width: picture.Width, Height: picture.Height,
		X: int(picture.Area.X), Y: int(picture.Area.Y), Scale: math.Round(picture.Scale*1000) / 1000,
		Part: max(1, request.Part), Parts: picture.Parts, Refs: picture.Refs, Notes: page.Notes,
	}
	if result.Part < result.Parts {
		next := caller.From(ctx).Wording.Say(hint.PicturePart, result.Part+1)
		result.Notes = append(result.Notes, fmt.Sprintf("this is part %d of %d; %s", result.Part, result.Parts, next))
	}
	if request.Format == "png" && picture.MediaType != "image/png" {
		result.Notes = append(result.Notes, "it is a JPEG, because a PNG would be too large to send")
	}
	if picture.Covered > 0 {
		result.Notes = append(result.Notes, "black boxes cover the secrets that the page shows")
	}
	return result, nil
}
