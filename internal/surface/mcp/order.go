package mcp

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/surface/op"
)

// The SDK gives each call a goroutine at once, so a later call can overtake. The order of arrival is known only to
// the connection, which notes it here, and a tool's handler then waits for the earlier calls on its tab.

// turn is one call's place in that order.
type turn struct {
	id jsonrpc.ID
	// tab is empty for the current one, and everyTab is true for a call that makes another tab the current one.
	tab      string
	everyTab bool
	// opensTab is true for a call that takes no tab but a new one, which becomes current.
	opensTab bool
	// earlier are the calls that had not been answered when this one came.
	earlier  []*turn
	answered chan struct{}
}

// turns holds the turn of each call that has not been answered, by the Extra that the SDK hands on to its handler.
var turns sync.Map

// inOrder is a Transport whose calls can wait for their turn.
type inOrder struct{ sdk.Transport }

func (t inOrder) Connect(ctx context.Context) (sdk.Connection, error) {
	connection, err := t.Transport.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &orderedConnection{Connection: connection, open: map[jsonrpc.ID]*sdk.RequestExtra{}}, nil
}

type orderedConnection struct {
	sdk.Connection

	mu   sync.Mutex
	open map[jsonrpc.ID]*sdk.RequestExtra
	// line has the calls that later ones may have to wait for, oldest first.
	line []*turn
}

func (c *orderedConnection) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := c.Connection.Read(ctx)
	request, ok := message.(*jsonrpc.Request)
	if !ok || !request.IsCall() || request.Method != "tools/call" {
		return message, err
	}
	t, holdsTab := turnOf(request)
	c.mu.Lock()
	defer c.mu.Unlock()
	// The SDK never answers a call whose id is in use.
	if t != nil && c.open[request.ID] == nil {
		extra := &sdk.RequestExtra{}
		request.Extra, c.open[request.ID], t.earlier = extra, extra, slices.Clone(c.line)
		turns.Store(extra, t)
		if holdsTab {
			c.line = append(c.line, t)
		}
	}
	return message, err
}

// Write ends a turn, since a call that is refused or cancelled before its handler is answered too.
func (c *orderedConnection) Write(ctx context.Context, message jsonrpc.Message) error {
	if response, ok := message.(*jsonrpc.Response); ok {
		c.mu.Lock()
		if t, found := turns.LoadAndDelete(c.open[response.ID]); found {
			defer close(t.(*turn).answered)
		}
		delete(c.open, response.ID)
		c.line = slices.DeleteFunc(c.line, func(t *turn) bool { return t.id == response.ID })
		c.mu.Unlock()
	}
	return c.Connection.Write(ctx, message)
}

// turnOf returns nil for a call that uses no tab. What is wrong with a call is its handler's to say.
func turnOf(request *jsonrpc.Request) (t *turn, holdsTab bool) {
	var call struct {
		Name      string
		Arguments struct {
			Tab, HTML   json.RawMessage
			Action, URL string
			NoRender    bool `json:"no_render"`
		}
	}
	_ = json.Unmarshal(request.Params, &call)
	given := call.Arguments
	// Another system's tools all work in the current tab.
	native := op.Named(call.Name)
	if usesNoTab := native != nil && !native.TakesTab() && call.Name != op.Handoff; usesNoTab || textOf(given.HTML) != "" || given.NoRender {
		return nil, false
	}
	t = &turn{id: request.ID, answered: make(chan struct{})}
	if tab := textOf(given.Tab); tab != "" {
		t.tab = "t" + strings.TrimPrefix(tab, "t")
	}
	if call.Name == "tabs" {
		t.everyTab, t.opensTab = given.Action == "switch", given.Action == "open" || given.URL != ""
	}
	// A hand-off waits for a person, and the agent may look meanwhile.
	return t, call.Name != op.Handoff
}

func textOf(value json.RawMessage) string {
	if string(value) == "null" {
		return ""
	}
	return strings.Trim(string(value), `"`)
}

// awaitTurn returns once the earlier calls on the same tab have been answered.
func awaitTurn(ctx context.Context, call *sdk.CallToolRequest, currentTab func() string) error {
	found, ok := turns.Load(call.Extra)
	if !ok {
		return nil
	}
	t := found.(*turn)
	defer func() { t.earlier = nil }()
	for _, earlier := range t.earlier {
		if t.follows(earlier, currentTab) {
			select {
			case <-earlier.answered:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

func (t *turn) follows(earlier *turn, currentTab func() string) bool {
	switch {
	case t.tab == earlier.tab, t.everyTab, earlier.everyTab:
		return true
	case t.tab != "" && earlier.tab != "", t.opensTab, earlier.opensTab:
		return false
	}
	named := t.tab + earlier.tab // One of them is empty.
	return named == currentTab()
}
