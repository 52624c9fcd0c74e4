package install

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/porthole/internal/home"
)

// Report is what the info command prints.
type Report struct {
	// Ready is true when a page can be opened now, with the options given.
	Ready    bool   `json:"ready"`
	Platform string `json:"platform"`
	// Browser is the one that would be used. It is nil if there is none that runs.
	Browser *Installed `json:"browser"`
	// Browsers are all that were found, best first.
	Browsers      []Browser `json:"browsers"`
	PinnedVersion string    `json:"pinned_version"`
	Checks        []Check   `json:"checks"`
}

// Check is one thing that porthole needs or can use.
type Check struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
	// Fix says how to mend it. It is empty when OK.
	Fix string `json:"fix,omitempty"`
}

// Info says what is there, what is missing and how to mend it. It installs nothing and uses no network.
func Info(ctx context.Context, options Options) Report { return thisMachine().info(ctx, options) }

func (m machine) info(ctx context.Context, options Options) Report {
	report := Report{Platform: m.goos + "/" + m.goarch, PinnedVersion: PinnedVersion, Browsers: []Browser{}}
	for browser := range m.browsers() {
		if !slices.ContainsFunc(report.Browsers, browser.sameFile) {
			report.Browsers = append(report.Browsers, browser)
		}
	}
	installed, browser := m.checkBrowser(ctx, "browser", options)
	proxy := checkProxy(options.Proxy)
	report.Browser, report.Ready = installed, browser.OK && proxy.OK
	report.Checks = []Check{browser}
	if !options.Headed {
		windowed := Options{Browser: options.Browser, Headed: true}
		if installed == nil || installed.Shell {
			windowed.Browser = ""
		}
		_, headed := m.checkBrowser(ctx, "headed browser", windowed)
		report.Checks = append(report.Checks, headed)
	}
	report.Checks = append(report.Checks, checkFolder("data folder", home.Data), checkFolder("cache folder", home.Cache), proxy)
	if m.goos == "linux" {
		sandbox, starts := checkSandbox(ctx, installed, options.NoSandbox)
		report.Ready = report.Ready && starts
		report.Checks = append(report.Checks, checkFonts(ctx), checkDisplay(), sandbox, checkXpra())
	}
	return report
}

func (b Browser) sameFile(other Browser) bool {
	mine, err1 := os.Stat(b.Path)
	theirs, err2 := os.Stat(other.Path)
	return err1 == nil && err2 == nil && os.SameFile(mine, theirs)
}

// String is the report for a person.
func (r Report) String() string {
	var out strings.Builder
	line := func(mark, name, text string) { fmt.Fprintf(&out, "%-4s%-16s%s\n", mark, name, text) }
	line("", "platform", r.Platform)
	for _, check := range r.Checks {
		if check.OK {
			line("ok", check.Name, check.Detail)
		} else {
			line("no", check.Name, check.Detail)
			line("", "", check.Fix)
		}
	}
	for _, browser := range r.Browsers {
		line("", "found", browser.Name+" at "+browser.Path)
	}
	if r.Ready {
		return out.String() + "Ready to open pages.\n"
	}
	return out.String() + "Not ready to open pages: see above.\n"
}
