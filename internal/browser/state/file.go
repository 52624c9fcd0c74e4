package state

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/textfile"
	"example.com/porthole/internal/web/guard"
)

// file is a storage-state file with what Playwright also accepts or writes.
type file struct {
	Cookies []fileCookie `json:"cookies"`
	Origins []Origin     `json:"origins"`
}

type fileCookie struct {
	Cookie
	// URL may stand for the domain and the path.
	URL string `json:"url"`
}

// ReadFile reads a Playwright storage-state file. The notes name what is in it that is not kept.
func ReadFile(path string) (s State, notes []string, err error) {
	text, err := textfile.Read(path)
	if err != nil {
		return State{}, nil, fault.New(fault.BadRequest, "the file of the storage state cannot be read: %w", err).WithHint("Give the path of a JSON file.")
	}
	if s, notes, err = parse([]byte(text)); err != nil {
		return State{}, nil, fault.New(fault.BadRequest, "%s cannot be used as storage state: %w", path, err).
			WithHint(`Give a file as Playwright's storageState writes it: {"cookies": [...], "origins": [...]}.`)
	}
	return s, notes, nil
}

func parse(data []byte) (s State, notes []string, err error) {
	var f file
	if err := json.Unmarshal(data, &f); err != nil {
		lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			key := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
			return s, nil, fmt.Errorf("%s has the wrong type, in line %d", cmp.Or(key, "the whole"), lineAt(wrong.Offset))
		} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", lineAt(syntax.Offset), err)
		}
		return s, nil, fmt.Errorf("it is not JSON (%w)", err)
	}
	if f.Cookies == nil && f.Origins == nil {
		return s, nil, errors.New("it has neither cookies nor origins")
	}
	for i, given := range f.Cookies {
		cookie, err := given.checked()
		if err != nil {
			return s, nil, fmt.Errorf("cookie %d (%q) %w", i+1, given.Name, err)
		}
		s.Cookies = append(s.Cookies, cookie)
	}
	for _, given := range f.Origins {
		origin := OriginOf(given.Origin)
		if origin == "" {
			return s, nil, fmt.Errorf("%q is not an http or https origin", given.Origin)
		}
		if slices.ContainsFunc(given.IndexedDB, func(d Database) bool { return !d.isWhole() }) {
			notes = append(notes, "an IndexedDB database of "+origin+" was left out, since it lacks its version or its stores")
		}
		given.Origin = origin
		s.Origins = append(s.Origins, given)
	}
	// Whoever gives such a file gives it as their logins.
	s.SignedIn = s.Sites()
	return s.items().state(), notes, nil
}

func (f fileCookie) checked() (Cookie, error) {
	c := f.Cookie
	if address, err := guard.ParseURL(f.URL); c.Domain == "" && err == nil {
		c.Domain, c.Secure = address.Hostname(), c.Secure || address.Scheme == "https"
		c.Path = address.Path[:strings.LastIndexByte(address.Path, '/')+1]
	}
	c.Path = cmp.Or(c.Path, "/")
	if c.Expires <= 0 {
		c.Expires = UntilClosed
	}
	switch {
	case c.Domain == "":
		return c, errors.New("has no domain")
	case c.Name == "" && c.Value == "":
		return c, errors.New("has neither a name nor a value")
	case !slices.Contains([]string{"", "Strict", "Lax", "None"}, c.SameSite):
		return c, fmt.Errorf("has the sameSite %q, not Strict, Lax or None", c.SameSite)
	}
	return c, nil
}

// Export returns s as a Playwright storage-state file.
func (s State) Export() []byte {
	s.SignedIn = nil
	s = s.items().state()
	for i := range s.Cookies {
		s.Cookies[i].SameSite = cmp.Or(s.Cookies[i].SameSite, "Lax") // Playwright requires one.
	}
	data, _ := json.MarshalIndent(s, "", "  ") // Its numbers came from JSON, so it can be written.
	return append(data, '\n')
}

// OriginOf returns the origin of an http or https address, and "" for any other.
func OriginOf(address string) string {
	parsed, err := guard.ParseURL(address)
	if err != nil {
		return ""
	}
	return parsed.Scheme + "://" + parsed.Host
}

func hostOf(origin string) string {
	parsed, err := url.Parse(origin)
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}
