package home

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
)

const (
	tempPrefix = ".porthole-partial-"
	// On Windows a lock would keep its own holder from writing.
	locksAreAdvisory = runtime.GOOS != "windows"
	// abandonedAfter separates the temporary file of a killed writer from that of one still at work, where no lock can.
	abandonedAfter = time.Hour
)

// swept holds the folders that this process has cleared, so that a write does not cost a listing.
var swept sync.Map

// WriteFile replaces path with an owner-only file, creating its folder if need be.
// Whenever the process dies, path holds either the old content or the new.
func WriteFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return WriteError(path, err)
	}
	temp, err := os.CreateTemp(dir, tempPrefix)
	if err != nil {
		return WriteError(path, err)
	}
	if locksAreAdvisory {
		working := flock.New(temp.Name(), flock.SetFlag(os.O_RDONLY))
		_ = working.Lock() // Where it cannot be locked, nobody else can find it unlocked.
		defer working.Close()
	}
	_, err = temp.Write(data)
	if err == nil {
		err = temp.Sync()
	}
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return WriteError(path, errors.Join(err, os.Remove(temp.Name())))
	}
	if _, done := swept.LoadOrStore(dir, true); !done {
		removeAbandoned(dir)
	}
	return nil
}

// removeAbandoned is best effort: the write has succeeded, and the next process tries again.
func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), tempPrefix) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		// An empty file may be about to be locked.
		if info, err := entry.Info(); err == nil && (time.Since(info.ModTime()) > abandonedAfter || info.Size() > 0 && isUnlocked(path)) {
			_ = os.Remove(path)
		}
	}
}

func isUnlocked(path string) bool {
	if !locksAreAdvisory {
		return false
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, _ := lock.TryLock()
	return free
}

// WriteError reports that path could not be written, and how to mend that.
func WriteError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	failure := fault.New(fault.StorageFailed, "cannot write %s: %w", path, err).
		WithHint("Check the folder's permissions and free space, or set %s to a folder that you can write to.", Variable)
	switch {
	case errors.Is(err, syscall.EROFS):
		return sandbox.SuspectReadOnly(failure)
	case errors.Is(err, fs.ErrPermission):
		return sandbox.Suspect(failure)
	default:
		return failure
	}
}

// Lock waits until it holds the lock file at path, creating its folder if need be. The system frees the lock
// if the process is killed. onWait, unless nil, is called if another holds it.
func Lock(ctx context.Context, path string, onWait func()) (unlock func(), err error) {
	const pollInterval = 5 * time.Millisecond
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, WriteError(filepath.Dir(path), err)
	}
	file := flock.New(path)
	unlock = func() { file.Close() }
	if free, err := file.TryLock(); err == nil && !free && onWait != nil {
		onWait()
	}
	if _, err = file.TryLockContext(ctx, pollInterval); err == nil {
		return unlock, nil
	}
	unlock()
	if ctx.Err() != nil {
		return nil, fault.From(ctx.Err())
	}
	return nil, WriteError(path, err)
}
