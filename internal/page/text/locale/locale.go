// Package locale reads text the way the page's readers do: its words, numbers and dates, in
// English, Chinese, Korean, Japanese, French, German, Spanish, Italian, Portuguese and Dutch.
package locale

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Locale is a language ("de") and a region ("CH"). Either is empty when it is unknown.
type Locale struct{ Language, Region string }

// Of returns the page's locale. The language is the first that is named by lang, a meta element,
// the Content-Language header, the URL, or else the text itself. The region comes from the first
// of those that has one and agrees on the language.
var Of = dom.Memo(func(doc *dom.Document) Locale {
	var found Locale
	address, domain := ofURL(doc.URL)
	for _, clue := range append(declared(doc), parseTag(doc.ContentLanguage), address) {
		if found.Language == "" {
			found.Language = clue.Language
		}
		if found.Region == "" && clue.Language == found.Language {
			found.Region = clue.Region
		}
	}
	if found.Language == "" {
		found.Language = domain.Language
	}
	if found.Language == "" {
		found.Language = guessLanguage(doc)
	}
	if found.Region == "" {
		found.Region = domain.Region
	}
	return found
})

// parseTag reads a language tag such as "pt-BR", "zh_Hant_TW" or the first of a header's list.
func parseTag(tag string) Locale {
	tag, _, _ = strings.Cut(tag, ",")
	parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	if len(parts) == 0 || !isCode(parts[0], 2) && !isCode(parts[0], 3) || parts[0] == "und" {
		return Locale{}
	}
	found := Locale{Language: parts[0]}
	if i := slices.IndexFunc(parts[1:], func(part string) bool { return isCode(part, 2) }); i >= 0 {
		found.Region = strings.ToUpper(parts[i+1])
	}
	return found
}

// String returns the language tag, or "" when the language is unknown.
func (l Locale) String() string {
	if l.Language == "" || l.Region == "" {
		return l.Language
	}
	return l.Language + "-" + l.Region
}

func isCode(text string, length int) bool {
	return len(text) == length && !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

func declared(doc *dom.Document) []Locale {
	var clues []Locale
	for _, n := range doc.Nodes {
		switch n.Atom {
		case atom.Html:
			clues = append(clues, parseTag(n.Attr("lang")), parseTag(n.Attr("xml:lang")))
		case atom.Meta:
			if strings.EqualFold(n.Attr("http-equiv"), "content-language") || n.Attr("property") == "og:locale" {
				clues = append(clues, parseTag(n.Attr("content")))
			}
		case atom.Body:
			return append(clues, parseTag(n.Attr("lang")))
		}
	}
	return clues
}

// ofURL returns what the query, path or subdomain says, and what the country's domain suggests.
func ofURL(address string) (named, domain Locale) {
	parsed, err := url.Parse(address)
	if err != nil {
		return Locale{}, Locale{}
	}
	labels := strings.Split(strings.ToLower(parsed.Hostname()), ".")
	domain = countryDomains()[labels[len(labels)-1]]
	query := parsed.Query()
	first, rest, _ := strings.Cut(strings.TrimPrefix(parsed.Path, "/"), "/")
	second, _, _ := strings.Cut(rest, "/")
	tags := []string{query.Get("lang"), query.Get("hl"), query.Get("locale")}
	if len(first) == 2 && len(second) == 2 {
		tags = append(tags, second+"-"+first, first+"-"+second)
	}
	tags = append(tags, first)
	if len(labels) > 2 {
		tags = append(tags, labels[0])
	}
	for _, tag := range tags {
		clue := parseTag(tag)
		if _, known := languages()[clue.Language]; known && (len(tag) == 2 || len(tag) == 5 && clue.Region != "") {
			return clue, domain
		}
	}
	return Locale{}, domain
}

// Readings holds what a text means under each of two conventions, which C numbers from 1. An impossible reading is empty.
type Readings[C ~uint8] [2]string

// Proves returns the convention under which alone the text can be read, or 0.
func (r Readings[C]) Proves() C {
	switch {
	case r[0] != "" && r[1] == "":
		return 1
	case r[1] != "" && r[0] == "":
		return 2
	}
	return 0
}

// With returns the text's only reading, or else its reading under the convention, which is 0 if unknown.
func (r Readings[C]) With(convention C) (reading string, ok bool) {
	if r[0] == r[1] {
		convention = 1
	}
	if convention = cmp.Or(r.Proves(), convention); convention != 0 {
		reading = r[convention-1]
	}
	return reading, reading != ""
}
