package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/output/query"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
)

// contentBudgets are in tokens, by detail_level.
var contentBudgets = map[string]int{"compact": pagemap.DefaultContentBudget, "standard": 3000, "verbose": 12_000}

// metaTokens is kept back for what is added to the last line.
const metaTokens = 60

type mapRequest struct {
	URL              string `json:"url" tool:"without it, the current page"`
	TaskHint         string `json:"task_hint" enum:"search,detail,cart,form,general" tool:"what to keep when not all fits"`
	DetailLevel      string `json:"detail_level" default:"compact" enum:"compact,standard,verbose" tool:"1,500, 3,000 or 12,000 tokens of content"`
	MaxContentTokens int    `json:"max_content_tokens" tool:"instead of detail_level"`
	Part             int    `json:"part" tool:"a later part of a page that does not fit; keep the other arguments"`
	Query            string `json:"query" tool:"only the actions and text that match: words, type:button, id:3"`
}

func getPageMap(ctx context.Context, client *porthole.Client, r mapRequest) (*op.Outcome, error) {
	if r.Query != "" {
		if err := query.Check(r.Query, query.Options{}); err != nil {
			return nil, err
		}
	}
	started := time.Now()
	text, err := withSession(ctx, client, func(ctx context.Context, s *session.Session) (*string, error) {
		// PageMap's agents name the URL again to see what they have waited for, which a new load would lose.
		return onPage(ctx, s, r.URL, r.Part > 1 || r.Query != "" || track.JustWaited(ctx, s), func(page *session.Page, now *pagemap.Page) (*string, error) {
			track.MarkMapped(s, page, now)
			return r.render(now, page.Notes)
		})
	})
	if err != nil {
		return nil, err
	}
	return textual(fmt.Sprintf("%s | Generation: %dms", *text, time.Since(started).Milliseconds())), nil
}

func (r mapRequest) render(page *pagemap.Page, notes []string) (_ *string, err error) {
	content := min(cmp.Or(r.MaxContentTokens, contentBudgets[r.DetailLevel], pagemap.DefaultContentBudget), 1<<20)
	options := pagemap.Options{
		Format: "sections", Budget: content + pagemap.ActionsBudget - metaTokens, Part: r.Part, Notes: notes, Wording: pageMapAdvice.Wording,
		Sectioning: pagemap.Sectioning{Content: content, Task: r.TaskHint},
	}
	if r.Query != "" {
		if options.Only, err = query.Select(page, r.Query); err != nil {
			return nil, err
		}
	}
	rendered, err := page.Render(options)
	if err != nil {
		return nil, err
	}
	return &rendered.Text, nil
}

type batchRequest struct {
	URLs           []string `json:"urls" required:"true"`
	MaxConcurrency int      `json:"max_concurrency" default:"5"`
}

type batchAnswer struct {
	Results []batchEntry `json:"results"`
	Summary struct {
		Total     int   `json:"total"`
		Success   int   `json:"success"`
		Failed    int   `json:"failed"`
		ElapsedMS int64 `json:"elapsed_ms"`
	} `json:"summary"`
	Notes []string `json:"notes"`
}

type batchEntry struct {
	URL     string       `json:"url"`
	Status  string       `json:"status"`
	PageMap string       `json:"page_map,omitempty"`
	Error   *fault.Error `json:"error,omitempty"`
}

func batchMaps(ctx context.Context, client *porthole.Client, r batchRequest) (*op.Outcome, error) {
	started := time.Now()
	done, err := client.Batch(ctx, porthole.BatchRequest{
		Op: "map", Format: "sections", URLs: r.URLs, Render: "always", Concurrency: r.MaxConcurrency, PerHost: r.MaxConcurrency,
		Budget: min(mostTokens, max(1, len(r.URLs))*(pagemap.DefaultContentBudget+pagemap.ActionsBudget)),
	})
	if err != nil {
		return nil, err
	}
	answer := batchAnswer{Notes: []string{"these refs cannot be acted on: open a page with get_page_map first"}}
	for _, line := range done.Results {
		entry := batchEntry{URL: line.Source, Status: "error"}
		if line.OK {
			var page porthole.MapResult
			if err := json.Unmarshal(line.Result, &page); err != nil {
				return nil, err
			}
			entry.Status, entry.PageMap = "ok", page.Text
		} else {
			entry.Error = pageMapAdvice.on(line.Error)
		}
		answer.Results = append(answer.Results, entry)
	}
	answer.Summary.Total, answer.Summary.Success, answer.Summary.Failed = done.Summary.Total, done.Summary.OK, done.Summary.Failed
	answer.Summary.ElapsedMS = time.Since(started).Milliseconds()
	return asJSON(answer, nil)
}
