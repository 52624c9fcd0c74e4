package session

import (
	"net/http"
	"slices"

	"golang.org/x/net/html/atom"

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
