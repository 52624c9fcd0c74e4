package query

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// What a word is worth where it is not in the match's own text.
const (
	// fieldWeight is for an action's group, address, placeholder, type or role.
	fieldWeight = 0.5
	// contextWeight is for the row that holds an action, or the heading or column names above a line.
	contextWeight = 0.3
)

// What a match gains when it holds the words side by side, and when they are all that it says.
const (
	phraseBonus = 1.5
	exactBonus  = 2
)

const (
	// maxStrictWords separates keywords, which must all match if they can, from a question with words to spare.
	maxStrictWords = 3
	// closeShare is the part of the best score that a match needs when it lacks a word.
	closeShare = 0.75
	// maxClose bounds the matches that lack a word.
	maxClose = 8
)

// hit is something that may match: a line, an action, or an option or value that the map cuts short.
type hit struct {
	// line is an index into the page's lines.
	line int
	// action is nil for a line, and detail is an option or value of it.
	action *pagemap.Action
	detail string
	// own, fields and context are folded text to look in.
	own, fields, context string
	score                float64
	complete             bool
}

func isComplete(h hit) bool { return h.complete }

// search finds a query's matches on a page.
type search struct {
	*query
	page *pagemap.Page
	// folded holds, by line, its folded text once that has been needed.
	folded []string
	// parts holds, by line, its part of the map. It is nil for a page in one part.
	parts []int32
	// actionsOnly asks for actions that hold every word themselves, as shadow-web's queries do.
	actionsOnly bool
}

func (s *search) run() []hit {
	s.folded = make([]string, len(s.page.Lines))
	var hits []hit
	if len(s.filters) > 0 || s.actionsOnly {
		hits = s.actions()
	} else {
		hits = s.lines()
	}
	hits = slices.DeleteFunc(hits, func(h hit) bool {
		return slices.ContainsFunc(s.without, func(word string) bool { return max(strength(h.own, word), strength(h.fields, word)) >= prefixMatch })
	})
	if len(s.words) == 0 {
		return hits
	}
	hits = s.rank(hits)
	if len(s.filters) > 0 || s.actionsOnly {
		return hits
	}
	openers := s.openers()
	if len(openers) > 0 && !slices.ContainsFunc(hits, isComplete) {
		return openers
	}
	// They follow the best matches, so that they are in the first part however many there are.
	at := min(len(hits), followedMatches)
	hits = slices.Insert(hits, at, openers[:min(len(openers), maxClose)]...)
	return append(hits, openers[min(len(openers), maxClose):]...)
}

func (s *search) hasWords() bool { return len(s.words)+len(s.without) > 0 }

func (s *search) isPlaced(n *dom.Node) bool {
	for _, in := range s.places {
		if !in(s.page.Doc, n) {
			return false
		}
	}
	return true
}

func (s *search) text(line int32) string {
	if line < 0 {
		return ""
	}
	if s.folded[line] == "" {
		s.folded[line] = locale.Fold(s.page.Lines[line].Plain())
	}
	return s.folded[line]
}

// maxContextLine, in bytes, separates the row or card of an action from a passage that it happens to be in.
const maxContextLine = 1000

func (s *search) actions() []hit {
	var hits []hit
	for i := range s.page.Actions {
		a := &s.page.Actions[i]
		if !s.isPlaced(a.Face()) || slices.ContainsFunc(s.filters, func(holds func(*pagemap.Action) bool) bool { return !holds(a) }) {
			continue
		}
		h := hit{line: int(a.Line), action: a, complete: true}
		if s.hasWords() {
			h.own, h.fields = locale.Fold(a.Name), fieldsOf(a)+" "+locale.Fold(a.Value+" "+optionLabels(a))
		}
		if len(s.words) > 0 && !s.actionsOnly {
			h.context = locale.Fold(s.recordOf(a))
			if line := s.text(a.Line); len(line) <= maxContextLine {
				h.context += " " + line
			}
		}
		hits = append(hits, h)
	}
	return hits
}

