package cdp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"

	"example.com/porthole/internal/fault"
)

// maxVersionBytes bounds the answer of a debugging address, which is a few hundred bytes.
const maxVersionBytes = 1 << 20

// Dial connects to a running browser by its ws:// endpoint or its http:// debugging address.
// The user named that address, so it does not pass the guard.
func Dial(ctx context.Context, address string) (*Conn, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || !isDebuggingScheme(endpoint.Scheme) {
		return nil, fault.New(fault.BadRequest, "the browser's debugging address cannot be understood").
			WithHint("Give one like http://127.0.0.1:9222 or ws://HOST/devtools/browser/ID.")
	}
	socket, err := open(ctx, endpoint)
	if err != nil {
		return nil, fault.New(fault.NoBrowser, "no browser answers at %s: %w", endpoint.Host, withoutURL(err)).
			WithHint("Start it with --remote-debugging-port=PORT and a --user-data-dir, and check the address.")
	}
	socket.SetReadLimit(-1)
	return newConn(webSocket{socket}), nil
}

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
	socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial closes it.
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
