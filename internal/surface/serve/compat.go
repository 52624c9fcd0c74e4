package serve

import (
	"cmp"
	"context"
	"net/http"

	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/compat"
)

// unverified is the Details.Reason of a heal that found nothing, which shadow-web's clients know as 422.
const unverified = "unverified"

// compressRequest is the body of /v1/compress.
type compressRequest struct {
	HTML string `json:"html" required:"true" help:"The page's markup, which is read without a browser"`
}

// healRequest is the body of /v1/heal.
type healRequest struct {
	BrokenSelector string `json:"broken_selector" required:"true" help:"The CSS selector that no longer matches"`
	ContextHTML    string `json:"context_html" required:"true" help:"The markup around the element, which is read without a browser"`
	ActionType     string `json:"action_type" help:"What was to be done with the element, such as click or fill"`
	ActionLabel    string `json:"action_label" help:"The element's label, if it is known"`
	Verify         *bool  `json:"verify" help:"Check the selector against the markup (default true)"`
}

// healResult is a selector to use instead. Source is "llm" for the model's, or "local" for one found by its label.
type healResult struct {
	Selector string `json:"selector"`
	Verified bool   `json:"verified"`
	Source   string `json:"source"`
}

// withMarkup runs work on the tree of html, as a call with no session.
func (s *server) withMarkup(r *http.Request, c call, html string, work func(context.Context, *hostedSession, *dom.Document) error) error {
	return s.run(r.Context(), c, func(ctx context.Context, hs *hostedSession) error {
		ctx, cancel := context.WithTimeout(ctx, cmp.Or(s.options.Timeout, s.settings.ClientTimeout))
		defer cancel()
		body, err := hs.session.Loader.Load(ctx, session.Source{HTML: html})
		if err != nil {
			return err
		}
		doc, err := hs.session.Loader.Parse(ctx, body)
		if err != nil {
			return err
		}
		return work(ctx, hs, doc)
	})
}

func (s *server) compress(r *http.Request, a *account, request compressRequest) (result compat.Compressed, err error) {
	if request.HTML == "" {
		return result, fault.New(fault.BadRequest, "html is missing").WithHint(`Post {"html":"<button>Buy</button>"}.`)
	}
	err = s.withMarkup(r, call{account: a, name: "compress"}, request.HTML, func(_ context.Context, _ *hostedSession, doc *dom.Document) error {
		result = *compat.Compress(doc)
		return nil
	})
	return result, err
}

func (s *server) heal(r *http.Request, a *account, request healRequest) (result healResult, err error) {
	if request.BrokenSelector == "" || request.ContextHTML == "" {
		return result, fault.New(fault.BadRequest, "broken_selector or context_html is missing").WithHint("Give both.")
	}
	err = s.withMarkup(r, call{account: a, name: "heal"}, request.ContextHTML, func(ctx context.Context, hs *hostedSession, doc *dom.Document) (err error) {
		result, err = request.answer(ctx, hs.session.Config.HealModel, doc)
		return err
	})
	return result, err
}

func (r healRequest) answer(ctx context.Context, model *heal.Model, doc *dom.Document) (result healResult, err error) {
	broken := heal.Broken{Selector: r.BrokenSelector, Action: r.ActionType, Label: r.ActionLabel}
	nothing := fault.New(fault.NotFound, "the model found no such element").WithHint("Give more of the page, or the element's label.")
	if model == nil {
		result = healResult{Selector: heal.ByLabel(doc, broken), Source: "local"}
		nothing = fault.New(fault.NotFound, "no one element has that action_label, and this server has no model to ask").
			WithHint("Give the label that a person reads, or start the server with --heal-url and --heal-model.")
	} else {
		result.Source = "llm"
		if result.Selector, err = model.Propose(ctx, broken, r.ContextHTML); err != nil {
			return result, err
		}
	}
	if result.Selector == "" {
		return result, nothing.WithDetails(fault.Details{Reason: unverified})
	}
	if r.Verify != nil && !*r.Verify {
		return result, nil
	}
	if _, err := heal.Verify(doc, result.Selector, broken); err != nil {
		return result, fault.From(err).WithHint("%s", nothing.Hint).WithDetails(fault.Details{Reason: unverified})
	}
	result.Verified = true
	return result, nil
}
