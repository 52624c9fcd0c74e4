// Package screenshot takes pictures of a tab at a size that a model can read, and draws refs on them.
// The drawing is done on the image, so the page never sees it.
package screenshot

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

const (
	// minScale is the least at which body text can still be read. A longer page is cut into parts instead.
	minScale = 0.6
	// margin, in CSS pixels, keeps an element's outline and shadow in its picture.
	margin      = 8
	jpegQuality = 85
	// leastQuality still keeps small text legible. An image that is too large even then is scaled down.
	leastQuality, qualityStep = 45, 20
)

// Options say what to take. With neither FullPage nor Element it is the viewport.
type Options struct {
	FullPage bool
	Element  *dom.Node
	// MaxSide bounds the image's width and height, in pixels.
	MaxSide int
	// Part counts from 1, down an area that is too long for one image.
	Part int
	JPEG bool
	// MaxBytes, when not 0, bounds the encoded image. One that is larger becomes a JPEG, and then smaller.
	MaxBytes int
	// Refs, if not nil, are drawn beside their controls.
	Refs control.Refs
	// IsSecret, if not nil, picks the text and the values that are painted over.
	IsSecret func(string) bool
}

// Picture is an encoded image of a part of a page.
type Picture struct {
	Data          []byte
	MediaType     string
	Width, Height int
	// Area is what it shows, in the page's CSS pixels, and Scale the image's pixels to one of those.
	Area  dom.Box
	Scale float64
	Parts int
	// Refs are those that were drawn, and Covered counts the secrets that were painted over.
	Refs    []int
	Covered int
}

// layout is Page.getLayoutMetrics.
type layout struct {
	CSSContentSize    dom.Box
	CSSVisualViewport struct{ PageX, PageY, ClientWidth, ClientHeight float32 }
}

// Take pictures a tab, of which doc is a fresh capture.
func Take(ctx context.Context, t *tab.Tab, doc *dom.Document, options Options) (*Picture, error) {
	var metrics layout
	if err := t.Call(ctx, "Page.getLayoutMetrics", nil, &metrics); err != nil {
		return nil, err
	}
	seen := metrics.CSSVisualViewport
	viewport := dom.Box{X: seen.PageX, Y: seen.PageY, Width: seen.ClientWidth, Height: seen.ClientHeight}
	area := viewport
	if options.FullPage {
		area = metrics.CSSContentSize
	} else if options.Element != nil {
		box := shownBox(options.Element)
		if isEmpty(box) {
			return nil, fault.New(fault.NotActionable, "the element takes up no room on the page").WithHint("Take the viewport instead.")
		}
		area = dom.Box{X: box.X - margin, Y: box.Y - margin, Width: box.Width + 2*margin, Height: box.Height + 2*margin}.Within(metrics.CSSContentSize)
	}
	picture, err := plan(area, options)
	if err != nil {
		return nil, err
	}
	for {
		if err := picture.capture(ctx, t, picture.Area.Within(viewport) != picture.Area); err != nil {
			return nil, err
		}
		if err := picture.finish(doc, options); err != nil || options.fits(picture.Data) {
			return picture, err
		}
		// The size goes with the area, roughly.
		picture.Scale *= 0.9 * math.Sqrt(float64(options.MaxBytes)/float64(len(picture.Data)))
	}
}

func (o Options) fits(data []byte) bool { return o.MaxBytes == 0 || len(data) <= o.MaxBytes }

