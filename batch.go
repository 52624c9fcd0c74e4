package porthole

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/batch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
)

// BatchRequest asks for one operation on many pages.
type BatchRequest struct {
	Op string `json:"op,omitempty" help:"The operation, map by default" enum:"map,read,extract,inspect" tool:"default map"`
	// URLs are never taken for paths.
	URLs []string `json:"urls,omitempty" flag:"-" help:"The pages, at most 20"`
	// Sources are URLs, files and folders of pages.
	Sources []string `json:"-" flag:"sources"`
	From    string   `json:"-" flag:"from" help:"A file that lists the sources, one on each line, or - for standard input"`
	Output  string   `json:"-" flag:"output,o" help:"Add the lines to this file, and skip the sources that it already has"`
	// RetryFailed needs an Output.
	RetryFailed bool `json:"-" flag:"retry-failed" help:"Read again the sources that failed in the output file, and replace their lines"`

	Kind    string `json:"kind,omitempty" help:"What extract gives, all by default" tool:"for op extract, as in that tool"`
	Field   string `json:"field,omitempty" help:"What inspect looks for: price (default) or availability" tool:"for op inspect"`
	Format  string `json:"format,omitempty" help:"The format of map, read or extract" tool:"-"`
	MaxRows *int   `json:"max_rows,omitempty" help:"The most rows, items or entries of each table or list that extract gives" tool:"-"`
	Budget  int    `json:"budget,omitempty" help:"The most tokens for each page; over MCP and HTTP, for all together (default 6000)" tool:"tokens for all, default 6000"`
	// ForModel is as in [ReadRequest].
	ForModel bool `json:"for_model,omitempty" tool:"-" help:"Put what read gives inside the boundary for untrusted text, as MCP always does"`

	Render      string `json:"render,omitempty" help:"When to use a browser; auto, the default, does for script shells only" enum:"auto,always,never" tool:"-"`
	Media       bool   `json:"media,omitempty" help:"Let the browser load images, fonts, audio and video" tool:"-"`
	Concurrency int    `json:"concurrency,omitempty" help:"The most sources at once (default 16 or twice the cores, and 256 with a queue)" tool:"-"`
	PerHost     int    `json:"per_host,omitempty" help:"The most pages of one host at once (default 2, and 4 over MCP and HTTP)" tool:"-"`
	Retries     *int   `json:"retries,omitempty" help:"How often a passing fault is tried again (default 2)" tool:"-"`
}

// BatchResult is a whole batch.
type BatchResult struct {
	// Results are in the order of the sources. There are none when the request has an Output.
	Results []BatchLine  `json:"results"`
	Summary BatchSummary `json:"summary"`
}

const (
	defaultConcurrency, queueConcurrency = 16, 256
	defaultPerHost, sharedPerHost        = 2, 4
	defaultRetries                       = 2

	// What a caller over MCP or HTTP gets: a few pages, in twice the time of one, within one budget.
	maxSharedPages, sharedTimeouts  = 20, 2
	sharedBudget, leastDefaultShare = 6000, 600
	// pageHeadTokens is room for the lines around one page's part of an answer, and batchHeadTokens around them all.
	pageHeadTokens, batchHeadTokens = 60, 50
)

