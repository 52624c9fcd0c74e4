package identity

import (
	"hash/fnv"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/text/lexicon"
)

// key returns the row's runs as they count at a level. The first is the record's name or id.
func (r *Row) key(level detail) []string {
	var key []string
	for i, run := range r.Text {
		number, err := strconv.Atoi(strings.TrimRight(run, ".)"))
		isNumber, runLevel := err == nil, level
		switch {
		case i == 0 && isNumber && level > wordsOnly && level < verbatim:
			// A number in the first cell is an id, unless it only counts the rows.
			if number == r.position {
				continue
			}
			runLevel = withCounts
		case level != withIDs:
		case isNumber && (len(key) == 0 || lexicon.RecordNoun.Is(stableText(r.Text[i-1], wordsOnly))):
			runLevel = withCounts
		case len(key) == 0:
			runLevel = withLabels
		}
		key = append(key, stableTexts([]string{run}, runLevel)...)
	}
	for _, label := range r.Labels {
		if !isToggle(label) {
			key = append(key, stableTexts([]string{label}, level)...)
		}
	}
	if level >= withCounts || len(r.Text) == 0 {
		key = append(stableTexts(r.Values, max(level, withCounts)), key...)
	}
	return key
}

// lead returns the words of the record's name, or "".
func (r *Row) lead() string {
	if key := r.key(wordsOnly); len(key) > 0 {
		return key[0]
	}
	return ""
}

func (r *Row) joined(level detail) string { return strings.Join(r.key(level), "\n") }

func (r *Row) digest() uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(strconv.Itoa(r.position) + r.joined(withIDs)))
	return hash.Sum64()
}

func (l *list) analyse() {
	l.once.Do(func() {
		for _, level := range []detail{wordsOnly, withIDs, withCounts} {
			l.counts[level] = make(map[string]int, len(l.rows))
			for _, row := range l.rows {
				l.counts[level][row.joined(level)]++
			}
		}
		for _, row := range l.rows {
			l.sum += row.digest()
		}
	})
}

func (r *Row) uniqueAt(level detail) bool {
	r.list.analyse()
	key := r.joined(level)
	return key != "" && r.list.counts[level][key] == 1
}

// isNamed reports whether words alone tell all of the list's rows apart.
func (l *list) isNamed() bool {
	l.analyse()
	return len(l.counts[wordsOnly]) == len(l.rows) && l.counts[wordsOnly][""] == 0
}

// neededDetail returns the least detail that tells the row from the others of its list.
func (r *Row) neededDetail() detail {
	switch {
	case r.list == nil:
		return max(r.Detail, withIDs)
	case r.uniqueAt(withIDs):
		return withIDs
	case r.uniqueAt(withCounts):
		return withCounts
	}
	return verbatim
}

func (r *Row) detached() *Row {
	return &Row{Text: r.Text, Labels: r.Labels, Values: r.Values, Detail: r.neededDetail(), whole: r.whole, position: r.position}
}
