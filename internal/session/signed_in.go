package session

import (
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
)

// personSignedIn is told an address at which a person has finished a hand-off.
func (s *Session) personSignedIn(address string) {
	if origin := state.OriginOf(address); origin != "" {
		s.Loader.signedIn.Store(origin, true)
		s.Logins.MarkSignedIn(origin)
	}
}

// followSignIn remembers the tab in which a step gives a password, until a step leaves the form without sending it.
func (s *Session) followSignIn(t *tab.Tab, step action.Step, target *dom.Node) {
	operates := target != nil && !action.KindOf(step).Passive
	switch {
	case operates && dom.IsPassword(target):
		s.Loader.signingIn.Store(t)
	case operates && target.Closest(isLinkAway) != nil, step.Do == "back", step.Do == "forward":
		s.Loader.signingIn.CompareAndSwap(t, nil)
	}
}

// isLinkAway leaves out the links that stand in for a form's button.
func isLinkAway(n *dom.Node) bool {
	href := n.Attr("href")
	return n.Atom == atom.A && dom.IsAddress(href) && !strings.HasPrefix(href, "#")
}

// noticeSignIn has the profile remember an origin whose page shows that it is signed in. Its cookies
// alone would not tell, since most sites give some to every visitor.
func (s *Session) noticeSignIn(t *tab.Tab, doc *dom.Document) {
	origin := state.OriginOf(doc.URL)
	if origin == "" || doc.Status >= http.StatusBadRequest || !s.Logins.Lasts() {
		return
	}
	// The form is often on another origin than the account.
	if s.Loader.signingIn.Load() == t && !slices.ContainsFunc(doc.Nodes, isShownPassword) {
		s.Loader.signingIn.Store(nil)
		s.Logins.MarkSignedIn(origin)
	} else if !s.Logins.IsSignedIn(origin) && Offers(doc, lexicon.SignOut) {
		s.Logins.MarkSignedIn(origin)
	}
}

func isShownPassword(n *dom.Node) bool { return dom.IsPassword(n) && n.Visible() }

// Offers reports whether a link or a button has one of these names. One in a closed menu counts.
func Offers(doc *dom.Document, names *lexicon.Concept) bool {
	return slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool {
		return n.Kind == dom.TextNode && names.Is(n.Text) &&
			n.Closest(func(holder *dom.Node) bool { return holder.Atom == atom.A || holder.Atom == atom.Button }) != nil
	})
}
