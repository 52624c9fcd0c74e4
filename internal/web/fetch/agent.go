package fetch

import (
	"runtime"
	"strconv"
	"strings"
)

// chromeMajor is the release that UserAgent names. It follows the pinned browser.
const chromeMajor = "156"

// UserAgent is Chrome's ordinary user agent on this system, followed by porthole/VERSION.
func UserAgent(version string) string { return BrowserAgent("") + " porthole/" + version }

// BrowserAgent is the ordinary user agent of a browser that gives its product as "Chrome/156.0.1.2" or "Edg/156.0.1.2".
// For any other text it is that of the pinned release.
func BrowserAgent(product string) string {
	name, release, _ := strings.Cut(product, "/")
	major, _, _ := strings.Cut(release, ".")
	if _, err := strconv.ParseUint(major, 10, 16); err != nil {
		major = chromeMajor
	}
	// Chrome freezes these, whatever the system's version and processor.
	system := "X11; Linux x86_64"
	switch runtime.GOOS {
	case "darwin":
		system = "Macintosh; Intel Mac OS X 10_15_7"
	case "windows":
		system = "Windows NT 10.0; Win64; x64"
	}
	agent := "Mozilla/5.0 (" + system + ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + major + ".0.0.0 Safari/537.36"
	if strings.HasSuffix(name, "Edg") {
		agent += " Edg/" + major + ".0.0.0"
	}
	return agent
}
