package barrier

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// offers reports whether one of the overlay's controls is named with one of the phrases.
func (o *overlay) offers(phrases *lexicon.Concept) bool {
	return slices.ContainsFunc(o.controls, func(c *control.Control) bool { return len(c.Name) < maxLine/3 && phrases.In(c.Name) })
}

func (p *page) consentBanner() *Barrier {
	const hint = "A cookie banner is waiting for an answer. Click its reject or accept button."
	for _, o := range p.overlays {
		asks := lexicon.ConsentTopic.In(o.text) && (o.offers(lexicon.ConsentAnswer) || o.offers(lexicon.Dismiss) && lexicon.UsesCookies.In(o.text))
		asks = asks && (!lexicon.BakedGoods.In(o.text) || lexicon.UsesCookies.In(o.text) || o.offers(lexicon.FirmConsentAnswer))
		if (asks || o.vendor != "" && o.offers(lexicon.ConsentAnswer)) && (o.open || !p.doc.Live && o.node.Attr("aria-hidden") != "true") {
			return &Barrier{Kind: CookieConsent, Provider: o.vendor, Hint: hint, node: o.node}
		}
	}
	if p.size <= short && !p.article && p.says(lexicon.UsesCookies) != nil {
		if whole := (overlay{controls: control.All(p.doc)}); whole.offers(lexicon.FirmConsentAnswer) {
			return &Barrier{Kind: CookieConsent, Hint: hint}
		}
	}
	return nil
}

func (p *page) popup() *Barrier {
	for _, o := range p.overlays {
		if o.modal && (o.text != "" || p.doc.Live) || o.promotes(p.doc) {
			hint := "A dialog covers the page. Answer it, or click its close button or press Escape to get back to the page."
			return &Barrier{Kind: PopupOverlay, Hint: hint, node: o.node}
		}
	}
	return nil
}

// promotes reports whether the overlay is an offer that gets in the way, unlike a slim bar or a chat bubble.
func (o *overlay) promotes(doc *dom.Document) bool {
	dialog := o.modal || control.RegionOf(doc, o.node) == control.Dialog
	large := o.node.Layout == nil || cover(doc, o.node) >= minPopupCover
	return o.open && (dialog || large && o.node.Has(dom.Floating) && o.offers(lexicon.Dismiss)) && len(o.text) < thin && lexicon.Promotion.In(o.text)
}
