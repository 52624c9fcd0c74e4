package porthole

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/gather"
)

// ExtractRequest asks for one kind of a page's data.
type ExtractRequest struct {
	Kind string `json:"kind" required:"true" help:"What to extract" enum:"tables,forms,lists,items,metadata,product,all"`
	Source
	Format string `json:"format,omitempty" help:"Give one table, or the items, as CSV or as records with typed values" enum:"csv,records" tool:"for one table, or items; records have typed values"`
	Index  *int   `json:"index,omitempty" help:"Give only this table, form or list, counted from 0" tool:"only this table, form or list, from 0"`
	// MaxRows is nil for the default, which is no limit except with Scroll. 0 lifts any limit.
	MaxRows *int   `json:"max_rows,omitempty" help:"The most rows, items or entries of each table or list; 0 means all" tool:"default 50, 0=all"`
	Offset  int    `json:"offset,omitempty" help:"Skip this many rows, items or entries" tool:"rows to skip"`
	Scroll  bool   `json:"scroll,omitempty" help:"Scroll a virtual grid or an endless feed to collect what it has not drawn" tool:"scroll a virtual grid or a feed to collect more"`
	Budget  int    `json:"budget,omitempty" help:"Cut the result to about this many tokens" tool:"tokens, default 4000"`
	Section string `json:"section,omitempty" help:"Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen" tool:"heading, #id or region"`
	CSS     string `json:"css,omitempty" help:"Give only what a CSS selector matches" tool:"selector"`
	Pages   int    `json:"pages,omitempty" help:"Follow the next-page or load-more control, and join up to this many pages of a table or of items" tool:"join up to N pages"`
}

// ExtractResult holds the kind of data that was asked for; the other kinds are nil.
type ExtractResult struct {
	Tables []*Table `json:"tables,omitzero"`
	Forms  []*Form  `json:"forms,omitzero"`
	Lists  []*List  `json:"lists,omitzero"`
	Items  []Item   `json:"items,omitzero"`
	// TotalItems is how many items were found, before any were cut.
	TotalItems int `json:"total_items,omitempty"`
	// NextPage and LoadMore are the controls that lead to more items.
	NextPage *Control  `json:"next_page,omitempty"`
	LoadMore *Control  `json:"load_more,omitempty"`
	Metadata *Metadata `json:"metadata,omitempty"`
	Product  *Product  `json:"product,omitempty"`
	// CSV and Records are the table or the items in the format that was asked for. A record is a
	// JSON object whose numbers have all their digits.
	CSV     string            `json:"csv,omitempty"`
	Records []json.RawMessage `json:"records,omitzero"`
	// Notes say what is missing from the result and how to get it.
	Notes []string `json:"notes,omitempty"`
}

// Extract gives a page's tables, forms, lists, repeated items, metadata or product as data. A value
// that the page leaves ambiguous stays text. It fails with "http_error" on a server's error page.
func (c *Client) Extract(ctx context.Context, request ExtractRequest) (*ExtractResult, error) {
	return perform(ctx, c, request, c.extract)
}

func (c *Client) extract(ctx context.Context, request ExtractRequest) (*ExtractResult, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	// Like a later part of a map, a later offset leaves a tab that shows the page as it is, unless its pages were turned.
	part := 1 + request.Offset
	if request.Pages > 1 {
		part = 1
	}
	page, err := c.open(ctx, request.Source, part)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	if err := page.StatusError(); err != nil {
		return nil, err
	}
	doc, err := page.Document(ctx)
	if err != nil {
		return nil, err
	}
	e := &extraction{ExtractRequest: request, tables: extract.TableOptions{Index: request.Index, MaxCells: c.engine().Settings().MaxCells}}
	if e.doc, e.refs, _, err = e.narrow(doc, page.Refs(doc)); err != nil {
		return nil, err
	}
	e.wording = caller.From(ctx).Wording
	e.result.Notes = slices.Concat(page.Notes, doc.Notes)
	if found := barrier.Of(doc); found != nil {
		e.note("the page has a barrier: %s", found.Kind)
	}
	if !slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return n.Kind == dom.TextNode && n.VisibleText() != "" }) {
		e.note("the page shows no text")
	}
	if request.Format != "" && !request.Scroll && request.Index == nil {
		e.tables.Index = new(0)
	}
	switch {
	case request.Scroll:
		err = e.scroll(ctx, page)
	case request.Pages > 1:
		err = e.followPages(ctx, c, page, doc)
	default:
		err = e.read(ctx, page)
	}
	if err != nil {
		return nil, err
	}
	return e.cut()
}

