package classify

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// screen is what the rules look at: a page less its menus, footers and sidebars.
type screen struct {
	doc      *dom.Document
	draft    *blocks.Draft
	chrome   []bool
	body     survey
	declared Declared
	barrier  barrier.Kind
	// guess is the model's type and certainty its probability.
	guess     Type
	certainty float32
	// address is empty when unknown; places are its subdomain and the segments of its path.
	address *url.URL
	places  []string
	// names are the main heading and the parts of the title.
	names []string
	inputs
}

// inputs counts what can be filled in.
type inputs struct {
	texts, areas, choices, toggles, switches, passwords int32
	pays, saves                                         bool
}

func screenOf(doc *dom.Document) *screen {
	draft, odds := blocks.DraftOf(doc), OddsOf(doc)
	s := &screen{
		doc: doc, draft: draft, chrome: draft.Chrome(&draft.Boxes[draft.Core], 0), declared: EvidenceOf(doc).Declared,
		guess: odds.Best(), certainty: slices.Max(odds[:]), address: cmp.Or(webAddress(doc), &url.URL{}),
	}
	s.body = surveyOf(draft, func(i int32) bool { return !s.chrome[i] })
	if labels := strings.Split(s.address.Hostname(), "."); len(labels) > 2 {
		s.places = labels[:1]
	}
	s.places = append(s.places, strings.Split(strings.TrimSuffix(strings.ToLower(s.address.Path), ".html"), "/")...)
	s.names = title.Parts(doc.Title())
	if draft.Title != blocks.None {
		s.names = append(s.names, draft.Blocks[draft.Title].Text)
	}
	// A page with this much to read is neither a barrier nor a form, whatever its controls.
	if s.body.Prose <= readingMatter || doc.Status >= 400 {
		if found := barrier.Of(doc); found != nil {
			s.barrier = found.Kind
		}
		s.inputs = inputsOf(doc)
	}
	return s
}

func inputsOf(doc *dom.Document) (in inputs) {
	for _, c := range control.All(doc) {
		if c.Role == "link" || c.Group.Kind == control.SearchForm || !control.InContent(doc, c.Node) {
			continue
		}
		in.pays = in.pays || c.Group.Kind == control.CheckoutForm
		switch {
		case c.Type == "input[password]":
			in.passwords++
		case c.Node.Atom == atom.Textarea:
			in.areas++
		case c.Role == "textbox" || c.Role == "spinbutton" || c.Type == "input[file]" || c.Type == "input[date]":
			in.texts++
		case c.Role == "combobox" || c.Role == "listbox" || c.Role == "slider":
			in.choices++
		case c.Role == "switch":
			in.switches++
		case c.Role == "checkbox" || c.Role == "radio":
			in.toggles++
		case c.Role == "button":
			in.saves = in.saves || lexicon.Save.In(c.Name)
			in.pays = in.pays || lexicon.PlaceOrder.In(c.Name)
		}
	}
	return in
}

// typed counts the fields that take text.
func (in inputs) typed() int32 { return in.texts + in.areas + in.passwords }

func (in inputs) all() int32 { return in.typed() + in.choices + in.toggles + in.switches }

// nameWeight, in Latin characters, separates "Account settings" from "How to change the settings of your router".
const nameWeight = 32

// isNamed reports whether the heading or a part of the title is little more than one of the phrases.
func (s *screen) isNamed(phrases *lexicon.Concept) bool {
	return slices.ContainsFunc(s.names, func(name string) bool {
		phrase, ok := phrases.Find(name)
		return ok && locale.Weight(name) <= max(nameWeight, 2*locale.Weight(phrase))
	})
}

// isCalled reports whether the heading or a part of the title is one of the phrases and at most so many other words.
func (s *screen) isCalled(phrases *lexicon.Concept, others int) bool {
	return slices.ContainsFunc(s.names, func(name string) bool {
		phrase, ok := phrases.Find(name)
		return ok && len(slices.DeleteFunc(locale.Words(name), locale.AllFigures)) <= len(locale.Words(phrase))+others
	})
}

// isAt reports whether the subdomain or a segment of the path is one of the phrases.
func (s *screen) isAt(place interface{ Is(string) bool }) bool {
	return slices.ContainsFunc(s.places, place.Is)
}

// count returns how many blocks of the body match.
func (s *screen) count(match func(*blocks.Block) bool) (n int32) {
	for i := range s.draft.Blocks {
		n += oneIf(!s.chrome[i] && match(&s.draft.Blocks[i]))
	}
	return n
}

// shows reports whether a visible element of the body matches.
func (s *screen) shows(match func(*dom.Node) bool) bool {
	return slices.ContainsFunc(s.doc.Nodes, func(n *dom.Node) bool {
		return n.Kind == dom.ElementNode && n.Visible() && match(n) && control.InContent(s.doc, n)
	})
}
