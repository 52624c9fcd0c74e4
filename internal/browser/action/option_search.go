package action

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// This file brings an option into a dropdown's list: by typing where there is a search field, else by scrolling.

const (
	// maxListScreens bounds the search through a list that draws only the options in view.
	maxListScreens = 60
	// minPageOptions separates a list that may be one page of many from one that is plainly whole.
	minPageOptions = 4
	// wholeList, in CSS pixels, is further than any list scrolls.
	wholeList = 1e7
)

// matches returns the options that best answer to value. Naming an option's first line counts as naming it whole.
func (d *dropdown) matches(value string) (found []control.Option, whole bool) {
	options := d.options()
	for _, option := range options {
		if d.seen[option.Label] = true; !d.pressed && repeats(option.Node) {
			d.looks[lookOf(option.Node)] = true
		}
		d.sawUnticked = d.sawUnticked || !showsTick(d.now.doc, option.Node)
	}
	if found, whole = matching(options, value); whole {
		return found, true
	}
	titled := slices.DeleteFunc(options, func(o control.Option) bool { return !sameLabel(titleOf(d.now.doc, o.Node), value) })
	if len(titled) > 0 {
		return titled, true
	}
	return found, false
}

func (d *dropdown) offers(value string) bool {
	_, whole := d.matches(value)
	return whole
}

func sameLabel(a, b string) bool {
	squeeze := func(text string) string { return strings.ReplaceAll(locale.Fold(text), " ", "") }
	return a != "" && squeeze(a) == squeeze(b)
}

// seek returns the one option that value names.
func (d *dropdown) seek(ctx context.Context, value string) (control.Option, error) {
	if !d.offers(value) && len(d.path) == 0 && d.searchField() != nil {
		found, err := d.search(ctx, value)
		if err != nil {
			return control.Option{}, err
		}
		if len(found) > 0 {
			return pick(d.opener, found, value)
		}
		if d.creator != "" {
			return control.Option{}, d.noOption(value).WithHint("It offers to make one: for that, type the text and click %s.", quote(d.creator))
		}
	}
	if len(d.seen) == 0 && d.picker != nil && d.isCombobox() && d.searchField() != nil && !d.saysExpanded() {
		// Neither a click nor typing opens a field that completes its text in place.
		if err := d.press(ctx, "Alt+ArrowDown"); err != nil {
			return control.Option{}, err
		}
	}
	offered, err := d.scrollThrough(ctx, value)
	if err != nil {
		return control.Option{}, err
	}
	if found, whole := d.matches(value); whole {
		return pick(d.opener, found, value)
	}
	if len(offered) == 0 {
		return control.Option{}, fault.New(fault.NotFound, "%s showed no options for %s", d.opener, quote(value)).
			WithHint("See what changed. If it is a plain field, use type.")
	}
	option, err := pick(d.opener, offered, value)
	if _, whole := matching(offered, value); err == nil && !whole && d.hasMoreThan(offered) {
		return option, fault.New(fault.Ambiguous, "%s is only a part of %s, and the list of %s could not be read to its end", quote(value), quote(option.Label), d.opener).
			WithHint("Give the whole label if that option is meant. Else open the list, and scroll in it.")
	}
	if err == nil && !d.offers(option.Label) {
		_, err = d.scrollThrough(ctx, option.Label)
	}
	return option, err
}

func (d *dropdown) noOption(value string) *fault.Error {
	return fault.New(fault.NotFound, "%s has no option %s", d.opener, quote(value))
}

// hasMoreThan reports whether the list states, or keeps room for, far more options than were met.
func (d *dropdown) hasMoreThan(met []control.Option) bool {
	options := d.options()
	if len(options) < minPageOptions {
		return false
	}
	first := options[0].Node
	room := float32(dom.WholeNumber(first.Attr("aria-setsize")))
	for n := first.Parent; n != nil && !n.Contains(d.picker.Box) && n.Box().Width < 2*first.Box().Width; n = n.Parent {
		room = max(room, n.Box().Height/max(first.Box().Height, 1))
	}
	const spareRows = 20 // For headings, a search field and padding.
	return room > float32(2*len(met)+spareRows)
}

// searchField returns the picker's own text field if it takes text, else one that came with the list; or nil.
func (d *dropdown) searchField() *dom.Node {
	if d.picker == nil {
		return nil
	}
	for _, c := range control.All(d.now.doc) {
		isText := c.Role == "textbox" || c.Role == "searchbox" || c.Role == "combobox"
		if !isText || !takesSearch(c.Node) || !c.Node.Visible() || c.Node == d.picker.Input {
			continue
		}
		if _, showed := d.closed[c.Node.Key()]; !showed && (!d.pressed || d.isOpen()) || d.picker.Box.Contains(c.Node) {
			return c.Node
		}
	}
	if field := d.picker.Input; field != nil && takesSearch(field) {
		return field
	}
	return nil
}

