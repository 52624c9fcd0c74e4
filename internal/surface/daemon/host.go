// Package daemon is the process of a named session, and the means to start, list and end such processes.
package daemon

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/op"
)

const (
	// aliveLock is held for the process's whole life, so that the system itself tells when it has ended.
	aliveLock = "alive.lock"
	// startTime is how long a session's first browser may take to start.
	startTime = time.Minute
)

// Settings are the flags of `porthole new`.
type Settings struct {
	ID        string `json:"id,omitempty" help:"The session's id (default: the one that -t names, else \"default\")"`
	Port      int    `json:"port,omitempty" help:"The port of the viewer and the API (default: a free one)"`
	Host      string `json:"host,omitempty" help:"The address to bind that port to (default 127.0.0.1)"`
	PublicURL string `json:"public_url,omitempty" help:"The address that links begin with, for a reverse proxy"`
	Transport string `json:"transport,omitempty" enum:"screencast,xpra" help:"Where the viewer's pixels come from"`
	AllowEval bool   `json:"allow_eval,omitempty" help:"Let callers on that port run JavaScript in pages"`
	Files     string `json:"files,omitempty" help:"The folder for downloads, and the only one that callers on that port may use (default: one of porthole's own)"`
}

// order is what a new process reads on its standard input, which keeps it out of the process list.
type order struct {
	Settings Settings
	Options  porthole.Options
}

// digestOf covers all that is fixed when a session starts, but its id and its port.
func digestOf(given order) named.Settings {
	given.Settings.ID, given.Settings.Port = "", 0
	digest := named.SettingsOf(given.Options)
	maps.Copy(digest, named.SettingsOf(given.Settings))
	return digest
}

type host struct {
	settings Settings
	client   *porthole.Client
	session  *session.Session
	record   *named.Record
	// undo holds what must be closed at the end, last first.
	undo []func() error

	mu      sync.Mutex
	ownLink access.Link
}

// Host is the life of a session's process. It reads its order from in, writes to ready whether it
// started, and serves until ctx ends or it is told to.
func Host(ctx context.Context, in io.Reader, ready io.WriteCloser) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	h := &host{}
	err := h.start(ctx, in, stop)
	if err != nil {
		// Cleared up first, so that the one who is told can try again at once.
		_ = h.close()
	}
	// Whoever started the process may have been interrupted; the session runs all the same.
	_ = plainjson.Write(ready, op.Refusal{Error: fault.From(err)})
	_ = ready.Close()
	if err != nil {
		return err
	}
	h.session.Chromium.KeepAlive(h.withOwnTerms(ctx))
	<-ctx.Done()
	return h.close()
}

func (h *host) withOwnTerms(ctx context.Context) context.Context {
	return caller.With(ctx, caller.Terms{Files: h.settings.Files})
}

func (h *host) start(ctx context.Context, in io.Reader, stop func()) error {
	var given order
	if err := json.NewDecoder(in).Decode(&given); err != nil {
		return fault.New(fault.BadRequest, "this command is run by `porthole new`").WithHint("Use that.")
	}
	given.Settings.Transport = cmp.Or(given.Settings.Transport, transportScreencast)
	h.settings = given.Settings
	folder, err := named.Folder(h.settings.ID)
	if err != nil {
		return err
	}
	alive := flock.New(filepath.Join(folder, aliveLock))
	if got, err := alive.TryLock(); err != nil {
		return home.WriteError(alive.Path(), err)
	} else if !got {
		return fault.New(fault.BrowserGone, "session %s runs but does not answer", h.settings.ID).
			WithHint("End it with `porthole kill -t %s`.", h.settings.ID)
	}
	h.undo = append(h.undo, alive.Unlock)

	port, address, err := access.Listen(h.settings.Host, h.settings.Port, h.settings.PublicURL)
	if err != nil {
		return err
	}
	h.undo = append(h.undo, port.Close)
	if err := h.startBrowser(ctx, given.Options, folder); err != nil {
		return err
	}
	h.gate().Publish(address)
	public := &http.Server{Handler: PortRoutes(h.client, h.settings), ReadHeaderTimeout: startTime}
	go public.Serve(port) //nolint:errcheck // it ends only when it is closed
	socket, err := listenOnSocket(folder)
	if err != nil {
		return err
	}
	h.record = &named.Record{
		ID: h.settings.ID, PID: os.Getpid(), Started: time.Now().UTC().Truncate(time.Second),
		Socket: socket.Addr().String(), Port: port.Addr().(*net.TCPAddr).Port, Settings: digestOf(given),
	}
	server := &http.Server{Handler: h.ownerRoutes(stop), ReadHeaderTimeout: startTime}
	go server.Serve(socket) //nolint:errcheck // it ends only when it is closed
	h.undo = append(h.undo, server.Close, h.record.Remove)
	return h.record.Save()
}

func (h *host) startBrowser(ctx context.Context, options porthole.Options, folder string) error {
	// The options are checked before a display is started for them.
	base, err := porthole.New(options)
	if err != nil {
		return err
	}
	h.undo = append(h.undo, base.Close)
	display, err := h.startDisplay(ctx, options)
	if err != nil {
		return err
	}
	hosted, err := (*engine.Engine)(base).Hosted(session.Hosting{Name: h.settings.ID, Folder: folder, Display: display})
	if err != nil {
		return err
	}
	h.client, h.session = (*porthole.Client)(hosted), hosted.Session()
	h.undo = append(h.undo, h.client.Close)
	ctx, cancel := context.WithTimeout(h.withOwnTerms(ctx), startTime)
	defer cancel()
	_, unlock, err := h.session.Chromium.LockTab(ctx, "")
	if err == nil {
		unlock()
	}
	return err
}

func (h *host) close() error {
	var errs []error
	for _, undo := range slices.Backward(h.undo) {
		errs = append(errs, undo())
	}
	return errors.Join(errs...)
}
