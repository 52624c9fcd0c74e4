package daemon

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/named"
)

// The states of a session.
const (
	stateRunning      = "running"
	stateDead         = "dead"
	stateNotAnswering = "not answering"
	stateUnreadable   = "unreadable"
)

const (
	// manageLock makes those who start and end one session take turns.
	manageLock = "manage.lock"
	// endTime is how long a session may take to close its browser and save its profile before it is killed.
	endTime = 15 * time.Second
)

// Status describes a session.
type Status struct {
	ID string `json:"id"`
	// State is "running", "dead" (its process ended without `kill`), "not answering", or "unreadable" (its record is, so only ID is known).
	State   string    `json:"state"`
	ViewURL string    `json:"view_url,omitempty"`
	Port    int       `json:"port"`
	PID     int       `json:"pid"`
	Started time.Time `json:"started"`
	// Secrets says which secrets a step can type, and how. It holds none of their values.
	Secrets string `json:"secrets,omitempty"`
}

func statusOf(record *named.Record, state string) *Status {
	return &Status{ID: record.ID, State: state, Port: record.Port, PID: record.PID, Started: record.Started}
}

// ask fails only where a sandbox keeps it from asking, which says nothing of the session.
func ask(ctx context.Context, record *named.Record) (*Status, error) {
	ctx, cancel := context.WithTimeout(ctx, named.AnswerTime)
	defer cancel()
	var status Status
	switch err := named.Connect(record.ID).Call(ctx, "status", nil, &status); {
	case err == nil:
		return &status, nil
	case fault.Is(err, fault.Forbidden):
		return nil, err
	case fault.Is(err, fault.Timeout):
		return statusOf(record, stateNotAnswering), nil
	default:
		return statusOf(record, stateDead), nil
	}
}

// ViewURL returns the link that `porthole new` printed for a session.
func ViewURL(ctx context.Context, id string) (string, error) {
	var status Status
	err := named.Connect(id).Call(ctx, "status", nil, &status)
	return status.ViewURL, err
}

// StatusOf describes one session that was started and not killed.
func StatusOf(ctx context.Context, id string) (*Status, error) {
	record, err := named.Find(id)
	if err != nil {
		return nil, err
	}
	return ask(ctx, record)
}

// IsRunning reports whether the session answered.
func IsRunning(status *Status) bool { return status.State == stateRunning }

// List returns the sessions that were started and not killed. One whose record cannot be read hides no other: tell is told why.
func List(ctx context.Context, tell func(error)) ([]*Status, error) {
	ids, err := named.IDs()
	if err != nil {
		return nil, err
	}
	statuses := []*Status{}
	for _, id := range ids {
		switch record, err := named.Find(id); {
		case err == nil:
			status, err := ask(ctx, record)
			if err != nil {
				return nil, err
			}
			statuses = append(statuses, status)
		case !fault.Is(err, fault.SessionNotFound):
			tell(err)
			statuses = append(statuses, &Status{ID: id, State: stateUnreadable})
		}
	}
	// A question that was interrupted makes a running session look dead.
	return statuses, ctx.Err()
}

// Kill ends a session and waits until its process has. Its journal stays.
func Kill(ctx context.Context, id string) error {
	if _, err := named.Find(id); err != nil {
		return err
	}
	folder, unlock, err := takeTurn(ctx, id)
	if err != nil {
		return err
	}
	defer unlock()
	record, err := named.Find(id)
	if err != nil {
		return err
	}
	polite, cancel := context.WithTimeout(ctx, endTime)
	defer cancel()
	// Unless the process is stuck, whether it was heard shows in whether it ends.
	if err = named.Connect(record.ID).Call(polite, "kill", nil, &struct{}{}); !fault.Is(err, fault.Timeout) && !fault.Is(err, fault.Forbidden) {
		err = waitUntilEnded(polite, folder)
	}
	if fault.Is(err, fault.Timeout) && ctx.Err() == nil {
		// The lock is still held, so the id is still that process's.
		if err = killProcess(record.PID); err == nil {
			err = waitUntilEnded(ctx, folder)
		}
	}
	if err != nil {
		return err
	}
	return record.Remove()
}

func killProcess(pid int) error {
	process, err := os.FindProcess(pid)
	if err != nil {
		return err
	}
	return process.Kill()
}

func waitUntilEnded(ctx context.Context, folder string) error {
	unlock, err := home.Lock(ctx, filepath.Join(folder, aliveLock), nil)
	if err == nil {
		unlock()
	}
	return err
}

// takeTurn makes the session's folder, and waits until nobody else is starting or ending the session.
func takeTurn(ctx context.Context, id string) (folder string, unlock func(), err error) {
	if folder, err = named.Folder(id); err != nil {
		return "", nil, err
	}
	unlock, err = home.Lock(ctx, filepath.Join(folder, manageLock), nil)
	return folder, unlock, err
}
