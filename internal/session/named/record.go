// Package named finds the sessions that outlive a command, and speaks to their processes.
package named

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const (
	recordVersion = 1
	recordFile    = "session.json"
)

// Record is what a session's process leaves in its folder for others to find it by. It stays if the process dies.
type Record struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	PID     int       `json:"pid"`
	Started time.Time `json:"started"`
	// Socket is the path of the owner-only socket that takes operations.
	Socket string `json:"socket"`
	// Port serves the viewer and the API to those who hold a token.
	Port     int      `json:"port"`
	Settings Settings `json:"settings"`
}

// Folder returns where a session keeps its record and its journal. It creates nothing.
func Folder(id string) (string, error) {
	if err := home.CheckName(id, "a session's id"); err != nil {
		return "", err
	}
	return home.Path(home.Data, "sessions", id)
}

// Find returns the record of a session, which may have died since.
func Find(id string) (*Record, error) {
	folder, err := Folder(id)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, recordFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.SessionNotFound, "there is no session %q", id).
			WithHint("Start it with `porthole new --id %s`; `porthole ls` lists the others.", id)
	}
	var record Record
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if record.Version > recordVersion {
		return nil, home.NewerFormat(path, record.Version, recordVersion).WithHint("Use or end session %s with the porthole that started it.", id)
	}
	if err != nil {
		return nil, fault.New(fault.StorageFailed, "the record of session %s cannot be read: %w", id, err).WithHint("Remove %s.", path)
	}
	return &record, nil
}

// IDs returns the ids of the sessions that have a record, in order.
func IDs() ([]string, error) {
	root, err := home.Path(home.Data, "sessions")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(root)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.StorageFailed, "the sessions cannot be listed: %w", err).WithHint("Check the permissions of %s.", root)
	}
	var ids []string
	for _, entry := range entries {
		if home.Exists(filepath.Join(root, entry.Name(), recordFile)) {
			ids = append(ids, entry.Name())
		}
	}
	return ids, nil
}

// Save publishes the record.
func (r *Record) Save() error {
	folder, err := Folder(r.ID)
	if err != nil {
		return err
	}
	r.Version = recordVersion
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return home.WriteFile(filepath.Join(folder, recordFile), data)
}

// Remove takes away the record and the socket. The journal stays.
func (r *Record) Remove() error {
	folder, err := Folder(r.ID)
	if err != nil {
		return err
	}
	paths := []string{r.Socket, filepath.Join(folder, recordFile)}
	if elsewhere := filepath.Dir(r.Socket); elsewhere != folder {
		paths = append(paths, elsewhere)
	}
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return home.WriteError(path, err)
		}
	}
	return nil
}
