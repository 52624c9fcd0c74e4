package barrier

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// offers reports whether one of the overlay's controls is named with one of the phrases.
func (o *overlay) offers(phrases *locale.Phrases) bool {
	return slices.ContainsFunc(o.controls, func(c *control.Control) bool { return len(c.Name) < maxLine/3 && phrases.In(c.Name) })
}

func (p *page) consentBanner() *Barrier {
	const hint = "A cookie banner is waiting for an answer. Click its reject or accept button."
	for _, o := range p.overlays {
		asks := consentTopics.In(o.text) && (o.offers(consentAnswers) || o.offers(dismissals) && cookieNotices.In(o.text))
		asks = asks && (!bakedGoods.In(o.text) || cookieNotices.In(o.text) || o.offers(firmConsentAnswers))
		if (asks || o.vendor != "" && o.offers(consentAnswers)) && (o.open || !p.doc.Live && o.node.Attr("aria-hidden") != "true") {
			return &Barrier{Kind: CookieConsent, Provider: o.vendor, Hint: hint, node: o.node}
		}
	}
	if p.size <= short && !p.article && p.says(cookieNotices) != nil {
		if whole := (overlay{controls: control.All(p.doc)}); whole.offers(firmConsentAnswers) {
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
	return o.open && (dialog || large && o.node.Has(dom.Floating) && o.offers(dismissals)) && len(o.text) < thin && promotions.In(o.text)
}
