package control_test

import (
	"testing"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

func markedState(c *control.Control) string {
	switch {
	case c.Checked == aria.True:
		return "checked"
	case c.Selected:
		return "selected"
	case c.Current:
		return "current"
	}
	return "-"
}

// row writes buttons of which the last has a class of its own.
func row(last, others string, names ...string) (markup string) {
	for i, name := range names {
		if i == len(names)-1 {
			others = last
		}
		markup += `<button class="` + others + `">` + name + `</button>`
	}
	return markup
}

func TestStateThatOnlyAClassShowsIsRead(t *testing.T) {
	expect(t, map[string]string{
		`<button>S</button><button class=selected>M</button>`:                                                    "-|selected",
		`<button class="chip chip--selected">S</button><button class="chip chip--selected">M</button>`:           "selected|selected",
		`<button class="Tab_tab__a1 Tab_active__x7f2q">One</button><button class=Tab_tab__a1>Two</button>`:       "selected|-",
		`<ul><li class=active><a href=/a>Home</a><li><a href=/b>Shop</a></ul>`:                                   "current|-",
		`<button class="t on">S</button><button class=t>M</button>`:                                              "selected|-",
		`<p>A post</p><button class="like active">Like (3)</button>`:                                             "selected",
		row("t bg-blue-600 text-white", "t", "Small", "Medium", "Large"):                                         "-|-|selected",
		row("px-2 border-blue-500 text-blue-600", "px-2 border-transparent", "Day", "Week", "Month"):             "-|-|selected",
		`<button data-checked>Milk</button><button>Tea</button>`:                                                 "checked|-",
		`<div role=listbox><p role=option><i>✓</i> Red<p role=option><i style="visibility:hidden">✓</i> Blue`:    "checked|-",
		`<div role=listbox><p role=option class="item active">Red<p role=option class="item is-selected">Blue`:   "-|selected",
		`<button class="b checked" aria-pressed=true>Bold</button><button class=b aria-pressed=false>I</button>`: "-|-",
	}, markedState)
}

func TestClassThatOnlySoundsLikeAStateIsNotRead(t *testing.T) {
	expect(t, map[string]string{
		`<button class="b add-on">One</button><button class=b>Two</button>`:                                "-|-",
		`<button class=active>Watch the film</button>`:                                                     "-",
		row("t bg-blue-600 text-white", "t", "Preview", "Draft", "Publish"):                                "-|-|-",
		row("t bg-blue-600 text-white", "t", "Features", "Pricing", "Get started"):                         "-|-|-",
		row("t bg-blue-600 px-4", "t", "Features", "Pricing", "Demo"):                                      "-|-|-",
		row("btn btn-primary", "btn btn-secondary", "Small", "Medium", "Large"):                            "-|-|-",
		row("t border-r", "t", "Day", "Week", "Month"):                                                     "-|-|-",
		row("t bg-blue-600", "t bg-white", "Small", "Large"):                                               "-|-",
		`<button class=active>Alone</button>`:                                                              "-",
		`<button class="b delete-selected">Delete</button><button class=b>Add</button>`:                    "-|-",
		`<button class="b active:scale-95">One</button><button class=b>Two</button>`:                       "-|-",
		`<button class="b not-selected">One</button><button class="b inactive">Two</button>`:               "-|-",
		`<button class="b active">One</button><button class="b active">Two</button>`:                       "-|-",
		`<a href=/a class="slide active">One</a><a href=/b class=slide>Two</a>`:                            "-|-",
		`<button class="b active" aria-expanded=true>File</button><button class=b>Edit</button>`:           "-|-",
		`<button class="b active" role=tab aria-selected=false>One</button><button class=b>Other</button>`: "-|-",
	}, markedState)
}
