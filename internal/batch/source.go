package batch

import (
	"hash/maphash"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
)

// kind says how a source's text is to be understood.
type kind byte

const (
	urlOrPath kind = iota
	onlyURL
	onlyPath
)

// source is a URL, a path, or the reason why its text is neither.
type source struct {
	shown     string
	url, path string
	host      string
	err       error
}

func parseSource(text string, as kind) source {
	s := source{shown: text}
	if !utf8.ValidString(text) {
		// JSON would give all such bytes one spelling, and so two files one name.
		s.shown = strings.Trim(strconv.Quote(text), `"`)
	}
	switch as {
	case onlyPath:
		s.path = text
	case onlyURL:
		s.url, s.err = fetch.ParseAddress(text)
	default:
		var named fetch.Source
		if named, s.err = fetch.ParseSource(text); named.Stdin {
			s.err = fault.New(fault.BadRequest, "standard input cannot be one of a batch's pages").WithHint("To read the list from it, use --from -.")
		}
		s.url, s.path = named.URL, named.Path
	}
	if s.err != nil {
		s.shown = guard.MaskLogin(s.shown)
	}
	if s.url == "" {
		return s
	}
	address, err := guard.ParseURL(s.url)
	if err != nil {
		return source{shown: guard.MaskLogin(s.shown), err: err}
	}
	if s.host = address.Host; address.User != nil {
		s.shown = guard.WithoutCredentials(address)
	}
	return s
}

// key stands for a source in a set, in eight bytes. Among a million sources, the odds that any two
// share one are below one in thirty million.
type key uint64

var seed = sync.OnceValue(maphash.MakeSeed)

func hash(text string) key { return key(maphash.String(seed(), text)) }

// keyOf is the same for two spellings of one source. It goes by what a line shows, which is all that a later run has.
func keyOf(shown string) key {
	if address, err := fetch.ParseAddress(shown); err == nil && strings.Contains(shown, "://") {
		return hash(address)
	}
	if named, err := fetch.ParseSource(shown); err == nil && named.URL != "" {
		return hash(named.URL)
	}
	return hash(filepath.Clean(shown))
}
