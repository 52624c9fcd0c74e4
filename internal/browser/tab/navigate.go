package tab

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/web/guard"
)

// NavigateOptions adjust one Navigate.
type NavigateOptions struct {
	// Check vets the address and each redirect of the main frame, before it is requested.
	Check func(ctx context.Context, url string) error
	// Credentials answer the origin's HTTP authentication. So do those in the address.
	Credentials *Credentials
}

// Navigate loads an http or https address and waits until the page has settled. An HTTP error is a
// page like any other. When the address is refused or cannot be reached, the tab keeps its page.
func (t *Tab) Navigate(ctx context.Context, address string, options NavigateOptions) (Settled, error) {
	target, err := guard.ParseURL(address)
	if err != nil {
		return Settled{}, err
	}
	if password, _ := target.User.Password(); target.User != nil {
		options.Credentials = &Credentials{target.User.Username(), password}
	}
	target.User = nil
	address = target.String()
	if options.Credentials != nil {
		t.context.SetCredentials(address, *options.Credentials)
	}
	return t.load(ctx, address, options.Check, "Page.navigate", cdp.Params{"url": address})
}

// Passed returns the documents that the latest load showed before the present one. An HTTP redirect shows none.
func (t *Tab) Passed() []Stop {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.page.passed)
}

// Reload loads the page again and waits until it has settled.
func (t *Tab) Reload(ctx context.Context) (Settled, error) {
	return t.load(ctx, t.URL(), nil, "Page.reload", nil)
}

// Back goes to the previous page of the history and waits until it has settled.
func (t *Tab) Back(ctx context.Context) (Settled, error) { return t.travel(ctx, -1, "earlier") }

// Forward goes to the next page of the history and waits until it has settled.
func (t *Tab) Forward(ctx context.Context) (Settled, error) { return t.travel(ctx, 1, "later") }

func (t *Tab) travel(ctx context.Context, step int, direction string) (Settled, error) {
	var history struct {
		CurrentIndex int
		Entries      []struct {
			ID  int
			URL string
		}
	}
	if err := t.session.Call(ctx, "Page.getNavigationHistory", nil, &history); err != nil {
		return Settled{}, err
	}
	for at := history.CurrentIndex + step; at >= 0 && at < len(history.Entries); at += step {
		// The empty page that a tab starts with is nowhere to go back to.
		if entry := history.Entries[at]; isWeb(entry.URL) {
			return t.load(ctx, dom.WithoutUser(entry.URL), nil, "Page.navigateToHistoryEntry", cdp.Params{"entryId": entry.ID})
		}
	}
	return Settled{}, fault.New(fault.NavFailed, "this tab has no %s page", direction).
		WithHint("Go to an address instead.").WithDetails(fault.Details{Reason: fault.NoHistory})
}

func (t *Tab) load(ctx context.Context, address string, check func(context.Context, string) error, method string, params cdp.Params) (Settled, error) {
	settled, err := t.loadOnce(ctx, address, check, method, params)
	t.mu.Lock()
	stayed := t.page.commits == t.page.commitsAtLoad
	t.mu.Unlock()
	if isHung(err) && stayed {
		// The script was the old page's, run as it was left. That page is now known to hang.
		return t.loadOnce(ctx, address, check, method, params)
	}
	return settled, err
}

