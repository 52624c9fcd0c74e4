package flow

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/session/journal"
)

// While a flow is made, each parameter stands in its texts as one of these characters, which are for
// private use. So a page's own "${" stays text, and a name is never taken for a word or a figure.
const firstMark, lastMark = '\U0010F000', '\U0010FFFD'

func isMark(r rune) bool { return r >= firstMark && r <= lastMark }

func hasParam(text string) bool { return strings.ContainsFunc(text, isMark) }

func (c *compiler) mark(name string) string {
	return string(firstMark + rune(slices.Index(c.flow.Names(), name)))
}

// value is what a parameter was in the steps.
type value struct {
	journal.Value
	// slight is true for one that was typed, and is so short that it turns up by chance elsewhere, as a quantity of 1 does.
	slight bool
}

// minTelling is the fewest characters that are unlikely to turn up by chance.
const minTelling = 3

func (c *compiler) markSlight(done []journal.Step) {
	for i, v := range c.values {
		isShort := len(v.Text) == 1 || len(v.Text) < minTelling && !locale.HasLetter(v.Text)
		c.values[i].slight = isShort && slices.ContainsFunc(done, func(s journal.Step) bool { return s.Step.Value == v.Text || s.Step.Value == c.mark(v.Name) })
	}
	slices.SortStableFunc(c.values, func(a, b value) int { return len(b.Text) - len(a.Text) })
}

// inValue puts the parameters into a text that was typed or chosen.
func (c *compiler) inValue(text string) string {
	if v := c.valueOf(text); v != nil {
		return c.mark(v.Name)
	}
	return c.inLabel(text)
}

// inLabel puts the parameters into a page's text, where their values stand as whole words.
func (c *compiler) inLabel(text string) string {
	for _, v := range c.values {
		if !v.slight && !v.Secret {
			text = replaceWords(text, v.Text, c.mark(v.Name))
		}
	}
	return text
}

// inPath also knows a file by its name alone, since a step's path has been made absolute.
func (c *compiler) inPath(path string) string {
	for _, v := range c.values {
		if v.Text != "" && strings.HasSuffix(path, string(filepath.Separator)+filepath.Clean(v.Text)) {
			return c.mark(v.Name)
		}
	}
	return c.inValue(path)
}

// inAddress leaves the host alone, unless a value is the host or begins with it.
func (c *compiler) inAddress(address string) string {
	for _, v := range c.values {
		if strings.Contains(v.Text, "://") && strings.HasPrefix(address, v.Text) {
			address = c.mark(v.Name) + address[len(v.Text):]
		}
	}
	origin, rest := "", address
	if scheme, after, ok := strings.Cut(address, "://"); ok && !strings.ContainsAny(scheme, "/?") {
		end := strings.IndexAny(after+"/", "/?#")
		origin, rest = scheme+"://"+after[:end], after[end:]
	}
	for _, v := range c.values {
		if v.Secret {
			origin = strings.Replace(origin, ":"+v.Text+"@", ":"+c.mark(v.Name)+"@", 1)
			origin = strings.Replace(origin, ":"+url.QueryEscape(v.Text)+"@", ":"+c.mark(v.Name)+"@", 1)
		} else if scheme, ok := strings.CutSuffix(origin, "://"+v.Text); ok {
			origin = scheme + "://" + c.mark(v.Name)
		}
		inQuery := url.QueryEscape(v.Text)
		for _, spelling := range []string{v.Text, url.PathEscape(v.Text), inQuery, strings.ReplaceAll(inQuery, "+", "%20")} {
			if !v.slight && !v.Secret {
				rest = replaceWords(rest, spelling, c.mark(v.Name))
			}
		}
	}
	return origin + rest
}

// replaceWords replaces old where it cuts no word or number in two.
func replaceWords(text, old, with string) string {
	inWord := func(r rune) bool { return locale.IsAlphanumeric(r) && !locale.Unspaced(r) }
	first, _ := utf8.DecodeRuneInString(old)
	last, _ := utf8.DecodeLastRuneInString(old)
	done := ""
	for old != "" {
		before, after, found := strings.Cut(text, old)
		if !found {
			break
		}
		done += before
		left, _ := utf8.DecodeLastRuneInString(done)
		right, _ := utf8.DecodeRuneInString(after)
		if left == '%' || inWord(left) && inWord(first) || inWord(last) && inWord(right) {
			done += old
		} else {
			done += with
		}
		text = after
	}
	return done + text
}

