package state

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// EmptyPage is what a browser is shown in order to reach an origin's local storage. It asks for no icon.
const EmptyPage = `<!DOCTYPE html><link rel="icon" href="data:,">`

// Mirror is the last that was seen of one browser's state, and outlives that browser.
//
// Storage can be reached only from a page of its origin. So an origin's is written when the
// browser first goes there, and only the origins that it has shown are read back.
type Mirror struct {
	// seeding makes a second visit to an origin wait for the first one's write.
	seeding sync.Mutex

	mu      sync.Mutex
	cookies []Cookie
	// asked numbers the readings. answered is the latest of the cookies that came back, and databasesAnswered of each origin's IndexedDB.
	asked, answered   int
	databasesAnswered map[string]int
	storage           map[string][]Entry
	databases         map[string][]Database
	// unwritten has the origins whose storage the browser has yet to get, and unwrittenDatabases those whose IndexedDB is part of that.
	unwritten, unwrittenDatabases map[string]bool
	// shown counts the pages of each origin since its storage was last read for good.
	shown map[string]int
}

// NewMirror returns the Mirror of an empty browser.
func NewMirror() *Mirror {
	return &Mirror{
		storage: map[string][]Entry{}, databases: map[string][]Database{}, databasesAnswered: map[string]int{},
		unwritten: map[string]bool{}, unwrittenDatabases: map[string]bool{}, shown: map[string]int{},
	}
}

// State returns what was last seen.
func (m *Mirror) State() State {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := State{Cookies: m.cookies}
	for origin, entries := range m.storage {
		s.Origins = append(s.Origins, Origin{origin, entries, m.databases[origin]})
	}
	for origin, databases := range m.databases {
		if _, listed := m.storage[origin]; !listed {
			s.Origins = append(s.Origins, Origin{Origin: origin, IndexedDB: databases})
		}
	}
	return s
}

// ReadCookies records what read returns, unless a later reading has overtaken it.
func (m *Mirror) ReadCookies(read func() ([]Cookie, error)) error {
	m.mu.Lock()
	m.asked++
	turn := m.asked
	m.mu.Unlock()
	cookies, err := read()
	m.mu.Lock()
	defer m.mu.Unlock()
	if err == nil && turn > m.answered {
		m.cookies, m.answered = cookies, turn
	}
	return err
}

// Expect records storage that Seed is to write.
func (m *Mirror) Expect(origins []Origin) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, o := range origins {
		if !slices.Equal(m.storage[o.Origin], o.LocalStorage) {
			m.storage[o.Origin], m.unwritten[o.Origin] = o.LocalStorage, true
		}
		if !slices.Equal(m.databases[o.Origin], o.IndexedDB) {
			m.databases[o.Origin], m.unwritten[o.Origin], m.unwrittenDatabases[o.Origin] = o.IndexedDB, true, true
		}
	}
}

// Seed calls write if the browser has yet to get an origin's local storage.
func (m *Mirror) Seed(origin string, write func([]Entry) error) error {
	if _, due := m.due(origin); !due {
		return nil
	}
	m.seeding.Lock()
	defer m.seeding.Unlock()
	entries, due := m.due(origin)
	if !due {
		return nil
	}
	if err := write(entries); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.unwritten, origin)
	return nil
}

// SeedDatabases calls write if the browser has yet to get an origin's IndexedDB. It is for the write of Seed to call.
// A browser that never does leaves the databases as they were given.
func (m *Mirror) SeedDatabases(origin string, write func([]Database) error) error {
	m.mu.Lock()
	databases, due := m.databases[origin], m.unwrittenDatabases[origin]
	m.mu.Unlock()
	if !due {
		return nil
	}
	if err := write(databases); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.unwrittenDatabases, origin)
	return nil
}

func (m *Mirror) due(origin string) ([]Entry, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.storage[origin], m.unwritten[origin]
}

// Show notes that a page of an origin is shown, and may change its local storage.
func (m *Mirror) Show(origin string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if origin != "" {
		m.shown[origin]++
	}
}

// Shown returns the origins whose local storage may have changed since it was read.
func (m *Mirror) Shown() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Sorted(maps.Keys(m.shown))
}

// ReadStorage records what read returns for an origin. stillShown says whether a page may change it again.
func (m *Mirror) ReadStorage(origin string, stillShown bool, read func() ([]Entry, error)) error {
	m.mu.Lock()
	unwritten, pages := m.unwritten[origin], m.shown[origin]
	m.mu.Unlock()
	var entries []Entry
	if !unwritten {
		var err error
		if entries, err = read(); err != nil {
			return err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	// Only now is the origin crossed off: a last reading that began meanwhile must not pass over it.
	if !stillShown && m.shown[origin] == pages {
		delete(m.shown, origin)
	}
	switch {
	case unwritten, m.unwritten[origin]:
	case len(entries) == 0:
		delete(m.storage, origin)
	default:
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Name, b.Name) })
		m.storage[origin] = entries
	}
	return nil
}

// ReadDatabases records what read returns for an origin. A database that could not be read stays as it was last seen.
func (m *Mirror) ReadDatabases(origin string, read func() ([]Database, error)) error {
	m.mu.Lock()
	unwritten := m.unwrittenDatabases[origin]
	m.asked++
	turn := m.asked
	m.mu.Unlock()
	if unwritten {
		return nil
	}
	found, err := read()
	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil || m.unwrittenDatabases[origin] || turn < m.databasesAnswered[origin] {
		return err
	}
	m.databasesAnswered[origin] = turn
	var databases []Database
	for _, database := range found {
		if database.isWhole() {
			databases = append(databases, database)
		} else if at := slices.IndexFunc(m.databases[origin], func(old Database) bool { return old.Name == database.Name }); at >= 0 {
			databases = append(databases, m.databases[origin][at])
		}
	}
	slices.SortFunc(databases, func(a, b Database) int { return cmp.Compare(a.Name, b.Name) })
	if m.databases[origin] = databases; len(databases) == 0 {
		delete(m.databases, origin)
	}
	return nil
}
