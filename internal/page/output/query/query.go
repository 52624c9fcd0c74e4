// Package query finds actions and text on a page, folded or not, by clauses and by free words.
package query

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// DefaultBudget is a result's size in tokens unless the caller asks for another.
const DefaultBudget = 1500

const (
	// minRoom is the tokens that a part needs to hold a few words.
	minRoom = 16
	// maxEcho bounds the query as the first line repeats it, in tokens.
	maxEcho = 40
)

// Options say how to write a result.
type Options struct {
	// Budget bounds the whole text, in tokens. It is DefaultBudget when 0.
	Budget int
	// Part counts from 1. It is 1 when 0.
	Part int
	// Format is "text" or empty for the map's notation. "terse" and "xml" are shadow-web's, and match only actions.
	Format string
	// Wording names the caller's own tool for the next part.
	Wording hint.Wording
	// Map has the options with which the caller would map the page, so that a match can name its part.
	Map pagemap.Options
}

// Result is one part of what a query found. No slice in it is nil.
type Result struct {
	Query string `json:"query"`
	// Count is the number of matches in all parts, and Total that of the page's actions.
	Count int `json:"count"`
	Total int `json:"total"`
	// Approximate is true when nothing holds every word, and the matches are the closest.
	Approximate bool `json:"approximate,omitempty"`
	// Matches are this part's, best first.
	Matches []Match `json:"matches"`
	Text    string  `json:"text"`
	Tokens  int     `json:"tokens"`
	Part    int     `json:"part"`
	Parts   int     `json:"parts"`
	// Elements are the actions of all parts in shadow-web's shape. Only the formats terse and xml give them.
	Elements []pagemap.Element `json:"elements,omitempty"`
}

// Match is a line of the page, or one action.
type Match struct {
	// Text is in the map's notation, and Columns names its columns if it is a row.
	Text    string `json:"text"`
	Columns string `json:"columns,omitempty"`
	// Actions are those in Text.
	Actions []pagemap.Entry `json:"actions"`
}

// Find returns the actions and text that match a query. Finding nothing is not an error.
func Find(page *pagemap.Page, text string, options Options) (*Result, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	q, err := parse(text)
	if err != nil {
		return nil, err
	}
	s := &search{query: q, page: page, actionsOnly: options.Format == "terse" || options.Format == "xml"}
	hits := s.run()
	r := &Result{Query: text, Count: len(hits), Total: len(page.Actions), Matches: []Match{}, Part: cmp.Or(options.Part, 1), Elements: []pagemap.Element{}}
	r.Approximate = len(hits) > 0 && !slices.ContainsFunc(hits, isComplete)
	budget := min(cmp.Or(options.Budget, DefaultBudget), pagemap.MaxBudget)
	for i := 0; i < len(hits) && s.actionsOnly; i++ {
		r.Elements = append(r.Elements, hits[i].action.Element())
	}
	switch options.Format {
	case "xml":
		err = r.writeXML(page, hits, budget, options.Wording)
	case "terse":
		err = r.write(terse(hits), r.heading(budget, strconv.Itoa(r.Count)+" of "+strconv.Itoa(r.Total)+" actions"), budget, false, options.Wording)
	default:
		if len(hits) > 0 && len(q.words) > 0 {
			s.parts = page.PartsOfLines(options.Map)
		}
		heading := r.heading(budget, r.outcome())
		if r.Count == 0 {
			// The words may be in what could not be read.
			options.Map.Wording = options.Wording
			heading = strings.TrimSpace(heading + "\n" + page.UnseenLine(options.Map, budget))
		}
		err = r.write(s.present(hits), heading, budget, true, options.Wording)
	}
	if err != nil {
		return nil, err
	}
	r.Tokens = tokens.Count(r.Text)
	return r, nil
}

// Check returns the error that Find would give for a bad query or bad options, before any page is loaded.
func Check(text string, options Options) error {
	_, err := parse(text)
	return cmp.Or(options.check(), err)
}

func (o Options) check() error {
	switch {
	case o.Budget < 0 || o.Part < 0:
		return fault.New(fault.BadRequest, "budget and part cannot be negative").WithHint("Leave them out for the first %d tokens.", DefaultBudget)
	case !slices.Contains([]string{"", "text", "terse", "xml"}, o.Format):
		return fault.New(fault.BadRequest, "there is no find format %q", o.Format).WithHint("Use text, terse or xml.")
	}
	return nil
}

func (r *Result) heading(budget int, outcome string) string {
	return "# " + tokens.Truncate(dom.Collapse(untrusted.Visible(r.Query)), min(maxEcho, budget/10)) + ": " + outcome
}

func (r *Result) outcome() string {
	switch {
	case r.Count == 0:
		return "no match in the page's text or its " + strconv.Itoa(r.Total) + " actions"
	case r.Approximate:
		return "nothing has every word; the " + strconv.Itoa(r.Count) + " closest"
	case r.Count == 1:
		return "1 match"
	default:
		return strconv.Itoa(r.Count) + " matches"
	}
}

func (r *Result) writeXML(page *pagemap.Page, hits []hit, budget int, wording hint.Wording) error {
	actions := make([]pagemap.Action, len(hits))
	for i, h := range hits {
		actions[i] = *h.action
	}
	doc, err := page.XML(actions, budget, r.Part, wording.Say(hint.FindAgain))
	r.Text, r.Parts = doc.Text, doc.Parts
	for _, a := range doc.Shown {
		r.add(entry{text: page.Notation(&a), actions: []pagemap.Action{a}})
	}
	return err
}

func (r *Result) add(e entry) {
	m := Match{Text: e.text, Columns: e.columns, Actions: []pagemap.Entry{}}
	for i := range e.actions {
		if e.terse || pagemap.ShowsRef(e.text, e.actions[i].Ref) {
			shown := e.actions[i].Entry()
			shown.Shown = true
			m.Actions = append(m.Actions, shown)
		}
	}
	r.Matches = append(r.Matches, m)
}
