package profile

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

// Options say where a session's logins come from and go to. All may be empty.
type Options struct {
	// Name is a profile's name.
	Name string
	// Import and Export are paths of storage-state files.
	Import, Export string
}

// Browser is one that can be given logins.
type Browser interface {
	Restore(ctx context.Context, logins state.State) error
	// State returns what was last read of the browser, without asking it.
	State() state.State
}

// Keeper holds a session's logins, gives them to its browsers and collects what those change.
type Keeper struct {
	options Options
	// Notes name what was left out of the imported file.
	Notes []string
	// failure is why the logins could not be stored the last time.
	failure atomic.Pointer[fault.Error]

	mu     sync.Mutex
	logins state.State
	// profile is in use while release is not nil.
	profile   Profile
	release   func() error
	baselines map[Browser]*baseline
	// gaps has the origins whose IndexedDB a browser was given incomplete.
	gaps map[string]bool
}

// baseline is what a browser held when it was given the logins, and when they were last collected.
// A cookie that it refused is in neither, and so is not taken for one that it deleted.
type baseline struct{ first, last state.State }

// NewKeeper checks the options and reads the file to import. It does not touch the profile yet.
func NewKeeper(options Options) (*Keeper, error) {
	k := &Keeper{options: options, baselines: map[Browser]*baseline{}, gaps: map[string]bool{}}
	var err error
	if options.Name != "" {
		if _, err = Named(options.Name); err != nil {
			return nil, err
		}
	}
	if options.Import != "" {
		k.logins, k.Notes, err = state.ReadFile(options.Import)
	}
	return k, err
}

// Open takes the profile that the options name, else fallback if that is not empty.
// It reports whether this call added the profile's logins.
func (k *Keeper) Open(holder Holder, fallback string) (added bool, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	name := cmp.Or(k.options.Name, fallback)
	if name == "" || k.release != nil {
		return false, nil
	}
	if k.profile, err = Named(name); err != nil {
		return false, err
	}
	release, err := k.profile.hold(holder)
	if err != nil {
		return false, err
	}
	if k.options.Import != "" {
		err = k.profile.apply(state.Change{After: k.logins, SignedIn: true})
	}
	var stored state.State
	if err == nil {
		stored, err = k.profile.Load()
	}
	if err != nil {
		_ = release() // The profile's own error says more.
		return false, err
	}
	k.logins, k.release = k.logins.Plus(stored), release
	return true, nil
}

// Lasts reports whether the logins are written to disk.
func (k *Keeper) Lasts() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.release != nil || k.options.Export != ""
}

// IsSignedIn reports whether the logins are known to hold one for an address.
func (k *Keeper) IsSignedIn(address string) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.logins.IsSignedIn(address)
}

// MarkSignedIn records that what is stored for an origin is a login, if there is a profile or a file to keep it.
func (k *Keeper) MarkSignedIn(origin string) {
	if origin == "" || !k.Lasts() {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if slices.Contains(k.logins.SignedIn, origin) {
		return
	}
	mark := state.State{SignedIn: []string{origin}}
	if k.logins = k.logins.Plus(mark); k.release != nil {
		k.Report(k.profile.apply(state.Change{After: mark}))
	}
}

// TakeGaps returns, once for each origin, a note if its IndexedDB lacks what was too much to keep.
func (k *Keeper) TakeGaps(address string) []string {
	origin := state.OriginOf(address)
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.gaps[origin] {
		return nil
	}
	delete(k.gaps, origin)
	return []string{"the profile could not keep all of this site's IndexedDB, so the site may lack some of what it had stored"}
}

// Restore gives a browser the logins as they are now, and starts to follow what it changes.
func (k *Keeper) Restore(ctx context.Context, browser Browser) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	delete(k.baselines, browser)
	if err := browser.Restore(ctx, k.logins); err != nil {
		return err
	}
	for _, o := range k.logins.Origins {
		k.gaps[o.Origin] = slices.ContainsFunc(o.IndexedDB, state.Database.HasGaps)
	}
	taken := browser.State()
	k.baselines[browser] = &baseline{taken, taken}
	return k.export()
}

// Collect stores what a browser has changed. signedIn says that a person has just signed in there.
// After an error, the next call tries the same change again.
func (k *Keeper) Collect(browser Browser, signedIn bool) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	known := k.baselines[browser]
	if known == nil {
		return nil
	}
	change := state.Change{Before: known.last, After: browser.State(), SignedIn: signedIn}
	if signedIn {
		// An earlier call may have given way to another holder of the profile.
		change.Before = known.first
	}
	if change.IsEmpty() {
		return nil
	}
	k.logins = k.logins.With(state.Change{Before: known.last, After: change.After, SignedIn: true})
	if k.release != nil {
		if err := k.profile.apply(change); err != nil {
			return err
		}
	}
	if err := k.export(); err != nil {
		return err
	}
	known.last = change.After
	return nil
}

// Release collects from a browser for the last time.
func (k *Keeper) Release(browser Browser) error {
	err := k.Collect(browser, false)
	k.mu.Lock()
	defer k.mu.Unlock()
	delete(k.baselines, browser)
	return err
}

func (k *Keeper) export() error {
	if k.options.Export == "" {
		return nil
	}
	return home.WriteFile(k.options.Export, k.logins.Export())
}

// Close lets go of the profile.
func (k *Keeper) Close() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	release := k.release
	k.release = nil
	clear(k.baselines)
	if release == nil {
		return nil
	}
	return release()
}

// readTime bounds one reading of a browser's logins.
const readTime = 10 * time.Second

// Reader is a browser or a tab that can be asked for its logins.
type Reader interface {
	ReadState(ctx context.Context) error
}

// LiveBrowser is a Browser whose State can be brought up to date.
type LiveBrowser interface {
	Browser
	Reader
}

// Read brings a browser's State up to date. It takes no context, since it must also work after an interrupt.
func Read(from Reader) error {
	ctx, cancel := context.WithTimeout(context.Background(), readTime)
	defer cancel()
	return from.ReadState(ctx)
}

// Save is Read and then Collect. Of a browser that has gone, what was last seen is stored.
func (k *Keeper) Save(browser LiveBrowser, signedIn bool) error {
	unread := Read(browser)
	if err := k.Collect(browser, signedIn); err != nil || unread == nil || fault.Is(unread, fault.BrowserGone) {
		return err
	}
	return fault.New(fault.StorageFailed, "some of the browser's logins could not be read: %w", unread).WithHint("A site may ask for a sign-in again.")
}

// Report takes the outcome of an attempt to store the logins whose failure should not fail a call.
func (k *Keeper) Report(err error) { k.failure.Store(fault.From(err)) }

// Warnings are notes for an answer, for as long as the last outcome given to Report is a failure.
func (k *Keeper) Warnings() []string {
	if failure := k.failure.Load(); failure != nil {
		return []string{"logins were not saved: " + failure.Message}
	}
	return nil
}
