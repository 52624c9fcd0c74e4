package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// archive is a tar.gz or a zip that is being written.
type archive interface {
	add(name string, entry *zip.File) error
	addText(name, text string) error
	io.Closer
}

// extend starts an archive of the same kind as small, with all of its entries.
func extend(small string, to io.Writer) (archive, error) {
	if strings.HasSuffix(small, ".zip") {
		out := zipArchive{zip.NewWriter(to)}
		return out, out.copyAll(small)
	}
	compressor := gzip.NewWriter(to)
	out := tarArchive{tar.NewWriter(compressor), compressor}
	return out, out.copyAll(small)
}

type zipArchive struct{ *zip.Writer }

func (z zipArchive) copyAll(path string) error {
	in, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer in.Close()
	for _, entry := range in.File {
		if err := z.Copy(entry); err != nil {
			return err
		}
	}
	return nil
}

// add unpacks the entry and packs it again, because only that checks its CRC.
func (z zipArchive) add(name string, entry *zip.File) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	return z.write(name, entry.Modified, content)
}

func (z zipArchive) addText(name, text string) error {
	return z.write(name, time.Now(), strings.NewReader(text))
}

func (z zipArchive) write(name string, modified time.Time, content io.Reader) error {
	out, err := z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
	if err == nil {
		_, err = io.Copy(out, content)
	}
	return err
}

type tarArchive struct {
	*tar.Writer
	compressor *gzip.Writer
}

func (t tarArchive) copyAll(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	plain, err := gzip.NewReader(file)
	for in := tar.NewReader(plain); err == nil; {
		var header *tar.Header
		if header, err = in.Next(); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = t.write(header, in)
		}
	}
	return err
}

func (t tarArchive) add(name string, entry *zip.File) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	header := &tar.Header{Name: name, Mode: 0o644, ModTime: entry.Modified, Size: int64(entry.UncompressedSize64)}
	if entry.Mode()&0o100 != 0 {
		header.Mode = 0o755
	}
	if entry.Mode()&fs.ModeSymlink == 0 {
		return t.write(header, content)
	}
	// A macOS framework is built of links, all of which point down.
	target, err := io.ReadAll(content)
	if err != nil {
		return err
	}
	if !filepath.IsLocal(string(target)) {
		return zip.ErrInsecurePath
	}
	header.Typeflag, header.Linkname, header.Size = tar.TypeSymlink, string(target), 0
	return t.WriteHeader(header)
}

func (t tarArchive) addText(name, text string) error {
	return t.write(&tar.Header{Name: name, Mode: 0o644, ModTime: time.Now(), Size: int64(len(text))}, strings.NewReader(text))
}

func (t tarArchive) write(header *tar.Header, content io.Reader) error {
	err := t.WriteHeader(header)
	if err == nil {
		_, err = io.Copy(t, content)
	}
	return err
}

func (t tarArchive) Close() error { return errors.Join(t.Writer.Close(), t.compressor.Close()) }
