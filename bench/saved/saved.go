// Package saved shows a corpus's pages to Chromium from a loopback server, where they run no script and reach no host.
package saved

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"

	"example.com/porthole/bench/isolate"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/web/guard"
)

// pageTime bounds the showing of one page.
const pageTime = time.Minute

// Browser shows one page at a time.
type Browser struct {
	server  *httptest.Server
	context *tab.Context
	page    atomic.Pointer[[]byte]
}

// Start refuses unless loopback is the only network.
func Start(ctx context.Context, options tab.Options) (*Browser, error) {
	if err := isolate.Check(); err != nil {
		return nil, err
	}
	found, err := install.Find(install.Options{})
	if err != nil {
		return nil, err
	}
	if options.Guard, err = guard.New(guard.Policy{AllowLocal: true, OnlyHosts: []string{"127.0.0.1"}}); err != nil {
		return nil, err
	}
	b := &Browser{}
	if b.context, err = tab.Start(ctx, launch.Options{Path: found.Path, Shell: found.Shell}, options); err != nil {
		return nil, err
	}
	b.server = httptest.NewServer(http.HandlerFunc(b.serve))
	return b, nil
}

func (b *Browser) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", isolate.Policy)
	if r.URL.Path != "/saved" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(*b.page.Load()) // A failure shows in the capture.
}

// Show loads a page in a tab of its own, and gives use that tab and its tree.
func (b *Browser) Show(ctx context.Context, markup []byte, use func(context.Context, *tab.Tab, *dom.Document) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, pageTime)
	defer cancel()
	b.page.Store(new(htmlfile.Decode(markup, "")))
	t, err := b.context.NewTab(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.Close(context.WithoutCancel(ctx))) }()
	if _, err := t.Navigate(ctx, b.server.URL+"/saved", tab.NavigateOptions{}); err != nil {
		return err
	}
	doc, err := t.Capture(ctx)
	if err != nil {
		return err
	}
	return use(ctx, t, doc)
}

// Close ends the browser.
func (b *Browser) Close() error {
	defer b.server.Close()
	return b.context.Close()
}
