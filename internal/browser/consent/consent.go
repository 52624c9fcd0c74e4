// Package consent answers cookie banners and closes pop-ups that nobody asked for.
//
// It looks at a capture that was taken anyway, so a page with neither costs no wait and runs no
// script. What it reports it has seen in a later capture.
package consent

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/text/lexicon"
)

// Mode is the answer that banners get.
type Mode string

// The modes. Leave also leaves pop-ups.
const (
	Reject Mode = "reject"
	Accept Mode = "accept"
	Leave  Mode = "leave"
)

// maxLayers is how many banners and pop-ups are dealt with in one document, since a page may bring new ones for ever.
const maxLayers = 4

// Note says what became of a banner or a pop-up. It holds no text of the page.
type Note struct {
	Text string
	// Gone is false when it is still there.
	Gone bool
}

// Keeper clears the pages of a session's tabs. It is safe for concurrent use on different tabs.
type Keeper struct {
	mode Mode

	mu    sync.Mutex
	pages map[*tab.Tab]*history
}

// history is what has happened in one document.
type history struct {
	document string
	// settled are the overlays that were tried, or that input brought up. Neither kind is touched again.
	settled map[dom.Key]bool
	tries   int
	// touched is true from input until the end of its call: whatever shows meanwhile is its doing.
	touched bool
	// invited is true once something like "Subscribe" or "Cookie settings" was pressed, whose dialog may be slow.
	invited bool
}

// New returns a Keeper. An empty mode is Reject.
func New(mode Mode) (*Keeper, error) {
	mode = cmp.Or(mode, Reject)
	if mode != Reject && mode != Accept && mode != Leave {
		return nil, fault.New(fault.BadRequest, "consent cannot be %q", mode).WithHint("Choose reject, accept or leave.")
	}
	return &Keeper{mode: mode, pages: map[*tab.Tab]*history{}}, nil
}

// Touched tells of a click or a key that is going to a tab's page, with the name of what it presses.
// Until Rest, whatever is seen over that page is taken to have been asked for, and stays.
func (k *Keeper) Touched(t *tab.Tab, name string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if h := k.pages[t]; h != nil {
		h.touched, h.invited = true, h.invited || lexicon.Invitation.In(name)
	}
}

// Rest says that the tab has been captured since it was last Touched.
func (k *Keeper) Rest(t *tab.Tab) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if h := k.pages[t]; h != nil {
		h.touched = false
	}
}

// Clear deals with the banner and the pop-ups in doc, a fresh capture of a tab that the caller holds.
// If there are any notes, doc is out of date.
func (k *Keeper) Clear(ctx context.Context, t *tab.Tab, doc *dom.Document) (notes []Note, err error) {
	if k.mode == Leave {
		return nil, nil
	}
	v := &visit{tab: t, doc: doc, mode: k.mode, pressed: map[dom.Key]bool{}}
	for range maxLayers {
		overlay, found := k.next(t, v.doc)
		if !found {
			break
		}
		var note Note
		if asksConsent(overlay) {
			note, err = v.answerBanner(ctx, overlay)
			// A panel that answering opened and could not close is part of the same try.
			k.settle(t, v.doc, v.banners())
		} else {
			note, err = v.closePopup(ctx, overlay)
		}
		if tab.IsDialogOpen(err) {
			return append(notes, Note{Text: "the page asked a question when its banner or pop-up was answered"}), nil
		}
		if err != nil {
			return notes, err
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// next picks the overlay to deal with: the one on top, which may cover the others' buttons.
func (k *Keeper) next(t *tab.Tab, doc *dom.Document) (overlay barrier.Overlay, found bool) {
	overlays := topFirst(barrier.Overlays(doc))
	k.mu.Lock()
	defer k.mu.Unlock()
	h := k.historyOf(t, doc)
	for _, o := range overlays {
		key := o.Node.Key()
		if h.touched {
			h.settled[key] = true
		}
		if !h.settled[key] && !h.invited && h.tries < maxLayers && (asksConsent(o) || isUnasked(o)) {
			h.settled[key] = true
			h.tries++
			return o, true
		}
	}
	return overlay, false
}

func (k *Keeper) settle(t *tab.Tab, doc *dom.Document, overlays []barrier.Overlay) {
	k.mu.Lock()
	defer k.mu.Unlock()
	h := k.historyOf(t, doc)
	for _, o := range overlays {
		h.settled[o.Node.Key()] = true
	}
}

func (k *Keeper) historyOf(t *tab.Tab, doc *dom.Document) *history {
	document := doc.Root.Scope.Frame.Document
	if h := k.pages[t]; h == nil || h.document != document {
		maps.DeleteFunc(k.pages, func(other *tab.Tab, _ *history) bool { return other.Session().Err() != nil })
		k.pages[t] = &history{document: document, settled: map[dom.Key]bool{}}
	}
	return k.pages[t]
}

func topFirst(overlays []barrier.Overlay) []barrier.Overlay {
	height := func(o barrier.Overlay) int {
		// The overlay's own node may be an empty wrapper, so a control says where it is painted.
		if len(o.Controls) == 0 || o.Controls[0].Face().Layout == nil {
			return 0
		}
		return int(o.Controls[0].Face().Layout.PaintOrder)
	}
	return slices.SortedStableFunc(slices.Values(overlays), func(a, b barrier.Overlay) int { return height(b) - height(a) })
}
