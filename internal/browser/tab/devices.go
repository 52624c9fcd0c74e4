package tab

import (
	"maps"
	"slices"
	"strings"
)

// device is a screen to pose as. The zero device is a desktop.
type device struct {
	Viewport
	pixelRatio float64
	// system stands between the brackets of the user agent, and platform is its client hint.
	system, platform string
}

func (d device) mobile() bool { return d.system != "" }

// findDevice returns a device and its listed name, which is "" if there is none like that.
func findDevice(written string) (string, device) {
	plain := strings.NewReplacer(" ", "", "-", "", "_", "")
	for name, d := range devices() {
		if strings.EqualFold(plain.Replace(name), plain.Replace(written)) {
			return name, d
		}
	}
	return "", device{}
}

func deviceNames() string { return strings.Join(slices.Sorted(maps.Keys(devices())), ", ") }

func devices() map[string]device {
	const (
		android = "Linux; Android 10; K"
		iPhone  = "iPhone; CPU iPhone OS 17_0 like Mac OS X"
		iPad    = "iPad; CPU OS 17_0 like Mac OS X"
	)
	return map[string]device{
		"desktop":           {Viewport: DefaultViewport},
		"mobile":            {Viewport{412, 915}, 2.625, android, "Android"},
		"tablet":            {Viewport{800, 1280}, 2, android, "Android"},
		"Pixel 5":           {Viewport{393, 851}, 2.75, android, "Android"},
		"Pixel 7":           {Viewport{412, 915}, 2.625, android, "Android"},
		"Galaxy S24":        {Viewport{360, 780}, 3, android, "Android"},
		"iPhone SE":         {Viewport{375, 667}, 2, iPhone, "iOS"},
		"iPhone 13":         {Viewport{390, 844}, 3, iPhone, "iOS"},
		"iPhone 14":         {Viewport{390, 844}, 3, iPhone, "iOS"},
		"iPhone 15":         {Viewport{393, 852}, 3, iPhone, "iOS"},
		"iPhone 15 Pro Max": {Viewport{430, 932}, 3, iPhone, "iOS"},
		"iPad":              {Viewport{820, 1180}, 2, iPad, "iOS"},
		"iPad Mini":         {Viewport{768, 1024}, 2, iPad, "iOS"},
	}
}
