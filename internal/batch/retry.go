package batch

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// dropRetried takes the lines of the sources that are read again out of the file, which a kill leaves old or new but whole.
func (o *output) dropRetried() error {
	path, err := filepath.EvalSymlinks(o.path)
	if err != nil {
		return err
	}
	info, err := o.file.Stat()
	if err != nil {
		return err
	}
	kept, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(kept.Name())
	err = errors.Join(o.copyKept(kept), kept.Chmod(info.Mode().Perm()), kept.Sync(), kept.Close())
	if err != nil {
		return err
	}
	// Windows renames over no open file.
	err = o.close()
	if o.file, o.lock, o.whole, o.unended = nil, nil, 0, false; err != nil {
		return err
	}
	return os.Rename(kept.Name(), path)
}

func (o *output) copyKept(to io.Writer) error {
	lines, kept := bufio.NewReader(io.NewSectionReader(o.file, 0, o.whole)), bufio.NewWriter(to)
	for {
		text, err := lines.ReadBytes('\n')
		var line struct{ Source string }
		if json.Unmarshal(text, &line) == nil && !o.retried[keyOf(line.Source)] {
			_, _ = kept.Write(text) // Flush reports it.
		}
		if errors.Is(err, io.EOF) {
			return kept.Flush()
		} else if err != nil {
			return err
		}
	}
}
