// Package journal records each step of a session, by whom and to what effect, and answers the log operation.
package journal

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"example.com/porthole/internal/secret"
)

// perFile is the count at which the journal is rotated. It keeps this file and the one before.
const perFile = 2000

// listenerBacklog is how many entries a subscriber may fall behind before it misses some.
const listenerBacklog = 256

// maxWithheld is how many letters of a person's text are looked for, which is more than a map shows of a field.
const maxWithheld = 500

// Journal is safe for concurrent use.
type Journal struct {
	mask func(string) string
	// typed holds what people have typed.
	typed *secret.Store

	mu      sync.Mutex
	entries []Entry
	// inherited is the last entry of an earlier run, whose tab ids meant other tabs.
	inherited int
	// store is nil for a journal that is kept in memory only.
	store *store
	// unwritten counts the last entries, which failure kept from the disk.
	unwritten int
	failure   error
	listeners map[chan Entry]bool

	// steps are those that a flow can be made of. begun is true once this run of the session has kept any.
	steps []Step
	begun bool
	// stepsStored counts the lines of their file, and stepsLost is true when a write to it has failed.
	stepsStored int
	stepsLost   bool
}

// New returns a journal that is kept in memory. Every text that it takes passes mask.
func New(mask func(string) string) *Journal {
	return &Journal{mask: mask, typed: secret.New(), listeners: map[chan Entry]bool{}}
}

// Withhold keeps what a person typed out of later entries, which would quote it in an address or in what changed.
func (j *Journal) Withhold(text string) {
	letters := []rune(text)
	j.typed.Remember(string(letters[:min(len(letters), maxWithheld)]))
}

// KeepIn continues the journal that is in folder, or begins one there. It must come before any Append.
func (j *Journal) KeepIn(folder string) error {
	found, err := load(folder)
	if err != nil {
		return err
	}
	steps, err := loadSteps(folder)
	if err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.steps, j.stepsStored = steps, len(steps)
	j.entries, j.store = found.entries, &store{folder: folder, count: found.inCurrent}
	j.inherited = j.lastSeq()
	return nil
}

func (j *Journal) lastSeq() int {
	if len(j.entries) == 0 {
		return 0
	}
	return j.entries[len(j.entries)-1].Seq
}

// Append records a step. A full disk does not fail the step: the entry waits in memory, is written
// with a later one, and the log says so meanwhile.
func (j *Journal) Append(entry Entry) {
	entry = entry.fit(func(text string) string { return j.typed.Mask(j.mask(text)) })
	j.mu.Lock()
	defer j.mu.Unlock()
	entry.Version, entry.Seq, entry.Time = formatVersion, j.lastSeq()+1, time.Now().UTC().Truncate(time.Millisecond)
	entry.Outcome = cmp.Or(entry.Outcome, OK)
	j.entries = append(j.entries, entry)
	j.entries = j.entries[max(0, len(j.entries)-2*perFile):]
	if j.store != nil {
		j.unwritten = min(j.unwritten+1, len(j.entries))
		j.flush()
	}
	for listener := range j.listeners {
		select {
		case listener <- entry:
		default:
		}
	}
}

func (j *Journal) flush() {
	for ; j.unwritten > 0; j.unwritten-- {
		if j.failure = j.store.write(j.entries[len(j.entries)-j.unwritten]); j.failure != nil {
			return
		}
	}
}

// Close makes a last try at what could not be written, and ends the subscriptions.
func (j *Journal) Close() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for listener := range j.listeners {
		close(listener)
	}
	clear(j.listeners)
	j.flush()
	return j.failure
}

// Subscribe returns the entries so far, oldest first, and a channel of those that follow, which cancel
// and Close close. A slow subscriber delays nobody: it misses entries, as a gap in Seq shows.
func (j *Journal) Subscribe() (past []Entry, next <-chan Entry, cancel func()) {
	listener := make(chan Entry, listenerBacklog)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.listeners[listener] = true
	return slices.Clone(j.entries), listener, func() {
		j.mu.Lock()
		defer j.mu.Unlock()
		if j.listeners[listener] {
			delete(j.listeners, listener)
			close(listener)
		}
	}
}

// OpenerOf returns who opened a tab in this run of the session, if the journal knows.
func (j *Journal) OpenerOf(tabID string) (opener Actor, known bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, entry := range slices.Backward(j.entries) {
		if entry.Seq <= j.inherited {
			break
		}
		if entry.Tab == tabID && entry.Step == OpenTab {
			return entry.Actor, true
		}
		// The first tab opens by itself, for whoever first needs one.
		if entry.Tab == tabID && entry.Actor.Kind != Porthole {
			opener, known = entry.Actor, true
		}
	}
	return opener, known
}
