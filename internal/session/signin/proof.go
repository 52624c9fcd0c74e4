package signin

import (
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
)

// showsSignIn tells the page on which a sign-in landed from a public one that the person wandered to.
// before and after are what the site had stored at the wall and has now; stillAsking says that another tab shows the form.
func showsSignIn(doc *dom.Document, before, after state.State, stillAsking bool) bool {
	switch {
	case !state.Change{Before: serversOwn(before), After: serversOwn(after)}.IsEmpty():
		return true
	case state.Change{Before: before, After: after}.IsEmpty():
		// A server may raise the rights of the cookie that it gave the visitor.
		return !stillAsking && offers(doc, lexicon.SignOut)
	default:
		// What scripts can store, those of analytics store on any page.
		return offers(doc, lexicon.SignOut) || !offers(doc, lexicon.SignIn)
	}
}

func serversOwn(s state.State) state.State {
	return state.State{Cookies: slices.DeleteFunc(slices.Clone(s.Cookies), func(c state.Cookie) bool { return !c.HTTPOnly })}
}

// offers reports whether a link or a button has one of these names. One in a closed menu counts.
func offers(doc *dom.Document, names *lexicon.Concept) bool {
	return slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool {
		return n.Kind == dom.TextNode && names.Is(n.Text) &&
			n.Closest(func(holder *dom.Node) bool { return holder.Atom == atom.A || holder.Atom == atom.Button }) != nil
	})
}
