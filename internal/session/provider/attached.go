package provider

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
)

// ownBrowser is the address that means whichever browser the user has open.
const ownBrowser = "auto"

// askingTime separates a browser that connects at once from one that is asking its owner.
const askingTime = 3 * time.Second

// Attached connects to the browser that runs at a debugging address.
type Attached struct {
	Address string
	// Install says which of the user's browsers "auto" means, and where a waiting person is told things.
	Install install.Options
}

// Open implements Provider.
func (a Attached) Open(ctx context.Context, options tab.Options) (*tab.Context, error) {
	defer RemindToAllow(a.Address, a.Install.Progress)()
	if a.Address != ownBrowser {
		return tab.Attach(ctx, a.Address, options)
	}
	for _, endpoint := range install.DebuggingEndpoints(a.Install.Browser) {
		// A browser that has ended leaves its address behind. One that is there, and says no, ends the search.
		if attached, err := tab.Attach(ctx, endpoint, options); !fault.Is(err, fault.NoBrowser) || errors.Is(err, cdp.ErrNotAllowed) {
			return attached, err
		}
	}
	return nil, fault.New(fault.NoBrowser, "no running Chrome or Edge has remote debugging switched on").
		WithHint("In your browser (version 144 or later) open chrome://inspect/#remote-debugging, or edge://inspect/#remote-debugging, " +
			"switch on \"Allow remote debugging\" and try again. If that page already shows a port, give it as --cdp PORT.")
}

// RemindToAllow tells a person who is kept waiting that their browser may be asking them, unless stop is called first.
// It says nothing without a log, or of an address that need not be on this machine.
func RemindToAllow(address string, log io.Writer) (stop func()) {
	if _, err := strconv.Atoi(address); log == nil || err != nil && address != ownBrowser {
		return func() {}
	}
	reminder := time.AfterFunc(askingTime, func() { fmt.Fprintln(log, "If your browser asks whether to allow remote debugging, choose Allow.") })
	return func() { reminder.Stop() }
}

// Traits implements Provider.
func (Attached) Traits() Traits { return Traits{External: true, OwnLogins: true, Window: true} }
