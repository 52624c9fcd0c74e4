package install

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/guard"
)

func failed(name string, err error) Check {
	return Check{Name: name, Detail: fault.From(err).Message, Fix: fault.From(err).Hint}
}

func (m machine) checkBrowser(ctx context.Context, name string, options Options) (*Installed, Check) {
	browser, err := m.find(options)
	if err != nil {
		return nil, failed(name, err)
	}
	version, err := versionOf(ctx, browser.Path)
	if err != nil {
		return nil, failed(name, err)
	}
	installed := &Installed{browser, version}
	return installed, Check{Name: name, OK: true, Detail: installed.String()}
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

// checkSandbox starts the browser, since too many things can forbid its sandbox to look for each.
func checkSandbox(ctx context.Context, browser *Installed, off bool) (check Check, starts bool) {
	const name, startTimeout = "sandbox", time.Minute
	switch {
	case os.Geteuid() == 0:
		return Check{Name: name, Detail: "off, because Chromium cannot use it as root", Fix: "Run porthole as an ordinary user."}, true
	case off:
		return Check{Name: name, Detail: "off, because of --no-sandbox", Fix: "Leave that out where the sandbox can start."}, true
	case browser == nil:
		return Check{Name: name, Detail: "not tried, because there is no browser", Fix: "Get a browser first."}, false
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	process, err := launch.Start(ctx, launch.Options{Path: browser.Path, Shell: browser.Shell})
	if err == nil {
		err = process.Close()
	}
	if err != nil {
		return failed(name, err), false
	}
	return Check{Name: name, OK: true, Detail: "the browser starts with it"}, true
}

func checkXpra() Check {
	path, err := exec.LookPath("xpra")
	if err != nil {
		return Check{Name: "xpra", Detail: "not installed, which only --transport xpra needs", Fix: "Install the packages xpra, xvfb, xauth, python3-pil and libjs-jquery."}
	}
	return Check{Name: "xpra", OK: true, Detail: path}
}
