package consent

import (
	"cmp"
	"context"
	"slices"

	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// maxToggles bounds the purposes that are turned off one by one. A list of vendors runs to hundreds.
const maxToggles = 24

func (v *visit) banners() []barrier.Overlay {
	return slices.DeleteFunc(topFirst(barrier.Overlays(v.doc)), func(o barrier.Overlay) bool { return !asksConsent(o) })
}

// way is one way to answer. It returns what it did, as the words around "cookie banner", or nil if it gave no answer.
type way func(context.Context) (*outcome, error)

type outcome struct{ verb, how string }

var verbs = map[Mode]string{Reject: "rejected", Accept: "accepted"}

// answerBanner tries each way until the banner has gone. The plain button comes first: it is what
// a rule would press too, and needs none of the rules' fixed waits.
func (v *visit) answerBanner(ctx context.Context, banner barrier.Overlay) (Note, error) {
	subject := "the cookie banner"
	if banner.Provider != "" {
		subject += " (" + banner.Provider + ")"
	}
	ways := []way{v.byButton, v.byRules}
	if v.mode == Reject {
		ways = append(ways, v.bySettings, v.byClosing)
	}
	before := v.changes
	var given *outcome
	for _, try := range ways {
		done, err := try(ctx)
		if err != nil {
			return Note{}, err
		}
		given = cmp.Or(done, given)
		switch {
		case len(v.banners()) > 0:
		case given == nil:
			return Note{Text: subject + " went away before an answer was confirmed", Gone: true}, nil
		default:
			return Note{Text: given.verb + " " + subject + given.how, Gone: true}, nil
		}
	}
	if v.changes > before {
		return Note{Text: subject + " is still there after an attempt to " + string(v.mode) + " it"}, nil
	}
	return Note{Text: "left " + subject + ": found no way to " + string(v.mode) + " it"}, nil
}

func (v *visit) byButton(ctx context.Context) (*outcome, error) {
	wanted := rejects
	if v.mode == Accept {
		wanted = accepts
	}
	if pressed, err := v.pressOne(ctx, offering(wanted, v.banners()...)); !pressed {
		return nil, err
	}
	return &outcome{verb: verbs[v.mode]}, nil
}

// bySettings refuses in the banner's second layer: all at once if it can, else purpose by purpose.
func (v *visit) bySettings(ctx context.Context) (*outcome, error) {
	done := &outcome{verbs[Reject], " in its settings"}
	if len(offering(saves, v.banners()...)) == 0 {
		if _, err := v.pressOne(ctx, offering(opensSettings, v.banners()...)); err != nil {
			return nil, err
		}
	}
	if pressed, err := v.pressOne(ctx, offering(rejects, v.banners()...)); pressed || err != nil {
		return done, err
	}
	if on := v.purposesOn(); len(on) > 0 && len(on) <= maxToggles {
		_, err := v.change(ctx, func() (bool, error) {
			for _, toggle := range on {
				if _, err := v.press(ctx, toggle); err != nil {
					return false, err
				}
			}
			return true, nil
		})
		if err != nil {
			return nil, err
		}
	}
	// Saving with a purpose still on, or with none in sight, could be consent.
	if len(v.purposesOn()) > 0 || len(offering(toggles, v.banners()...)) == 0 {
		return nil, nil
	}
	if pressed, err := v.pressOne(ctx, offering(saves, v.banners()...)); !pressed {
		return nil, err
	}
	return done, nil
}

func (v *visit) purposesOn() []*control.Control {
	return slices.DeleteFunc(offering(toggles, v.banners()...), func(c *control.Control) bool {
		return c.Checked == aria.False || c.Role == "radio" && (lexicon.Reject.In(c.Name) || lexicon.BareReject.Is(c.Name))
	})
}

func (v *visit) byClosing(ctx context.Context) (*outcome, error) {
	if pressed, err := v.pressOne(ctx, offering(closes, v.banners()...)); !pressed {
		return nil, err
	}
	return &outcome{"closed", " without accepting"}, nil
}
