package install

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

// maxArchiveBytes is several times a real archive. It stops a mirror that never ends from filling the disk.
const maxArchiveBytes = 1 << 30

// installInto gets b from the best mirror that has it. The caller holds dir's lock.
func (b build) installInto(ctx context.Context, dir string, options Options) error {
	mirrors, err := openMirrors(b, options.Proxy)
	if err != nil {
		return err
	}
	defer mirrors.close()
	// Under the lock, anything already in the work folder was left by an install that was killed.
	work := filepath.Join(dir, ".partial")
	defer os.RemoveAll(work)

	var failures []string
	for _, archive := range mirrors.fastestFirst(ctx) {
		fmt.Fprintf(options.progress(), "Downloading %s %s from %s\n", b.folder(), PinnedVersion, archive.Host)
		err := emptyFolder(work)
		if err == nil {
			err = save(filepath.Join(work, "archive.zip"), func(file io.Writer) error {
				return mirrors.download(ctx, archive, file, options.progress())
			})
		}
		if err == nil {
			err = b.unpackAndMove(ctx, work, dir)
		}
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return fault.From(ctx.Err())
		case fault.Is(err, fault.StorageFailed) || fault.From(err).Details.Reason == reasonMissingLibrary:
			return err // Another mirror would change nothing.
		}
		failures = append(failures, archive.Host+": "+fault.From(err).Message)
	}
	return fault.New(fault.NoBrowser, "no browser was found, and downloading one failed (%s)", strings.Join(failures, "; ")).
		WithHint("Check the network or set %s, install Chrome, Edge or Chromium (`porthole install --with-deps` on Debian), or give a browser's path with --browser.", mirrorVariable).
		WithRetryable(true)
}

// unpackAndMove puts the browser in its place with one rename, and only after it has been checked.
func (b build) unpackAndMove(ctx context.Context, work, dir string) error {
	if err := unzip(ctx, filepath.Join(work, "archive.zip"), filepath.Join(work, "files")); err != nil {
		return err
	}
	executable := b.executable(filepath.Join(work, "files"))
	if err := os.Chmod(executable, 0o700); err != nil {
		return fmt.Errorf("the archive does not hold %s", b.executable(""))
	}
	version, err := versionOf(ctx, executable)
	if err != nil {
		return err
	}
	if version != PinnedVersion {
		return fmt.Errorf("the archive holds version %s, not %s", version, PinnedVersion)
	}
	final := filepath.Join(dir, b.folder())
	// A folder that is already there has lost its executable, or it would have been found.
	if err = os.RemoveAll(final); err == nil {
		err = os.Rename(filepath.Join(work, "files", b.folder()), final)
	}
	return storageError(final, err)
}

func emptyFolder(dir string) error {
	err := os.RemoveAll(dir)
	if err == nil {
		err = os.Mkdir(dir, 0o700)
	}
	return storageError(dir, err)
}

func save(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return home.WriteError(path, err)
	}
	return fill(file, write)
}

// fill writes and closes file. It tells a fault of the disk from a fault of the source.
func fill(file *os.File, write func(io.Writer) error) error {
	err := write(struct{ io.Writer }{file})
	if failed, ok := errors.AsType[*fs.PathError](err); err != nil && (!ok || failed.Op != "write") {
		file.Close()
		return err
	}
	return storageError(file.Name(), errors.Join(err, file.Sync(), file.Close()))
}

func storageError(path string, err error) error {
	if err == nil {
		return nil
	}
	return home.WriteError(path, err)
}
