package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"example.com/porthole"
	"example.com/porthole/internal/browser/webmcp"
	"example.com/porthole/internal/page/output/markup"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/compat/makeup"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
)

// The sizes of a snapshot's parts.
const (
	terseActions, summedGroups, briefTools = 15, 12, 20
	// maxBrief bounds, in bytes, a title or a tool's description.
	maxBrief = 160
	// These are in tokens.
	previewBudget, deltaBudget = 500, 3000
)

type navigateRequest struct {
	URL         string `json:"url" required:"true"`
	CaptureMode string `json:"capture_mode" default:"auto" enum:"dom,a11y,dual,auto" tool:"all are the same: closed shadow roots and frames are always read"`
	Detail      string `json:"detail" default:"terse" enum:"minimal,terse,xml,full"`
}

type snapshotRequest struct {
	Diff   bool   `json:"diff" default:"false"`
	Detail string `json:"detail" default:"terse" enum:"minimal,terse,xml,full"`
}

type snapshot struct {
	URL             string      `json:"url"`
	Title           string      `json:"title"`
	InteractionMode string      `json:"interaction_mode"`
	WebMCPAvailable bool        `json:"webmcp_available"`
	WebMCPTools     []pageTool  `json:"webmcp_tools"`
	ActionCount     int         `json:"action_count"`
	PageClass       string      `json:"page_class"`
	PageClassReason string      `json:"page_class_reason"`
	GroupsSummary   []groupSize `json:"groups_summary"`

	ActionMap        []pagemap.Element `json:"action_map,omitzero"`
	XMLMap           string            `json:"xml_map,omitempty"`
	Groups           []pagemap.Group   `json:"groups,omitzero"`
	CleanHTMLPreview *string           `json:"clean_html_preview,omitempty"`
	CaptureStats     *makeup.Counts    `json:"capture_stats,omitempty"`
	*Difference
	Notes []string `json:"notes,omitempty"`
}

type groupSize struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Difference is what a snapshot with diff adds. It is exported for the sake of the secrets' mask, which reaches only such fields.
type Difference struct {
	DiffMode  bool   `json:"diff_mode"`
	DiffTerse string `json:"diff_terse"`
	pagemap.Delta
}

func navigate(ctx context.Context, client *porthole.Client, r navigateRequest) (*op.Outcome, error) {
	return takeSnapshot(ctx, client, r.URL, snapshotRequest{Detail: r.Detail})
}

func retake(ctx context.Context, client *porthole.Client, r snapshotRequest) (*op.Outcome, error) {
	return takeSnapshot(ctx, client, "", r)
}

func takeSnapshot(ctx context.Context, client *porthole.Client, url string, r snapshotRequest) (*op.Outcome, error) {
	return asJSON(withSession(ctx, client, func(ctx context.Context, s *session.Session) (*snapshot, error) {
		return onPage(ctx, s, url, false, func(page *session.Page, now *pagemap.Page) (*snapshot, error) {
			tools, err := page.Tools(ctx)
			if err != nil {
				return nil, err
			}
			result, before := minimalSnapshot(now, tools, page.Notes), track.MarkMapped(s, page, now)
			if r.Diff {
				result.addDifference(before, now)
			}
			if r.Detail == "full" {
				result.CleanHTMLPreview = new(tokens.Truncate(untrusted.Data(markup.CleanHTML(now.Doc, page.Refs(now.Doc))), previewBudget))
			}
			return result, result.addDetail(cmp.Or(r.Detail, "terse"), before, now)
		})
	}))
}

func minimalSnapshot(page *pagemap.Page, tools []webmcp.Tool, notes []string) *snapshot {
	s := &snapshot{
		URL: untrusted.Inline(page.Doc.URL), Title: brief(page.Doc.Title()), InteractionMode: interactionMode(len(tools)),
		WebMCPAvailable: len(tools) > 0, WebMCPTools: []pageTool{}, ActionCount: len(page.Actions), GroupsSummary: []groupSize{},
	}
	s.PageClass, s.PageClassReason = makeup.Class(page.Doc, len(tools))
	if page.Doc.Status >= 400 {
		s.note("the server answered with HTTP %d", page.Doc.Status)
	}
	for _, note := range append(notes, page.Doc.Notes...) {
		s.note("%s", untrusted.Inline(note))
	}
	for _, t := range first(s, tools, briefTools, "WebMCP tools") {
		s.WebMCPTools = append(s.WebMCPTools, pageTool{Name: brief(t.Name), Description: brief(t.Description)})
	}
	for _, group := range first(s, page.Groups(), summedGroups, "groups") {
		s.GroupsSummary = append(s.GroupsSummary, groupSize{group.Name, len(group.Elements)})
	}
	return s
}

func (s *snapshot) addDetail(detail string, before, now *pagemap.Page) error {
	if detail == "minimal" {
		return nil
	}
	elements := now.Elements()
	if s.ActionMap = elements[:min(len(elements), terseActions)]; detail == "terse" {
		return nil
	}
	if detail == "full" {
		s.ActionMap = first(s, elements, within(elements, mostTokens), "actions in action_map and groups")
		s.Groups, s.CaptureStats = pagemap.GroupsOf(now.Actions[:len(s.ActionMap)]), new(makeup.Count(now.Doc))
	}
	if s.Difference != nil && s.DiffMode {
		changes, err := now.RenderDiff(before, pagemap.Options{Format: "xml", Budget: mostTokens, Wording: shadowWebAdvice.Wording})
		if err == nil {
			s.XMLMap = changes.Text
		}
		return err
	}
	whole, err := now.XML(now.Actions, mostTokens, 1, "shadow_query query=* format=xml")
	s.XMLMap = whole.Text
	return err
}

func (s *snapshot) addDifference(before, now *pagemap.Page) {
	if before == nil {
		s.Difference = &Difference{Delta: pagemap.Compare(now, now)}
		s.note("there is no earlier snapshot to compare with")
		return
	}
	delta := pagemap.Compare(before, now)
	delta.Appeared = first(s, delta.Appeared, within(delta.Appeared, deltaBudget), "actions that appeared")
	delta.Changed = first(s, delta.Changed, within(delta.Changed, deltaBudget), "actions that changed")
	delta.Disappeared = first(s, delta.Disappeared, within(delta.Disappeared, deltaBudget), "actions that disappeared")
	s.Difference = &Difference{DiffMode: true, DiffTerse: "no change", Delta: delta}
	if changes := pagemap.Changes(before, now); len(changes) > 0 {
		s.DiffTerse = untrusted.Wrap(pagemap.WriteChanges(changes, 0, shadowWebAdvice.Wording))
	}
}

func (s *snapshot) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

// first returns at most count of all, and notes a cut.
func first[T any](s *snapshot, all []T, count int, noun string) []T {
	if count >= len(all) {
		return all
	}
	s.note("%d of %d %s are listed", count, len(all), noun)
	return all[:count]
}

// within returns how many of the first values fit a budget of tokens as JSON. It is at least one, if there is one.
func within[T pagemap.Element | pagemap.ChangedAction | pageTool](values []T, budget int) int {
	for i, value := range values {
		written, _ := json.Marshal(value) // These types always encode.
		if budget -= tokens.Count(string(written)); budget < 0 {
			return max(i, 1)
		}
	}
	return len(values)
}

func brief(text string) string { return untrusted.Shorten(untrusted.Inline(text), maxBrief) }

func interactionMode(tools int) string {
	if tools > 0 {
		return "webmcp"
	}
	return "action_map"
}
