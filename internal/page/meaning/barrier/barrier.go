// Package barrier recognises what stands between a reader and a page's content.
package barrier

import (
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
)

// Kind names a barrier.
type Kind string

// The kinds of barrier.
const (
	CookieConsent    Kind = "cookie_consent"
	LoginRequired    Kind = "login_required"
	BotBlocked       Kind = "bot_blocked"
	OutOfStock       Kind = "out_of_stock"
	EmptyResults     Kind = "empty_results"
	ErrorPage        Kind = "error_page"
	AgeVerification  Kind = "age_verification"
	RegionRestricted Kind = "region_restricted"
	PopupOverlay     Kind = "popup_overlay"
)

// Barrier is what is in the way, and what to do about it. No text of the page is in it.
type Barrier struct {
	Kind Kind `json:"kind"`
	// Provider names the vendor of a bot check or a consent banner, where it is known.
	Provider string `json:"provider,omitempty"`
	Hint     string `json:"hint"`

	node *dom.Node
	// advice is what Hint was worded from, when it names a call.
	advice hint.Hint
	// secrets follows the advice, and names those that may be typed here.
	secrets string
}

func hinted(b Barrier, advice hint.Hint) *Barrier {
	b.Hint, b.advice = advice.String(), advice
	return &b
}

// HintIn returns the barrier's hint in a tool set's words.
func HintIn(b *Barrier, wording hint.Wording) string {
	if b.advice == "" {
		return b.Hint
	}
	return wording.Say(b.advice) + b.secrets
}

// Detached returns a copy that keeps nothing of the page's tree.
func Detached(b *Barrier) *Barrier {
	detached := *b
	detached.node = nil
	return &detached
}

// NodeOf returns the banner, dialog, form or message, or nil when the barrier is the whole page or there is none.
func NodeOf(b *Barrier) *dom.Node {
	if b == nil {
		return nil
	}
	return b.node
}

// Of returns the page's barrier, or nil. Of several, it is the one that must be dealt with first.
var Of = dom.Memo(func(doc *dom.Document) *Barrier {
	if doc.IsPDF() {
		return nil
	}
	p := survey(doc)
	for _, detect := range [...]func() *Barrier{
		p.botCheck, p.regionBlock, p.ageGate, p.loginWall, p.errorPage, p.emptyResults, p.consentBanner, p.popup,
	} {
		if found := detect(); found != nil {
			return found
		}
	}
	return nil
})

// Challenge reports whether the page is a bot check or a refusal of bots, and whose, if known.
func Challenge(doc *dom.Document) (provider string, ok bool) {
	if b := Of(doc); b != nil && b.Kind == BotBlocked {
		return b.Provider, true
	}
	return "", false
}

// SoldOut returns the barrier of a product that cannot be bought.
func SoldOut() *Barrier {
	return &Barrier{Kind: OutOfStock, Hint: "This product cannot be bought now. Choose another size or colour, or look for a similar product."}
}
