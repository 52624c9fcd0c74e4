package install

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/guard"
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
	options.Progress = nil
	installed, browser := m.checkBrowser(ctx, "browser", options)
	proxy := checkProxy(options.Proxy)
	report.Checks = []Check{browser}
	var notStarted error
	if installed != nil {
		var started Installed
		if started, notStarted = startFirst(ctx, m, options, options.tryStart); notStarted == nil {
			installed, report.Checks[0].Detail = &started, started.String()
		} else {
			report.Checks = append(report.Checks, failed("start", notStarted))
		}
	}
	starts := installed != nil && notStarted == nil
	report.Browser, report.Ready = installed, starts && proxy.OK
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
		report.Checks = append(report.Checks, checkFonts(ctx), checkDisplay(), checkSandbox(starts, options.NoSandbox), checkXpra())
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

func failed(name string, err error) Check {
	return Check{Name: name, Detail: fault.From(err).Message, Fix: fault.From(err).Hint}
}

func (m machine) checkBrowser(ctx context.Context, name string, options Options) (*Installed, Check) {
	installed, err := startFirst(ctx, m, options, withVersion)
	if err != nil {
		return nil, failed(name, err)
	}
	return &installed, Check{Name: name, OK: true, Detail: installed.String()}
}

// tryStart starts the browser as a session would, since too many things can forbid that to look for each.
func (o Options) tryStart(ctx context.Context, browser Browser) (Installed, error) {
	const startTimeout = time.Minute
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	started, err := tab.Start(ctx, launch.Options{Path: browser.Path, Shell: browser.Shell, NoSandbox: o.NoSandbox}, tab.Options{})
	if err == nil {
		err = started.Close()
	}
	if err != nil {
		return Installed{}, err
	}
	return withVersion(ctx, browser)
}

// checkFolder tries a write in the folder or, so as to create nothing, in its nearest parent that exists.
func checkFolder(name string, area home.Area) Check {
	dir, err := home.Path(area)
	if err != nil {
		return failed(name, err)
	}
	nearest := dir
	for !home.Exists(nearest) && filepath.Dir(nearest) != nearest {
		nearest = filepath.Dir(nearest)
	}
	probe, err := os.CreateTemp(nearest, ".porthole-probe-")
	if err == nil {
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return failed(name, home.WriteError(dir, err))
	}
	return Check{Name: name, OK: true, Detail: dir}
}

func checkProxy(proxy string) Check {
	g, err := guard.New(guard.Policy{Proxy: proxy})
	if err != nil {
		return failed("proxy", err)
	}
	defer g.Close()
	if upstreams := g.Upstreams(); len(upstreams) > 0 {
		return Check{Name: "proxy", OK: true, Detail: strings.Join(upstreams, ", ") + " (not contacted)"}
	}
	return Check{Name: "proxy", OK: true, Detail: "none"}
}

func checkFonts(ctx context.Context) Check {
	const name, fix = "CJK fonts", "Run `porthole install --with-deps`, or install fontconfig and Noto CJK."
	fonts, err := exec.CommandContext(ctx, "fc-list", ":lang=ja", "family").Output()
	switch {
	case err != nil:
		return Check{Name: name, Detail: "not known, because fc-list did not run", Fix: fix}
	case strings.TrimSpace(string(fonts)) == "":
		return Check{Name: name, Detail: "none: Chinese, Japanese and Korean text is drawn as boxes", Fix: fix}
	default:
		return Check{Name: name, OK: true, Detail: "installed"}
	}
}

func checkDisplay() Check {
	for _, variable := range []string{"WAYLAND_DISPLAY", "DISPLAY"} {
		if display := os.Getenv(variable); display != "" {
			return Check{Name: "display", OK: true, Detail: display}
		}
	}
	return Check{Name: "display", Detail: "none, which only --headed needs", Fix: "Set DISPLAY, or run under xvfb-run."}
}

func checkSandbox(starts, off bool) Check {
	const name = "sandbox"
	switch {
	case os.Geteuid() == 0:
		return Check{Name: name, Detail: "off, because Chromium cannot use it as root", Fix: "Run porthole as an ordinary user."}
	case off:
		return Check{Name: name, Detail: "off, because of --no-sandbox", Fix: "Leave that out where the sandbox can start."}
	case !starts:
		return Check{Name: name, Detail: "no browser starts with it", Fix: "Mend what is named above."}
	default:
		return Check{Name: name, OK: true, Detail: "the browser starts with it"}
	}
}

func checkXpra() Check {
	path, err := exec.LookPath("xpra")
	if err != nil {
		return Check{Name: "xpra", Detail: "not installed, which only --transport xpra needs", Fix: "Install the packages xpra, xvfb, xauth, python3-pil and libjs-jquery."}
	}
	return Check{Name: "xpra", OK: true, Detail: path}
}