// takesSearch is false for an input that is there only for the keys, which may choose an option by its first letter.
func takesSearch(field *dom.Node) bool { return isEditable(field) && field.Attr("inputmode") != "none" }

// labelParts splits a label where it may have been put together from what a search knows.
var labelParts = lazy.Regexp(`\s*[,()–—|·:/]\s*|\s+-\s+`)

// search types the value, then its parts, and returns the options that match. If none does, the field is as it was.
func (d *dropdown) search(ctx context.Context, value string) ([]control.Option, error) {
	const maxQueries = 4
	first, _, _ := strings.Cut(value, " ")
	var queries []string
	for _, query := range slices.Concat([]string{value}, labelParts().Split(value, -1), []string{first}) {
		if query != "" && !slices.Contains(queries, query) && len(queries) < maxQueries {
			queries = append(queries, query)
		}
	}
	for _, query := range queries {
		if err := d.typeQuery(ctx, query); err != nil {
			return nil, err
		}
		if _, err := d.scrollThrough(ctx, value); err != nil {
			return nil, err
		}
		found, whole := d.matches(value)
		if whole {
			return found, nil
		}
		found, creator, err := d.withoutEchoes(ctx, found)
		if err == nil && creator != nil && query == value {
			// A value that is mistyped must not take the place of the only choice.
			if d.creator = creator.Label; d.takesSeveral() || len(d.first.Chips) == 0 && d.replaced == "" {
				return []control.Option{*creator}, d.typeQuery(ctx, query)
			}
		}
		if err == nil && len(found) > 0 && d.query != query {
			err = d.typeQuery(ctx, query)
		}
		if err != nil || len(found) > 0 {
			return found, err
		}
	}
	return nil, d.undoSearch(ctx)
}

// withoutEchoes drops the lines that only repeat the query, such as `Nothing found for Oslo`, and returns apart one
// such as `Create "Oslo"`. Unlike an option, they change when the query does, so it may leave another query in the field.
func (d *dropdown) withoutEchoes(ctx context.Context, found []control.Option) (options []control.Option, creator *control.Option, err error) {
	query := d.query
	mayEcho := func(o control.Option) bool { return strings.Index(o.Label, query) > 0 || lexicon.Create.In(o.Label) }
	if !slices.ContainsFunc(found, mayEcho) {
		return found, nil, nil
	}
	const extra = "q"
	if err := d.typeQuery(ctx, query+extra); err != nil {
		return nil, nil, err
	}
	others := labelsOf(d.options())
	for _, option := range found {
		at := slices.IndexFunc(others, func(other string) bool {
			return other != option.Label && strings.ReplaceAll(other, query+extra, query) == option.Label
		})
		if at < 0 {
			options = append(options, option)
		} else if lexicon.Create.In(strings.ReplaceAll(others[at], query+extra, " ")) && !option.Disabled {
			creator = &option
		}
	}
	return options, creator, nil
}

// typeQuery replaces the search field's text. It is not read back as type does: the list is the answer.
func (d *dropdown) typeQuery(ctx context.Context, query string) error {
	return d.use(ctx, d.searchField, func(s *subject) error {
		own, err := s.open(ctx, s.node)
		if err != nil {
			return err
		}
		return d.run.settled(ctx, s.place, func() error {
			field, err := own.Enter(ctx)
			if err != nil || field == nil {
				return retryIfGone(err)
			}
			held, err := field.Read(ctx)
			if err != nil {
				return retryIfGone(err)
			}
			if d.query == "" {
				d.replaced = held.Value
			}
			d.query, s.place.focus = query, field
			d.run.Refs.Using(s.place.tab.ID, s.node, query)
			var sent []*cdp.Pending
			// Backspace may take out a chip, and so may Delete in an empty field.
			if query == "" && strings.Trim(held.Value, "\n\u200b") != "" {
				sent = input.Press(field.Session, input.Chord{Key: input.Delete})
			}
			for _, r := range query {
				sent = append(sent, input.TypeRune(field.Session, r)...)
			}
			return s.place.await(ctx, sent...)
		})
	})
}

// undoSearch gives the search field its former text, so that leaving it chooses nothing.
func (d *dropdown) undoSearch(ctx context.Context) error {
	if d.query == "" || d.searchField() == nil {
		return nil
	}
	err := d.typeQuery(ctx, d.replaced)
	d.query = ""
	return err
}

// chooseAgain presses the option whose label a search has typed over and put back, unless the list still marks it.
// Some fields drop their choice at the first key, and then show its text all the same.
func (d *dropdown) chooseAgain(ctx context.Context) error {
	if d.pressed || !d.opened || d.replaced == "" || d.typed() != d.replaced || d.holds(d.replaced) || !d.isCombobox() {
		return nil
	}
	found, whole := d.matches(d.replaced)
	if !whole || len(found) > 1 || found[0].Disabled || isMarked(d.now.doc, found[0].Node) {
		return nil
	}
	if box := checkboxOf(d.now.doc, found[0].Node); box != nil && aria.Checked(box) == aria.True {
		return nil
	}
	d.run.note("%s was chosen again, since the search had typed over it", quote(found[0].Label))
	return d.pressOption(ctx, found[0])
}

