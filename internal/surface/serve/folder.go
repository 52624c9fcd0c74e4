package serve

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/home"
)

const lockSuffix = ".lock"

// folder holds what one server's sessions store. A lock beside it tells whether that server still runs.
type folder struct {
	path string
	lock *flock.Flock
}

// newFolder also removes the folders of servers that were killed.
func newFolder() (*folder, error) {
	root, err := home.MakeDir(home.Data, "serve")
	if err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if name, isLock := strings.CutSuffix(entry.Name(), lockSuffix); isLock {
			left := folderAt(filepath.Join(root, name))
			if dead, _ := left.lock.TryLock(); dead {
				_ = left.remove() // The next server tries again.
			}
		}
	}
	f := folderAt(filepath.Join(root, newID()))
	if err := f.lock.Lock(); err != nil {
		return nil, home.WriteError(f.lock.Path(), err)
	}
	return f, nil
}

func folderAt(path string) *folder { return &folder{path, flock.New(path + lockSuffix)} }

func (f *folder) remove() error {
	if err := errors.Join(os.RemoveAll(f.path), f.lock.Unlock()); err != nil {
		return err
	}
	return os.RemoveAll(f.lock.Path())
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }
