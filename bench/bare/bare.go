// Package bare loads pages in Chromium and does nothing else with them: the floor under every tool.
package bare

import (
	"context"
	"errors"
	"fmt"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/launch"
)

// Browser is a headless shell with one tab and no proxy.
type Browser struct {
	process *launch.Process
	tab     *cdp.Session
}

// Start runs the headless shell at path.
func Start(ctx context.Context, path string) (*Browser, error) {
	process, err := launch.Start(ctx, launch.Options{Path: path, Shell: true, Proxy: "direct://"})
	if err != nil {
		return nil, err
	}
	b := &Browser{process: process}
	if err := b.openTab(ctx); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *Browser) openTab(ctx context.Context) error {
	var reply struct {
		Target  string `json:"targetId"`
		Session string `json:"sessionId"`
	}
	root := b.process.Conn.Root
	if err := root.Call(ctx, "Target.createTarget", cdp.Params{"url": "about:blank", "width": 1280, "height": 720}, &reply); err != nil {
		return err
	}
	if err := root.Call(ctx, "Target.attachToTarget", cdp.Params{"targetId": reply.Target, "flatten": true}, &reply); err != nil {
		return err
	}
	b.tab = b.process.Conn.Session(reply.Session)
	if err := b.tab.Call(ctx, "Page.enable", nil, nil); err != nil {
		return err
	}
	return b.tab.Call(ctx, "Page.setLifecycleEventsEnabled", cdp.Params{"enabled": true}, nil)
}

// Product is the browser's name and version.
func (b *Browser) Product() string { return b.process.Product }

// Load returns at the page's load event.
func (b *Browser) Load(ctx context.Context, url string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	loaded := make(chan string)
	defer b.tab.Subscribe(func(event cdp.Event) {
		var stage struct {
			Name   string `json:"name"`
			Loader string `json:"loaderId"`
		}
		if event.Method == "Page.lifecycleEvent" && event.Decode(&stage) == nil && stage.Name == "load" {
			select {
			case loaded <- stage.Loader:
			case <-ctx.Done():
			}
		}
	})()
	var reply struct {
		Loader  string `json:"loaderId"`
		Failure string `json:"errorText"`
	}
	if err := b.tab.Call(ctx, "Page.navigate", cdp.Params{"url": url}, &reply); err != nil {
		return err
	}
	if reply.Failure != "" {
		return fmt.Errorf("loading %s: %s", url, reply.Failure)
	}
	for {
		select {
		case loader := <-loaded:
			if loader == reply.Loader {
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// awaitText is a promise of the moment at which the page shows the text. It looks at each frame that is drawn.
const awaitText = `new Promise(function look(done) { document.body?.innerText.includes(%q) ? done() : requestAnimationFrame(() => look(done)) })`

// Show opens a page, and returns as soon as it shows the text, whether or not it has loaded.
func (b *Browser) Show(ctx context.Context, url, text string) error {
	if err := b.tab.Call(ctx, "Page.navigate", cdp.Params{"url": url}, nil); err != nil {
		return err
	}
	for {
		// The browser refuses when a redirect takes the document away.
		err := b.tab.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": fmt.Sprintf(awaitText, text), "awaitPromise": true}, nil)
		if !cdp.Refused(err) {
			return err
		}
	}
}

// Close ends the browser.
func (b *Browser) Close() error { return b.process.Close() }