func (r ExtractRequest) validate() error {
	refuse := func(problem, hint string) error {
		return fault.New(fault.BadRequest, "%s", problem).WithHint("%s", hint)
	}
	is := func(kinds ...string) bool { return slices.Contains(kinds, r.Kind) }
	switch {
	case !is("tables", "forms", "lists", "items", "metadata", "product", "all"):
		return refuse(fmt.Sprintf("%q is not a kind of data", r.Kind), "Ask for tables, forms, lists, items, metadata, product or all.")
	case r.Format != "" && r.Format != "csv" && r.Format != "records":
		return refuse(fmt.Sprintf("%q is not a format", r.Format), "Ask for csv or records.")
	case r.Format != "" && !is("tables", "items"):
		return refuse("only tables and items have a format", "Leave out format.")
	case r.Index != nil && !is("tables", "forms", "lists"):
		return refuse("only tables, forms and lists have an index", "Leave out index.")
	case r.Offset < 0 || r.Budget < 0 || r.MaxRows != nil && *r.MaxRows < 0 || r.Index != nil && *r.Index < 0:
		return refuse("index, max_rows, offset and budget cannot be negative", "Counting starts at 0, and max_rows=0 means all rows.")
	case r.Scroll && !is("tables", "items"):
		return refuse("only tables and items can be collected by scrolling", "Ask for one of those, or leave out scroll.")
	case r.Pages < 0:
		return refuse("pages cannot be negative", "Give the most pages to read, or leave it out for one.")
	case r.Pages > 1 && !is("tables", "items"):
		return refuse("only tables and items can be joined over pages", "Ask for one of those, or leave out pages.")
	case r.Scroll && (r.Pages > 1 || r.narrowing().isSet()):
		return refuse("scroll does not go with pages, section or css", "Leave one of them out; index chooses the table to scroll.")
	}
	return r.narrowing().check()
}

func (r ExtractRequest) narrowing() narrowing { return narrowing{section: r.Section, css: r.CSS} }

// extraction is one call on its way to a result.
type extraction struct {
	ExtractRequest
	doc     *dom.Document
	refs    control.Refs
	tables  extract.TableOptions
	wording hint.Wording
	// result holds all that was found, before it is cut.
	result ExtractResult
}

func (e *extraction) note(format string, args ...any) {
	e.result.Notes = append(e.result.Notes, fmt.Sprintf(format, args...))
}

func (e *extraction) wants(kind string) bool { return e.Kind == kind || e.Kind == "all" }

func (e *extraction) read(ctx context.Context, page *session.Page) (err error) {
	if e.wants("tables") {
		if err := e.readTables(); err != nil {
			return err
		}
	}
	if e.wants("forms") {
		if e.result.Forms, err = pick(extract.Forms(e.doc, e.refs), e.Index, "form"); err != nil {
			return err
		}
	}
	if e.wants("lists") {
		if e.result.Lists, err = pick(extract.Lists(e.doc), e.Index, "list"); err != nil {
			return err
		}
	}
	if e.wants("items") {
		listing := extract.Items(e.doc, e.refs)
		if e.setListing(listing); listing.Partial {
			e.note("the list draws only the items in view: %s", e.howToScroll())
		}
	}
	if e.wants("metadata") {
		e.result.Metadata = extract.Metadata(e.doc)
		if unreadable := len(schemaorg.Of(e.doc).Unreadable); unreadable > 0 {
			e.note("JSON-LD scripts that could not be read: %d", unreadable)
		}
	}
	if e.Kind == "product" || e.Kind == "all" && classify.Of(e.doc) == classify.ProductDetail {
		responses, notes := gather.Responses(ctx, page)
		e.result.Product = commerce.Product(e.doc, e.refs, responses...)
		e.result.Notes = append(e.result.Notes, notes...)
	}
	return nil
}

func pick[T any](all []T, index *int, noun string) ([]T, error) {
	if err := extract.CheckIndex(index, len(all), noun); err != nil || index == nil {
		return all, err
	}
	return all[*index : *index+1], nil
}

func (e *extraction) readTables() (err error) {
	if e.result.Tables, err = extract.Tables(e.doc, e.tables); err != nil {
		return err
	}
	if e.Format != "" && e.Index == nil {
		if count := extract.CountTables(e.doc); count > 1 {
			e.note("this is table 0 of %d: choose another with index", count)
		}
	}
	if hidden := extract.HiddenTables(e.doc); hidden > 0 && e.Index == nil {
		e.note("tables left out because they are hidden, as in a closed tab: %d", hidden)
	}
	for _, table := range e.result.Tables {
		e.noteUndrawn(table, e.howToScroll())
	}
	return nil
}

func (e *extraction) howToScroll() string {
	if e.doc.Live {
		return e.wording.Say(hint.UndrawnRows)
	}
	return "the rest is not in the saved page; open its URL and use scroll"
}

func (e *extraction) noteUndrawn(table *Table, remedy string) {
	var lacks []string
	rows, columns, openEnded := extract.Undrawn(table)
	if rows > 0 {
		lacks = append(lacks, fmt.Sprintf("%d of %d rows", len(table.Rows), table.TotalRows))
	} else if openEnded {
		lacks = append(lacks, fmt.Sprintf("%d rows of an unknown number", len(table.Rows)))
	}
	if columns > 0 {
		lacks = append(lacks, fmt.Sprintf("%d of %d columns", table.ColumnCount, table.ColumnCount+columns))
	}
	if len(lacks) > 0 {
		e.note("table %d holds %s: %s", table.Index, strings.Join(lacks, " and "), remedy)
	}
}

func (e *extraction) setListing(listing *extract.Listing) {
	e.result.Items, e.result.TotalItems = listing.Items, len(listing.Items)
	e.result.NextPage, e.result.LoadMore = listing.NextPage, listing.LoadMore
	if listing.Suggested {
		e.note("the items are the page's suggestions, not its own results")
	} else if len(listing.Items) == 0 && e.Kind == "items" {
		e.note("no repeated cards were found; a lone result is not one, so use map or read")
	}
}
