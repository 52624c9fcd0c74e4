package setup

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const (
	unchanged = "unchanged"
	// maxLinks separates a chain of symbolic links from a loop.
	maxLinks = 40
)

// change is a file with the text that it has and the text that it will get.
type change struct {
	path          string
	before, after string
	// info is nil for a file that is not there yet.
	info     fs.FileInfo
	replaced []string
}

// begin reads a file, unless it is to be taken as empty.
func begin(path string, asEmpty bool) (*change, error) {
	path, err := filepath.Abs(path)
	if err != nil || asEmpty {
		return &change{path: path}, err
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &change{path: path}, nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, fault.New(fault.BadRequest, "%s is not a file", path).WithHint("Name the settings file itself with --config.")
	}
	var data []byte
	if err == nil {
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, storageError(fault.New(fault.StorageFailed, "%w", err))
	}
	return &change{path: path, before: string(data), info: info}, nil
}

func (c *change) apply() (File, error) {
	done := File{Path: c.path, Status: "updated", Replaced: c.replaced}
	switch {
	case c.info == nil:
		done.Status = "created"
	case c.after == c.before:
		done.Status = unchanged
		return done, nil
	case c.info.Mode().Perm()&0o200 == 0:
		// A rename would get past what the user, or a tool that manages the file, has locked.
		return done, storageError(fault.New(fault.StorageFailed, "%s is read-only, and was left as it is", c.path))
	}
	target := followLinks(c.path)
	err := home.WriteFile(target, []byte(c.after))
	if err == nil && c.info != nil {
		if err = errors.Join(keepOwner(target, c.info), os.Chmod(target, c.info.Mode().Perm())); err != nil {
			err = fault.New(fault.StorageFailed, "%s was written, but lost its owner or mode: %w", target, err)
		}
	}
	if err != nil {
		return done, storageError(fault.From(err))
	}
	return done, nil
}

func storageError(failure *fault.Error) error {
	return failure.WithHint("Check the file's and its folder's permissions, or add by hand what --print shows.")
}

// followLinks returns the file that path stands for, even if that is not there yet.
func followLinks(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// leadsTo reports whether a shell that is given name runs program, and by which absolute path.
func leadsTo(name, program string) (path string, same bool) {
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return "", false
	}
	found, foundErr := os.Stat(path)
	wanted, wantedErr := os.Stat(program)
	return path, foundErr == nil && wantedErr == nil && os.SameFile(found, wanted)
}
