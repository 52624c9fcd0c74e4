package install

import (
	"archive/zip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/porthole/internal/home"
)

// maxUnpackedBytes is several times a real browser.
const maxUnpackedBytes = 2 << 30

// unzip unpacks archive into the new folder dir. Nothing is written outside it, even through a link.
func unzip(ctx context.Context, archive, dir string) error {
	reader, err := zip.OpenReader(archive)
	if err != nil {
		return fmt.Errorf("the download is not a complete zip archive: %w", err)
	}
	defer reader.Close()
	if err := emptyFolder(dir); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return home.WriteError(dir, err)
	}
	defer root.Close()

	// Package zip fails an entry that outgrows its declared size, so the declared sizes can be trusted.
	var room uint64 = maxUnpackedBytes
	for _, entry := range reader.File {
		if entry.UncompressedSize64 > room {
			return fmt.Errorf("the archive unpacks to more than %d MiB", maxUnpackedBytes>>20)
		}
		room -= entry.UncompressedSize64
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := unzipEntry(root, entry); err != nil {
			return fmt.Errorf("the archive's entry %.100q: %w", entry.Name, err)
		}
	}
	return nil
}

func unzipEntry(root *os.Root, entry *zip.File) error {
	name := filepath.Clean(filepath.FromSlash(entry.Name))
	if !filepath.IsLocal(name) {
		return zip.ErrInsecurePath
	}
	if entry.Mode().IsDir() {
		return root.MkdirAll(name, 0o700)
	}
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	if entry.Mode()&fs.ModeSymlink != 0 {
		return unzipLink(root, name, content)
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|entry.Mode()&0o100)
	if err != nil {
		return err
	}
	return fill(file, func(out io.Writer) error {
		_, err := io.Copy(out, content)
		return err
	})
}

// unzipLink makes one of the links that a macOS framework is built of.
func unzipLink(root *os.Root, name string, content io.Reader) error {
	const maxPathBytes = 4096
	stored, err := io.ReadAll(io.LimitReader(content, maxPathBytes))
	if err != nil {
		return err
	}
	target := filepath.FromSlash(string(stored))
	if filepath.IsAbs(target) || !filepath.IsLocal(filepath.Join(filepath.Dir(name), target)) {
		return zip.ErrInsecurePath
	}
	return root.Symlink(target, name)
}
