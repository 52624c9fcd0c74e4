package porthole

import (
	"context"
	"fmt"
	"math"

	"example.com/porthole/internal/browser/collect"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
)

// How many records scrolling collects unless MaxRows says otherwise, since a feed may have no end.
const (
	defaultScrolledRows  = 10_000
	defaultScrolledItems = 500
)

func (e *extraction) scroll(ctx context.Context, page *session.Page) error {
	if page.Tab == nil {
		return fault.New(fault.BadRequest, "a page that is read without a browser cannot be scrolled").WithHint("Give its URL, or leave out scroll.")
	}
	if e.Kind == "items" {
		collector := &extract.ItemCollector{}
		early, err := e.collect(ctx, page, collector, defaultScrolledItems)
		if err != nil {
			return err
		}
		if e.setListing(collector.Listing()); early != "" {
			e.note("there may be more items: %s", early)
		}
		return nil
	}
	collector := extract.NewTableCollector(e.tables)
	early, err := e.collect(ctx, page, collector, defaultScrolledRows)
	if err != nil {
		return err
	}
	if e.result.Tables, err = collector.Tables(early == ""); err != nil {
		return err
	}
	for i, table := range e.result.Tables {
		switch {
		case table.Index != collector.Index():
			e.noteUndrawn(table, fmt.Sprintf("scroll it with index=%d", table.Index))
			continue
		case early != "":
			e.noteUndrawn(table, early)
		default:
			e.noteUndrawn(table, "scrolling showed no more; the grid may have pages or closed groups")
		}
		if e.Format != "" {
			e.result.Tables = e.result.Tables[i : i+1]
			break
		}
	}
	if e.Format != "" && len(e.result.Tables) == 0 {
		return extract.CheckIndex(new(0), 0, "table")
	}
	return nil
}

// collect runs the collector and, if it stopped short of the end, says why and what to do.
func (e *extraction) collect(ctx context.Context, page *session.Page, collector extract.Collector, limit int) (early string, err error) {
	switch {
	case e.MaxRows == nil:
		e.MaxRows = &limit
	case *e.MaxRows == 0:
		limit = math.MaxInt32
	default:
		limit = min(*e.MaxRows, math.MaxInt32)
	}
	options := collect.Options{Limit: min(e.Offset, math.MaxInt32) + limit, Refs: page.Refs}
	if report := caller.From(ctx).Progress; report != nil {
		options.Progress = func(records int) { report(records, 0, "scrolling") }
	}
	stop, err := collect.Run(ctx, page.Tab, collector, options)
	switch stop {
	case collect.AtLimit:
		early = "scrolling stopped at the limit; raise max_rows (0 for all)"
	case collect.OutOfTime:
		early = "scrolling stopped when time ran out; raise timeout"
	case collect.LeftPage:
		early = "scrolling stopped because the tab went to another page"
	}
	return early, err
}
