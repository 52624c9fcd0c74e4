package signin

import (
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/session"
)

// showsSignIn tells the page on which a sign-in landed from a public one that the person wandered to.
// before and after are what the site had stored at the wall and has now; stillAsking says that another tab shows the form.
func showsSignIn(doc *dom.Document, before, after state.State, stillAsking bool) bool {
	switch {
	case !state.Change{Before: before.ServersOwn(), After: after.ServersOwn()}.IsEmpty():
		return true
	case state.Change{Before: before, After: after}.IsEmpty():
		// A server may raise the rights of the cookie that it gave the visitor.
		return !stillAsking && session.Offers(doc, lexicon.SignOut)
	default:
		// What scripts can store, those of analytics store on any page.
		return session.Offers(doc, lexicon.SignOut) || !session.Offers(doc, lexicon.SignIn)
	}
}
