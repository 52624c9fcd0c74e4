package session

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/pool"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/web/guard"
	"example.com/porthole/internal/web/robots"
)

// Config is fixed for a session's life.
type Config struct {
	Policy      guard.Policy
	RobotsScope RobotsScope
	// RobotsMaxBytes and RobotsTimeout are the defaults when 0.
	RobotsMaxBytes int64
	RobotsTimeout  time.Duration

	Browser   install.Options
	NoSandbox bool
	// CDP is the address of a browser to attach to instead of starting one.
	CDP string
	// CDPPort, when not 0, lets other tools attach to our browser.
	CDPPort int
	// Tabs also holds the limits for pages that are read without a browser.
	Tabs tab.Options

	// Logins say where cookies and local storage come from, and where they are kept.
	Logins profile.Options

	// Secrets is the path of a secrets file, if any.
	Secrets string
	// HealModel is nil unless the user configured one.
	HealModel *heal.Model

	// Consent is the answer that cookie banners get.
	Consent consent.Mode
	// User names the agent in the journal.
	User string

	Hosting
}

// Hosting is what `porthole new` and `porthole serve` decide for a session, beyond the user's options. All is optional.
type Hosting struct {
	// Name makes it a named session, which keeps its journal in Folder.
	Name, Folder string
	Display      Display
	// Pool provides the browser, which only sessions of the same Owner share.
	Pool  *pool.Pool
	Owner string
	// Files and HealCache replace the user's folders for downloads and uploads, and for healed selectors.
	Files, HealCache string
	// Flows replaces the user's folder of flows.
	Flows string
	// Robots is another session's cache of robots.txt, so that short sessions do not each ask a site again.
	Robots *robots.Checker
	// NoPage replaces the answer to a call that relies on an open page before there is one.
	NoPage *fault.Error
}

// Display is a screen other than the machine's own, on which the browser opens its windows.
type Display struct {
	// Args and Env are for the browser.
	Args, Env     []string
	Width, Height int
	// Pixels shows the screen to the viewer.
	Pixels http.Handler
}

// provider is the one place that tells the kinds of browser apart.
func (c *Config) provider() (provider.Provider, error) {
	launched := provider.Launched{
		Install: c.chromium(),
		Launch:  launch.Options{NoSandbox: c.NoSandbox, DebugPort: c.CDPPort, Args: c.Display.Args, Env: c.Display.Env},
	}
	switch {
	case c.CDP != "" && c.Logins != (profile.Options{}):
		return nil, fault.New(fault.BadRequest, "a browser that is attached to keeps its own logins").
			WithHint("With --cdp, leave out --profile, --storage-state and --save-storage-state.")
	case c.CDP != "":
		return provider.Attached{Address: c.CDP, Install: c.Browser}, nil
	case c.Pool != nil:
		return provider.Pooled{Launched: launched, Pool: c.Pool, Owner: c.Owner}, nil
	default:
		return launched, nil
	}
}

func (c *Config) usesFirefox() bool { return c.CDP == "" && install.IsFirefox(c.Browser.Browser) }

// chromium says which Chromium to run. A session that reads with Firefox needs one only to show a sign-in in the viewer.
func (c *Config) chromium() install.Options {
	options := c.Browser
	if c.usesFirefox() {
		options.Browser, options.Headed = "", false
	}
	return options
}

// HasLogins reports whether there is a profile or a storage state, which only a browser can use.
func (c *Config) HasLogins() bool { return c.Logins.Name != "" || c.Logins.Import != "" }

// filesFolder is where downloads go, and all that a confined caller may read and write.
func (c *Config) filesFolder(ctx context.Context) (string, error) {
	if folder := cmp.Or(c.Files, caller.From(ctx).Files); folder != "" {
		return folder, nil
	}
	return home.Path(home.Data, "files")
}

func (c *Config) healFolder() (string, error) {
	if c.HealCache != "" {
		return c.HealCache, nil
	}
	return home.Path(home.Cache, "heal")
}

func (c *Config) noPage() error {
	return cmp.Or(c.NoPage, fault.New(fault.BadRequest, "no page is open").WithDetails(fault.Details{Reason: fault.NoPage}).
		WithHint("Name one: map with a url (a SOURCE in the command line), or a goto step. Commands share pages only in a session: see `porthole new`."))
}
