package profile

import (
	"errors"
	"io/fs"
	"os"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

// Summary says what a profile holds, without any value.
type Summary struct {
	Name    string   `json:"name"`
	Cookies int      `json:"cookies"`
	Origins int      `json:"origins"`
	Holders []Holder `json:"holders,omitempty"`
	// Problem is why the profile cannot be read.
	Problem string `json:"problem,omitempty"`
}

// List describes the profiles that hold something or are in use.
func List() ([]Summary, error) {
	folder, err := home.Path(home.Data, "profiles")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.StorageFailed, "the profiles cannot be listed: %w", err).WithHint("Check the folder's permissions.")
	}
	summaries := []Summary{}
	for _, entry := range entries {
		if p, err := Named(entry.Name()); err == nil && entry.IsDir() {
			if summary := p.Summary(); p.mustExist() == nil || len(summary.Holders) > 0 {
				summaries = append(summaries, summary)
			}
		}
	}
	return summaries, nil
}

// Summary describes the profile.
func (p Profile) Summary() Summary {
	summary := Summary{Name: p.name}
	err := p.inTurn(func() error {
		logins, err := p.Load()
		summary.Cookies, summary.Origins, summary.Holders = len(logins.Cookies), len(logins.Origins), p.holders()
		return err
	})
	if err != nil {
		summary.Problem = fault.From(err).Message
	}
	return summary
}

// Import adds a Playwright storage-state file to the profile. The notes name what was left out.
func (p Profile) Import(path string) (notes []string, err error) {
	given, notes, err := state.ReadFile(path)
	if err != nil {
		return nil, err
	}
	release, err := p.hold(Holder{Shares: true})
	if err != nil {
		return nil, err
	}
	return notes, errors.Join(p.apply(state.Change{After: given, SignedIn: true}), release())
}

// Export returns the profile as a Playwright storage-state file. The profile may be in use.
func (p Profile) Export() ([]byte, error) {
	if err := p.mustExist(); err != nil {
		return nil, err
	}
	logins, err := p.Load()
	return logins.Export(), err
}

// Remove forgets the profile's logins. Its lock stays, since another process may be waiting on it.
func (p Profile) Remove() error {
	if err := p.mustExist(); err != nil {
		return err
	}
	return p.inTurn(func() error {
		if holders := p.holders(); len(holders) > 0 {
			return p.inUse(holders[0])
		}
		if err := os.Remove(p.path()); err != nil {
			return home.WriteError(p.path(), err)
		}
		return nil
	})
}

func (p Profile) mustExist() error {
	if _, err := os.Stat(p.path()); errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.NotFound, "profile %s holds nothing", p.name).WithHint("`porthole profile ls` lists the profiles.")
	}
	return nil
}
