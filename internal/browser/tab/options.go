package tab

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

const (
	// DefaultMaxBytes limits a document.
	DefaultMaxBytes = 32 << 20
	// maxViewportSide is the longest side, in pixels, that Chromium can paint.
	maxViewportSide = 16384
)

// DefaultViewport is the size of a page that has no window.
var DefaultViewport = Viewport{Width: 1280, Height: 800}

// Options describe a Context.
type Options struct {
	// Guard checks every request. When it is nil, the context has no network.
	Guard *guard.Guard
	// Product ends the user agent, as in "porthole/1.0".
	Product string
	// Viewport is the device's, else 1280 by 800, when zero. A real window then keeps its own size.
	Viewport Viewport
	// Device names a phone or tablet to pose as, such as "iPhone 15".
	Device string
	// Locale is a language tag such as "de-DE", and TimeZone a name such as "Europe/Berlin".
	Locale, TimeZone string
	// SkipMedia leaves images, fonts, audio and video unloaded.
	SkipMedia bool
	// PersonAnswers leaves a request for HTTP authentication to the browser's own prompt.
	PersonAnswers bool
	// DownloadDir receives downloads. When it is empty, they are refused.
	DownloadDir string
	// Mask, if set, rewrites every string of a capture, to take secrets out before anything reads it.
	Mask func(string) string
	// SecretsFor, if set, names the secrets that may be typed into the page at an address.
	SecretsFor func(address string) []string
	// KeepsLogins, if set, reports whether the logins outlast the session. Only then is IndexedDB read.
	KeepsLogins func() bool
	// MaxNodes and MaxBytes limit a page and its document. Zero means the default.
	MaxNodes int
	MaxBytes int64
	// MaxJSONResponses and MaxJSONBytes limit the JSON responses kept for a page. Zero means the default.
	MaxJSONResponses int
	MaxJSONBytes     int64
}

// Completing returns how to launch a browser that can hold a context with these options.
func (o Options) Completing(how launch.Options) launch.Options {
	if key := o.Guard.BrowserKey(); key != "" {
		how.Args = append(slices.Clip(how.Args), "--ignore-certificate-errors-spki-list="+key)
	}
	// Only a switch reaches the scripts of service workers, and what a worker's navigator says.
	if o, d, err := o.checked(); err == nil { // Opening a context tells of the error.
		how.Agent, how.Languages = func(own string) string { return userAgent(own, d, o.Product) }, o.Languages()
	}
	return how
}

// Viewport is a size in CSS pixels.
type Viewport struct{ Width, Height int }

func (v Viewport) check() error {
	if min(v.Width, v.Height) < 1 || max(v.Width, v.Height) > maxViewportSide {
		return fault.New(fault.BadRequest, "a viewport of %dx%d cannot be shown", v.Width, v.Height).
			WithHint("Give a width and a height from 1 to %d, such as 1280x800.", maxViewportSide)
	}
	return nil
}

// checked returns the options with their defaults, and the device that they name.
func (o Options) checked() (Options, device, error) {
	o.MaxBytes = cmp.Or(o.MaxBytes, DefaultMaxBytes)
	o.MaxJSONResponses, o.MaxJSONBytes = cmp.Or(o.MaxJSONResponses, defaultMaxResponses), cmp.Or(o.MaxJSONBytes, defaultMaxJSONBytes)
	if err := o.Viewport.check(); err != nil && o.Viewport != (Viewport{}) {
		return o, device{}, err
	}
	if o.Locale != "" {
		tag, err := language.Parse(o.Locale)
		if err != nil {
			return o, device{}, fault.New(fault.BadRequest, "%q is not a locale", o.Locale).WithHint("Give a language tag such as en-GB or ja.")
		}
		o.Locale = tag.String()
	}
	if o.Device == "" {
		return o, device{}, nil
	}
	if name, d := findDevice(o.Device); name != "" {
		o.Viewport = cmp.Or(o.Viewport, d.Viewport)
		return o, d, nil
	}
	return o, device{}, fault.New(fault.BadRequest, "there is no device %q", o.Device).
		WithHint("Choose one of %s, or set a viewport.", deviceNames())
}
