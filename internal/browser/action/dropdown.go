package action

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// maxListScreens bounds the search through a list that draws only the options in view.
const maxListScreens = 60

// dropdown is a list of the page's own making, on its way to being chosen from.
type dropdown struct {
	run *run
	// opener is the control as it was found, and now the latest capture.
	opener *subject
	now    page
	// closed is what showed before the list opened.
	closed map[dom.Key]string
	opened bool
}

// selectCustom opens a dropdown or an autocomplete, picks, and confirms.
func (r *run) selectCustom(ctx context.Context, s *subject, value string) error {
	d := &dropdown{run: r, opener: s}
	if err := d.look(ctx); err != nil {
		return err
	}
	d.closed = shownTexts(d.now.doc)
	before := d.display()
	if err := d.open(ctx); err != nil {
		return err
	}
	if err := d.seek(ctx, value); err != nil {
		return err
	}
	options := d.options(value)
	defer d.forgetFlashes(options)
	option, err := pick(s, options, value)
	if len(options) == 0 {
		err = fault.New(fault.NotFound, "%s showed no options for %s", s, quote(value)).WithHint("See what changed. If it is a plain field, use type.")
	}
	if err != nil {
		return errors.Join(err, d.close(ctx))
	}
	if option.Selected && d.takesSeveral(option.Node) {
		r.note("%s was already chosen", quote(option.Label))
		return nil
	}
	if err := d.choose(ctx, option); err != nil {
		return err
	}
	return d.confirm(ctx, option, options, before)
}

// forgetFlashes keeps the list, which the step itself opened and closed, from being told as a toast.
func (d *dropdown) forgetFlashes(options []control.Option) {
	p := d.opener.place
	p.transient = slices.DeleteFunc(p.transient, func(text string) bool {
		for _, option := range options {
			text = strings.Replace(text, option.Label, "", 1)
		}
		return strings.TrimSpace(text) == ""
	})
}

func (d *dropdown) look(ctx context.Context) (err error) {
	d.now, err = d.run.current(ctx, d.opener.place)
	return err
}

// control returns the opener in the latest capture, or nil.
func (d *dropdown) control() *subject {
	n := refs.NodeAt(d.now.doc, d.opener.node.Key())
	if n == nil {
		n, _, _ = d.run.Refs.Resolve(d.opener.place.tab.ID, d.now.doc, d.opener.refs(d.opener.node)) // It may have gone for good.
	}
	if n == nil {
		return nil
	}
	s := d.opener.place.subject(d.now, n)
	s.retries = d.opener.retries
	return s
}

func (d *dropdown) open(ctx context.Context) error {
	// A list with no markup for it may have been open already, and then the first click closes it.
	for range 2 {
		s := d.control()
		if s == nil || len(d.options("")) > 0 {
			return nil
		}
		if err := d.run.clickOn(ctx, s, input.Left, 1); err != nil {
			return err
		}
		d.opened = true
		if err := d.look(ctx); err != nil {
			return err
		}
		shown := shownTexts(d.now.doc)
		if len(shown) >= len(d.closed) {
			break
		}
		if len(d.options("")) == 0 {
			d.closed = shown
		}
	}
	return nil
}

// seek brings the option into the list: by typing where there is a field, else by scrolling.
func (d *dropdown) seek(ctx context.Context, value string) error {
	if _, whole := matching(d.options(value), value); whole {
		return nil
	}
	if field := d.searchField(); field != nil {
		return d.search(ctx, value)
	}
	for range maxListScreens {
		options := d.options(value)
		if _, whole := matching(options, value); whole || len(options) == 0 {
			return nil
		}
		pane := options[0].Node.Closest(func(n *dom.Node) bool { return n.Has(dom.Scrolls) })
		if s := d.control(); pane == nil || s != nil && pane != s.node && pane.Contains(s.node) {
			return nil
		}
		moved, err := d.run.scrollPane(ctx, d.opener.place.subject(d.now, pane), element.Distance{Screens: 0.9})
		if err == nil {
			err = d.look(ctx)
		}
		if err != nil || moved.Moved == 0 || slices.EqualFunc(options, d.options(value), func(a, b control.Option) bool { return a.Label == b.Label }) && moved.Position > moved.Viewport {
			return err
		}
	}
	return nil
}

// search types the value; and then only its start, since a label often adds to what a search knows.
func (d *dropdown) search(ctx context.Context, value string) error {
	queries := []string{value}
	if cut := strings.IndexAny(value, ",(–—"); cut > 0 {
		queries = append(queries, strings.TrimSpace(value[:cut]))
	}
	for _, query := range queries {
		field := d.searchField()
		if field == nil {
			return nil
		}
		if err := d.run.fill(ctx, field, query); err != nil {
			return err
		}
		if err := d.look(ctx); err != nil {
			return err
		}
		if found, _ := matching(d.options(value), value); len(found) > 0 {
			break
		}
	}
	return nil
}

// searchField returns the opener if it takes text, else a field that came with the list.
func (d *dropdown) searchField() *subject {
	s := d.control()
	if s != nil && s.control != nil && isEditable(s.node) {
		return s
	}
	for _, c := range control.All(d.now.doc) {
		if !target.Field.Takes(c) || !isEditable(c.Node) {
			continue
		}
		if _, showed := d.closed[c.Node.Key()]; !showed || s != nil && s.node.Contains(c.Node) {
			return d.opener.place.subject(d.now, c.Node)
		}
	}
	return nil
}

func (d *dropdown) close(ctx context.Context) error {
	if !d.opened || len(d.options("")) == 0 || control.InRegion(d.opener.doc, d.opener.node, control.Dialog) {
		return nil
	}
	return d.run.pressKey(ctx, d.opener.place, input.Chord{Key: input.Escape})
}

func (d *dropdown) takesSeveral(option *dom.Node) bool {
	return aria.Checked(option) != aria.Unset || option.Closest(func(n *dom.Node) bool { return n.Attr("aria-multiselectable") == "true" }) != nil
}

func (d *dropdown) choose(ctx context.Context, option control.Option) error {
	err := d.run.retry(ctx, func() (*subject, error) {
		if err := d.look(ctx); err != nil {
			return nil, err
		}
		// The list may have been drawn again since the option was picked.
		options := d.options(option.Label)
		at := slices.IndexFunc(options, func(o control.Option) bool { return o.Label == option.Label && o.Value == option.Value })
		if at < 0 {
			return nil, fault.New(fault.NotFound, "the option %s went before it could be clicked", quote(option.Label)).WithHint("Try again.")
		}
		return d.opener.place.subject(d.now, options[at].Node), nil
	}, func(s *subject) error { return d.run.clickOn(ctx, s, input.Left, 1) })
	d.run.Refs.Using(d.opener.place.tab.ID, d.opener.node, option.Label)
	return err
}
