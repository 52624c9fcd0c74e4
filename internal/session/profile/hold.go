package profile

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const (
	holderPrefix = "holder-"
	lockSuffix   = ".lock"
	// aboutSuffix ends the file that describes a holder. It is apart from the lock, which on Windows bars reading.
	aboutSuffix = ".json"
)

// Holder is who uses a profile.
type Holder struct {
	// Session is the id of a named session, if it is one.
	Session string `json:"session,omitempty"`
	// Shares is true for a signed-in read. Those can use one profile at once.
	Shares bool `json:"shares,omitempty"`
	PID    int  `json:"pid"`
}

func (h Holder) String() string {
	switch {
	case h.Session != "":
		return fmt.Sprintf("session %s (process %d)", h.Session, h.PID)
	case h.Shares:
		return fmt.Sprintf("read --login (process %d)", h.PID)
	default:
		return fmt.Sprintf("process %d", h.PID)
	}
}

// hold takes the profile until release, or until the process ends in any way.
func (p Profile) hold(holder Holder) (release func() error, err error) {
	holder.PID = os.Getpid()
	base := filepath.Join(p.folder, holderPrefix+rand.Text())
	alive := flock.New(base + lockSuffix)
	err = p.inTurn(func() error {
		for _, other := range p.holders() {
			if !holder.Shares || !other.Shares {
				return p.inUse(other)
			}
		}
		about, _ := json.Marshal(struct { // These fields can always be written.
			Version int `json:"version"`
			Holder
		}{formatVersion, holder})
		if err := alive.Lock(); err != nil {
			return home.WriteError(alive.Path(), err)
		}
		return home.WriteFile(base+aboutSuffix, about)
	})
	release = func() error {
		defer forgetHolder(base)
		return alive.Close()
	}
	if err != nil {
		return nil, errors.Join(err, release())
	}
	return release, nil
}

func (p Profile) inUse(holder Holder) error {
	err := fault.New(fault.ProfileInUse, "profile %s is in use by %s", p.name, holder)
	if holder.Session != "" {
		return err.WithHint("Use that session with -t %s, end it with `porthole kill -t %[1]s`, or name another profile.", holder.Session)
	}
	return err.WithHint("Wait until it has ended, or name another profile.")
}

// holders returns those who are alive, and clears away the others. It must run in turn.
func (p Profile) holders() (alive []Holder) {
	entries, _ := os.ReadDir(p.folder) // The turn's lock was just made there.
	for _, entry := range entries {
		name, isLock := strings.CutSuffix(entry.Name(), lockSuffix)
		if !isLock || !strings.HasPrefix(name, holderPrefix) {
			continue
		}
		base := filepath.Join(p.folder, name)
		lock := flock.New(base + lockSuffix)
		if free, _ := lock.TryLock(); free {
			_ = lock.Close()
			forgetHolder(base)
			continue
		}
		var holder Holder
		if about, err := os.ReadFile(base + aboutSuffix); err == nil {
			_ = json.Unmarshal(about, &holder) // A newer porthole holds the profile even if it says so in another way.
			alive = append(alive, holder)
		}
	}
	return alive
}

// forgetHolder is best effort: files that stay are unlocked, and so hold nothing.
func forgetHolder(base string) {
	_ = os.Remove(base + aboutSuffix)
	_ = os.Remove(base + lockSuffix)
}
