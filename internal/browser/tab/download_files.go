package tab

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/porthole/internal/home"
)

const (
	// halfSuffix ends the name of a file that the browser is still writing.
	halfSuffix = ".crdownload"
	// abandonedAfter separates the half that a killed process left from one whose server is slow.
	abandonedAfter = time.Hour
)

// name gives a finished file the name that the site suggested, and never takes another file's.
func (d *download) name(dir string) (string, error) {
	written := filepath.Join(d.tab.context.incoming(), d.GUID)
	if !home.Exists(written) {
		return "", errors.New("it is not where the browser says: a confined browser, such as a Flatpak, has folders of its own")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	name := strings.TrimLeft(filepath.Base(d.SuggestedFilename), `./\`)
	if !filepath.IsLocal(name) {
		name = "download"
	}
	extension := filepath.Ext(name)
	for copies := 0; ; copies++ {
		path := filepath.Join(dir, name)
		if copies > 0 {
			path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), copies, extension))
		}
		claimed, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		if err := errors.Join(claimed.Close(), move(written, path), os.Chmod(path, 0o600)); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}

// move copies where it cannot rename, as from one disk to another.
func move(from, to string) error {
	if os.Rename(from, to) == nil {
		return nil
	}
	return errors.Join(copyFile(from, to), os.Remove(from))
}

// dropDownloads removes the halves of files that a closed context leaves.
func (b *Browser) dropDownloads(c *Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	var errs []error
	for guid, d := range b.downloads {
		if d.tab.context != c {
			continue
		}
		delete(b.downloads, guid)
		if c.proxy != nil && c.options.DownloadDir != "" {
			errs = append(errs, d.discard())
		}
	}
	return errors.Join(errs...)
}

// discard removes what the browser has written of a download, which it leaves behind when the disk is full.
func (d *download) discard() error {
	path := filepath.Join(d.tab.context.incoming(), d.GUID)
	return errors.Join(os.RemoveAll(path+halfSuffix), os.RemoveAll(path))
}

// sweepHalves is best effort. It takes only names of the browser's own making, since the folder may be the user's.
func sweepHalves(dir string) {
	halves, _ := fs.Glob(os.DirFS(dir), "????????-????-????-????-????????????"+halfSuffix)
	for _, name := range halves {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path)
		}
	}
}
