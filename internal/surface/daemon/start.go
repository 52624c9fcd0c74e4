package daemon

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/sandbox"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/surface/op"
)

// HostCommand is the hidden command that runs Host.
const HostCommand = "host-session"

const (
	logFile = "process.log"
	maxPort = 65535
)

// Start returns the session with that id, and starts its process unless it is running already.
func Start(ctx context.Context, settings Settings, options porthole.Options) (*Status, error) {
	if settings.Port < 0 || settings.Port > maxPort {
		return nil, fault.New(fault.BadRequest, "%d is not a port", settings.Port).WithHint("Name one up to %d, or leave out --port.", maxPort)
	}
	options.Session = ""
	options, err := forTransport(settings.Transport, options)
	if err != nil {
		return nil, err
	}
	folder, unlock, err := takeTurn(ctx, settings.ID)
	if err != nil {
		return nil, err
	}
	defer unlock()
	record, err := named.Find(settings.ID)
	switch {
	case fault.Is(err, fault.SessionNotFound):
	case err != nil:
		return nil, err
	default:
		if status, err := takeOver(ctx, record, settings, options); status != nil || err != nil {
			return status, err
		}
	}
	if options.CDP == "" {
		// Here, where a person can see the progress of a download.
		wanted := install.Options{Browser: options.Browser, Headed: options.Headed, Proxy: options.Proxy, AllowHosts: options.AllowHost, Progress: options.Log}
		if _, err := install.Ensure(ctx, wanted); err != nil {
			return nil, err
		}
	}
	defer provider.RemindToAllow(options.CDP, options.Log)()
	if err := spawn(ctx, folder, order{settings, options}); err != nil {
		return nil, err
	}
	if sandbox.EndsProcesses() {
		fmt.Fprintf(options.Log, "note: session %s will end with the sandbox that this command runs in. To keep it for later commands, start it outside the sandbox.\n", settings.ID)
	}
	if record, err = named.Find(settings.ID); err != nil {
		return nil, err
	}
	return ask(ctx, record)
}

// takeOver returns the status of a session that is still running, or clears away one that has died.
func takeOver(ctx context.Context, record *named.Record, settings Settings, options porthole.Options) (*Status, error) {
	status, err := ask(ctx, record)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return nil, ctx.Err() // An interrupted question says nothing of the session, whose record must stay.
	}
	switch status.State {
	case stateDead:
		fmt.Fprintf(options.Log, "note: the process of session %s had died; starting it again\n", record.ID)
		return nil, record.Remove()
	case stateNotAnswering:
		return nil, fault.New(fault.Timeout, "session %s runs but does not answer", record.ID).WithHint("End it with `porthole kill -t %s`.", record.ID)
	}
	ignored := record.Settings.Lacks(digestOf(order{settings, options}))
	if settings.Port != 0 && settings.Port != record.Port {
		ignored = append(ignored, "--port")
	}
	if len(ignored) > 0 {
		fmt.Fprintf(options.Log, "note: session %s is already running, without this %s; kill it to change that\n", record.ID, strings.Join(ignored, ", "))
	}
	return status, nil
}

// spawn starts the session's process apart from this one and its terminal, and waits until it is ready.
func spawn(ctx context.Context, folder string, given order) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	input, err := json.Marshal(given)
	if err != nil {
		return err
	}
	logPath := filepath.Join(folder, logFile)
	log, err := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return home.WriteError(logPath, err)
	}
	defer log.Close()
	process := exec.Command(self, HostCommand, given.Settings.ID)
	process.Stdin, process.Stderr, process.SysProcAttr = bytes.NewReader(input), log, detached()
	ready, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = process.Process.Kill() })()
	var answer op.Refusal
	switch err := json.NewDecoder(ready).Decode(&answer); {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return fault.New(fault.Internal, "the session's process ended before it was ready").WithHint("See %s.", logPath)
	case answer.Error != nil:
		return answer.Error
	default:
		return nil
	}
}
