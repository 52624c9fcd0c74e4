package install

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/fetch"
)

// bareMachine has no browser, and no mirror that a download could reach.
func bareMachine(t *testing.T, goos string) machine {
	root := t.TempDir()
	for name, dir := range map[string]string{
		"PATH": "bin", "HOME": "user", home.Variable: "porthole", "LOCALAPPDATA": "local", "ProgramFiles": "pf", "ProgramFiles(x86)": "pf86",
	} {
		t.Setenv(name, filepath.Join(root, dir))
	}
	t.Setenv(mirrorVariable, "not-a-mirror")
	return machine{goos: goos, goarch: "amd64", root: root, binaryDir: filepath.Join(root, "app")}
}

func (m machine) put(t *testing.T, path, script string) string {
	t.Helper()
	path = filepath.Join(m.root, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBestBrowserIsFoundOnEachSystem(t *testing.T) {
	downloads := "porthole/browsers/" + PinnedVersion
	for goos, worstFirst := range map[string][]string{
		"linux": {
			"bin/google-chrome-unstable", downloads + "/chrome-linux64/chrome", "bin/chromium", "opt/google/chrome/chrome",
			"opt/microsoft/msedge/msedge", downloads + "/chrome-headless-shell-linux64/chrome-headless-shell",
			"bin/chromium-headless-shell", "app/chrome-linux64/chrome", "app/chromium/chrome", "app/chrome-headless-shell",
		},
		"darwin": {
			downloads + "/chrome-mac-x64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
			"Applications/Chromium.app/Contents/MacOS/Chromium", "user/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
			"Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge", downloads + "/chrome-headless-shell-mac-x64/chrome-headless-shell",
			"app/chromium/Chromium.app/Contents/MacOS/Chromium",
		},
		"windows": {
			"local/Chromium/Application/chrome.exe", "pf/Google/Chrome/Application/chrome.exe", "pf86/Microsoft/Edge/Application/msedge.exe",
			downloads + "/chrome-headless-shell-win64/chrome-headless-shell.exe", "app/chromium/chrome.exe", "app/chrome.exe",
		},
	} {
		m := bareMachine(t, goos)
		for _, path := range worstFirst {
			want := m.put(t, path, "")
			if got, err := m.find(Options{}); got.Path != want || got.Shell != strings.Contains(path, "headless-shell") {
				t.Errorf("%s: found %+v, %v; want %s", goos, got, err, want)
			}
		}
	}
}

func TestBrowserIsChosenByNameOrPath(t *testing.T) {
	m := bareMachine(t, "linux")
	shell, beta, brave := m.put(t, "bin/chrome-headless-shell", ""), m.put(t, "bin/microsoft-edge-beta", ""), m.put(t, "bin/brave", "")
	application := m.put(t, "Chromium.app/Contents/MacOS/Chromium", "")
	m.put(t, "bin/chromium-browser", "echo install /snap/bin/chromium first")
	for options, want := range map[*Options]string{
		{Headed: true}:           beta,
		{Browser: "MSEdge-Beta"}: beta,
		{Browser: "brave"}:       brave,
		{Browser: shell}:         shell,
		{Browser: filepath.Join(m.root, "Chromium.app")}: application,
		{Browser: shell, Headed: true}:                   "bad_request",
		{Browser: "crome"}:                               "bad_request",
		{Browser: "chrome"}:                              "no_browser",
		{Browser: "chromium"}:                            "no_browser",
		{Browser: "firefox"}:                             "no_browser",
		{Browser: m.root}:                                "no_browser",
	} {
		browser, err := m.find(*options)
		got := browser.Path
		if err != nil && fault.From(err).Hint != "" {
			got = string(fault.From(err).Code)
		}
		if got != want {
			t.Errorf("%+v: %+v, %v; want %s", options, browser, err, want)
		}
	}
}

func TestUserAgentNamesThePinnedRelease(t *testing.T) {
	if major, _, _ := strings.Cut(PinnedVersion, "."); !strings.Contains(fetch.UserAgent("0"), "Chrome/"+major+".") {
		t.Errorf("%s does not name %s", fetch.UserAgent("0"), major)
	}
}

func TestInfoSaysWhatIsMissingAndCreatesNothing(t *testing.T) {
	m := bareMachine(t, "linux")
	report := m.info(t.Context(), Options{Proxy: "http://me:secret@proxy.example:8080"})
	text := report.String()
	if report.Ready || !strings.Contains(text, "porthole install") || !strings.Contains(text, "proxy.example:8080") || strings.Contains(text, "secret") {
		t.Errorf("report:\n%s", text)
	}
	for _, check := range report.Checks {
		if check.OK == (check.Fix != "") {
			t.Errorf("check %+v", check)
		}
	}
	if entries, _ := os.ReadDir(m.root); len(entries) > 0 {
		t.Errorf("created %v", entries)
	}

	m.put(t, "bin/chromium", "echo 'chromium: error while loading shared libraries: libnss3.so: cannot open' >&2; exit 127")
	if report := m.info(t.Context(), Options{}); report.Ready || !strings.Contains(report.Checks[0].Detail, "libnss3.so") {
		t.Errorf("with a broken browser:\n%s", report)
	}
}

func TestInfoReportsTheRealBrowserOfThisMachine(t *testing.T) {
	if report := Info(t.Context(), Options{NoSandbox: os.Getenv("PORTHOLE_NO_SANDBOX") != ""}); !report.Ready || strings.Count(report.Browser.Version, ".") != 3 {
		t.Errorf("report:\n%s", report)
	}
}

func TestEdgeIsFoundWhenNoVariableNamesItsFolder(t *testing.T) {
	m := bareMachine(t, "windows")
	t.Setenv("ProgramFiles(x86)", "")
	want := m.put(t, "pf86/Microsoft/Edge/Application/msedge.exe", "")
	m.knownFolders = []string{filepath.Join(m.root, "pf86")}
	if got, err := m.find(Options{}); got.Path != want {
		t.Errorf("found %+v, %v", got, err)
	}
}

func TestEachBrowserIsTriedOnceAndEveryCauseIsNamed(t *testing.T) {
	defer func(usual time.Duration) { silentTime = usual }(silentTime)
	silentTime = time.Millisecond
	m := bareMachine(t, "linux")
	silent, broken := m.put(t, "bin/chrome-headless-shell", ""), m.put(t, "bin/google-chrome", "")
	if err := os.Symlink(broken, filepath.Join(m.root, "bin/chrome")); err != nil {
		t.Fatal(err)
	}
	var tried []string
	start := func(ctx context.Context, browser Browser) (Browser, error) {
		if tried = append(tried, browser.Path); browser.Path == silent {
			<-ctx.Done()
			return Browser{}, ctx.Err()
		}
		return Browser{}, notABrowser(browser.Path, "it is broken")
	}
	_, err := startFirst(t.Context(), m, Options{}, start)
	if !slices.Equal(tried, []string{silent, broken}) || !strings.Contains(err.Error(), "did not start within") || !strings.Contains(err.Error(), "it is broken") {
		t.Errorf("%v, after %q", err, tried)
	}
	tried = nil
	if _, err := startFirst(t.Context(), m, Options{Browser: broken}, start); len(tried) != 1 {
		t.Errorf("with a path: %v, after %q", err, tried)
	}
}
