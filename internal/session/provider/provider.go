// Package provider says where a session's Chromium comes from.
package provider

import (
	"context"
	"errors"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/pool"
)

// ErrNeedsInstall is in the chain of the error of a call that found no browser and did nothing else.
// The call can be repeated after an install, which may take longer than an operation is given.
var ErrNeedsInstall = errors.New("no browser is installed")

// Provider opens browser contexts. Closing one gives back all that Open took.
type Provider interface {
	Open(ctx context.Context, options tab.Options) (*tab.Context, error)
	Traits() Traits
}

// Traits are all that the rest of a session may know of where its browser came from.
type Traits struct {
	// External is true if somebody else runs the browser: it has tabs before the first call, and is theirs to restart.
	External bool
	// OwnLogins is true if the context comes with its logins, which the session neither replaces nor stores.
	OwnLogins bool
	// Window is true if a person can use the browser without the viewer.
	Window bool
}

// Launched starts a browser for the session alone, on the machine's display or on the one that Launch.Env names.
type Launched struct {
	Install install.Options
	// Launch is completed with the executable that Install finds.
	Launch launch.Options
}

// Open implements Provider.
func (l Launched) Open(ctx context.Context, options tab.Options) (*tab.Context, error) {
	if err := l.checkInstalled(); err != nil {
		return nil, err
	}
	return install.StartFirst(ctx, l.Install, func(ctx context.Context, found install.Browser) (*tab.Context, error) {
		return tab.Start(ctx, l.launchOptions(found), options)
	})
}

// Traits implements Provider.
func (l Launched) Traits() Traits { return Traits{Window: l.Install.Headed} }

func (l Launched) checkInstalled() error {
	_, err := install.Find(l.Install)
	if fault.Is(err, fault.NoBrowser) {
		return errors.Join(err, ErrNeedsInstall)
	}
	return err
}

func (l Launched) launchOptions(found install.Browser) launch.Options {
	l.Launch.Path, l.Launch.Shell, l.Launch.Headed = found.Path, found.Shell, l.Install.Headed
	return l.Launch
}

// Pooled takes a context in one of a server's browsers, which only the same Owner's sessions share.
type Pooled struct {
	Launched
	Pool  *pool.Pool
	Owner string
}

// Open implements Provider.
func (p Pooled) Open(ctx context.Context, options tab.Options) (*tab.Context, error) {
	if err := p.checkInstalled(); err != nil {
		return nil, err
	}
	return p.Pool.Open(ctx, p.Owner, func(ctx context.Context) (*tab.Browser, error) {
		return install.StartFirst(ctx, p.Install, func(ctx context.Context, found install.Browser) (*tab.Browser, error) {
			return p.launch(ctx, found, options)
		})
	}, options)
}

func (p Pooled) launch(ctx context.Context, found install.Browser, options tab.Options) (*tab.Browser, error) {
	how := options.Completing(p.launchOptions(found))
	how.ManyContexts = true
	browser, err := tab.Launch(ctx, how)
	if err != nil || found.Shell {
		return browser, err
	}
	if err := browser.Check(ctx); err != nil {
		return nil, errors.Join(err, browser.Close())
	}
	return browser, nil
}

// Shared opens a further context in another session's browser.
type Shared struct {
	// Parent returns that session's context, starting its browser if need be.
	Parent     func(context.Context) (*tab.Context, error)
	CopyLogins bool
}

// Open implements Provider.
func (s Shared) Open(ctx context.Context, options tab.Options) (*tab.Context, error) {
	parent, err := s.Parent(ctx)
	if err != nil {
		return nil, err
	}
	options.DownloadDir = "" // A page that is only read leaves no files among the caller's.
	opened, err := parent.Browser().NewContext(ctx, options)
	if err != nil || !s.CopyLogins {
		return opened, err
	}
	if err := opened.Restore(ctx, parent.State()); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// Traits implements Provider.
func (Shared) Traits() Traits { return Traits{OwnLogins: true} }