// scrollThrough moves the list until it offers value. It returns the options that it passed.
func (d *dropdown) scrollThrough(ctx context.Context, value string) (offered []control.Option, err error) {
	met := map[string]bool{}
	// turn moves the list by its drawn options' height, some times over, and reports whether it is worth going on.
	turn := func(times float64) bool {
		before := d.options()
		offered = append(offered, slices.DeleteFunc(slices.Clone(before), func(o control.Option) bool { return met[o.Label] })...)
		for _, option := range before {
			met[option.Label] = true
		}
		if err != nil || times == 0 || d.offers(value) || len(before) < minPageOptions {
			return false
		}
		err = d.scroll(ctx, before, times)
		return err == nil && !slices.Equal(labelsOf(before), labelsOf(d.options()))
	}
	d.bisect(value, turn)
	for screens := 0; screens < maxListScreens && turn(-wholeList); screens++ {
	}
	screens := 0
	for ; screens < maxListScreens && turn(1); screens++ {
	}
	if turn(0); screens == maxListScreens && !d.offers(value) {
		d.run.note("only the first %d options of %s were looked at", len(offered), d.opener)
	}
	return offered, err
}

// bisect closes in on value while the list is in order: in growing strides until it has gone too far, then in shrinking ones.
func (d *dropdown) bisect(value string, turn func(times float64) bool) {
	stride, last, overshot := 0.5, 0, false
	for range maxListScreens / 2 {
		labels := labelsOf(d.options())
		if len(labels) == 0 || !slices.IsSortedFunc(labels, compareLabels) {
			return
		}
		direction := compareLabels(value, labels[0])
		if direction != compareLabels(value, labels[len(labels)-1]) {
			return
		}
		if overshot = overshot || direction == -last; overshot {
			stride = max(stride/2, 1)
		} else {
			stride *= 2
		}
		if last = direction; !turn(float64(direction) * stride) {
			return
		}
	}
}

// compareLabels orders labels as lists do: in any case, and "Room 9" before "Room 10".
func compareLabels(a, b string) int {
	const width = 12
	padded := func(label string) string {
		return figuresPattern().ReplaceAllStringFunc(locale.Fold(label), func(number string) string {
			return strings.Repeat("0", max(width-len(number), 0)) + number
		})
	}
	return cmp.Compare(padded(a), padded(b))
}

// scroll moves the list that holds the options. One that is no pane may still answer the wheel.
func (d *dropdown) scroll(ctx context.Context, options []control.Option, times float64) error {
	first, last := options[0].Node, options[len(options)-1].Node
	window := d.windowOf(first.AncestorWith(last))
	if window == nil || first.Layout == nil || last.Layout == nil {
		return nil
	}
	box := window.Layout.Box
	drawn := max(last.Layout.Box.Y-box.Y, last.Layout.Box.Height)
	if times < 0 {
		drawn = max(box.Y+box.Height-first.Layout.Box.Y-first.Layout.Box.Height, first.Layout.Box.Height)
	}
	distance := max(times*float64(drawn), -wholeList)
	p := d.opener.place
	var err error
	if window.Has(dom.Scrolls) {
		_, err = d.run.scrollPane(ctx, d.subject(window), element.Distance{Pixels: distance})
	} else {
		view := d.now.doc.Viewport
		top, bottom := max(box.Y, view.Y), min(box.Y+box.Height, view.Y+view.Height)
		at := input.Point{X: float64(box.X + box.Width/2 - view.X), Y: float64((top+bottom)/2 - view.Y)}
		err = d.run.settled(ctx, p, func() error { return p.await(ctx, input.Wheel(p.tab.Session(), at, input.Point{Y: distance})) })
	}
	if err != nil && !errors.Is(err, errPageChanged) {
		return err
	}
	return d.look(ctx)
}

// windowOf returns the element through which a part of the list is seen, or else the list.
func (d *dropdown) windowOf(list *dom.Node) *dom.Node {
	if list = list.Closest(func(n *dom.Node) bool { return n.Layout != nil }); list == nil {
		return nil
	}
	var clipping *dom.Node
	tallest := list.Layout.Box.Height
	for n := list; n != nil && (n == d.picker.Box || !n.Contains(d.picker.Box)); n = n.Parent {
		switch {
		case n.Has(dom.Scrolls):
			return n
		case n.Layout == nil:
		case clipping == nil && n.Layout.Box.Height > maxOptionHeight && n.Layout.Box.Height < tallest-1 && n != d.picker.Box:
			clipping = n
		default:
			tallest = max(tallest, n.Layout.Box.Height)
		}
	}
	return cmp.Or(clipping, list)
}
