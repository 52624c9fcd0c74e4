package barrier

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

func (p *page) regionBlock() *Barrier {
	const hint = "The site does not serve this content in the region that the request came from. Use another source, or tell the user."
	for _, o := range p.overlays {
		if o.Modal && len(o.Text) < thin && lexicon.RegionNotice.In(o.Text) {
			return &Barrier{Kind: RegionRestricted, Hint: hint, node: o.Node}
		}
	}
	if p.doc.Status == 451 || p.isNotice(lexicon.RegionNotice) {
		return &Barrier{Kind: RegionRestricted, Hint: hint}
	}
	return nil
}

func (p *page) ageGate() *Barrier {
	for _, o := range p.overlays {
		if len(o.Text) < short && len(o.Controls) > 0 && lexicon.AgeQuestion.In(o.Text) && (o.open || !p.doc.Live && isNamedAsGate(o.Node)) &&
			(o.Modal || o.offers(lexicon.AgeAnswer)) {
			return hinted(Barrier{Kind: AgeVerification, node: o.Node}, hint.AgeCheck)
		}
	}
	whole := Overlay{Controls: control.All(p.doc)}
	if len(p.fields) <= maxLoginFields && p.isNotice(lexicon.AgeQuestion) && whole.offers(lexicon.AgeAnswer) {
		return hinted(Barrier{Kind: AgeVerification}, hint.AgeCheck)
	}
	return nil
}

func (p *page) errorPage() *Barrier {
	status := p.doc.Status
	if status < 400 && !p.readsAsError() {
		return nil
	}
	if status == 403 {
		return hinted(Barrier{Kind: ErrorPage}, hint.Forbidden)
	}
	hint := "The page reports an error. Check the address, go back, or look for the page from the site's home page."
	switch {
	case status == 429:
		hint = "The site has had too many requests (HTTP 429). Wait before you reload."
	case status >= 500:
		hint = fmt.Sprintf("The site failed (HTTP %d). Reload later, or use another source.", status)
	case status >= 400:
		hint = fmt.Sprintf("The site has no page to give here (HTTP %d). Check the address, or look for the page from the site's home page.", status)
	}
	return &Barrier{Kind: ErrorPage, Hint: hint}
}

// readsAsError finds an error page that was saved, or served as a success.
func (p *page) readsAsError() bool {
	if p.size > short || p.article && p.size > thin {
		return false
	}
	if p.isNamed(lexicon.ErrorTitle) || p.isNamed(lexicon.ErrorNotice) {
		return true
	}
	// A message above a form is the form's.
	return len(p.fields) == 0 && (p.size <= bare || p.announces(lexicon.ErrorNotice)) && p.isNotice(lexicon.ErrorNotice)
}

func (p *page) emptyResults() *Barrier {
	found := p.says(lexicon.NoResults)
	if found == nil || len(found.text) > maxLine || p.article && !p.isSearch() {
		return nil
	}
	// Suggestions may follow the notice, but results do not come before it.
	if p.isSearch() && (found.before <= thin || p.size-found.before <= bare && !p.doc.MissingStyles) ||
		p.size <= thin && (!p.doc.MissingStyles || p.announces(lexicon.NoResults)) {
		hint := "Nothing matched. Try fewer or other words, or clear the filters."
		return &Barrier{Kind: EmptyResults, Hint: hint, node: found.node}
	}
	return nil
}

// isSearch reports whether the page answers a query.
func (p *page) isSearch() bool {
	if address, err := url.Parse(p.doc.URL); err == nil {
		query := address.Query()
		if strings.Contains(address.Path, "search") || slices.ContainsFunc(queryParameters[:], query.Has) {
			return true
		}
	}
	return p.announces(lexicon.SearchOutcome) || slices.ContainsFunc(control.All(p.doc), func(c *control.Control) bool {
		return c.Value != "" && (c.Role == "searchbox" || c.Role == "textbox" && c.Group.Kind == control.SearchForm)
	})
}
