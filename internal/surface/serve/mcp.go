package serve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
)

const (
	// firstStateless is the first revision of the protocol that has no connections. Revisions sort as text.
	firstStateless = "2026-07-28"
	// connectionTime outlasts a session by far: a connection costs little, and many clients cannot renew one.
	connectionTime = 24 * time.Hour
	// maxConnections bounds those of one key, since few clients say goodbye. Past it the oldest is closed.
	maxConnections = 1000
)

// mcpEndpoint is one key's own, so that the id of a connection means nothing with another key.
type mcpEndpoint struct {
	connected           *sdk.Server
	stateful, stateless http.Handler
	// watched holds the connections whose end will end a session.
	watched sync.Map
}

// sessionInURL is the context key of the session that the endpoint's address names.
type sessionInURL struct{}

func (s *server) newMCPEndpoint(a *account) *mcpEndpoint {
	e := &mcpEndpoint{}
	dispatch := func(ctx context.Context, operation *op.Op, call *sdk.CallToolRequest) (*op.Outcome, error) {
		return s.operate(ctx, a, operation, call.Params.Arguments, op.Model, func() string { return s.usualSession(ctx, a, call.Session) })
	}
	handler := func(tools *sdk.Server, options sdk.StreamableHTTPOptions) http.Handler {
		// The server has checked both already, and knows its public name.
		options.DisableLocalhostProtection, options.MaxRequestBodyBytes = true, -1
		return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return tools }, &options)
	}
	tools := s.tools.WithSecrets(s.life, a.base)
	e.connected = mcp.NewServerOfSessions(tools, s.permissions, dispatch)
	e.stateful = handler(e.connected, sdk.StreamableHTTPOptions{SessionTimeout: connectionTime})
	e.stateless = handler(mcp.NewServerOfSessions(tools, s.permissions, dispatch), sdk.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true})
	return e
}

// usualSession names the session of a tool call that names none, since a model expects its page to stay:
// the one in the address, else the connection's, else one for all of the key's clients of the same name.
func (s *server) usualSession(ctx context.Context, a *account, connection *sdk.ServerSession) string {
	if name, _ := ctx.Value(sessionInURL{}).(string); name != "" {
		return name
	}
	if connection.ID() == "" {
		return "mcp-" + shortDigest(caller.From(ctx).Name)
	}
	name, watched := "mcp-"+shortDigest(connection.ID()), &a.mcp().watched
	if _, already := watched.LoadOrStore(connection, true); !already {
		go func() {
			_ = connection.Wait() // However it ended, it has.
			watched.Delete(connection)
			s.endSession(a, name)
		}()
	}
	return name
}

func shortDigest(text string) string {
	digest := sha256.Sum256([]byte(text))
	return hex.EncodeToString(digest[:8])
}

func (s *server) serveMCP(w http.ResponseWriter, r *http.Request, a *account) error {
	body, err := httpapi.ReadBody(w, r, s.settings.MaxBody)
	if err != nil {
		return err
	}
	methods := requestedMethods(body)
	if err := a.pace(time.Now(), len(methods)); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.WithValue(r.Context(), sessionInURL{}, r.URL.Query().Get("session")))
	defer cancel()
	if !slices.Contains(methods, "tools/call") {
		// A stream that only listens would hold up the server's end.
		defer context.AfterFunc(s.life, cancel)()
	} else if err := s.checkRoom(a); err != nil {
		return err
	}
	r = r.WithContext(ctx)
	r.Body = io.NopCloser(bytes.NewReader(body))

	endpoint := a.mcp()
	switch {
	case slices.Contains(methods, "initialize"):
		if open := slices.Collect(endpoint.connected.Sessions()); len(open) >= maxConnections {
			go open[0].Close() // Its client is told by a 404.
		}
		endpoint.stateful.ServeHTTP(w, r)
	case r.Header.Get("Mcp-Session-Id") != "" && r.Header.Get("Mcp-Protocol-Version") < firstStateless:
		endpoint.stateful.ServeHTTP(w, r)
	default:
		endpoint.stateless.ServeHTTP(w, r)
	}
	return nil
}

// requestedMethods lists the requests in a JSON-RPC message or batch. Notifications are left out, so that
// no limit holds up a cancellation. What cannot be read is the protocol handler's to refuse.
func requestedMethods(body []byte) (methods []string) {
	messages := make([]map[string]json.RawMessage, 1)
	if json.Unmarshal(body, &messages[0]) != nil && json.Unmarshal(body, &messages) != nil {
		return nil
	}
	for _, message := range messages {
		var method string
		if message["id"] != nil && json.Unmarshal(message["method"], &method) == nil {
			methods = append(methods, method)
		}
	}
	return methods
}
