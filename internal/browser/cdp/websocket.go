package cdp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

// maxVersionBytes bounds the answer of a debugging address, which is a few hundred bytes.
const maxVersionBytes = 1 << 20

// handshakeShare is how much of a call's time the browser's owner has to allow the connection.
const handshakeShare = 0.9

// ErrNotAllowed is in the chain of the error of a connection that the browser's owner refused or did not answer.
var ErrNotAllowed = errors.New("the connection was not allowed")

// Dial connects to a running browser by its ws:// endpoint, its http:// debugging address, or that port on loopback.
// The user named that address, so it does not pass the guard.
func Dial(ctx context.Context, address string) (*Conn, error) {
	if _, err := strconv.ParseUint(address, 10, 16); err == nil {
		address = "127.0.0.1:" + address
	}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || isNumber(endpoint.Host) || !isDebuggingScheme(endpoint.Scheme) {
		return nil, fault.New(fault.BadRequest, "the browser's debugging address cannot be understood").
			WithHint("Give auto, a port such as 9222, http://127.0.0.1:9222 or ws://HOST/devtools/browser/ID.")
	}
	socket, err := open(ctx, endpoint)
	if errors.Is(err, ErrNotAllowed) {
		return nil, fault.New(fault.NoBrowser, "the browser at %s was reached, but %w", endpoint.Host, err).
			WithHint("Try again, and choose Allow if it asks about remote debugging. It asks for each connection, so keep one: `porthole new --cdp auto`.")
	}
	if err != nil {
		return nil, fault.New(fault.NoBrowser, "no browser answers at %s: %w", endpoint.Host, withoutURL(err)).
			WithHint("Check the address. Switch on remote debugging at chrome://inspect/#remote-debugging, " +
				"or start the browser with --remote-debugging-port=PORT and a --user-data-dir.")
	}
	socket.SetReadLimit(-1)
	return newConn(webSocket{socket}), nil
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }

func isDebuggingScheme(scheme string) bool {
	return scheme == "http" || scheme == "https" || scheme == "ws" || scheme == "wss"
}

// withoutURL keeps out of messages the token that a hosted browser's address carries.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

func open(ctx context.Context, endpoint *url.URL) (*websocket.Conn, error) {
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	address := endpoint.String()
	if strings.HasPrefix(endpoint.Scheme, "http") {
		var err error
		if address, err = discover(ctx, client, endpoint); err != nil {
			return nil, err
		}
	}
	var asked atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { asked.Store(true) }})
	// The caller's own deadline would hide why the time ran out.
	ctx, cancel := wait.Share(ctx, handshakeShare)
	defer cancel()
	socket, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial closes it.
	switch {
	case response != nil && response.StatusCode == http.StatusForbidden:
		return nil, ErrNotAllowed
	case asked.Load() && errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%w in time", ErrNotAllowed)
	}
	return socket, err
}

func discover(ctx context.Context, client *http.Client, endpoint *url.URL) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint.JoinPath("json/version").String(), nil)
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		// The port that a browser's settings page opens serves nothing but this.
		return endpoint.JoinPath("devtools/browser").String(), nil
	}
	var version struct{ WebSocketDebuggerURL string }
	err = json.UnmarshalRead(io.LimitReader(response.Body, maxVersionBytes), &version, jsonOptions)
	if err != nil || version.WebSocketDebuggerURL == "" {
		return "", fmt.Errorf("/json/version (status %d) names no endpoint", response.StatusCode)
	}
	return version.WebSocketDebuggerURL, nil
}

type webSocket struct{ socket *websocket.Conn }

func (w webSocket) read() ([]byte, error) {
	_, message, err := w.socket.Read(context.Background())
	return message, err
}

func (w webSocket) write(message []byte) error {
	return w.socket.Write(context.Background(), websocket.MessageText, message)
}

func (w webSocket) close() {
	_ = w.socket.CloseNow() // It fails only when the socket is closed already.
}
