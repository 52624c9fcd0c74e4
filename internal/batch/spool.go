package batch

import (
	"errors"
	"os"

	"example.com/porthole/internal/fault"
)

// spoolMemory is how much text a spool holds before it writes to disk.
const spoolMemory = 128 << 10

// spool is a list of texts that costs eight bytes of memory for each.
type spool struct {
	ends []int64
	// file has the first flushed bytes, and recent the rest.
	file    *os.File
	flushed int64
	recent  []byte
	// unlinked is false where an open file cannot be removed.
	unlinked bool
}

func (s *spool) add(text string) (err error) {
	s.recent = append(s.recent, text...)
	s.ends = append(s.ends, s.flushed+int64(len(s.recent)))
	if len(s.recent) < spoolMemory {
		return nil
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "porthole-batch-"); err != nil {
			return spoolFailed(err)
		}
		// Without a name, it cannot outlive a process that is killed.
		s.unlinked = os.Remove(s.file.Name()) == nil
	}
	if _, err := s.file.Write(s.recent); err != nil {
		return spoolFailed(err)
	}
	s.flushed, s.recent = s.flushed+int64(len(s.recent)), s.recent[:0]
	return nil
}

func (s *spool) at(index int) (string, error) {
	start, end := int64(0), s.ends[index]
	if index > 0 {
		start = s.ends[index-1]
	}
	if start >= s.flushed {
		return string(s.recent[start-s.flushed : end-s.flushed]), nil
	}
	text := make([]byte, end-start)
	if _, err := s.file.ReadAt(text, start); err != nil {
		return "", spoolFailed(err)
	}
	return string(text), nil
}

func (s *spool) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if !s.unlinked {
		err = errors.Join(err, os.Remove(s.file.Name()))
	}
	return err
}

func spoolFailed(err error) error {
	return fault.New(fault.StorageFailed, "the list of sources could not be kept in a temporary file: %w", err).
		WithHint("Free some space, or point TMPDIR at another folder.")
}
