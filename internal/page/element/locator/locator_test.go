package locator

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

// parse returns a page and its element that has the attribute "it", if any.
func parse(t *testing.T, markup string) (doc *dom.Document, marked *dom.Node) {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range doc.Nodes {
		if n.HasAttr("it") {
			marked = n
		}
	}
	return doc, marked
}

// list writes a record for each name. The one that ends in "!" is marked.
func list(start, record string, names ...string) string {
	for _, name := range names {
		name, isMarked := strings.CutSuffix(name, "!")
		one := strings.ReplaceAll(record, "NAME", name)
		if isMarked {
			one = strings.Replace(one, "<button", "<button it", 1)
		}
		start += one
	}
	return start
}

func TestElementIsFoundOnAnotherVisitOrNotAtAll(t *testing.T) {
	const (
		row     = `<tr><td><a href=e>Edit</a><td>NAME<td>Open<td><button>Send</button>`
		card    = `<div class=card><h3>NAME</h3><p>Some text</p><div><button>Send</button></div></div>`
		wrapped = `<div class=x9><div><div><h3>NAME</h3></div><p>Some text</p></div><span><button>Send</button></span></div>`
		flat    = `<dt>NAME<dd><button>Send</button>`
		icons   = `<a href=e><img alt=Edit src=e.png> Edit</a> <a href=c><img alt=Copy src=c.png> Copy</a> <a href=v>View</a>`
		cells   = `<tr><td>` + icons + `<td onclick=edit()>NAME<td><button>Send</button>`
		links   = `<tr><td>` + icons + `<td><a href=p>NAME</a><td><button>Send</button>`
		buttons = `<tr><td><b role=button>Pin</b><td><b role=button>NAME</b><td><button>Send</button>`
	)
	for name, c := range map[string]struct{ saved, later string }{
		"rows in another order":    {list("<table>", row, "Ann", "Bo!"), list("<table>", row, "Bo!", "Cy", "Ann")},
		"a row that is gone":       {list("<table>", row, "Ann!", "Bo"), list("<table>", row, "Ann Lee", "Anna")},
		"the one row is another":   {list("<table>", row, "Ann!"), list("<table>", row, "Bo")},
		"cells that a click edits": {list("<table>", cells, "Ann", "Bo!"), list("<table>", cells, "Bo!", "Cy", "Ann")},
		"one row of such cells":    {list("<table>", cells, "Ann!"), list("<table>", cells, "Bo")},
		"one row of links":         {list("<table>", links, "Ann!"), list("<table>", links, "Bo")},
		"names on buttons":         {list("<table>", buttons, "Ann", "Bo!"), list("<table>", buttons, "Bo!", "Ann")},
		"one row of buttons":       {list("<table>", buttons, "Ann!"), list("<table>", buttons, "Bo")},
		"a search's match":         {list("<table>", row, "<mark>Ann</mark>!", "Bo"), list("<table>", row, "<mark>Ann</mark> Lee", "<mark>Ann</mark>a", "Jo <b>Ann</b>")},
		"a name in a match":        {list("<table>", row, "Ann Lee!", "Bo"), list("<table>", row, "<mark>Ann</mark> Lee!", "<mark>Ann</mark>")},
		"a name in two parts":      {list("<table>", row, "Lee!", "Bo"), list("<table>", row, "<span>Ann</span> <span>Lee</span>", "Bo")},
		"a name beside a badge":    {list("<table>", row, "Ann!", "Bo"), list("<table>", row, "<span>Ann</span> <span class=badge>New</span>!", "Bo")},
		"facts side by side":       {`<ul><li>Ann <button it>Send</button><li>Bo <button>Send</button>`, `<ul><li><span>Ann</span> <span>Graz</span> <button it>Send</button><li>Bo <button>Send</button>`},
		"a match in plain text":    {`<p>Bo<p><mark it>Ann</mark>`, `<p>Bo<p><mark>Ann</mark> Lee`},
		"accents part records":     {list("<table>", row, "José!", "Bo"), list("<table>", row, "Jose", "Bo")},
		"cards in new markup":      {list("", card, "Ann", "Bo!"), list("", wrapped, "Cy", "Bo!", "Ann")},
		"the last card is other":   {list("", card, "Ann", "Bo!"), list("", card, "Ann")},
		"a card lost its button":   {list("", card, "Ann", "Bo!"), list("<div class=card><h3>Bo</h3><p>Some text</p></div>", card, "Ann")},
		"records with no element":  {list("<dl>", flat, "Ann", "Bo!", "Cy"), list("<dl>", flat, "Bo!", "Cy", "Ann")},
		"a reply in a comment": {
			`<ul><li>Ann <button>Send</button><li>Bo <button it>Send</button></ul>`,
			`<ul><li>Ann <button>Send</button><ul><li>Bo <button it>Send</button></ul></ul>`,
		},
		"sections swapped": {
			`<fieldset><legend>Billing</legend><label>City <input></label></fieldset><fieldset><legend>Shipping</legend><label>City <input it></label></fieldset>`,
			`<fieldset><legend>Shipping</legend><label>City <input it></label></fieldset><fieldset><legend>Billing</legend><label>City <input></label></fieldset>`,
		},
		"fields named by what they hold": {
			`<div><input aria-label=Labels value=Labels><input it aria-label=Milestone value=Milestone></div>`,
			`<div><input it aria-label=Milestone value=Milestone><input aria-label=Labels value=Labels></div>`,
		},
		"a dialog's button is no row's": {`<dialog open><button it>Delete</button></dialog>`, `<ul><li>Ann <button>Delete</button></ul>`},
		"a link became a button":        {`<a it href=s>Save</a>`, `<button it>Save</button>`},
		"a count changed":               {`<button it>Cart (1)</button>`, `<button it>Cart (12)</button>`},
		"a number is no count":          {`<a it href=/7>Order 7</a>`, `<a href=/8>Order 8</a>`},
		"a button gained words":         {`<button it id=go>Save</button>`, `<button it id=go>Save changes</button>`},
		"a button does more":            {`<button it id=go>Save</button>`, `<button id=go>Save and delete</button>`},
		"an id went to another button":  {`<button it id=go>Save</button>`, `<button id=go>Cancel</button>`},
		"plain text":                    {`<p>Annual<p it>Ann`, `<div><span it>Ann</span></div><p>Ann Lee`},
		"one more twin":                 {`<button>Go</button><button it>Go</button>`, `<button>Go</button><button>Go</button><button>Go</button>`},
	} {
		doc, n := parse(t, c.saved)
		described := Describe(doc, n, "")
		if described == nil {
			t.Errorf("%s: the element cannot be described", name)
			continue
		}
		later, want := parse(t, c.later)
		var got *dom.Node
		if found, _ := Find(later, described.Locator); len(found) == 1 {
			got = found[0]
		}
		if got != want {
			t.Errorf("%s: %+v found an element: %v; want the marked one: %v", name, described.Locator, got != nil, want != nil)
		}
	}
}

func TestUnnamedFieldOfARowIsSelectedByItsCellAndType(t *testing.T) {
	doc, n := parse(t, `<table><tr><td>Ann<td><input type=checkbox name=a><td><input it type=text name=b>
		<tr><td>Bo<td><input type=checkbox name=a><td><input type=text name=b></table>`)

	if got := Describe(doc, n, "").Hints.By; got != `td:nth-of-type(3) input[type="text"]` {
		t.Errorf("got %s", got)
	}
}
