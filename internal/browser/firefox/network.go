package firefox

import (
	"context"
	"maps"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
)

const (
	// vetTime bounds the check of one address, which may have to fetch robots.txt.
	vetTime = 25 * time.Second
	// requestPatience separates a request that will shape the page from a stream or a long poll.
	requestPatience = 3 * time.Second
)

var events = []string{
	"network.beforeRequestSent", "network.responseCompleted", "network.fetchError", "network.authRequired",
	"browsingContext.domContentLoaded",
}

// request is one that is under way.
type request struct {
	tab   string
	began time.Time
	// page is true for the request of a document, which is waited for however long it takes.
	page      bool
	redirects int
}

// visit is what the present Visit has set off.
type visit struct {
	check func(context.Context, string) error
	// address is the last that the tab asked for, and refusal why that was not let through.
	address string
	refusal error
}

type event struct {
	Context, Navigation, URL string
	IsBlocked                bool
	RedirectCount            int
	Request                  struct{ Request, URL string }
}

func (b *Browser) record(raw cdp.Event) {
	var e event
	if raw.Decode(&e) != nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	id := e.Request.Request
	switch scratch := b.scratch[e.Context]; {
	case raw.Method == "browsingContext.domContentLoaded":
		if !scratch {
			b.mirror.Show(state.OriginOf(e.URL))
			maps.DeleteFunc(b.loading, func(_ string, r request) bool { return r.page && r.tab == e.Context })
		}
	case raw.Method == "network.authRequired":
		if e.IsBlocked {
			b.conn.Root.Send("network.continueWithAuth", cdp.Params{"request": id, "action": "cancel"})
		}
	case raw.Method != "network.beforeRequestSent":
		// A redirect's next request keeps the id, and may be announced before this one's end.
		if b.loading[id].redirects == e.RedirectCount {
			delete(b.loading, id)
		}
	case scratch:
		b.conn.Root.Send("network.provideResponse", cdp.Params{
			"request": id, "statusCode": 200, "body": text(state.EmptyPage),
			"headers": []cdp.Params{{"name": "Content-Type", "value": text("text/html")}, {"name": "Cache-Control", "value": text("no-store")}},
		})
	case strings.HasPrefix(e.Request.URL, "http"):
		b.loading[id] = request{e.Context, time.Now(), e.Navigation != "", e.RedirectCount}
		fallthrough
	default:
		if e.IsBlocked && e.Navigation != "" {
			go b.vet(e)
		} else if e.IsBlocked {
			b.conn.Root.Send("network.continueRequest", cdp.Params{"request": id})
		}
	}
}

func text(value string) bytesValue { return bytesValue{"string", value} }

// vet lets the request of a document go on once it has been checked, and its origin has its local storage.
func (b *Browser) vet(e event) {
	ctx, cancel := context.WithTimeout(context.Background(), vetTime)
	defer cancel()
	address, isMain := e.Request.URL, e.Context == b.tab
	b.mu.Lock()
	check := b.visit.check
	b.mu.Unlock()
	var err error
	if isMain && check != nil {
		err = check(ctx, address)
	}
	if err == nil {
		err = b.seed(ctx, state.OriginOf(address))
	}
	if isMain {
		b.mu.Lock()
		b.visit.address, b.visit.refusal = address, err
		b.mu.Unlock()
	}
	method := "network.continueRequest"
	if err != nil {
		method = "network.failRequest"
	}
	b.conn.Root.Send(method, cdp.Params{"request": e.Request.Request})
}

// requests reports whether a tab waits for something that may change what it says, and whether any request is open.
func (b *Browser) requests(tab string) (loading, open bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range b.loading {
		if r.tab == tab {
			loading, open = loading || r.page || time.Since(r.began) < requestPatience, true
		}
	}
	return loading, open
}
