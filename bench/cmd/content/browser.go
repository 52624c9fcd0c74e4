package main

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
	"example.com/porthole/internal/web/guard"
)

// renderer shows saved pages to Chromium from a loopback server.
type renderer struct {
	server  *httptest.Server
	browser *tab.Context
	page    atomic.Pointer[[]byte]
}

func newRenderer(ctx context.Context) (*renderer, error) {
	if err := isolate.Check(); err != nil {
		return nil, err
	}
	found, err := install.Find(install.Options{})
	if err != nil {
		return nil, err
	}
	loopback, err := guard.New(guard.Policy{AllowLocal: true, OnlyHosts: []string{"127.0.0.1"}})
	if err != nil {
		return nil, err
	}
	r := &renderer{}
	if r.browser, err = tab.Start(ctx, launch.Options{Path: found.Path, Shell: found.Shell}, tab.Options{Guard: loopback, SkipMedia: true}); err != nil {
		return nil, err
	}
	r.server = httptest.NewServer(r)
	return r, nil
}

func (r *renderer) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Content-Security-Policy", isolate.Policy)
	if request.URL.Path != "/saved" {
		http.NotFound(w, request)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(*r.page.Load()) // a failure shows in the capture
}

// render returns the live tree of a saved page, under the address that it was saved from.
func (r *renderer) render(ctx context.Context, data []byte, address string) (doc *dom.Document, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	r.page.Store(new(dom.Decode(data, "")))
	t, err := r.browser.NewTab(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.Close(context.WithoutCancel(ctx))) }()
	if _, err := t.Navigate(ctx, r.server.URL+"/saved", tab.NavigateOptions{}); err != nil {
		return nil, err
	}
	if doc, err = t.Capture(ctx); err != nil {
		return nil, err
	}
	doc.URL = address
	return doc, nil
}

func (r *renderer) close() error {
	defer r.server.Close()
	return r.browser.Close()
}
