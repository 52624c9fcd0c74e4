package porthole

import (
	"cmp"
	"context"
	"fmt"
	"net/url"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/wait"
)

// pagingShare is how much of the caller's time goes on turning pages; the rest is for the answer.
const pagingShare = 0.85

// paging is an extraction over several pages.
type paging struct {
	*extraction
	client *Client
	pager  extract.Pager
	// tab is empty for pages that are read without a browser.
	tab string
	// address is that of the last page read, and next and more lead on from it.
	address    string
	next, more *extract.Ref
	// followed is the name of the control that was last used.
	followed string
	// repeated counts the records that were left out because another page had them.
	pages, records, repeated int
}

// followPages reads the open page and those after it. It closes the page, since a step needs its tab.
func (e *extraction) followPages(ctx context.Context, c *Client, page *session.Page, first *dom.Document) error {
	items, table := &extract.ItemPager{}, &extract.TablePager{Options: extract.TableOptions{Index: e.Index, MaxCells: e.tables.MaxCells}}
	p := &paging{extraction: e, client: c, pager: table}
	if e.Kind == "items" {
		p.pager = items
	}
	if page.Tab != nil {
		p.tab = page.Tab.ID
	}
	_, err := p.take(page, first)
	if page.Close(); err != nil {
		return err
	}
	why := p.run(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	e.note("read %d of up to %d pages, as far as %s: %s", p.pages, e.Pages, cmp.Or(p.address, "the saved page"), why)
	if p.repeated > 0 {
		e.note("records left out because an earlier page had the same: %d", p.repeated)
	}
	if e.Kind == "items" {
		e.setListing(&extract.Listing{Items: items.Items(), NextPage: p.next, LoadMore: p.more})
		return nil
	}
	whole, err := table.Table()
	e.result.Tables, e.result.NextPage, e.result.LoadMore = []*Table{whole}, p.next, p.more
	return err
}

// run turns pages, and says why it stopped. What was gathered is worth more than an error on a later page.
func (p *paging) run(ctx context.Context) (why string) {
	limited, cancel := wait.Share(ctx, pagingShare)
	defer cancel()
	for {
		switch {
		case p.next == nil && p.more == nil:
			return "no control that leads to more was found"
		case p.pages == p.Pages:
			return "there are more; raise pages, or go on from there"
		case p.MaxRows != nil && *p.MaxRows > 0 && p.records-p.Offset >= *p.MaxRows:
			return "there are more; raise max_rows (0 for all)"
		}
		added, err := p.turn(limited)
		switch {
		case err != nil && limited.Err() != nil:
			return "time ran out; raise timeout"
		case err != nil:
			return fmt.Sprintf("page %d could not be read: %s", p.pages+1, fault.From(err).Message)
		case added == 0 && p.more != nil && p.next != nil:
			p.more = nil // It showed more of something else.
		case added == 0:
			return "going on from there gave nothing new"
		}
		if report := caller.From(ctx).Progress; report != nil {
			report(p.pages, p.Pages, "turning pages")
		}
	}
}

// turn goes to the next page and takes its records.
func (p *paging) turn(ctx context.Context) (added int, err error) {
	source, err := p.advance(ctx)
	if err != nil {
		return 0, err
	}
	page, err := p.client.open(ctx, source, 1)
	if err != nil {
		return 0, err
	}
	defer page.Close()
	if err := page.StatusError(); err != nil {
		return 0, err
	}
	doc, err := page.Document(ctx)
	if err != nil {
		return 0, err
	}
	return p.take(page, doc)
}

// advance clicks the control that leads on, as a person would, and returns where the next page is then to be read.
func (p *paging) advance(ctx context.Context) (Source, error) {
	// A page that has both keeps its link for browsers without scripts.
	onward := cmp.Or(p.more, p.next)
	if p.tab == "" && onward.URL == "" {
		onward = cmp.Or(p.next, p.more)
	}
	p.followed = onward.Name
	switch {
	case p.tab == "" && (!p.NoRender || onward.URL == ""):
		return Source{}, fault.New(fault.BadRequest, "it needs a browser, so give the page's URL")
	case onward.URL != "" && hostOf(onward.URL) != hostOf(p.address):
		return Source{}, fault.New(fault.BadRequest, "it is on another site, at %s", onward.URL)
	case p.tab == "" || onward.Ref == 0:
		return Source{URL: onward.URL, Tab: p.tab, NoRender: p.NoRender}, nil
	case onward.URL != "":
		if err := p.client.session().CheckForBrowser(ctx, onward.URL); err != nil {
			return Source{}, err
		}
	}
	result, err := p.client.session().Act(ctx, p.tab, []Step{{Do: "click", Ref: onward.Ref}}, 0)
	if err != nil {
		return Source{}, err
	}
	p.tab = result.Tab
	return Source{Tab: p.tab}, result.Err()
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host
}

func (p *paging) take(page *session.Page, whole *dom.Document) (added int, err error) {
	doc, refs, original, err := p.narrow(whole, page.Refs(whole))
	if err != nil {
		return 0, err
	}
	turn, err := p.pager.Add(doc, refs)
	if err != nil || turn.Added == 0 && p.pages > 0 {
		return 0, err
	}
	// A list that grew still has all that it had.
	if grew := turn.Repeated >= p.records; !grew {
		p.repeated += turn.Repeated
	}
	p.pages, p.records, p.address, p.next, p.more = p.pages+1, p.records+turn.Added, page.URL(), nil, nil
	if turn.Anchor != nil {
		p.next, p.more = extract.Onward(whole, original(turn.Anchor), p.followed, page.Refs(whole))
	}
	return turn.Added, nil
}

// narrow returns the part of a page that the request names, its refs, and the way from its nodes to the page's.
func (e *extraction) narrow(whole *dom.Document, refs control.Refs) (*dom.Document, control.Refs, func(*dom.Node) *dom.Node, error) {
	within, err := e.narrowing().find(whole)
	if err != nil || within == nil {
		return whole, refs, func(n *dom.Node) *dom.Node { return n }, err
	}
	part, originals := within.Document(whole)
	original := func(n *dom.Node) *dom.Node { return originals[n.Index] }
	return part, func(n *dom.Node) int { return refs(original(n)) }, original, nil
}
