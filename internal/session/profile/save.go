package profile

import (
	"context"
	"time"

	"example.com/porthole/internal/fault"
)

// readTime bounds one reading of a browser's logins.
const readTime = 10 * time.Second

// Reader is a browser or a tab that can be asked for its logins.
type Reader interface {
	ReadState(ctx context.Context) error
}

// LiveBrowser is a Browser whose State can be brought up to date.
type LiveBrowser interface {
	Browser
	Reader
}

// Read brings a browser's State up to date. It takes no context, since it must also work after an interrupt.
func Read(from Reader) error {
	ctx, cancel := context.WithTimeout(context.Background(), readTime)
	defer cancel()
	return from.ReadState(ctx)
}

// Save is Read and then Collect. Of a browser that has gone, what was last seen is stored.
func (k *Keeper) Save(browser LiveBrowser, signedIn bool) error {
	unread := Read(browser)
	if err := k.Collect(browser, signedIn); err != nil || unread == nil || fault.Is(unread, fault.BrowserGone) {
		return err
	}
	return fault.New(fault.StorageFailed, "some of the browser's logins could not be read: %w", unread).WithHint("A site may ask for a sign-in again.")
}

// Report takes the outcome of an attempt to store the logins whose failure should not fail a call.
func (k *Keeper) Report(err error) { k.failure.Store(fault.From(err)) }

// Warnings are notes for an answer, for as long as the last outcome given to Report is a failure.
func (k *Keeper) Warnings() []string {
	if failure := k.failure.Load(); failure != nil {
		return []string{"logins were not saved: " + failure.Message}
	}
	return nil
}
