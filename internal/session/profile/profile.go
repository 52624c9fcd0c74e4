// Package profile keeps logins: on disk under a name, and in memory for a session's browsers.
package profile

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

// Default is the profile of a signed-in read that names none.
const Default = "default"

const (
	// Version 2 added IndexedDB and signed_in.
	formatVersion = 2
	stateFile     = "state.json"
	// turnTime is far longer than any one change of a profile takes.
	turnTime = 20 * time.Second
)

// Profile is a folder that holds logins. It need not exist yet.
type Profile struct{ name, folder string }

type stored struct {
	Version int `json:"version"`
	state.State
}

// Named returns the profile of that name. It creates nothing.
func Named(name string) (Profile, error) {
	if err := home.CheckName(name, "a profile's name"); err != nil {
		return Profile{}, err
	}
	folder, err := home.Path(home.Data, "profiles", name)
	return Profile{name, folder}, err
}

func (p Profile) path() string { return filepath.Join(p.folder, stateFile) }

// Load returns the stored logins, of which a new profile has none.
func (p Profile) Load() (state.State, error) {
	data, err := os.ReadFile(p.path())
	if errors.Is(err, fs.ErrNotExist) {
		return state.State{}, nil
	}
	var file stored
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if file.Version > formatVersion {
		return state.State{}, home.NewerFormat(p.path(), file.Version, formatVersion)
	}
	if err != nil {
		return state.State{}, fault.New(fault.StorageFailed, "profile %s cannot be read: %w", p.name, err).
			WithHint("Mend %s, or start afresh with `porthole profile rm %s`.", p.path(), p.name)
	}
	if file.Version < 2 {
		// It does not say where it is signed in, and a cookie that only the server can read is the best sign.
		file.SignedIn = file.ServersOwn().Sites()
	}
	return file.State, nil
}

// apply stores a change on top of whatever others have stored.
func (p Profile) apply(change state.Change) error {
	return p.inTurn(func() error {
		current, err := p.Load()
		if err != nil {
			return err
		}
		data, err := json.Marshal(stored{formatVersion, current.With(change)})
		if err != nil {
			return err
		}
		return home.WriteFile(p.path(), data)
	})
}

// inTurn runs change while no other process changes the profile or its holders.
func (p Profile) inTurn(change func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), turnTime)
	defer cancel()
	path := filepath.Join(p.folder, "turn.lock")
	unlock, err := home.Lock(ctx, path, nil)
	if fault.Is(err, fault.Timeout) {
		return home.WriteError(path, ctx.Err())
	}
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}
