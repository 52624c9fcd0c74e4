package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const (
	currentFile  = "journal.jsonl"
	previousFile = "journal.1.jsonl"
)

// store appends to a folder's files. It holds none open, so there is nothing for a kill to lose.
type store struct {
	folder string
	// count is the number of entries in the current file.
	count int
}

func (s *store) write(entry Entry) error {
	path := filepath.Join(s.folder, currentFile)
	line, err := json.Marshal(entry)
	if err == nil {
		err = os.MkdirAll(s.folder, 0o700)
	}
	if err == nil && s.count >= perFile {
		if err = os.Rename(path, filepath.Join(s.folder, previousFile)); err == nil || errors.Is(err, fs.ErrNotExist) {
			s.count, err = 0, nil
		}
	}
	if err == nil {
		err = appendLine(path, append(line, '\n'))
	}
	if err != nil {
		return home.WriteError(path, err)
	}
	s.count++
	return nil
}

// appendLine adds the whole line or none of it, after dropping a line that a crash left unfinished.
func appendLine(path string, line []byte) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	end, err := endOfLastLine(file)
	if err != nil {
		return err
	}
	if _, err = file.WriteAt(line, end); err == nil {
		end += int64(len(line))
	}
	return errors.Join(err, file.Truncate(end))
}

func endOfLastLine(file *os.File) (int64, error) {
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	var block [512]byte
	for end := info.Size(); end > 0; {
		start := max(0, end-int64(len(block)))
		if _, err := file.ReadAt(block[:end-start], start); err != nil {
			return 0, err
		}
		if at := bytes.LastIndexByte(block[:end-start], '\n'); at >= 0 {
			return start + int64(at) + 1, nil
		}
		end = start
	}
	return 0, nil
}

// stored is what a folder holds.
type stored struct {
	entries []Entry
	// inCurrent counts the entries of the current file, and damaged the lines that are no entry.
	inCurrent, damaged int
}

func load(folder string) (found stored, err error) {
	for _, name := range []string{previousFile, currentFile} {
		path := filepath.Join(folder, name)
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return found, fault.New(fault.StorageFailed, "the journal cannot be read: %w", err).WithHint("Mend the file's permissions, or move it away.")
		}
		found.inCurrent = 0
		for line := range bytes.Lines(data) {
			var entry Entry
			err := json.Unmarshal(line, &entry)
			switch {
			case entry.Version > formatVersion:
				return found, home.NewerFormat(path, entry.Version, formatVersion)
			case err != nil || entry.Version == 0 || line[len(line)-1] != '\n':
				found.damaged++
			default:
				found.entries = append(found.entries, entry)
				found.inCurrent++
			}
		}
	}
	return found, nil
}
