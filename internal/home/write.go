package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// abandonedAfter separates the temporary file of a killed writer from that of one still at work.
const abandonedAfter = time.Hour

// WriteFile replaces path with an owner-only file, creating its folder if need be.
// Whenever the process dies, path holds either the old content or the new.
func WriteFile(path string, data []byte) error {
	dir, prefix := filepath.Dir(path), "."+filepath.Base(path)+".partial-"
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return WriteError(path, err)
	}
	temp, err := os.CreateTemp(dir, prefix)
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
	removeAbandoned(dir, prefix)
	return nil
}

// removeAbandoned is best effort: the write has succeeded, and the next one tries again.
func removeAbandoned(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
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
