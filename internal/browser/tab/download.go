package tab

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxDownloads is how many files a tab and its popups may start between two steps or loads; more is a flood.
	maxDownloads = 50
	// maxDownloadBytes is for all of them together, and keeps endless ones from filling the disk.
	maxDownloadBytes = 4 << 30
)

// allowance is how much of those limits a tab has used.
type allowance struct {
	files int
	bytes float64
}

// download is a file on its way. The browser writes it under its GUID.
type download struct {
	GUID, FrameID, URL, SuggestedFilename string

	tab   *Tab
	began time.Time
	// received is in bytes.
	received float64
	// stopped says why porthole cancelled it.
	stopped string
}

type downloadProgress struct {
	GUID, State, FilePath     string
	ReceivedBytes, TotalBytes float64
}

func (c *Context) routeDownloads(ctx context.Context) error {
	params := cdp.Params{"behavior": "deny", "eventsEnabled": true}
	if c.proxy == nil {
		params["behavior"] = "default" // Its owner's downloads must go on as they did.
	} else if c.options.DownloadDir != "" {
		dir, err := filepath.Abs(c.options.DownloadDir)
		if err != nil {
			return fault.New(fault.BadRequest, "the download folder cannot be found: %w", err)
		}
		c.options.DownloadDir = dir
		params["behavior"], params["downloadPath"] = "allowAndName", c.incoming()
	}
	return c.Call(ctx, "Browser.setDownloadBehavior", params, nil)
}

// incoming is the folder in which the browser writes downloads.
func (c *Context) incoming() string { return cmp.Or(c.browser.exchange(), c.options.DownloadDir) }

func (b *Browser) downloadBegan(_ *cdp.Session, d download) {
	for _, c := range b.allContexts() {
		d.tab = cmp.Or(d.tab, c.find(func(t *Tab) bool { return t.hasFrame(d.FrameID) }))
	}
	if d.tab == nil || !d.tab.inUse.Load() {
		return
	}
	source := d.tab
	d.began = time.Now()
	blank := false
	source.update(func() {
		source.page.expectUntil, blank = time.Time{}, source.page.commits == 0
	})
	// A tab that opened only to download is closed, and its opener is told.
	if blank && source.opener != nil {
		d.tab = source.opener
		defer b.conn.Root.Send("Target.closeTarget", cdp.Params{"targetId": source.targetID})
	}
	d.tab.update(func() { d.tab.downloading[d.GUID], d.tab.page.downloadAt = &d, d.began })
	b.mu.Lock()
	b.downloads[d.GUID] = &d
	b.mu.Unlock()
	if files := d.tab.spend(1, 0).files; files > maxDownloads {
		d.cancel("it was stopped, because the page has started too many")
	} else if dir := d.tab.context.options.DownloadDir; files == 1 && dir != "" {
		go sweepHalves(dir)
	}
}

// spend charges a download to the tab, or to the one that opened it unasked, and returns what that has used.
func (t *Tab) spend(files int, bytes float64) allowance {
	for t.opener != nil && t.reason == "script" {
		t = t.opener
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.fetched = allowance{t.fetched.files + files, t.fetched.bytes + bytes}
	return t.fetched
}

func (t *Tab) hasFrame(id string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, known := t.frames.realms[id]
	return known || id == t.targetID || t.frames.lastNavigated == id
}

func (d *download) cancel(why string) {
	if c := d.tab.context; d.stopped == "" {
		d.stopped = why
		go c.Call(c.life, "Browser.cancelDownload", cdp.Params{"guid": d.GUID}, nil) //nolint:errcheck // It fails only for one that has ended.
	}
}

func (b *Browser) downloadProgressed(_ *cdp.Session, progress downloadProgress) {
	b.mu.Lock()
	defer b.mu.Unlock()
	d := b.downloads[progress.GUID]
	switch {
	case d == nil:
	case progress.State != "inProgress":
		delete(b.downloads, d.GUID)
		go d.finish(progress)
	default:
		d.list(func(info *DownloadInfo) { info.Received, info.Total = progress.ReceivedBytes, progress.TotalBytes })
		used := d.tab.spend(0, progress.ReceivedBytes-d.received)
		if d.received = progress.ReceivedBytes; max(used.bytes, d.received) > maxDownloadBytes {
			d.cancel("it was stopped at 4 GiB")
		}
	}
}

func (d *download) finish(progress downloadProgress) {
	c := d.tab.context
	event := Event{Kind: Download, URL: untrusted.Shorten(dom.WithoutUser(d.URL), maxAddress)}
	switch {
	case c.proxy != nil && c.options.DownloadDir == "":
		event.Text = "it was not saved, because no download folder is set"
	case progress.State != "completed", d.stopped != "" && c.proxy != nil: // A small one cannot be stopped in time.
		event.Text = cmp.Or(d.stopped, "it failed before the end: the connection broke, or the disk is full or read-only, or the browser is confined and may not write there")
		if c.proxy != nil {
			_ = d.discard() // What stays is swept later.
		}
	case c.proxy == nil:
		event.Path, event.Text = progress.FilePath, "the browser saved it in its own download folder"
	default:
		var err error
		if event.Path, err = d.name(c.options.DownloadDir); err != nil {
			event.Text = "it could not be saved: " + err.Error()
		}
	}
	d.list(func(info *DownloadInfo) {
		info.Received, info.Ended, info.Path = progress.ReceivedBytes, true, event.Path
		if event.Path == "" {
			info.Failure = event.Text
		}
	})
	d.tab.update(func() {
		delete(d.tab.downloading, d.GUID)
		d.tab.log.add(event)
	})
}
