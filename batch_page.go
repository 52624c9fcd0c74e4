package porthole

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"runtime"
	"slices"
	"time"

	"example.com/porthole/internal/batch"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/meaning/shell"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/wait"
)

// leastRenders is how many pages a browser renders at once on a small machine. More would only make each time out.
const leastRenders = 4

// leastBrowserTry separates a browser that hangs from one that is slow to start, however little time a page is given.
const leastBrowserTry = 30 * time.Second

// batchReader reads the pages of one batch.
type batchReader struct {
	client  *Client
	request BatchRequest
	// renders has a place for each page that may be in the browser.
	renders chan struct{}
}

func newBatchReader(client *Client, request BatchRequest) *batchReader {
	renders := cmp.Or(max(request.Concurrency, 0), max(leastRenders, 2*runtime.GOMAXPROCS(0)))
	return &batchReader{client: client, request: request, renders: make(chan struct{}, renders)}
}

// check refuses a request that would fail for every page.
func (b *batchReader) check(ctx context.Context) error {
	switch r := b.request; {
	case !slices.Contains([]string{"map", "read", "extract", "inspect"}, r.Op):
		return fault.New(fault.BadRequest, "a batch cannot run %q", r.Op).WithHint("Set op to map, read, extract or inspect.")
	case !slices.Contains([]string{"", "auto", "always", "never"}, r.Render):
		return fault.New(fault.BadRequest, "render cannot be %q", r.Render).WithHint("Choose auto, always or never.")
	case r.Concurrency < 0 || r.PerHost < 0 || r.Retries != nil && *r.Retries < 0:
		return fault.New(fault.BadRequest, "concurrency, per_host and retries cannot be negative").WithHint("Leave them out for their defaults.")
	case r.RetryFailed && r.Output == "":
		return fault.New(fault.BadRequest, "--retry-failed needs the file of an earlier run").WithHint("Name it with -o.")
	case r.Op != "extract" && (r.Kind != "" || r.MaxRows != nil), r.Op != "inspect" && r.Field != "", r.Op == "inspect" && r.Format != "":
		return fault.New(fault.BadRequest, "an argument does not belong to %s", r.Op).
			WithHint("kind and max_rows go with op extract, field with inspect, and format with all but inspect.")
	}
	// The operation knows its own arguments best, so it is tried on a page that cannot be at fault.
	line, _ := b.visit(ctx, Source{HTML: "<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4</table>"})
	if line.Error != nil && line.Error.Code == fault.BadRequest {
		return line.Error
	}
	return nil
}

func (b *batchReader) read(ctx context.Context, task batch.Task) (BatchLine, error) {
	if task.Path != "" {
		line, _ := b.visit(ctx, Source{File: task.Path})
		line.Via = batch.ViaFile
		return line, nil
	}
	if b.client.engine().Remote() != nil || batch.RemoteOf(ctx) != nil {
		return b.delegate(ctx, task)
	}
	limited, cancel := wait.Limit(ctx, b.client.engine().TimeLimit(ctx))
	defer cancel()
	delay, err := b.client.session().CrawlDelay(limited, task.URL, b.alwaysRenders())
	if err != nil {
		return batch.Failed(err), nil
	}
	task.Pace(delay)
	line := b.readURL(ctx, task.URL, delay)
	line.CrawlDelay = delay.Seconds()
	return line, nil
}

func (b *batchReader) alwaysRenders() bool {
	return b.request.Render == "always" || b.request.Render != "never" && b.client.session().Config.HasLogins()
}

func (b *batchReader) readURL(ctx context.Context, url string, delay time.Duration) BatchLine {
	if b.alwaysRenders() {
		return b.render(ctx, url)
	}
	line, arrival := b.visit(ctx, Source{URL: url, NoRender: true})
	line.Via = batch.ViaHTTP
	wasCutShort := line.Error != nil && (line.Error.Code == fault.Timeout || line.Error.Code == fault.Canceled)
	isRead := arrival.Saved != nil && arrival.Status < http.StatusBadRequest && !wasCutShort
	if b.request.Render == "never" || !isRead || !shell.Is(arrival.Saved) {
		return line
	}
	if delay > batch.MaxWait {
		return batch.Failed(batch.NotBegun(delay))
	}
	if err := wait.Pause(ctx, delay); err != nil {
		return batch.Failed(err)
	}
	return b.render(ctx, url)
}

func (b *batchReader) render(ctx context.Context, url string) BatchLine {
	select {
	case b.renders <- struct{}{}:
		defer func() { <-b.renders }()
	case <-ctx.Done():
		return batch.Failed(ctx.Err())
	}
	line, suspect := b.renderOnce(ctx, url)
	if !suspect || caller.From(ctx).Confined {
		return line
	}
	neverStarted := b.client.session().Chromium.Started() == nil
	if err := b.tryBrowser(ctx); err != nil {
		return batch.Failed(err)
	}
	if neverStarted {
		line, _ = b.renderOnce(ctx, url) // The start had used up the page's time.
	}
	return line
}

