package install

// shellName is the Name of the headless shell, whoever built it.
const shellName = "headless-shell"

// family says where one kind of browser lives on each system.
type family struct {
	name string
	// commands are looked for beside porthole's binary and on PATH.
	commands []string
	// linux is an absolute path, darwin an application's name, windows a path under a program folder.
	linux, darwin, windows string
}

// families is in order of preference: the shell, then stable builds, then previews.
var families = []family{
	{name: shellName, commands: []string{"chrome-headless-shell", "chromium-headless-shell", "headless-shell", "headless_shell"}},
	{"msedge", []string{"microsoft-edge-stable", "microsoft-edge", "msedge"}, "/opt/microsoft/msedge/msedge", "Microsoft Edge", "Microsoft/Edge/Application/msedge.exe"},
	{"chrome", []string{"google-chrome-stable", "google-chrome", "chrome"}, "/opt/google/chrome/chrome", "Google Chrome", "Google/Chrome/Application/chrome.exe"},
	{"chromium", []string{"chromium", "chromium-browser"}, "/snap/bin/chromium", "Chromium", "Chromium/Application/chrome.exe"},
	{"msedge-beta", []string{"microsoft-edge-beta"}, "/opt/microsoft/msedge-beta/msedge", "Microsoft Edge Beta", "Microsoft/Edge Beta/Application/msedge.exe"},
	{"chrome-beta", []string{"google-chrome-beta"}, "/opt/google/chrome-beta/chrome", "Google Chrome Beta", "Google/Chrome Beta/Application/chrome.exe"},
	{"msedge-dev", []string{"microsoft-edge-dev"}, "/opt/microsoft/msedge-dev/msedge", "Microsoft Edge Dev", "Microsoft/Edge Dev/Application/msedge.exe"},
	{"chrome-dev", []string{"google-chrome-unstable"}, "/opt/google/chrome-unstable/chrome", "Google Chrome Dev", "Google/Chrome Dev/Application/chrome.exe"},
}

// wrapped maps a distribution's launcher script to the browser behind it. The scripts add flags
// of their own, and the shell's stays as a parent process, so a signal would miss the browser.
var wrapped = map[string]string{
	"/usr/bin/chromium":                "/usr/lib/chromium/chromium",
	"/usr/bin/chromium-headless-shell": "/usr/lib/chromium/chromium-headless-shell",
}

// windowsProgramFolders are the variables that name where Windows installs programs.
var windowsProgramFolders = []string{"LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"}

// platforms gives Chrome for Testing's name for each GOOS/GOARCH that it serves.
var platforms = map[string]string{
	"linux/amd64":   "linux64",
	"linux/arm64":   "linux-arm64",
	"darwin/amd64":  "mac-x64",
	"darwin/arm64":  "mac-arm64",
	"windows/386":   "win32",
	"windows/amd64": "win64",
	"windows/arm64": "win64", // emulated
}
