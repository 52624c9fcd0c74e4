package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
)

const (
	tempPrefix = ".porthole-partial-"
	// abandonedAfter separates the temporary file of a killed writer from that of one still at work.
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
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// WriteError reports that path could not be written, and how to mend that.
func WriteError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fault.New(fault.StorageFailed, "cannot write %s: %w", path, err).
		WithHint("Check the folder's permissions and free space, or set %s to a folder that you can write to.", Variable)
}
