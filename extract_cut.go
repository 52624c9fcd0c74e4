package porthole

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sort"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/plainjson"
)

// sampleRows is how many rows of each table or list are kept before whole ones are dropped for the budget.
const sampleRows = 3

// window is how much of a result is given.
type window struct {
	offset, rows int
	// groups is how many tables, forms and lists are given of each kind.
	groups int
	// tight is true when the budget, and not MaxRows, set the bounds.
	tight bool
}

// cut applies the request's offset, row limit, budget and format.
func (e *extraction) cut() (*ExtractResult, error) {
	w := window{offset: e.Offset, rows: math.MaxInt32, groups: math.MaxInt32}
	if e.MaxRows != nil && *e.MaxRows > 0 {
		w.rows = *e.MaxRows
	}
	if e.Budget == 0 {
		return e.within(w), nil
	}
	fits := func(w window) bool { return tokens.Fits(e.within(w).Text(), e.Budget) }
	// Every row and every group costs a token at least, which bounds the search.
	w.rows, w.groups = min(w.rows, e.Budget), e.Budget
	if fits(w) {
		return e.within(w), nil
	}
	w.tight = true
	groups := max(1, len(e.result.Tables), len(e.result.Forms), len(e.result.Lists))
	w.groups = max(1, sort.Search(min(groups, w.groups), func(n int) bool { return !fits(window{w.offset, min(w.rows, sampleRows), n + 1, true}) }))
	w.rows = sort.Search(w.rows, func(n int) bool { return !fits(window{w.offset, n + 1, w.groups, true}) })
	if w.rows == 0 {
		w.rows = 1
		return nil, fault.New(fault.TooLarge, "even one row of the result is over the budget of %d tokens", e.Budget).
			WithHint("Set budget to %d or more, or ask for less.", tokens.Count(e.within(w).Text())).
			WithDetails(fault.Details{Limit: "budget"})
	}
	return e.within(w), nil
}

// cutter builds a result that holds a window on another, with a note on each thing that it cut.
type cutter struct {
	window
	wording hint.Wording
	ExtractResult
	// cuts counts the notes on rows, of which only the first few are written.
	cuts int
}

// maxCutNotes keeps the notes of a page with many tables from taking the budget.
const maxCutNotes = 3

func (e *extraction) within(w window) *ExtractResult {
	c := cutter{window: w, ExtractResult: e.result, wording: e.wording}
	c.Notes = slices.Clone(c.Notes)
	c.Tables = cutEach(&c, c.Tables, "tables", func(t *Table) {
		part(&c, t.Rows, fmt.Sprintf("table %d", t.Index), "rows", fmt.Sprintf("kind=tables index=%d ", t.Index))
		extract.Keep(t, w.offset, w.rows)
	})
	c.Lists = cutEach(&c, c.Lists, "lists", func(l *List) {
		l.Items = part(&c, l.Items, fmt.Sprintf("list %d", l.Index), "entries", fmt.Sprintf("kind=lists index=%d ", l.Index))
	})
	c.Items = part(&c, c.Items, "the listing", "items", "")
	// A form or a FAQ is of little use in part, so only the budget cuts one.
	if !w.tight {
		c.rows = math.MaxInt32
	}
	c.Forms = cutEach(&c, c.Forms, "forms", c.form)
	if c.Metadata != nil {
		meta := *c.Metadata
		meta.Entities = part(&c, meta.Entities, "the metadata", "entities", "kind=metadata ")
		meta.FAQ = part(&c, meta.FAQ, "the metadata", "questions", "kind=metadata ")
		meta.ItemList = part(&c, meta.ItemList, "the metadata", "list entries", "kind=metadata ")
		c.Metadata = &meta
	}
	if c.cuts > maxCutNotes {
		c.Notes = append(c.Notes, fmt.Sprintf("%d more were cut in the same way", c.cuts-maxCutNotes))
	}
	c.format(e.Format)
	return &c.ExtractResult
}

// cutEach returns copies of the groups in the window, each cut by trim.
func cutEach[T any](c *cutter, groups []*T, kind string, trim func(*T)) []*T {
	if len(groups) > c.groups {
		other := c.wording.Say(hint.OtherGroup, kind, c.groups, len(groups)-1)
		c.Notes = append(c.Notes, fmt.Sprintf("%d of %d %s fit the budget; %s", c.groups, len(groups), kind, other))
		groups = groups[:c.groups]
	}
	groups = slices.Clone(groups)
	for i, group := range groups {
		groups[i] = new(*group)
		trim(groups[i])
	}
	return groups
}

// part returns the window's part of rows, and notes how to get what follows it.
func part[T any](c *cutter, rows []T, owner, noun, arguments string) []T {
	start := min(c.offset, len(rows))
	end := start + min(c.rows, len(rows)-start)
	if end == len(rows) {
		return rows[start:end]
	}
	if c.cuts++; c.cuts <= maxCutNotes {
		limit := "max_rows=0"
		if c.tight {
			limit = "a larger budget"
		}
		rest := c.wording.Say(hint.OtherRows, arguments, end, limit)
		c.Notes = append(c.Notes, fmt.Sprintf("%s is cut to %s %d-%d of %d; %s", owner, noun, start+1, end, len(rows), rest))
	}
	return rows[start:end]
}

func (c *cutter) form(form *Form) {
	form.Fields = slices.Clone(part(c, form.Fields, fmt.Sprintf("form %d", form.Index), "fields", fmt.Sprintf("kind=forms index=%d ", form.Index)))
	if len(form.Buttons) > c.rows {
		c.Notes = append(c.Notes, fmt.Sprintf("form %d is cut to %d of %d buttons; map shows all", form.Index, c.rows, len(form.Buttons)))
		form.Buttons = form.Buttons[:c.rows]
	}
	for i := range form.Fields {
		if field := &form.Fields[i]; len(field.Options) > c.rows {
			c.Notes = append(c.Notes, fmt.Sprintf("@%d is cut to %d of %d options; kind=lists gives all", field.Ref, c.rows, len(field.Options)))
			field.Options = field.Options[:c.rows]
		}
	}
}

func (c *cutter) format(format string) {
	switch {
	case format == "csv" && c.Tables != nil:
		c.CSV = extract.CSV(c.Tables[0])
	case format == "csv":
		c.CSV = extract.ItemsCSV(c.Items)
	case format == "records" && c.Tables != nil:
		c.Records = extract.Records(c.Tables[0])
	case format == "records":
		c.Records = []json.RawMessage{}
		for _, item := range c.Items {
			c.Records = append(c.Records, compactJSON(item))
		}
	}
}

// Data returns the CSV or the records if one was asked for, and else the result as JSON without its notes.
func (r *ExtractResult) Data() string {
	switch {
	case r.CSV != "":
		return r.CSV
	case r.Records != nil:
		return string(compactJSON(r.Records))
	}
	bare := *r
	bare.Notes = nil
	return string(compactJSON(&bare))
}

// Text returns Data and then the notes, made safe to show to a model. It is what Budget bounds.
func (r *ExtractResult) Text() string {
	text := untrusted.Wrap(untrusted.Block(r.Data()))
	for _, note := range r.Notes {
		text += "\nNote: " + untrusted.Inline(note)
	}
	return text
}

func compactJSON[T Item | []json.RawMessage | *ExtractResult](value T) []byte {
	encoded, _ := plainjson.Marshal(value) // These types always encode.
	return encoded
}