func (t *Tab) loadOnce(ctx context.Context, address string, check func(context.Context, string) error, method string, params cdp.Params) (Settled, error) {
	emptied, err := t.clearTheWay(ctx)
	if err != nil {
		return Settled{}, err
	}
	if emptied && method == "Page.reload" {
		method, params = "Page.navigate", cdp.Params{"url": address}
	}
	w := t.startWatch()
	defer w.Stop()
	cursor := t.Cursor()
	t.update(func() {
		t.crashed, t.page.check, t.page.failure = false, check, nil
		t.page.passed, t.page.commitsAtLoad = nil, t.page.commits
		t.page.expectUntil = time.Now().Add(navigationGrace)
	})
	var begun struct {
		ErrorText, LoaderID string
		IsDownload          bool
	}
	if err := t.awaitOrStop(ctx, t.session.Send(method, params), &begun, t.stillAt(w.before.commits)); err != nil {
		return Settled{}, t.abandon(address, err)
	}
	if begun.ErrorText != "" && !begun.IsDownload {
		t.update(func() { t.page.expectUntil = time.Time{} })
	}
	settled, err := w.Settle(ctx)
	switch {
	case err != nil:
		return settled, err
	case t.Dialog() != nil && !settled.Navigated:
		return settled, t.Dialog().err()
	case errors.Is(settled.Failure, errNoRequest) && begun.ErrorText != "":
		return settled, netError(address, begun.ErrorText)
	case settled.Failure != nil:
		return settled, t.blame(ctx, address, settled.Failure)
	case begun.IsDownload:
		return settled, t.downloaded(address, cursor)
	case begun.ErrorText != "" && !settled.Navigated:
		return settled, t.noPage(address, begun.ErrorText, cursor)
	case begun.ErrorText == "net::ERR_ABORTED":
		return settled, fault.New(fault.NavFailed, "%s was not opened, because the page before it went elsewhere at that moment", address).
			WithHint("Try again, or open it in a new tab.").WithRetryable(true)
	}
	return settled, t.checkType()
}

// abandon stops a navigation that the caller no longer waits for: while it lasts, the page answers nothing.
func (t *Tab) abandon(address string, cause error) error {
	if !errors.Is(cause, context.DeadlineExceeded) && !errors.Is(cause, context.Canceled) {
		return cause
	}
	t.session.Send("Page.stopLoading", nil)
	t.update(func() { t.page.incoming, t.page.expectUntil = nil, time.Time{} })
	if errors.Is(cause, context.Canceled) {
		return cause
	}
	return fault.New(fault.Timeout, "%s did not answer in time", address).
		WithHint("Try again, or raise timeout.").WithDetails(fault.Details{URL: address})
}

// blame prefers the guard's refusal to the browser's own, which comes first for ports such as 22.
func (t *Tab) blame(ctx context.Context, address string, failure error) error {
	if g := t.context.options.Guard; g != nil && fault.From(failure).Details.Reason == "port" {
		if err := g.Check(ctx, address); fault.Is(err, fault.BlockedURL) {
			return err
		}
	}
	return failure
}

// IsDownload reports whether err says that an address was a file, which the log's Download event names.
func IsDownload(err error) bool { return err != nil && fault.From(err).Details.Reason == "download" }

func (t *Tab) downloaded(address string, since Cursor) error {
	hint := "Give the address of a web page."
	for _, event := range t.Since(since) {
		if event.Kind == Download && event.Path != "" {
			hint = "It was saved as " + event.Path + "."
		}
	}
	return fault.New(fault.NotHTML, "%s is a file to download, not a page", address).
		WithHint("%s", hint).WithDetails(fault.Details{Reason: "download", URL: address})
}

func (t *Tab) noPage(address, errorText string, since Cursor) error {
	for _, event := range t.Since(since) {
		if event.Resource == "Document" && (event.Status == http.StatusNoContent || event.Status == http.StatusResetContent) {
			return fault.New(fault.NotHTML, "%s answered with HTTP %d and no page", address, event.Status).
				WithHint("Give the address of a web page.").WithDetails(fault.Details{URL: address, Status: event.Status})
		}
	}
	return netError(address, errorText)
}

// checkType refuses what a browser shows but is no text, such as an image or a film.
func (t *Tab) checkType() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.page.document
	if r == nil || r.status >= http.StatusBadRequest {
		return nil
	}
	if family, _, _ := strings.Cut(r.mimeType, "/"); family != "image" && family != "video" && family != "audio" && r.mimeType != "application/pdf" {
		return nil
	}
	return fault.Hinted(fault.New(fault.NotHTML, "%s is %s, not a page", r.url, r.mimeType),
		hint.NotAPage).WithDetails(fault.Details{URL: r.url, Status: r.status})
}
