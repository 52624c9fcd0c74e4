package evidence

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/subject"
)

// Response is a JSON response that the page asked for.
type Response struct {
	Method, URL, ContentType string
	Body                     []byte
}

// Material is what was obtained of a page. Any part may be missing.
type Material struct {
	Target string
	// Raw is the document as it was sent, and Rendered the page in a browser.
	Raw, Rendered *dom.Document
	Responses     []Response
	// Acquisition and Warnings say how it went. Inspect adds what it learns from the documents.
	Acquisition Acquisition
	Warnings    []string
}

// channelFindings is what one channel found, and in which document.
type channelFindings struct {
	doc   *dom.Document
	found []Finding
}

// Inspect reports every statement of a field, within the limits.
func Inspect(material Material, field Field, limits Limits) *Report {
	report := &Report{
		SchemaVersion: schemaVersion, Target: material.Target, Field: string(field), Observations: []Observation{},
		Acquisition: material.Acquisition, Warnings: append([]string{}, material.Warnings...),
	}
	report.Acquisition.RenderStatus = cmp.Or(report.Acquisition.RenderStatus, NotAttempted)
	report.Acquisition.JSONResponses = len(material.Responses)
	report.setChallengesAside(&material)
	hasMorePrices := func(doc *dom.Document) bool { return doc != nil && len(money.InTree(doc)) == money.MaxPrices }
	if hasMorePrices(material.Raw) || hasMorePrices(material.Rendered) {
		report.warn("Only the first %d prices of the page's text were read.", money.MaxPrices)
	}
	for _, channel := range report.collect(material) {
		report.Observations = slices.Grow(report.Observations, len(channel.found))
		for i := range channel.found {
			o := channel.found[i].observation(channel.doc)
			o.ID = fmt.Sprintf("%s:%d", strings.ToLower(string(o.Channel)), i)
			report.Observations = append(report.Observations, o)
		}
	}
	return report.within(limits)
}

// setChallengesAside names each document that is a bot check and drops it: its numbers are not the page's.
func (r *Report) setChallengesAside(material *Material) {
	if provider, ok := challenge(material.Raw); ok {
		material.Raw, r.Acquisition.HTTPChallenge = nil, provider
		r.warn("The document that was sent is a bot check (%s), so nothing in it is reported.", provider)
	}
	if provider, ok := challenge(material.Rendered); ok {
		material.Rendered, material.Responses = nil, nil
		r.Acquisition.RenderStatus, r.Acquisition.RenderDetail = Challenged, provider
		r.warn("The browser was shown a bot check (%s), so neither it nor its responses are reported.", provider)
	}
}

func challenge(doc *dom.Document) (string, bool) {
	if doc == nil {
		return "", false
	}
	provider, ok := barrier.Challenge(doc)
	return cmp.Or(provider, "unknown provider"), ok
}

func (r *Report) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

func (r *Report) collect(material Material) []channelFindings {
	var all []channelFindings
	var hints money.Hints
	if raw := material.Raw; raw != nil {
		page, budget := subject.Of(raw), new(jsontree.Budget)
		all = append(all,
			channelFindings{raw, inText(raw, page, Field(r.Field), RawDOM)},
			channelFindings{raw, Structured(raw, page, Field(r.Field))},
			channelFindings{raw, embedded(raw, page, Field(r.Field), budget)})
		if budget.Exceeded() {
			r.warn("Only the first %d values of the page's embedded state were read.", jsontree.MaxValues)
		}
		for _, source := range schemaorg.Of(raw).Unreadable {
			r.warn("JSON-LD script %d cannot be read.", source.Script)
		}
		hints = money.HintsOf(raw)
	}
	if rendered := material.Rendered; rendered != nil {
		all = append(all, channelFindings{rendered, inText(rendered, subject.Of(rendered), Field(r.Field), RenderedDOM)})
		r.Warnings = append(r.Warnings, rendered.Notes...)
		hints = money.HintsOf(rendered)
	}
	return append(all, channelFindings{found: r.inResponses(material.Responses, hints)})
}

// Requested returns the statements in a page's JSON responses that are not those of a sibling.
func Requested(doc *dom.Document, responses []Response, field Field) []Finding {
	report := Report{Field: string(field)}
	return slices.DeleteFunc(report.inResponses(responses, money.HintsOf(doc)), func(f Finding) bool { return f.entryValue != nil })
}

func (r *Report) inResponses(responses []Response, hints money.Hints) []Finding {
	// Responses arrive in no fixed order, and the same bytes must give the same report.
	responses = slices.Clone(responses)
	slices.SortStableFunc(responses, func(a, b Response) int { return cmp.Or(cmp.Compare(a.URL, b.URL), cmp.Compare(a.Method, b.Method)) })
	reader := dataReader{field: Field(r.Field), hints: hints, keys: map[string]key{}}
	var found []Finding
	for i, response := range responses {
		if len(response.Body) == 0 {
			continue
		}
		root, err := jsontree.Parse(strings.TrimPrefix(string(response.Body), ")]}',"))
		if err != nil {
			r.warn("The response to %s %s was skipped: %v.", response.Method, response.URL, err)
			continue
		}
		var name subject.Name
		if address, err := url.Parse(response.URL); err == nil {
			name = subject.Split(address.Path)
		}
		for _, f := range reader.read(root) {
			f.Channel, f.response = NetworkJSON, &responses[i]
			if f.entryValue == nil && (name.Has(subject.OtherProductNames) || name.Has(cartPaths)) {
				f.entryValue, f.reason = f.JSON.Parent, "the request's path names a cart or other products"
			}
			found = append(found, f)
		}
	}
	return found
}
