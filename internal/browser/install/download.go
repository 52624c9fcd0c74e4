package install

import (
	"cmp"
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
	"example.com/porthole/internal/secret"
)

// maxArchiveBytes is several times a real archive. It stops a mirror that never ends from filling the disk.
const maxArchiveBytes = 1 << 30

// installInto gets b from the best mirror that has it. The caller holds dir's lock.
func (b build) installInto(ctx context.Context, dir string, options Options) error {
	mirrors, err := openMirrors(b, options)
	if err != nil {
		return err
	}
	defer mirrors.close()
	work := filepath.Join(dir, ".partial")
	defer os.Remove(work) // It stays if it holds the start of an archive, for the next install to go on from.

	var failures []string
	advice := ""
	for _, archive := range mirrors.fastestFirst(ctx) {
		fmt.Fprintf(options.progress(), "Downloading %s %s from %s\n", b.folder(), PinnedVersion, archive.Host)
		err := b.installFrom(ctx, work, dir, func(path string) error { return mirrors.complete(ctx, archive, path, options.progress()) })
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return fault.From(ctx.Err())
		case isFaultOfThisMachine(err):
			return err
		}
		failures = append(failures, archive.Host+": "+secret.OfAddresses(archive.String()).Mask(fault.From(err).Message))
		if hint := fault.From(err).Hint; hint != "" {
			advice = hint + " "
		}
	}
	return fault.New(fault.NoBrowser, "no browser was found, and downloading one failed (%s)", strings.Join(failures, "; ")).
		WithHint("%sYou can also set %s, install Chrome, Edge or Chromium (`porthole install --with-deps` on Debian), or give a browser's path with --browser.",
			cmp.Or(advice, "Try again: the download goes on from where it stopped. "), mirrorVariable).
		WithRetryable(true)
}

// isFaultOfThisMachine reports whether another mirror would change nothing.
func isFaultOfThisMachine(err error) bool {
	return fault.Is(err, fault.StorageFailed) || fault.From(err).Details.Reason == reasonMissingLibrary
}

// installFrom has complete finish the archive in work, and installs that.
func (b build) installFrom(ctx context.Context, work, dir string, complete func(path string) error) error {
	if err := os.MkdirAll(work, 0o700); err != nil {
		return home.WriteError(work, err)
	}
	archive := filepath.Join(work, b.folder()+".zip")
	resumed := sizeOf(archive) > 0
	if err := complete(archive); err != nil {
		if size := sizeOf(archive); size == 0 || size >= maxArchiveBytes || isFaultOfThisMachine(err) {
			_ = os.Remove(archive) // The next install starts it again either way.
		}
		return err
	}
	err := b.unpackAndMove(ctx, archive, work, dir)
	if err != nil && ctx.Err() != nil {
		return err
	}
	if removeErr := os.Remove(archive); removeErr != nil || err == nil || !resumed || isFaultOfThisMachine(err) {
		return err
	}
	// The archive's checksums show when the part that was kept came from another file.
	return b.installFrom(ctx, work, dir, complete)
}

// sizeOf is 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// unpackAndMove puts the browser in its place with one rename, and only after it has been checked.
func (b build) unpackAndMove(ctx context.Context, archive, work, dir string) error {
	defer os.RemoveAll(filepath.Join(work, "files"))
	if err := unzip(ctx, archive, filepath.Join(work, "files")); err != nil {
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
