package fetch

import "runtime"

// chromeMajor is the release that UserAgent names. It follows the pinned browser.
const chromeMajor = "156"

// UserAgent is Chrome's ordinary user agent on this system, followed by porthole/VERSION.
func UserAgent(version string) string {
	// Chrome freezes these, whatever the system's version and processor.
	system := "X11; Linux x86_64"
	switch runtime.GOOS {
	case "darwin":
		system = "Macintosh; Intel Mac OS X 10_15_7"
	case "windows":
		system = "Windows NT 10.0; Win64; x64"
	}
	return "Mozilla/5.0 (" + system + ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + chromeMajor + ".0.0.0 Safari/537.36 porthole/" + version
}