// locate makes a locator follow the parameters: what names the record must be a parameter if any of them did.
func (c *compiler) locate(d *locator.Description) *locator.Locator {
	l := d.Locator
	// A field's label is the form's word, even if the same was typed into it.
	if name := c.inLabel(l.Name); !aria.TakesValue(l.Role) || d.InList && c.valueOf(l.Name) == nil {
		l.Name = name
	}
	if v := c.valueOf(d.Name); v != nil && !v.Secret && d.InList && !aria.TakesValue(l.Role) {
		l.Name = c.mark(v.Name)
	}
	l.Within, l.Under = nil, c.inLabel(l.Under)
	for _, text := range d.Within {
		if d.Named {
			text = c.inValue(text)
		}
		l.Within = append(l.Within, aroundParams(c.inLabel(text)))
	}
	if hasParam(l.Name) {
		l.Name, l.Hints.ID, l.Hints.TestID, l.Hints.Link = withoutFigures(l.Name), "", "", ""
		if d.Alone && !slices.ContainsFunc(l.Within, hasParam) {
			l.Within, l.Column, l.Hints.Row = nil, "", ""
			return &l
		}
	}
	if !d.Named {
		c.followRecord(&l, d)
	}
	if l.Under == "" && !hasParam(l.Name) && !slices.ContainsFunc(l.Within, hasParam) && !aria.TakesValue(l.Role) {
		if at := slices.IndexFunc(d.Headings, func(heading string) bool { return hasParam(c.inLabel(heading)) }); at >= 0 && l.Of == 0 {
			l.Under = aroundParams(c.inLabel(d.Headings[at]))
		}
	}
	if len(l.Within) == 0 {
		l.Column, l.Hints.Row = "", ""
	}
	return &l
}

// followRecord names the record by a parameter that it shows. The text that was chosen without knowing of it would lead every run to the same record.
func (c *compiler) followRecord(l *locator.Locator, d *locator.Description) {
	var named []string
	isUnique := false
	for _, t := range d.Texts {
		text := c.inLabel(t.Text)
		isWhole := c.valueOf(t.Text) != nil
		isRecord := d.InList || !t.OnButton && (len(d.Within) > 0 || isWhole && !aria.TakesValue(l.Role))
		if t.InField || !hasParam(text) || !isRecord {
			continue
		}
		if named, isUnique = append(named, aroundParams(text)), isUnique || t.Unique; len(named) == 1 {
			l.Column = t.Column
		}
		if t.Unique {
			break
		}
	}
	if isUnique {
		l.Within, l.Nth, l.Of = nil, 0, 0
	}
	l.Within = append(named, slices.DeleteFunc(l.Within, func(text string) bool { return slices.Contains(named, text) })...)
}

// aroundParams keeps of a text its parameters and what bounds them. The rest is more about the same record, and differs for another.
func aroundParams(text string) string {
	words := strings.Fields(text)
	first := slices.IndexFunc(words, hasParam)
	if first < 0 {
		return text
	}
	isBound := func(word string) bool {
		return !locale.HasFigure(word) && !strings.ContainsFunc(word, unicode.IsUpper) || strings.HasSuffix(word, ":")
	}
	var kept []string
	for i, word := range words {
		beside := i > 0 && hasParam(words[i-1]) || i+1 < len(words) && hasParam(words[i+1])
		switch {
		case hasParam(word), beside && isBound(word), i == 0 && first == 1 && !locale.HasFigure(word):
			kept = append(kept, word)
		case i > 0 && hasParam(words[i-1]):
			// The bracket of "Ann (Admin)" keeps the pattern from fitting "Ann Lee (Admin)".
			kept = append(kept, strings.TrimSuffix(word, strings.TrimLeftFunc(word, unicode.IsPunct))+locator.Any)
		case len(kept) == 0 || !strings.HasSuffix(kept[len(kept)-1], locator.Any):
			kept = append(kept, locator.Any)
		}
	}
	return strings.Join(kept, " ")
}

func withoutFigures(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if !hasParam(word) && locale.HasFigure(word) {
			words[i] = locator.Any
		}
	}
	return strings.Join(words, " ")
}

// maxShows is how many lines a step is known by, and maxShowsText, in bytes, separates a message from content.
const maxShows, maxShowsText = 3, 120

// effect keeps what a step caused that will be the same with other values.
func (c *compiler) effect(done journal.Step, isLast bool) action.Effect {
	e := action.Effect{Download: done.Download, Partial: done.Partial}
	for _, write := range done.Sent {
		sent := write.Method + " " + c.anyRecordsPath(write.URL)
		if write.Status != 0 {
			sent += fmt.Sprint(" ", write.Status)
		} else {
			done.Appeared = nil // What showed before the answer came is not what came of it.
		}
		if !slices.Contains(e.Sent, sent) {
			e.Sent = append(e.Sent, sent)
		}
	}
	if operates(done) && done.After != "" && action.PathOf(done.Before) != action.PathOf(done.After) {
		e.URL = c.anyRecordsPath(done.After)
	}
	// A step that leads on to another is proved by that one's finding its element.
	if isLast || len(e.Sent) > 0 {
		e.Shows, e.Notice = c.shows(done.Appeared)
	}
	e.Change = done.Changed && len(e.Sent)+len(e.Shows) == 0 && e.URL == "" && !e.Download && done.Step.Do != "hover"
	return e
}