// Batch runs map, read, extract or inspect on many pages at once, and returns all their lines. One
// page's failure is a line, and a fault of this machine, such as a browser that cannot start, is an error.
// For more pages than memory should hold, use [Client.BatchEach].
func (c *Client) Batch(ctx context.Context, request BatchRequest) (*BatchResult, error) {
	result := &BatchResult{Results: []BatchLine{}}
	summary, err := c.BatchEach(ctx, request, func(line BatchLine) error {
		if request.Output == "" {
			result.Results = append(result.Results, line)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(result.Results, func(a, b BatchLine) int { return a.Position - b.Position })
	result.Summary = *summary
	return result, nil
}

// BatchEach is [Client.Batch], but passes each line to each as it is finished, one call at a time, and
// keeps none. An error from each ends the batch. The summary of what was done comes with an error too.
//
// Each page is read as in a fresh Client, within the time limit of one operation; the current tab is left alone.
func (c *Client) BatchEach(ctx context.Context, request BatchRequest, each func(BatchLine) error) (*BatchSummary, error) {
	request.Op = cmp.Or(request.Op, "map")
	job := batch.Job{
		Inputs: batch.Inputs{URLs: request.URLs, Sources: request.Sources, List: request.From},
		Op:     request.Op, Settings: request.settings(), Output: request.Output, RetryFailed: request.RetryFailed, Each: each, Files: 2 * runtime.GOMAXPROCS(0),
		PerHost: cmp.Or(request.PerHost, defaultPerHost), Retries: *cmp.Or(request.Retries, new(defaultRetries)),
	}
	if job.Concurrency = cmp.Or(request.Concurrency, max(defaultConcurrency, job.Files)); batch.RemoteOf(ctx) != nil {
		job.Concurrency = cmp.Or(request.Concurrency, queueConcurrency)
	}
	terms := caller.From(ctx)
	if job.StopAtMachineFault = !terms.Confined; terms.Confined {
		if err := request.confine(); err != nil {
			return nil, err
		}
		job.PerHost, job.Retries = min(cmp.Or(request.PerHost, sharedPerHost), sharedPerHost), min(job.Retries, defaultRetries)
		job.Deadline = time.Now().Add(sharedTimeouts * c.engine().TimeLimit(ctx))
	}
	if terms.Progress != nil {
		job.Progress = func(s BatchSummary) { terms.Progress(s.OK+s.Failed, s.Total, fmt.Sprintf("%d failed", s.Failed)) }
	}
	reader := newBatchReader(c, request)
	if err := reader.check(ctx); err != nil {
		return nil, err
	}
	job.Read = reader.read
	summary, err := batch.Run(ctx, job)
	if err != nil {
		return summary, fault.From(err)
	}
	return summary, nil
}

// confine holds a request to what a caller over MCP or HTTP may ask, and turns its budget into each page's share.
func (r *BatchRequest) confine() error {
	pages := len(r.URLs)
	if len(r.Sources) > 0 || r.From != "" || r.Output != "" {
		return fault.New(fault.Forbidden, "this caller may not name paths").WithHint("Give urls.")
	}
	if pages == 0 || pages > maxSharedPages {
		return fault.New(fault.BadRequest, "urls must name from 1 to %d pages, not %d", maxSharedPages, pages).
			WithHint("For more, make several calls, or run `porthole batch` at the command line.")
	}
	const leastShare = 100
	whole := cmp.Or(r.Budget, max(sharedBudget, pages*leastDefaultShare))
	if r.Budget = (whole-batchHeadTokens)/pages - pageHeadTokens; r.Budget < leastShare {
		return fault.New(fault.BadRequest, "a budget of %d tokens is too small for %d pages", whole, pages).
			WithHint("Ask for at least %d, or for fewer pages.", pages*(leastShare+pageHeadTokens)+batchHeadTokens)
	}
	r.Concurrency = 0
	return nil
}

// settings spells the arguments that shape a result.
func (r BatchRequest) settings() string {
	var given []string
	for _, setting := range [][2]string{{"kind", r.Kind}, {"field", r.Field}, {"format", r.Format}} {
		if setting[1] != "" {
			given = append(given, setting[0]+"="+setting[1])
		}
	}
	if r.MaxRows != nil {
		given = append(given, fmt.Sprint("max_rows=", *r.MaxRows))
	}
	if r.Budget != 0 {
		given = append(given, fmt.Sprint("budget=", r.Budget))
	}
	if r.ForModel {
		given = append(given, "for_model=true")
	}
	return strings.Join(given, " ")
}
