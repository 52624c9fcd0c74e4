package barrier

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// offers reports whether one of the overlay's controls is named with one of the phrases.
func (o *Overlay) offers(phrases *lexicon.Concept) bool {
	return slices.ContainsFunc(o.Controls, func(c *control.Control) bool { return len(c.Name) < maxLine/3 && phrases.In(c.Name) })
}

func (p *page) consentBanner() *Barrier {
	const hint = "A cookie banner is waiting for an answer. Click its reject or accept button."
	for _, o := range p.overlays {
		asks := lexicon.ConsentTopic.In(o.Text) && (o.offers(lexicon.ConsentAnswer) || o.offers(lexicon.Dismiss) && lexicon.UsesCookies.In(o.Text))
		asks = asks && (!lexicon.BakedGoods.In(o.Text) || lexicon.UsesCookies.In(o.Text) || o.offers(lexicon.FirmConsentAnswer))
		if (asks || o.Provider != "" && o.offers(lexicon.ConsentAnswer)) && (o.open || !p.doc.Live && o.Node.Attr("aria-hidden") != "true") {
			return &Barrier{Kind: CookieConsent, Provider: o.Provider, Hint: hint, node: o.Node}
		}
	}
	if p.size <= short && !p.article && p.says(lexicon.UsesCookies) != nil {
		if whole := (Overlay{Controls: control.All(p.doc)}); whole.offers(lexicon.FirmConsentAnswer) {
			return &Barrier{Kind: CookieConsent, Hint: hint}
		}
	}
	return nil
}

func (p *page) popup() *Barrier {
	for _, o := range p.overlays {
		if o.Modal && (o.Text != "" || p.doc.Live) || o.promotes(p.doc) {
			hint := "A dialog covers the page. Answer it, or click its close button or press Escape to get back to the page."
			return &Barrier{Kind: PopupOverlay, Hint: hint, node: o.Node}
		}
	}
	return nil
}

// promotes reports whether the overlay is an offer that gets in the way, unlike a slim bar or a chat bubble.
func (o *Overlay) promotes(doc *dom.Document) bool {
	dialog := o.Modal || control.RegionOf(doc, o.Node) == control.Dialog
	large := o.Node.Layout == nil || cover(doc, o.Node) >= minPopupCover
	return o.open && (dialog || large && o.Node.Has(dom.Floating) && o.offers(lexicon.Dismiss)) && len(o.Text) < thin && lexicon.Promotion.In(o.Text)
}
