package pipe

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"sync"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
)

// target is where calls run: in a browser of this process, in a named session, or on a server.
type target interface {
	operate(ctx context.Context, operation *op.Op, arguments map[string]json.RawMessage) (json.RawMessage, error)
	viewURL(context.Context) (string, error)
	share(context.Context, sharing) (*access.Link, error)
	revoke(context.Context) error
	kill(context.Context) error
	close() error
}

// startRequest holds the options of a package's Porthole.
type startRequest struct {
	porthole.Options
	Create bool `json:"create" help:"Start the named session unless it runs already, as porthole new does"`
	daemon.Settings
	// ID hides that of the Settings, for which Session stands.
	ID     struct{} `json:"-"`
	Server string   `json:"server" help:"The address of a porthole serve to use, in place of a browser on this machine"`
	Key    string   `json:"key" help:"That server's key"`
}

// Options returns the options of a package's Porthole.
func Options() []op.Argument { return named(reflect.TypeFor[startRequest]()) }

// serverOptions are all that a caller of a server can choose.
var serverOptions = []string{"server", "key", "session", "timeout"}

func start(ctx context.Context, defaults porthole.Options, given map[string]json.RawMessage) (target, error) {
	request := startRequest{Options: defaults}
	if given["server"] != nil {
		request.Session = "" // PORTHOLE_SESSION names one on this machine.
	}
	if err := decode("Porthole", given, &request); err != nil {
		return nil, err
	}
	if err := request.check(given); err != nil {
		return nil, err
	}
	if request.Server != "" {
		return connect(ctx, request)
	}
	if request.Create {
		request.Settings.ID = request.Session
		if _, err := daemon.Start(ctx, request.Settings, request.Options); err != nil {
			return nil, err
		}
	}
	client, err := porthole.New(request.Options)
	if err != nil {
		return nil, err
	}
	if request.Session != "" {
		return &namedSession{local{client}, request.Session}, nil
	}
	return &ownBrowser{local: local{client}, viewer: (*engine.Engine)(client).Session().Viewer}, nil
}

// check refuses options that would otherwise be ignored in silence.
func (r *startRequest) check(given map[string]json.RawMessage) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		isSetting := slices.ContainsFunc(named(reflect.TypeFor[daemon.Settings]()), func(a op.Argument) bool { return a.Name == name })
		switch {
		case string(given[name]) == "null":
		case r.Server != "" && !slices.Contains(serverOptions, name):
			return fault.New(fault.BadRequest, "with a server, %s is not the script's to choose", name).WithHint("Leave it out, and give its flag to `porthole serve`.")
		case r.Server == "" && (name == "key" || name == "server"):
			return fault.New(fault.BadRequest, "%s needs the address of a server", name).WithHint("Give it as server, such as http://localhost:8000.")
		case isSetting && !r.Create:
			return fault.New(fault.BadRequest, "%s is a setting of a named session", name).WithHint("Give session and create with it, or leave it out.")
		}
	}
	if r.Create && r.Session == "" {
		return fault.New(fault.BadRequest, "create needs the id of a session").WithHint(`Give it as session, such as "work".`)
	}
	return nil
}

// local runs operations with the rights of the machine's user, as the command does.
type local struct{ client *porthole.Client }

func (l local) operate(ctx context.Context, operation *op.Op, arguments map[string]json.RawMessage) (json.RawMessage, error) {
	outcome, err := callWithFiles(ctx, l.client, operation, arguments)
	if err != nil {
		return nil, err
	}
	return plainjson.Marshal(outcome.Value)
}

func (l local) close() error { return l.client.Close() }

// ownBrowser ends with the script.
type ownBrowser struct {
	local
	viewer *viewer.Viewer

	mu   sync.Mutex
	link access.Link
}

func (o *ownBrowser) viewURL(context.Context) (_ string, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.link.URL == "" {
		o.link, err = o.viewer.Own()
	}
	return o.link.URL, err
}

func (o *ownBrowser) share(_ context.Context, request sharing) (*access.Link, error) {
	link, err := o.viewer.Share(request.Writable, request.TTL)
	return &link, err
}

func (o *ownBrowser) revoke(context.Context) error {
	o.viewer.Gate.RevokeAll("this link was revoked")
	return nil
}

func (o *ownBrowser) kill(context.Context) error {
	return fault.New(fault.BadRequest, "this browser is the script's own, and no named session").WithHint("End it with close.")
}

// namedSession outlives the script.
type namedSession struct {
	local
	id string
}

func (n *namedSession) viewURL(ctx context.Context) (string, error) { return daemon.ViewURL(ctx, n.id) }

func (n *namedSession) share(ctx context.Context, request sharing) (*access.Link, error) {
	return daemon.Share(ctx, n.id, daemon.Sharing{Writable: request.Writable, TTL: request.TTL})
}

func (n *namedSession) revoke(ctx context.Context) error {
	_, err := daemon.Revoke(ctx, n.id, nil)
	return err
}

func (n *namedSession) kill(ctx context.Context) error { return daemon.Kill(ctx, n.id) }
