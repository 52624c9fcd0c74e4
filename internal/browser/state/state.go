// Package state is what keeps a browser signed in, in a form that every browser can be given:
// its cookies, local storage and IndexedDB, as in Playwright's storage-state files.
package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// State is never changed once it is built.
type State struct {
	Cookies []Cookie `json:"cookies"`
	Origins []Origin `json:"origins"`
	// SignedIn lists the sites whose storage is known to be a login: origins, and domains as cookies name them.
	// No browser holds it, and Playwright's files do not.
	SignedIn []string `json:"signed_in,omitempty"`
}

// UntilClosed is the Expires of a session cookie.
const UntilClosed = -1

// Cookie is one cookie.
type Cookie struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Domain starts with a dot when subdomains get the cookie too.
	Domain string `json:"domain"`
	Path   string `json:"path"`
	// Expires is in seconds since 1970, or UntilClosed.
	Expires  float64 `json:"expires"`
	HTTPOnly bool    `json:"httpOnly"`
	Secure   bool    `json:"secure"`
	// SameSite is Strict, Lax, None, or empty when the site did not say.
	SameSite string `json:"sameSite,omitempty"`
	// PartitionKey is the top-level site of a partitioned cookie.
	PartitionKey      string `json:"partitionKey,omitempty"`
	CrossSiteAncestor *bool  `json:"_crHasCrossSiteAncestor,omitempty"`
}

// Origin is the storage of one origin.
type Origin struct {
	Origin       string     `json:"origin"`
	LocalStorage []Entry    `json:"localStorage"`
	IndexedDB    []Database `json:"indexedDB,omitempty"`
}

// Entry is an item of local storage.
type Entry struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Expired reports whether a browser would no longer send the cookie.
func (c Cookie) Expired() bool {
	return c.Expires != UntilClosed && c.Expires < float64(time.Now().Unix())
}

// kind is what an item of a State is.
type kind int

const (
	cookieItem kind = iota
	entryItem
	databaseItem
	signedInItem
)

// key names an item.
type key struct {
	kind                                  kind
	origin, domain, path, partition, name string
}

// items hold all else as cookies that have only a value.
type items map[key]Cookie

func (s State) items() items {
	all := items{}
	for _, c := range s.Cookies {
		all[key{domain: c.Domain, path: c.Path, partition: c.PartitionKey, name: c.Name}] = c
	}
	for _, o := range s.Origins {
		for _, entry := range o.LocalStorage {
			all[key{kind: entryItem, origin: o.Origin, name: entry.Name}] = Cookie{Value: entry.Value}
		}
		for _, database := range o.IndexedDB {
			if database.isWhole() {
				all[key{kind: databaseItem, origin: o.Origin, name: database.Name}] = Cookie{Value: database.text}
			}
		}
	}
	for _, site := range s.SignedIn {
		all[key{kind: signedInItem, name: site}] = Cookie{}
	}
	return all
}

func (all items) state() State {
	s := State{Cookies: []Cookie{}, Origins: []Origin{}}
	for _, k := range slices.SortedFunc(maps.Keys(all), compareKeys) {
		switch k.kind {
		case cookieItem:
			if !all[k].Expired() {
				s.Cookies = append(s.Cookies, all[k])
			}
		case entryItem:
			o := s.endWith(k.origin)
			o.LocalStorage = append(o.LocalStorage, Entry{k.name, all[k].Value})
		case databaseItem:
			o := s.endWith(k.origin)
			o.IndexedDB = append(o.IndexedDB, Database{k.name, all[k].Value})
		case signedInItem:
			s.SignedIn = append(s.SignedIn, k.name)
		}
	}
	return s
}

// endWith returns the last of the origins, after adding it if that is another.
func (s *State) endWith(origin string) *Origin {
	if len(s.Origins) == 0 || s.Origins[len(s.Origins)-1].Origin != origin {
		s.Origins = append(s.Origins, Origin{Origin: origin, LocalStorage: []Entry{}})
	}
	return &s.Origins[len(s.Origins)-1]
}

func compareKeys(a, b key) int {
	return cmp.Or(cmp.Compare(a.origin, b.origin), cmp.Compare(a.domain, b.domain), cmp.Compare(a.path, b.path),
		cmp.Compare(a.partition, b.partition), cmp.Compare(a.name, b.name))
}

func same(a, b Cookie) bool {
	a.CrossSiteAncestor, b.CrossSiteAncestor = nil, nil
	return a == b
}

// Change is what happened in one browser between two moments.
type Change struct {
	Before, After State
	// SignedIn marks a sign-in, which outranks what another browser has stored in the meantime.
	SignedIn bool
}

// IsEmpty reports whether nothing happened.
func (c Change) IsEmpty() bool { return maps.EqualFunc(c.Before.items(), c.After.items(), same) }

// With returns s after a change. Several browsers may have started from s: a value that another has
// replaced since is left alone, or a visitor's fresh cookie would undo that browser's sign-in.
func (s State) With(change Change) State {
	stored, before, after := s.items(), change.Before.items(), change.After.items()
	replaced := func(k key) bool {
		theirs, exists := stored[k]
		old, known := before[k]
		return exists && (!known || theirs.Value != old.Value)
	}
	for k, mine := range after {
		if old, known := before[k]; (!known || !same(old, mine)) && (change.SignedIn || !replaced(k)) {
			stored[k] = mine
		}
	}
	for k := range before {
		if _, kept := after[k]; !kept && !replaced(k) {
			delete(stored, k)
		}
	}
	return stored.state()
}

// Plus returns s with everything of other in it.
func (s State) Plus(other State) State { return s.With(Change{After: other, SignedIn: true}) }

// Where returns the part of s whose host names match.
func (s State) Where(match func(host string) bool) State {
	all := s.items()
	maps.DeleteFunc(all, func(k key, _ Cookie) bool {
		return !match(cmp.Or(hostOf(k.origin), strings.TrimPrefix(k.domain, ".")))
	})
	return all.state()
}
