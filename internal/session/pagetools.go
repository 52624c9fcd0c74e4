package session

import (
	"context"
	"encoding/json"

	"example.com/porthole/internal/browser/webmcp"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/journal"
)

// Tools returns the WebMCP tools that the page offers. A saved page has none.
func (p *Page) Tools(ctx context.Context) ([]webmcp.Tool, error) {
	if p.Tab == nil {
		return nil, nil
	}
	return webmcp.List(ctx, p.Tab)
}

// CallTool calls a tool of a live page. changes is what it did to the page, within budget and inside a boundary.
func (s *Session) CallTool(ctx context.Context, page *Page, name string, arguments json.RawMessage, budget int) (outcome *webmcp.Outcome, changes string, err error) {
	var logged string
	defer func() {
		failure := err
		if outcome != nil {
			failure = outcome.Failure
		}
		// The arguments are left out: nothing says which of them is a password.
		entry := s.entry(ctx, page.Tab, journal.PageTool, name, failure)
		entry.Changes = logged
		if s.journal.Append(entry); entry.Outcome == "" {
			step := journal.Plain(journal.PageTool, "")
			step.Tab, step.Root = page.Tab.ID, page.Tab.Root()
			s.journal.Keep(step)
		}
	}()
	before, _, err := page.Look(ctx)
	if err != nil {
		return nil, "", err
	}
	tools, err := page.Tools(ctx)
	if err != nil {
		return nil, "", err
	}
	tool, err := webmcp.Named(tools, name)
	if err != nil {
		return nil, "", err
	}
	cursor := page.Tab.Cursor()
	s.consent.Touched(page.Tab, name)
	if outcome, err = webmcp.Call(ctx, page.Tab, tool, arguments); err != nil {
		s.consent.Rest(page.Tab)
		return nil, "", err
	}
	for _, event := range page.Tab.Since(cursor) {
		if event.Notable() && len(outcome.Notes) < maxToolNotes {
			outcome.Notes = append(outcome.Notes, event.String())
		}
	}
	if changes, logged, err = changesSince(ctx, page, before, budget); err != nil {
		outcome.Notes = append(outcome.Notes, "the page could not be read afterwards: "+err.Error())
	}
	return outcome, changes, nil
}

// maxToolNotes bounds the events in a tool's answer; the log has them all.
const maxToolNotes = 6

// changesSince writes what changed for the answer, and for the journal, which draws its own boundary.
func changesSince(ctx context.Context, page *Page, before *pagemap.Page, budget int) (answer, logged string, err error) {
	now, _, err := page.Look(ctx)
	if err != nil {
		return "", "", err
	}
	if !dom.SameLoad(now.Doc, before.Doc) {
		whole, err := now.Render(pagemap.Options{Budget: budget})
		if err != nil {
			return "", "", err
		}
		return whole.Text, "new page: " + whole.URL, nil
	}
	if diff := pagemap.Diff(before, now, budget-untrusted.WrapTokens); diff != "" {
		return untrusted.Wrap(diff), diff, nil
	}
	return "", "", nil
}