// recordOf returns the text of the row or card that an action is in. A whole region is no record.
func (s *search) recordOf(a *pagemap.Action) string {
	if holder := control.Holder(s.page.Doc, a.Node); holder == nil || holder == control.RegionNode(s.page.Doc, holder) {
		return ""
	}
	return control.Context(s.page.Doc, a.Node)
}

func fieldsOf(a *pagemap.Action) string {
	// Nearly every link of a page shares its host, which would match them all.
	href := a.Href
	if base := a.Node.Scope.Frame.Base; base != nil {
		href = strings.TrimPrefix(href, base.Scheme+"://"+base.Host)
	}
	return locale.Fold(a.Name + " " + a.Group.Name + " " + a.Group.Kind + " " + a.Placeholder + " " + a.Role + " " + a.Type + " " + href)
}

func optionLabels(a *pagemap.Action) string {
	var labels strings.Builder
	for _, option := range a.Options {
		labels.WriteString(option.Label + " ")
	}
	return labels.String()
}

func (s *search) lines() []hit {
	hits := make([]hit, 0, len(s.page.Lines))
	for i := range s.page.Lines {
		line := &s.page.Lines[i]
		if !s.isPlaced(line.Node) {
			continue
		}
		h := hit{line: i, complete: true}
		if !s.hasWords() {
			hits = append(hits, h)
			continue
		}
		h.own, h.context = s.text(int32(i)), s.text(line.Columns)
		if h.context == "" {
			h.context = s.text(line.Heading)
		}
		h.context = h.context[:min(len(h.context), maxContextLine)]
		var fields strings.Builder
		for k := range line.Actions {
			fields.WriteString(fieldsOf(&line.Actions[k]) + " ")
		}
		h.fields = fields.String()
		if hits = append(hits, h); len(s.words) > 0 {
			hits = s.appendUnshown(hits, i)
		}
	}
	return hits
}

// appendUnshown adds the options and long values that a line's notation leaves out.
func (s *search) appendUnshown(hits []hit, index int) []hit {
	line := &s.page.Lines[index]
	for k := range line.Actions {
		a := &line.Actions[k]
		if !s.page.IsCut(a) {
			continue
		}
		name := locale.Fold(a.Name)
		for _, option := range a.Options {
			hits = append(hits, hit{line: index, action: a, detail: "option " + pagemap.OptionLabel(option), own: locale.Fold(option.Label), context: name})
		}
		if len(a.Options) == 0 {
			hits = appendValueHits(hits, hit{line: index, action: a, context: name})
		}
	}
	return hits
}

// rank scores hits by the rarity of the words that they hold, and keeps the good ones, best first.
func (s *search) rank(hits []hit) []hit {
	total, holders := len(hits), make([]int, len(s.words))
	hits = slices.DeleteFunc(hits, func(h hit) bool {
		direct := false
		for k, word := range s.words {
			if strength(h.own, word) > 0 || strength(h.fields, word) > 0 || len(s.filters) > 0 && strength(h.context, word) > 0 {
				holders[k], direct = holders[k]+1, true
			}
		}
		return !direct
	})
	best, anyComplete, phrase := 0.0, false, strings.Join(s.words, " ")
	for i := range hits {
		h := &hits[i]
		h.complete = true
		for k, word := range s.words {
			found := max(strength(h.own, word), fieldWeight*strength(h.fields, word), contextWeight*strength(h.context, word))
			h.score += found * math.Log(1+float64(total)/float64(1+holders[k]))
			h.complete = h.complete && found > 0
		}
		h.score *= bonus(h.own, phrase, len(s.words))
		best, anyComplete = max(best, h.score), anyComplete || h.complete
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	strict, kept := s.actionsOnly || anyComplete && len(s.words) <= maxStrictWords, 0
	return slices.DeleteFunc(hits, func(h hit) bool {
		if h.complete {
			return false
		}
		kept++
		return strict || h.score < closeShare*best || kept > maxClose
	})
}

func bonus(text, phrase string, words int) float64 {
	switch {
	case text == phrase || strings.Contains(text, "| "+phrase+" |"):
		return exactBonus
	case words > 1 && strength(text, phrase) >= prefixMatch:
		return phraseBonus
	default:
		return 1
	}
}
