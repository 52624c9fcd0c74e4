package launch

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/home"
)

const (
	folderPrefix = "porthole-browser-"
	lockName     = "lock"
	// staleAge separates a folder whose owner died from one that is about to be locked.
	staleAge = time.Minute
	// maxSocketFolder leaves room for Chromium's own socket within the 104 bytes that a socket's path may have.
	maxSocketFolder = 55
	// A dying browser may still be writing, so removal is tried for a while.
	removeTries = 100
	removePause = 10 * time.Millisecond
)

// preferences make the full browser download PDFs, as the shell does, and keep what is typed to itself.
//
//go:embed preferences.json
var preferences []byte

// folder holds all that one browser writes. It is locked for as long as its owner lives.
type folder struct {
	path string
	lock *flock.Flock
	// confined is true if the browser may write in few other places.
	confined bool
}

func newFolder(browser string) (*folder, error) {
	parent := snapFolder(browser)
	if parent != "" {
		if err := os.MkdirAll(parent, 0o700); err != nil {
			return nil, err
		}
	}
	path, err := os.MkdirTemp(parent, folderPrefix)
	if err != nil {
		return nil, err
	}
	f := &folder{path: path, lock: flock.New(filepath.Join(path, lockName)), confined: parent != ""}
	if err := f.lock.Lock(); err != nil {
		return nil, errors.Join(err, f.remove())
	}
	go sweep(filepath.Dir(path))
	return f, nil
}

func (f *folder) profile() string { return filepath.Join(f.path, "profile") }

// env sends the browser's own temporary files and crash reports into the folder. Killed at the wrong
// moment, it leaves one behind. The shell has no socket, so any path will do for it.
func (f *folder) env(shell bool) []string {
	env := []string{"BREAKPAD_DUMP_LOCATION=" + f.path}
	if shell || len(f.path) <= maxSocketFolder {
		env = append(env, "TMPDIR="+f.path)
	}
	return env
}

func (f *folder) remove() error {
	unlockErr := f.lock.Close()
	err := os.RemoveAll(f.path)
	for try := 0; err != nil && try < removeTries; try++ {
		time.Sleep(removePause)
		err = os.RemoveAll(f.path)
	}
	// On Windows a virus scanner can hold a file for longer. That is no failure of the work that was done,
	// as long as the folder has the lock file by which a later start sweeps it.
	if err != nil && os.WriteFile(f.lock.Path(), nil, 0o600) == nil {
		err = nil
	}
	return errors.Join(unlockErr, err)
}

// sweep removes the folders that a power cut, or a failed removal, left. One that cannot be removed is another user's.
func sweep(parent string) {
	locks, _ := filepath.Glob(filepath.Join(parent, folderPrefix+"*", lockName))
	for _, path := range locks {
		if info, err := os.Stat(path); err != nil || time.Since(info.ModTime()) < staleAge {
			continue
		}
		stale := &folder{path: filepath.Dir(path), lock: flock.New(path)}
		if free, _ := stale.lock.TryLock(); free {
			_ = stale.remove()
		}
	}
}

func prepareProfile(profile string, shell bool) error {
	if err := os.MkdirAll(filepath.Join(profile, "Default"), 0o700); err != nil || shell {
		return err
	}
	return home.WriteFile(filepath.Join(profile, "Default", "Preferences"), preferences)
}
