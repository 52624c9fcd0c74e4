package install

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// everydayBrowser is a browser that a person may have open, and where it keeps its data on each system.
type everydayBrowser struct{ name, linux, mac, windows string }

var everydayBrowsers = []everydayBrowser{
	{"chrome", "google-chrome", "Google/Chrome", "Google/Chrome"},
	{"msedge", "microsoft-edge", "Microsoft Edge", "Microsoft/Edge"},
	{"chromium", "chromium", "Chromium", "Chromium"},
	{"chrome-beta", "google-chrome-beta", "Google/Chrome Beta", "Google/Chrome Beta"},
	{"chrome-dev", "google-chrome-unstable", "Google/Chrome Dev", "Google/Chrome Dev"},
	{"chrome-canary", "google-chrome-canary", "Google/Chrome Canary", "Google/Chrome SxS"},
	{"msedge-beta", "microsoft-edge-beta", "Microsoft Edge Beta", "Microsoft/Edge Beta"},
	{"msedge-dev", "microsoft-edge-dev", "Microsoft Edge Dev", "Microsoft/Edge Dev"},
	{"msedge-canary", "microsoft-edge-canary", "Microsoft Edge Canary", "Microsoft/Edge SxS"},
}

// confinedData are the data folders of snaps and flatpaks, in the home folder.
var confinedData = map[string][]string{
	"chrome":   {".var/app/com.google.Chrome/config/google-chrome"},
	"msedge":   {".var/app/com.microsoft.Edge/config/microsoft-edge"},
	"chromium": {"snap/chromium/common/chromium", ".var/app/org.chromium.Chromium/config/chromium"},
}

// DebuggingEndpoints returns the WebSocket addresses that the user's own browsers have left in their data folders, which a browser
// does while remote debugging is on. One that has ended may have left its address too. If name is that of a browser, only it is looked for.
func DebuggingEndpoints(name string) (endpoints []string) {
	browsers := everydayBrowsers
	if at := slices.IndexFunc(browsers, func(b everydayBrowser) bool { return b.name == name }); at >= 0 {
		browsers = browsers[at : at+1]
	}
	for _, browser := range browsers {
		for _, folder := range browser.dataFolders() {
			if endpoint := endpointIn(folder); endpoint != "" {
				endpoints = append(endpoints, endpoint)
			}
		}
	}
	return endpoints
}

func (b everydayBrowser) dataFolders() []string {
	home, err := os.UserHomeDir()
	switch {
	case err != nil:
		return nil
	case runtime.GOOS == "darwin":
		return []string{filepath.Join(home, "Library", "Application Support", b.mac)}
	case runtime.GOOS == "windows":
		// An MCP client may pass on only a few variables.
		return []string{filepath.Join(cmp.Or(os.Getenv("LOCALAPPDATA"), filepath.Join(home, "AppData", "Local")), b.windows, "User Data")}
	}
	folders := []string{filepath.Join(cmp.Or(os.Getenv("CHROME_CONFIG_HOME"), os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), b.linux)}
	for _, folder := range confinedData[b.name] {
		folders = append(folders, filepath.Join(home, folder))
	}
	return folders
}

// endpointIn reads the file in which a browser gives its debugging port and path. The address is always on loopback.
func endpointIn(folder string) string {
	data, err := os.ReadFile(filepath.Join(folder, "DevToolsActivePort"))
	lines := strings.Fields(string(data))
	if err != nil || len(lines) != 2 || !strings.HasPrefix(lines[1], "/devtools/browser") {
		return ""
	}
	if _, err := strconv.ParseUint(lines[0], 10, 16); err != nil {
		return ""
	}
	return "ws://127.0.0.1:" + lines[0] + lines[1]
}
