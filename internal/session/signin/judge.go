// Package signin tells a page that wants a person from the page that was asked for, and waits for that one.
package signin

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/web/guard"
)

// stepWeight separates a step of a sign-in, which says little, from content that is about signing in.
const stepWeight = 600

// Target is the page that was asked for.
type Target struct{ url *url.URL }

// NewTarget takes an http or https address.
func NewTarget(address string) (Target, error) {
	parsed, err := guard.ParseURL(address)
	return Target{parsed}, err
}

func (t Target) String() string { return guard.WithoutCredentials(t.url) }

// IsWall reports whether the page that a request for the target ended on needs a person.
func (t Target) IsWall(doc *dom.Document) bool {
	if refuses(doc) {
		return true
	}
	// An identity provider's first page may have no form at all: only a button, or a code to scan.
	at, err := guard.ParseURL(doc.URL)
	if err != nil || doc.Status >= http.StatusBadRequest {
		return false
	}
	text := doc.Root.VisibleText()
	return locale.Weight(text) <= stepWeight && (namesStep(at) && !namesStep(t.url) || hasCodeField(doc) && lexicon.SecondStep.In(text))
}

// TurnedAway reports whether a page that was shown on the way, with this address and status, was a wall that
// sent its visitor off to doc. One that let the visitor through to the target, or to a page under it, was not.
func (t Target) TurnedAway(address string, status int, doc *dom.Document) bool {
	passed, err := guard.ParseURL(address)
	if err != nil {
		return false
	}
	if at, err := guard.ParseURL(doc.URL); err != nil || t.is(at) || t.nearness(at) == samePathPrefix && len(at.Path) > len(t.url.Path) {
		return false
	}
	return status == http.StatusUnauthorized || status == http.StatusForbidden || namesLogin(passed) && !namesStep(t.url)
}

// IsReached reports whether a page is on the target's site, and no part of a sign-in.
func (t Target) IsReached(doc *dom.Document) bool {
	at, err := guard.ParseURL(doc.URL)
	return err == nil && t.nearness(at) > otherPort && !t.isStep(doc, at, doc.Root.VisibleText())
}

func refuses(doc *dom.Document) bool {
	if doc.Status == http.StatusUnauthorized || doc.Status == http.StatusForbidden {
		return true
	}
	found := barrier.Of(doc)
	return found != nil && (found.Kind == barrier.LoginRequired || found.Kind == barrier.BotBlocked)
}

// isStep reports whether a page that shows up during a sign-in is still part of it.
func (t Target) isStep(doc *dom.Document, at *url.URL, text string) bool {
	switch {
	case refuses(doc):
		return true
	case doc.Status >= http.StatusBadRequest:
		return !t.is(at) // The target's own error is the answer; another page's is a slip on the way.
	case locale.Weight(text) > stepWeight:
		return false
	case t.is(at):
		return hasCodeField(doc) && lexicon.SecondStep.In(text)
	default:
		return text == "" || namesStep(at) || hasCodeField(doc) || lexicon.SecondStep.In(text) && !hasMenu(doc)
	}
}

func namesStep(at *url.URL) bool { return namesAny(at, stepSegments) || namesLogin(at) }

func namesLogin(at *url.URL) bool { return namesAny(at, loginSegments) }

func namesAny(at *url.URL, segments []string) bool {
	route := strings.ToLower(at.Path + "/" + at.Fragment)
	words := strings.FieldsFunc(route, func(r rune) bool { return strings.ContainsRune("/.?;", r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(segments, word) })
}

func hasCodeField(doc *dom.Document) bool { return slices.ContainsFunc(doc.Nodes, isCodeField) }

func isCodeField(n *dom.Node) bool {
	if n.Atom != atom.Input || !n.Visible() {
		return false
	}
	// Lower case first, since "zipCode" and "promoCode" are other codes.
	for word := range locale.NameWords(strings.ToLower(n.Attr("name") + " " + n.Attr("id"))) {
		if slices.Contains(codeFields, word) {
			return true
		}
	}
	return n.Attr("autocomplete") == "one-time-code" || n.Attr("maxlength") == "1"
}

func hasMenu(doc *dom.Document) bool {
	return slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return n.Atom == atom.Nav && n.Visible() })
}

// nearness ranks a page by how likely it is the one that was asked for.
type nearness int

const (
	elsewhere nearness = iota
	// otherPort is the target's host name with another port, which may as well be another site.
	otherPort
	relatedHost
	sameHost
	samePathPrefix
	samePath
	sameURL
)

// Is reports whether an address is the target's, whatever its query.
func (t Target) Is(address string) bool {
	at, err := guard.ParseURL(address)
	return err == nil && t.is(at)
}

// Stored returns the part of a browser's logins that the target's site has stored.
func (t Target) Stored(logins state.State) state.State { return logins.Where(t.isRelated) }

func (t Target) is(at *url.URL) bool { return t.nearness(at) >= samePath }

func (t Target) nearness(at *url.URL) nearness {
	path, wanted := strings.TrimSuffix(at.Path, "/"), strings.TrimSuffix(t.url.Path, "/")
	switch {
	case !t.isRelated(at.Hostname()):
		return elsewhere
	case at.Port() != t.url.Port():
		return otherPort
	case bare(at.Hostname()) != bare(t.url.Hostname()):
		return relatedHost
	case path == wanted && at.RawQuery == t.url.RawQuery:
		return sameURL
	case path == wanted:
		return samePath
	case strings.HasPrefix(path, wanted+"/") || path != "" && strings.HasPrefix(wanted, path+"/"):
		return samePathPrefix
	default:
		return sameHost
	}
}

// isRelated reports whether host is the target's, a subdomain of it or a parent.
func (t Target) isRelated(host string) bool {
	a, b := "."+bare(host), "."+bare(t.url.Hostname())
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
}

func bare(host string) string { return strings.TrimPrefix(host, "www.") }
