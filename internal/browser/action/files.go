package action

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/porthole/internal/fault"
)

// Confine returns the real path of a file that a step names. With a folder, the path is taken
// from there and must not leave it, through links either.
func Confine(folder, path string) (string, error) {
	if folder == "" {
		return filepath.Abs(path)
	}
	root, err := realPath(folder)
	if err != nil {
		return "", fault.New(fault.StorageFailed, "the folder for files cannot be used: %w", err).WithHint("Give another with --files.")
	}
	full := path
	if !filepath.IsAbs(full) {
		full = filepath.Join(root, full)
	}
	if full, err = realPath(full); err == nil {
		if inside, err := filepath.Rel(root, full); err == nil && filepath.IsLocal(inside) {
			return full, nil
		}
	}
	return "", fault.New(fault.Forbidden, "%s is outside the folder for files, %s", path, folder).
		WithHint("Use a path in that folder, or start porthole with --files DIR.").WithDetails(fault.Details{Reason: "outside_files"})
}

// realPath resolves the links in a path whose end need not exist yet.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return resolved, err
	}
	if _, notThere := os.Lstat(path); notThere == nil {
		return "", errors.New("it is a link to nothing")
	}
	parent, err := realPath(filepath.Dir(path))
	return filepath.Join(parent, filepath.Base(path)), err
}

func (r *run) readable(path string) (string, error) {
	full, err := Confine(r.Files, path)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(full)
	if err == nil && !info.Mode().IsRegular() {
		err = errors.New(full + " is not a file")
	}
	if err == nil {
		var file *os.File
		if file, err = os.Open(full); err == nil {
			err = file.Close()
		}
	}
	if err != nil {
		return "", fault.New(fault.BadRequest, "the file to upload cannot be read: %w", err).WithHint("Give the path of a file on the machine that porthole runs on.")
	}
	return full, nil
}
