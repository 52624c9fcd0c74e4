package xpra

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"syscall"

	"example.com/porthole/internal/wait"
)

// serves reports whether xpra answers, which it does only seconds after it has made its socket.
func (d *Display) serves(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://xpra/index.html", nil)
	if err != nil {
		return false
	}
	response, err := d.transport().RoundTrip(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err == nil && response.StatusCode == http.StatusOK
}

// Handler serves xpra's client and its websocket under /xpra/, to requests that have been admitted.
func (d *Display) Handler() http.Handler {
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.URL.RawQuery, r.Out.URL.RawPath = "http", "xpra", "", ""
			r.Out.URL.Path = "/" + strings.TrimLeft(strings.TrimPrefix(r.In.URL.Path, "/xpra"), "/")
			r.Out.Header.Del("Cookie")
			r.Out.Header.Del("Authorization")
		},
		ModifyResponse: func(response *http.Response) error {
			// The viewer's own headers stand.
			for _, name := range []string{"Content-Security-Policy", "Cache-Control", "Access-Control-Allow-Origin"} {
				response.Header.Del(name)
			}
			return nil
		},
		Transport: d.transport(),
	}
}

func (d *Display) transport() *http.Transport {
	return &http.Transport{DisableKeepAlives: true, DialContext: d.dial}
}

// dial waits its turn, since a Unix socket whose backlog is full refuses at once.
func (d *Display) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	for {
		conn, err := (&net.Dialer{}).DialContext(ctx, "unix", d.path("socket"))
		if !errors.Is(err, syscall.EAGAIN) {
			return conn, err
		}
		if err := wait.Pause(ctx, retryTime); err != nil {
			return nil, err
		}
	}
}