// renderOnce also reports whether the browser may be to blame for the line.
func (b *batchReader) renderOnce(ctx context.Context, url string) (line BatchLine, suspect bool) {
	line, arrival := b.visit(ctx, Source{URL: url})
	if line.Via = batch.ViaBrowser; b.request.Op == "inspect" && arrival.Saved != nil {
		line.Via = batch.ViaHTTP // Its report says why.
		return line, true
	}
	return line, line.Error != nil && slices.Contains([]fault.Code{fault.BrowserGone, fault.TabGone, fault.Timeout}, line.Error.Code)
}

// tryBrowser returns an error if the browser fails with no page to blame.
func (b *batchReader) tryBrowser(ctx context.Context) (err error) {
	// Another page may end the browser during one try.
	const tries = 3
	for range tries {
		limited, cancel := wait.Limit(ctx, max(leastBrowserTry, b.client.engine().TimeLimit(ctx)))
		err = b.client.aside(session.AsideOptions{}, func(fresh *Client) error {
			empty, unlock, err := fresh.session().Chromium.LockTab(limited, "")
			if err == nil {
				defer unlock()
				_, err = empty.Capture(limited)
			}
			return err
		})
		if cancel(); batch.IsMachineFault(err) {
			return err
		} else if fault.Is(err, fault.Timeout) && ctx.Err() == nil {
			break
		} else if !fault.Is(err, fault.BrowserGone) && !fault.Is(err, fault.TabGone) {
			return nil
		}
	}
	return fault.New(fault.NoBrowser, "the browser cannot even show an empty page: %s", fault.From(err).Message).WithHint("Run `porthole info`, and check the free memory.")
}

// visit runs the operation on one page, in a session of its own.
func (b *batchReader) visit(ctx context.Context, source Source) (line BatchLine, arrival session.Arrival) {
	defer func() {
		if cause := recover(); cause != nil {
			line = batch.Failed(fault.New(fault.Internal, "porthole failed on this page: %v", cause).WithHint("Please report it, with the page."))
		}
	}()
	var result json.RawMessage
	terms := caller.From(ctx)
	if terms.Overrun == nil {
		// The page keeps its place among those that are read at once.
		terms.Overrun = func(ended <-chan struct{}) {
			select {
			case <-ended:
			case <-ctx.Done():
			}
		}
	}
	err := b.client.aside(session.AsideOptions{SkipMedia: !b.request.Media}, func(fresh *Client) (err error) {
		result, err = b.request.run(caller.With(ctx, terms), fresh, source)
		arrival = fresh.session().LastArrival()
		return err
	})
	if line = (BatchLine{OK: true, Result: result}); err != nil {
		line = batch.Failed(err)
	}
	if line.Status = arrival.Status; fault.Is(err, fault.HTTPError) {
		line.Status = line.Error.Details.Status
	}
	line.RetryAfter = max(line.RetryAfter, int(math.Ceil(arrival.RetryAfter.Seconds())))
	return line, arrival
}

// aside calls use with a Client whose pages leave no trace on this one.
func (c *Client) aside(options session.AsideOptions, use func(*Client) error) (err error) {
	fresh, err := c.session().Aside(options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, fresh.Close()) }()
	return use((*Client)(engine.New(c.engine().Settings(), fresh, nil)))
}

func (r BatchRequest) run(ctx context.Context, c *Client, source Source) (json.RawMessage, error) {
	switch r.Op {
	case "read":
		return asJSON(c.Read(ctx, ReadRequest{Source: source, Format: r.Format, Budget: r.Budget, ForModel: r.ForModel}))
	case "extract":
		return asJSON(c.Extract(ctx, ExtractRequest{Source: source, Kind: cmp.Or(r.Kind, "all"), Format: r.Format, MaxRows: r.MaxRows, Budget: r.Budget}))
	case "inspect":
		return asJSON(c.Inspect(ctx, InspectRequest{Source: source, Field: r.Field, Budget: r.Budget}))
	default:
		return asJSON(c.Map(ctx, MapRequest{Source: source, Format: r.Format, Budget: r.Budget}))
	}
}

func asJSON[Result any](result *Result, err error) (json.RawMessage, error) {
	if err != nil {
		return nil, err
	}
	return plainjson.Marshal(result)
}

// delegate has a named session or a worker make one try at a URL, behind its own guard.
func (b *batchReader) delegate(ctx context.Context, task batch.Task) (BatchLine, error) {
	one := b.request
	one.URLs, one.PerHost, one.Retries = []string{task.URL}, task.Limit, new(0)
	if remote := batch.RemoteOf(ctx); remote != nil {
		request, err := plainjson.Marshal(one)
		if err != nil {
			return BatchLine{}, err
		}
		return remote(ctx, request)
	}
	// The request has been confined already, and its budget must not be shared out twice.
	terms := caller.From(ctx)
	terms.Confined = false
	result, err := forward[BatchResult](caller.With(ctx, terms), b.client, one)
	if err != nil {
		return BatchLine{}, err
	}
	return result.Results[0], nil
}
