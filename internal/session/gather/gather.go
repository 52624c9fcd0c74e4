// Package gather collects the places where a page states its facts: the document as sent, as rendered, and its JSON responses.
package gather

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/wait"
	"example.com/porthole/internal/web/fetch"
)

// renderShare is the part of a call's time that rendering may take. The rest is kept for a plain request.
const renderShare = 0.7

// Gatherer opens its pages in a session.
type Gatherer struct{ Session *session.Session }

// Gather obtains what inspect reads. A URL is requested once, by the browser, which keeps the document
// as it was sent. Only if that visit fails is it requested again, over plain HTTP.
func (g Gatherer) Gather(ctx context.Context, source session.Source) (evidence.Material, error) {
	ctx = session.WithRobots(ctx, session.RobotsAlways)
	if !source.IsLiveURL() {
		return g.gather(ctx, source)
	}
	rendering, cancel := wait.Share(ctx, renderShare)
	defer cancel()
	start := time.Now()
	material, err := g.gather(rendering, source)
	took := seconds(time.Since(start))
	if err != nil && isRenderFailure(err) {
		material, err = g.WithoutBrowser(ctx, source.URL, err)
	}
	material.Acquisition.RenderSeconds = took
	return material, err
}

// isRenderFailure tells what a plain request may get past from what it would meet too.
func isRenderFailure(err error) bool {
	switch fault.From(err).Code {
	case fault.BadRequest, fault.BlockedURL, fault.RobotsRefused, fault.NotHTML, fault.NotFound, fault.BusyHuman, fault.Canceled:
		return false
	default:
		return !errors.Is(err, provider.ErrNeedsInstall)
	}
}

// WithoutBrowser fetches a URL that could not be rendered, for the given reason.
func (g Gatherer) WithoutBrowser(ctx context.Context, url string, reason error) (evidence.Material, error) {
	material, err := g.gather(ctx, session.Source{URL: url, NoRender: true})
	renderFailed(&material, reason)
	return material, err
}

func renderFailed(material *evidence.Material, reason error) {
	failure := fault.From(reason)
	material.Acquisition.RenderStatus, material.Acquisition.RenderDetail = evidence.Failed, failure.Message
	if failure.Code == fault.Timeout {
		material.Acquisition.RenderStatus = evidence.TimedOut
	}
}

func (g Gatherer) gather(ctx context.Context, source session.Source) (evidence.Material, error) {
	start := time.Now()
	page, err := g.Session.Open(ctx, source, false)
	if err != nil {
		return evidence.Material{}, err
	}
	defer page.Close()
	if page.Tab != nil {
		return g.gatherTab(ctx, page, source.URL != "")
	}
	material := evidence.Material{Target: page.Saved.Body.URL, Raw: page.Saved.Doc}
	if material.Target == "" {
		material.Target = source.File
	}
	noteResponse(&material, page.Saved.Body)
	if source.NoRender && page.Saved.Body.Status != 0 {
		material.Acquisition.HTTPSeconds = seconds(time.Since(start))
	}
	return material, nil
}

func noteResponse(material *evidence.Material, body *fetch.Response) {
	material.Acquisition.HTTPBytes = len(body.Body)
	if body.Status != 0 {
		material.Acquisition.HTTPStatus = new(body.Status)
	}
	if body.Status >= http.StatusBadRequest {
		material.Warnings = append(material.Warnings, fmt.Sprintf("The server answered with HTTP %d, so this may be an error page.", body.Status))
	}
}

// gatherTab reads what a tab has kept. With mayRefetch, a part that is missing is an error; else it is named.
func (g Gatherer) gatherTab(ctx context.Context, page *session.Page, mayRefetch bool) (evidence.Material, error) {
	material := evidence.Material{Target: page.Tab.URL(), Warnings: page.Notes}
	material.Acquisition.RenderStatus = evidence.RenderOK
	if len(page.Pending) > 0 {
		material.Acquisition.RenderStatus = evidence.Partial
		material.Acquisition.RenderDetail = "still pending: " + strings.Join(page.Pending, ", ")
	}
	material.Acquisition.HTTPSeconds = seconds(page.AnsweredIn)
	rawErr := g.gatherDocument(ctx, page.Tab, &material)
	rendered, renderErr := page.Document(ctx)
	if rawErr != nil && renderErr != nil {
		return material, renderErr
	}
	if material.Rendered = rendered; renderErr != nil {
		renderFailed(&material, renderErr)
	} else {
		material.Warnings = slices.Concat(material.Warnings, page.Tab.Flaws().Notes())
	}
	if rawErr != nil && mayRefetch {
		rawErr = g.refetchDocument(ctx, &material)
	}
	if rawErr != nil {
		material.Warnings = append(material.Warnings, "The document as it was sent is not available: "+fault.From(rawErr).Message+".")
	}
	gatherResponses(ctx, page.Tab, &material)
	return material, nil
}

func (g Gatherer) gatherDocument(ctx context.Context, held *tab.Tab, material *evidence.Material) error {
	markup, err := held.Body(ctx)
	if err != nil {
		return err
	}
	response := held.Response()
	// The browser has decoded the document, whatever its meta element says.
	body := &fetch.Response{URL: response.URL, Status: response.Status, Header: response.Header, Body: markup, Kind: fetch.HTML, ContentType: "text/html; charset=utf-8"}
	noteResponse(material, body)
	if shown, _, _ := strings.Cut(material.Target, "#"); response.URL != "" && !strings.HasPrefix(response.URL, shown) {
		material.Warnings = append(material.Warnings, "The page has changed its address since it loaded: the first three channels are those of "+response.URL+".")
	}
	material.Raw, err = g.Session.Loader.Parse(ctx, body)
	return err
}

func (g Gatherer) refetchDocument(ctx context.Context, material *evidence.Material) error {
	body, err := g.Session.Loader.Load(ctx, session.Source{URL: material.Target, NoRender: true})
	if err != nil {
		return err
	}
	noteResponse(material, body)
	material.Warnings = append(material.Warnings, "The browser did not keep the document, so the first three channels come from a second request.")
	material.Raw, err = g.Session.Loader.Parse(ctx, body)
	return err
}

// Responses returns the JSON responses that a live page has asked for, and notes on those that are missing.
func Responses(ctx context.Context, page *session.Page) (responses []evidence.Response, notes []string) {
	var material evidence.Material
	if page.Tab != nil {
		gatherResponses(ctx, page.Tab, &material)
	}
	return material.Responses, material.Warnings
}

func gatherResponses(ctx context.Context, held *tab.Tab, material *evidence.Material) {
	responses, skipped, err := held.JSONResponses(ctx)
	if err != nil {
		material.Warnings = append(material.Warnings, "The JSON responses are not available: "+fault.From(err).Message+".")
	}
	if skipped > 0 {
		material.Warnings = append(material.Warnings, fmt.Sprintf("JSON responses skipped: %d. Raise max_json_responses or max_json_bytes to keep more.", skipped))
	}
	material.Acquisition.ResponsesTruncated = skipped > 0 || err != nil
	for _, response := range responses {
		material.Responses = append(material.Responses, evidence.Response{Method: response.Method, URL: response.URL, ContentType: response.ContentType, Body: response.Body})
	}
}

func seconds(duration time.Duration) float64 { return math.Round(duration.Seconds()*1000) / 1000 }
