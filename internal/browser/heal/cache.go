// Package heal mends a CSS selector that no longer matches: from the fingerprint of what it last
// matched and, as a last resort, from a model's proposal that is verified in the page.
package heal

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/page/element/identity"
)

const (
	formatVersion = 1
	// maxEntries bounds the folder; past it, the older half goes.
	maxEntries = 2000
)

// Cache keeps what selectors matched, a file for each, so that processes share it without a lock.
type Cache struct{ dir string }

// NewCache returns the cache in a folder, which is made when the first entry is written.
func NewCache(dir string) *Cache { return &Cache{dir} }

// Entry is what is known of one selector on one page.
type Entry struct {
	Version int `json:"version"`
	// Print is that of the control that the selector last matched.
	Print *identity.Print `json:"print,omitempty"`
	// Proposed is a model's replacement that was verified.
	Proposed string `json:"proposed,omitempty"`
}

func (c *Cache) path(page, selector string) string {
	sum := sha256.Sum256([]byte(identity.Route(page) + "\n" + selector))
	return filepath.Join(c.dir, hex.EncodeToString(sum[:12])+".json")
}

// Get returns the entry of a selector on a page. One that is missing or damaged is empty.
func (c *Cache) Get(page, selector string) (Entry, error) {
	path := c.path(page, selector)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Entry{}, fault.New(fault.StorageFailed, "the selector cache cannot be read: %w", err)
	}
	if err := refuseNewer(path, data); err != nil {
		return Entry{}, err
	}
	var entry Entry
	if readable := json.Unmarshal(data, &entry) == nil && entry.Version == formatVersion; !readable || !entry.Print.Valid() {
		entry = Entry{}
	}
	return entry, nil
}

// Put stores an entry, after passing its JSON through mask.
func (c *Cache) Put(page, selector string, entry Entry, mask func([]byte) []byte) error {
	entry.Version = formatVersion
	data, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	data = mask(data)
	path := c.path(page, selector)
	stored, err := os.ReadFile(path)
	if slices.Equal(stored, data) {
		return nil
	}
	if err != nil {
		c.prune()
	} else if err := refuseNewer(path, stored); err != nil {
		return err
	}
	return home.WriteFile(path, data)
}

func refuseNewer(path string, data []byte) error {
	var file struct{ Version int }
	if json.Unmarshal(data, &file) == nil && file.Version > formatVersion {
		return home.NewerFormat(path, file.Version, formatVersion)
	}
	return nil
}

// prune does what it can: a file that cannot be removed costs only its space.
func (c *Cache) prune() {
	files, _ := os.ReadDir(c.dir)
	if len(files) < maxEntries {
		return
	}
	written := make(map[string]time.Time, len(files))
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			written[file.Name()] = info.ModTime()
		}
	}
	slices.SortFunc(files, func(a, b fs.DirEntry) int { return written[a.Name()].Compare(written[b.Name()]) })
	for _, file := range files[:len(files)/2] {
		_ = os.Remove(filepath.Join(c.dir, file.Name()))
	}
}
