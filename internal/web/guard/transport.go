package guard

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"time"
)

// Transport returns a RoundTripper that checks every request and dials only what it checked.
// Its errors are *fault.Error.
func (g *Guard) Transport() http.RoundTripper { return transport{g} }

type transport struct{ guard *Guard }

// CloseIdleConnections is what http.Client's method of that name looks for.
func (t transport) CloseIdleConnections() { t.guard.Close() }

// routeKey carries a route from RoundTrip to the pool's callbacks.
type routeKey struct{}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	shown := WithoutCredentials(request.URL)
	r, err := t.guard.route(request.Context(), request.URL.Scheme, request.URL.Host)
	if err != nil {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, withURL(err, shown)
	}
	checked := request.Clone(context.WithValue(request.Context(), routeKey{}, r))
	if headers := t.guard.headersFor(request.URL.Scheme, r.target); len(headers) > 0 {
		SetHeaders(checked.Header, headers)
	}
	if r.whole {
		// An upstream goes by this field, so it gets the spelling that was checked.
		checked.Host = r.target.authority("http")
	}
	response, err := t.guard.pool.RoundTrip(checked)
	if err != nil {
		return nil, withURL(NetworkError(request.URL.Host, err), shown)
	}
	if r.whole && ownAnswer(response) {
		response.Body.Close()
		return nil, withURL(t.guard.declinedWhole(request.Context(), r, response.StatusCode), shown)
	}
	response.Request = request
	return response, nil
}

func (g *Guard) newPool() *http.Transport {
	return &http.Transport{
		Proxy: func(request *http.Request) (*url.URL, error) {
			if r := request.Context().Value(routeKey{}).(route); r.whole {
				// DialContext adds TLS where the upstream needs it.
				return &url.URL{Scheme: "http", User: r.via.url.User, Host: r.via.url.Host}, nil
			}
			return nil, nil
		},
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return g.open(ctx, ctx.Value(routeKey{}).(route))
		},
		TLSClientConfig:        g.tlsConfig,
		ForceAttemptHTTP2:      true,
		TLSHandshakeTimeout:    handshakeTimeout,
		IdleConnTimeout:        30 * time.Second,
		MaxIdleConns:           64,
		MaxIdleConnsPerHost:    8,
		MaxResponseHeaderBytes: 1 << 20,
	}
}
