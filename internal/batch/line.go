// Package batch reads many sources: it plans them, paces the requests to each host, and keeps an
// output file from which a run can be resumed. How one source is read is its caller's business.
package batch

import (
	"context"
	"encoding/json"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
)

// Version is that of the lines' format.
const Version = 1

// The routes by which a source is read.
const (
	ViaFile    = "file"
	ViaHTTP    = "http"
	ViaBrowser = "browser"
)

// Line is the outcome of one source.
type Line struct {
	// Version is that of the line's format.
	Version int    `json:"v"`
	Op      string `json:"op"`
	// Settings are the arguments that shape a result, so that a file never mixes two shapes.
	Settings string `json:"settings,omitempty"`
	// Source is spelt as it was given, less a URL's credentials.
	Source string `json:"source"`
	OK     bool   `json:"ok"`
	// Via is "file", "http" or "browser". It is empty if the source was not tried.
	Via string `json:"via,omitempty"`
	// Status is the page's HTTP status, if a server answered with one.
	Status int `json:"status,omitempty"`
	// Tries is set when there was more than one.
	Tries int `json:"tries,omitempty"`
	// CrawlDelay and RetryAfter are the pauses that the site asked for, in seconds.
	CrawlDelay float64 `json:"crawl_delay,omitempty"`
	RetryAfter int     `json:"retry_after,omitempty"`
	// Result is the operation's own result, as JSON.
	Result json.RawMessage `json:"result,omitempty"`
	Error  *fault.Error    `json:"error,omitempty"`
	// Position is the source's place among those of the run, counted from 0.
	Position int `json:"-"`
}

// Failed returns the line of a source that gave err.
func Failed(err error) Line {
	failure := fault.From(err)
	return Line{Error: failure, RetryAfter: failure.Details.RetryAfterSeconds}
}

// Delay is a line's CrawlDelay as a duration.
func Delay(l Line) time.Duration { return time.Duration(l.CrawlDelay * float64(time.Second)) }

// Requested reports whether the site may have been asked for the page. An image's line has no status, and still was.
func Requested(l Line) bool {
	return l.Error == nil || l.Error.Code != fault.RobotsRefused && l.Error.Code != fault.BlockedURL
}

// mayPass reports whether another try could do better. A map of a server's error page is a result, and still may.
func (l Line) mayPass() bool {
	if l.Error != nil {
		return l.Error.Retryable
	}
	failure := fault.From(fetch.StatusError(l.Source, l.Status, 0))
	return failure != nil && failure.Retryable
}

// Summary counts a run's sources.
type Summary struct {
	// Total counts each source once. It is OK plus Failed when the run has finished.
	Total  int `json:"total"`
	OK     int `json:"ok"`
	Failed int `json:"failed"`
	// Resumed is how many of those an earlier run had already written to the output file.
	Resumed int `json:"resumed,omitempty"`
	// Rendered is how many pages this run read in a browser.
	Rendered   int `json:"rendered,omitempty"`
	Duplicates int `json:"duplicates,omitempty"`
	// Ignored is how many files in the folders are not pages.
	Ignored int `json:"ignored,omitempty"`
}

func (s *Summary) count(ok bool) {
	if ok {
		s.OK++
	} else {
		s.Failed++
	}
}

// Remote has another machine run a batch request that names one URL. An error ends the whole batch.
type Remote func(ctx context.Context, request json.RawMessage) (Line, error)

type remoteKey struct{}

// Through returns a context in which a batch hands its URLs to remote.
func Through(ctx context.Context, remote Remote) context.Context {
	return context.WithValue(ctx, remoteKey{}, remote)
}

// RemoteOf returns what Through put in ctx, or nil.
func RemoteOf(ctx context.Context) Remote {
	remote, _ := ctx.Value(remoteKey{}).(Remote)
	return remote
}
