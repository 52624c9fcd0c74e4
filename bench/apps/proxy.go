package apps

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// behindProxy is added to a proxy's port to give its application's.
const behindProxy = 10000

// Request is a line of the proxy's log.
type Request struct {
	Method, Path string
	Began        time.Time
}

// Writes reports whether the method is one that changes something.
func (r Request) Writes() bool {
	return !slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodOptions}, r.Method)
}

// Proxy stands before an application. Its log does not hold what goes over a WebSocket.
type Proxy struct {
	// URL has no slash at its end.
	URL string

	server *http.Server
	mu     sync.Mutex
	log    []Request

	// These serve Redesign. mentioned has the words of the application's scripts and styles.
	reading, redesigned atomic.Bool
	mentioned           map[string]bool
	renamed, wrapped    int
}

func loopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

func newProxy(app App) (*Proxy, error) {
	listener, err := net.Listen("tcp", loopback(app.Port))
	if err != nil {
		return nil, err
	}
	p := &Proxy{URL: "http://" + loopback(app.Port), mentioned: map[string]bool{}}
	p.server = &http.Server{Handler: &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.log = append(p.log, Request{r.In.Method, r.In.URL.Path, time.Now()})
			r.Out.URL.Scheme, r.Out.URL.Host = "http", loopback(app.Port+behindProxy)
			if p.reading.Load() {
				r.Out.Header.Del("Accept-Encoding")
			}
			for name, value := range app.header {
				r.Out.Header.Set(name, value)
			}
		},
		ModifyResponse: p.rewrite,
		// A browser cuts off many requests as it leaves a page.
		ErrorLog: log.New(io.Discard, "", 0),
	}}
	go p.server.Serve(listener) //nolint:errcheck // It ends with close.
	return p, nil
}

// Since returns the requests that began after a time.
func (p *Proxy) Since(start time.Time) []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	first, _ := slices.BinarySearchFunc(p.log, start, func(r Request, t time.Time) int { return r.Began.Compare(t) })
	return slices.Clone(p.log[first:])
}

func (p *Proxy) close() error { return p.server.Close() }