// plan chooses the scale, and the part of the area that one image holds.
func plan(area dom.Box, options Options) (*Picture, error) {
	area = dom.Box{X: floor(area.X), Y: floor(area.Y), Width: max(1, floor(area.Width)), Height: max(1, floor(area.Height))}
	side := float64(options.MaxSide)
	scale := min(1, side/float64(area.Width), side/float64(area.Height))
	parts := 1
	if options.FullPage || options.Element != nil {
		scale = min(max(scale, minScale), side/float64(area.Width))
		parts = int(math.Ceil(float64(area.Height)*scale/side - 1e-6))
	}
	part := max(1, options.Part)
	if part > parts {
		return nil, pagemap.NoSuchPart(part, parts)
	}
	// Parts of equal height leave no sliver, and can be a little larger.
	height := float32(math.Ceil(float64(area.Height) / float64(parts)))
	scale = min(1, side/float64(area.Width), side/float64(height))
	area = area.Within(dom.Box{X: area.X, Y: area.Y + height*float32(part-1), Width: area.Width, Height: height})
	return &Picture{Area: area, Scale: scale, Parts: parts}, nil
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func (p *Picture) capture(ctx context.Context, t *tab.Tab, beyondViewport bool) error {
	ratio, err := pixelRatio(ctx, t)
	if err != nil {
		return err
	}
	var shot struct{ Data []byte }
	clip := cdp.Params{"x": p.Area.X, "y": p.Area.Y, "width": p.Area.Width, "height": p.Area.Height, "scale": p.Scale / ratio}
	if err := t.Call(ctx, "Page.captureScreenshot", cdp.Params{"clip": clip, "captureBeyondViewport": beyondViewport}, &shot); err != nil {
		return err
	}
	size, err := png.DecodeConfig(bytes.NewReader(shot.Data))
	if err != nil {
		return fmt.Errorf("reading the browser's image: %w", err)
	}
	p.Data, p.MediaType, p.Width, p.Height = shot.Data, "image/png", size.Width, size.Height
	return nil
}

// pixelRatio is asked in an isolated world, since a page can overwrite its own devicePixelRatio.
func pixelRatio(ctx context.Context, t *tab.Tab) (float64, error) {
	var tree struct {
		FrameTree struct{ Frame struct{ ID, LoaderID string } }
	}
	if err := t.Call(ctx, "Page.getFrameTree", nil, &tree); err != nil {
		return 0, err
	}
	main := tree.FrameTree.Frame
	world, err := t.World(ctx, &dom.Frame{ID: main.ID, Session: t.Session().ID, Document: main.LoaderID})
	if err != nil {
		return 0, err
	}
	var reply struct{ Result struct{ Value float64 } }
	err = t.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": "devicePixelRatio", "contextId": world}, &reply)
	return reply.Result.Value, err
}

// finish draws on the image and encodes it. An image that needs neither stays as the browser made it.
func (p *Picture) finish(doc *dom.Document, options Options) error {
	secrets := p.secretBoxes(doc, options.IsSecret)
	if options.Refs == nil && len(secrets) == 0 && !options.JPEG && options.fits(p.Data) {
		return nil
	}
	decoded, err := png.Decode(bytes.NewReader(p.Data))
	if err != nil {
		return fmt.Errorf("reading the browser's image: %w", err)
	}
	canvas := image.NewRGBA(decoded.Bounds())
	draw.Draw(canvas, canvas.Bounds(), decoded, image.Point{}, draw.Src)
	for _, box := range secrets {
		fill(canvas, box, color.Black)
	}
	p.Covered = len(secrets)
	if options.Refs != nil {
		p.Refs = annotate(canvas, p.marks(doc, options.Refs))
	}
	return p.encode(canvas, options)
}

func (p *Picture) encode(canvas image.Image, options Options) error {
	var encoded bytes.Buffer
	// Drawing does not make the browser's PNG smaller.
	if !options.JPEG && options.fits(p.Data) {
		err := png.Encode(&encoded, canvas)
		if p.Data = encoded.Bytes(); err != nil || options.fits(p.Data) {
			return err
		}
	}
	p.MediaType = "image/jpeg"
	for quality := jpegQuality; quality >= leastQuality; quality -= qualityStep {
		encoded.Reset()
		err := jpeg.Encode(&encoded, canvas, &jpeg.Options{Quality: quality})
		if p.Data = encoded.Bytes(); err != nil || options.fits(p.Data) {
			return err
		}
	}
	return nil
}