// question keeps of a dialog's text what it asks, and the parameters that say about whom. The rest may tell of the one record.
func (c *compiler) question(text string, opener *locator.Description) string {
	text = c.inLabel(c.mask(text))
	if opener != nil {
		for _, t := range opener.Texts {
			if !t.OnButton {
				text = replaceWords(text, t.Text, locator.Any)
			}
		}
	}
	words := strings.Fields(text)
	isOpening := true
	for i, word := range words {
		isOpening = isOpening && plainWord().MatchString(word) && (i == 0 || word == strings.ToLower(word)) && !c.holdsPartOfValue(word)
		if at := strings.IndexFunc(word, isMark); at >= 0 && strings.TrimFunc(word, unicode.IsPunct) == string([]rune(word[at:])[0]) {
			continue
		}
		if !isOpening {
			words[i] = locator.Any
		}
	}
	// An empty stretch must fit too, so no space stands beside one.
	pattern := anyWithSpaces().ReplaceAllString(strings.Join(words, " "), locator.Any)
	if pattern == locator.Any {
		return ""
	}
	return pattern
}

var (
	// plainWord is no number, quotation, address or file's name, nor text of a script that has no spaces to part a name from the rest.
	plainWord     = lazy.Regexp(`^¿?\p{Lu}?[\p{Ll}'’]+[?!.,:]?$`)
	anyWithSpaces = lazy.Regexp(`( ?` + locator.Any + ` ?)+`)
)

// anyRecordsPath returns a path without its ids, and without what a site has made of a parameter, such as a slug.
func (c *compiler) anyRecordsPath(address string) string {
	segments := strings.Split(action.PathOf(address), "/")
	for i, segment := range segments {
		letters := locale.FoldedAlphanumerics(segment)
		if locale.HasFigure(segment) || slices.ContainsFunc(c.values, func(v value) bool {
			own := locale.FoldedAlphanumerics(v.Text)
			isPart := strings.Contains(v.Text, "/") && strings.Contains(own, letters)
			return letters != "" && (letters == own || len(own) >= minTelling && strings.Contains(letters, own) || isPart)
		}) {
			segments[i] = locator.Any
		}
	}
	return strings.Join(slices.CompactFunc(segments, func(a, b string) bool { return a == locator.Any && b == a }), "/")
}

// shows chooses the lines that best tell success: those that the page announces or that hold a parameter, else its first.
// Beside the former, notice has the first of the others.
func (c *compiler) shows(appeared []locator.Line) (patterns, notice []string) {
	type candidate struct {
		pattern string
		rank    int
	}
	const telling, other = 1, 4
	var candidates []candidate
	for _, line := range appeared {
		text := line.Text
		for _, v := range c.values {
			// A site writes numbers and dates in its own way, and cuts long texts.
			if !v.Secret && (v.slight || !locale.HasLetter(v.Text)) {
				text = replaceWords(text, v.Text, "0")
			}
		}
		pattern := locator.Steady(c.inLabel(text))
		if len(line.Text) > maxShowsText || !locale.HasLetter(pattern) && !hasParam(pattern) || c.holdsPartOfValue(pattern) {
			continue
		}
		rank := other
		switch {
		case line.Announced:
			rank = 0
		case hasParam(pattern):
			rank = telling
		case line.Brief:
			rank = other + 1
		case line.Heading:
			rank = other - 1
		}
		candidates = append(candidates, candidate{pattern, rank})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
	for _, one := range candidates {
		list, most := &patterns, maxShows
		if one.rank > telling && candidates[0].rank <= telling {
			list, most = &notice, maxShows-1
		}
		if len(*list) < most && !slices.Contains(*list, one.pattern) {
			*list = append(*list, one.pattern)
		}
	}
	return patterns, notice
}

// holdsPartOfValue reports whether a line has what a site made of a parameter, which no pattern follows, or has a secret.
func (c *compiler) holdsPartOfValue(pattern string) bool {
	letters := locale.FoldedAlphanumerics(pattern)
	return slices.ContainsFunc(c.values, func(v value) bool {
		own := locale.FoldedAlphanumerics(v.Text)
		return len(own) >= minTelling && (strings.Contains(letters, own) || v.Asked && len(letters) >= minTelling && strings.Contains(own, letters))
	})
}
