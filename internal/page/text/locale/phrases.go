package locale

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Phrases is a set of phrases to look for in text. They match folded, as whole words where the
// script has words, whatever spaces and punctuation stand between the words: "sign in" is found
// in "SIGN-IN" but not in "design in". A phrase with a symbol ("18+") or with no word ("»") must
// appear as written. A set costs nothing until its first use, and is safe to share.
type Phrases struct {
	phrases []string
	build   sync.Once
	// byHash maps the hash of a phrase's words to its index, and that of its first words to partial.
	byHash map[uint64]int32
	// starts has a bit for each first word, which spares most words the map.
	starts   [startBits / 64]uint64
	literals []literal
}

type literal struct{ folded, phrase string }

const (
	partial   = -1
	startBits = 4096
	hashPrime = 0x9E3779B97F4A7C15
)

// NewPhrases returns the set of the given phrases.
func NewPhrases(phrases ...string) *Phrases { return &Phrases{phrases: phrases} }

// All returns the phrases as they were given.
func (p *Phrases) All() []string { return p.phrases }

// In reports whether text holds one of the phrases.
func (p *Phrases) In(text string) bool {
	_, ok := p.Find(text)
	return ok
}

// Is reports whether text is one of the phrases, with nothing but punctuation around it.
func (p *Phrases) Is(text string) bool {
	p.build.Do(p.index)
	text = widen(text)
	var hash uint64
	index, known := int32(partial), true
	for word, at := nextWord(text, 0); word != 0 && known; word, at = nextWord(text, at) {
		hash = extend(hash, word)
		index, known = p.byHash[hash]
	}
	if known && index != partial {
		return true
	}
	if len(p.literals) == 0 {
		return false
	}
	folded := Fold(strings.TrimSpace(text))
	return slices.ContainsFunc(p.literals, func(l literal) bool { return l.folded == folded })
}

// Find returns the first phrase in text, spelled as it was given to NewPhrases. Of several that
// start at one word it returns the longest.
func (p *Phrases) Find(text string) (phrase string, ok bool) {
	p.build.Do(p.index)
	text = widen(text)
	for word, at := nextWord(text, 0); word != 0; word, at = nextWord(text, at) {
		hash := extend(0, word)
		if bit := hash % startBits; p.starts[bit/64]&(1<<(bit%64)) == 0 {
			continue
		}
		if index := p.longest(hash, text, at); index != partial {
			return p.phrases[index], true
		}
	}
	if len(p.literals) > 0 {
		folded := Fold(text)
		for _, l := range p.literals {
			if strings.Contains(folded, l.folded) {
				return l.phrase, true
			}
		}
	}
	return "", false
}

func (p *Phrases) longest(hash uint64, text string, at int) int32 {
	longest := int32(partial)
	for {
		index, known := p.byHash[hash]
		if !known {
			return longest
		}
		if index != partial {
			longest = index
		}
		var word uint64
		if word, at = nextWord(text, at); word == 0 {
			return longest
		}
		hash = extend(hash, word)
	}
}

func (p *Phrases) index() {
	p.byHash = make(map[uint64]int32, 2*len(p.phrases))
	for i, phrase := range p.phrases {
		text := widen(phrase)
		word, at := nextWord(text, 0)
		if word == 0 || strings.ContainsFunc(text, isSymbol) {
			if text != "" {
				p.literals = append(p.literals, literal{Fold(text), phrase})
			}
			continue
		}
		bit := extend(0, word) % startBits
		p.starts[bit/64] |= 1 << (bit % 64)
		var hash uint64
		for ; word != 0; word, at = nextWord(text, at) {
			hash = extend(hash, word)
			if _, known := p.byHash[hash]; !known {
				p.byHash[hash] = partial
			}
		}
		if p.byHash[hash] == partial {
			p.byHash[hash] = int32(i)
		}
	}
}

func isSymbol(r rune) bool { return r == '%' || unicode.IsSymbol(r) }

func extend(hash, part uint64) uint64 {
	hash = (hash + part) * hashPrime
	return hash ^ hash>>29
}

// widen composes half-width kana, which cannot be folded a rune at a time. Their encodings start with 0xEF.
func widen(text string) string {
	if strings.IndexByte(text, 0xEF) < 0 {
		return text
	}
	return norm.NFKC.String(text)
}

// nextWord returns the hash of the first folded word of text[at:], or 0 when there is none, and
// where it ends. Each character of an unspaced script is a word.
func nextWord(text string, at int) (hash uint64, end int) {
	for at < len(text) {
		if c := text[at]; c < utf8.RuneSelf {
			if isWordByte(c) {
				hash = hash*hashPrime + uint64(c|0x20)
			} else if hash != 0 {
				break
			}
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if Unspaced(r) {
			if hash != 0 {
				break
			}
			return uint64(r), at + size
		}
		switch first, second := foldRune(r); {
		case first == 0:
		case second != 0:
			hash = (hash*hashPrime+uint64(first))*hashPrime + uint64(second)
		case isWordRune(first):
			hash = hash*hashPrime + uint64(first)
		case hash != 0:
			return hash, at
		}
		at += size
	}
	return hash, at
}
