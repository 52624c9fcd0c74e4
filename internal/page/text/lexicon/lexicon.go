// Package lexicon holds how pages say things, by concept and then by language. To teach porthole a
// phrase or a language, add it to the concept here. Parts of class names and of addresses are not
// language, and stay with the code that looks for them.
package lexicon

import (
	"strings"
	"sync"

	"example.com/porthole/internal/page/text/locale"
)

// Concept is the phrases that say one thing. They match as locale.Phrases do, in every language at
// once, since pages mix languages and misstate them. A concept is static data until its first use.
type Concept struct {
	// includes are the concepts whose phrases say this one too.
	includes []*Concept
	words    words

	build   sync.Once
	matcher *locale.Phrases
}

// words holds each language's phrases in lower case, parted by bars or line ends.
// A phrase that several languages share stands once.
type words [languages]string

// The languages, by their ISO 639-1 codes. Most concepts have the first ten.
const (
	en = iota
	fr
	de
	es
	it
	pt
	nl
	zh
	ja
	ko
	ru
	uk
	bg
	pl
	cs
	sk
	sl
	hr
	hu
	ro
	ca
	sv
	da
	no
	fi
	tr
	el
	he
	ar
	th
	vi
	id
	// signs are figures and symbols, which belong to no language.
	signs
	languages
)

// In reports whether text holds one of the concept's phrases.
func (c *Concept) In(text string) bool { return c.phrases().In(text) }

// Is reports whether text is one of the concept's phrases, with nothing but punctuation around it.
func (c *Concept) Is(text string) bool { return c.phrases().Is(text) }

// Find returns the first of the concept's phrases in text.
func (c *Concept) Find(text string) (phrase string, ok bool) { return c.phrases().Find(text) }

// All returns the concept's phrases as they are written. The caller must not change them.
func (c *Concept) All() []string { return c.phrases().All() }

func (c *Concept) phrases() *locale.Phrases {
	c.build.Do(func() {
		var all []string
		for _, list := range c.words {
			all = append(all, strings.FieldsFunc(list, func(r rune) bool { return r == '|' || r == '\n' || r == '\t' })...)
		}
		for _, included := range c.includes {
			all = append(all, included.All()...)
		}
		c.matcher = locale.NewPhrases(all...)
	})
	return c.matcher
}
