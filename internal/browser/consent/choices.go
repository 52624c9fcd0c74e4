package consent

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxLabel, in Latin characters, separates a button from a sentence that is a link.
	maxLabel = 60
	// minNotice, in Latin characters besides its controls, separates a banner from a floating "Cookie settings" button.
	minNotice = 12
	// titleBytes is how much of the start of a dialog is taken for its title.
	titleBytes = 24
)

// choice is what a control of a banner or a pop-up does.
type choice int

const (
	unknown choice = iota
	rejects
	accepts
	closes
	opensSettings
	saves
	// leaves is a link to another page, or an offer to pay instead.
	leaves
	toggles
)

func choiceOf(c *control.Control) choice {
	switch name := c.Name; {
	case c.Checked != aria.Unset:
		return toggles
	case c.Role != "button" && c.Role != "link" || locale.Weight(name) > maxLabel || lexicon.PayInstead.In(name):
		return leaves
	// "Accept only necessary" and "Continue without accepting" hold the words of acceptance too.
	case lexicon.Reject.In(name) || lexicon.BareReject.Is(name):
		return rejects
	case lexicon.SaveChoices.In(name):
		return saves
	case lexicon.Accept.In(name) || lexicon.BareAccept.Is(name):
		return accepts
	case isLinkAway(c):
		return leaves
	case lexicon.Close.In(name) || lexicon.BareClose.Is(name):
		return closes
	case lexicon.Customize.In(name):
		return opensSettings
	}
	return unknown
}

func isLinkAway(c *control.Control) bool {
	address, _, _ := strings.Cut(c.Href, "#")
	here, _, _ := strings.Cut(c.Node.Scope.Frame.URL, "#")
	return strings.HasPrefix(address, "http") && address != here
}

// offering returns the enabled controls of the overlays that do what is wanted, buttons before links.
func offering(wanted choice, overlays ...barrier.Overlay) (found []*control.Control) {
	for _, o := range overlays {
		for _, c := range o.Controls {
			if !c.Disabled && !c.Blocked && choiceOf(c) == wanted {
				found = append(found, c)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *control.Control) int { return strings.Compare(a.Role, b.Role) })
	return found
}

// asksConsent separates a cookie banner from a bar that links to a cookie policy, and from a form that mentions one.
func asksConsent(o barrier.Overlay) bool {
	notice, answerable := o.Text, false
	for _, c := range o.Controls {
		if c.Role == "textbox" && o.Provider == "" {
			return false
		}
		what := choiceOf(c)
		answerable = answerable || what != leaves && what != toggles
		// A dialog about something else may link to the cookie policy.
		if c.Role == "link" && what == leaves || c.Role == "button" && what == opensSettings {
			notice = strings.Replace(notice, c.Name, "", 1)
		}
	}
	switch {
	case !answerable || locale.Weight(notice) < minNotice:
		return false
	case o.Provider != "":
		return true
	case lexicon.UsersQuestion.In(o.Text) && !lexicon.UsesCookies.In(o.Text):
		return false
	}
	return lexicon.UsesCookies.In(o.Text) || isNamedForConsent(o) && lexicon.Cookies.In(o.Text) ||
		(lexicon.Cookies.In(notice) || lexicon.Tracking.In(notice)) && len(offering(accepts, o))+len(offering(rejects, o))+len(offering(saves, o)) > 0
}

// bannerNames are parts of the ids and classes of banners.
var bannerNames = [...]string{"cookie", "consent", "gdpr", "cmp", "cc-", "privacy"}

// isNamedForConsent lets autoconsent try a banner whose language has no table here.
func isNamedForConsent(o barrier.Overlay) bool {
	names := strings.ToLower(o.Node.Attr("id") + " " + o.Node.Attr("class"))
	return slices.ContainsFunc(bannerNames[:], func(name string) bool { return strings.Contains(names, name) })
}

// isUnasked separates an offer from a dialog that the user's task depends on, which may mention one.
func isUnasked(o barrier.Overlay) bool {
	return o.Promotion && !lexicon.UsersQuestion.In(o.Text) && !lexicon.UsersTask.In(o.Text[:min(len(o.Text), titleBytes)]) &&
		!slices.ContainsFunc(o.Controls, func(c *control.Control) bool { return lexicon.UsersTask.In(c.Name) })
}

// waysOut returns what declines an offer, be it a cross or "No thanks, I would rather pay more".
func waysOut(popup barrier.Overlay) []*control.Control {
	declining := slices.DeleteFunc(slices.Clone(popup.Controls), func(c *control.Control) bool {
		return isLinkAway(c) || c.Role != "button" && c.Role != "link" || choiceOf(c) != rejects && !lexicon.Close.In(c.Name)
	})
	return append(offering(closes, popup), declining...)
}
