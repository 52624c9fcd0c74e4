package target

import (
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func parse(t *testing.T, markup string) *dom.Document {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func idsOf(nodes []*dom.Node) string {
	var ids []string
	for _, n := range nodes {
		ids = append(ids, n.Attr("id"))
	}
	return strings.Join(ids, " ")
}

func TestFindGivesTheBestMatchesAndNoOthers(t *testing.T) {
	const flat = `<dl><dt>Ann<dd><button id=a>Open</button><dt>Bob<dd><button id=b>Open</button><dt>Cat<dd>none</dl>`
	for _, c := range []struct {
		markup string
		query  Query
		want   string
	}{
		{`<button id=a>Delete</button><button id=b>Soft delete</button>`, Query{Text: "delete"}, "a"},
		{`<a id=a href=1>Row 1 open</a><a id=b href=2>Row 12 open</a>`, Query{Text: "Row 1"}, "a"},
		{`<a id=b href=2>Row 12</a>`, Query{Text: "Row 1"}, ""},
		{`<button id=a>Don't save</button><button id=b>Do not save</button>`, Query{Text: "Save"}, ""},
		{`<button id=a>Don’t allow</button><button id=b>Allow once</button>`, Query{Text: "allow"}, "b"},
		{`<button id=a>不同意</button><button id=b>同意并继续</button>`, Query{Text: "同意"}, "b"},
		{`<button id=a>Knot guide</button>`, Query{Text: "guide"}, "a"},
		{`<button id=a>加入购物车</button>`, Query{Text: "购物车"}, "a"},
		{`<h1>Sign in</h1><button id=a>Sign in</button>`, Query{Text: "Sign in"}, "a"},
		{`<button id=a aria-label="Close dialog">X</button>`, Query{Text: "X"}, "a"},
		{`<button id=a hidden>Save</button>`, Query{Text: "Save"}, ""},
		{`<button id=a>Save</button><button id=b disabled>Save</button>`, Query{Text: "Save"}, "a b"},
		{`<button>Search</button><input id=a placeholder="Search the shop">`, Query{Text: "Search", Kind: Field}, "a"},
		{`<label>Email* <input id=a></label><label>Email again <input id=b></label>`, Query{Text: "Email", Kind: Field}, "a"},
		{`<div>City<br><input id=a><br>Zip<br><input id=b></div>`, Query{Text: "Zip", Kind: Field}, "b"},
		{`<div><input id=a placeholder=" "><label>City</label></div><div><input id=b placeholder=" "><label>Zip</label></div>`, Query{Text: "City", Kind: Field}, "a"},
		{`<input id=a aria-label="Replace with what" placeholder=Replace><button id=b>Replace</button>`, Query{Text: "Replace"}, "b"},
		{`<p><input id=a type=range aria-label=Volume value=20><input id=b type=number aria-label=Volume value=20>`, Query{Text: "Volume", Kind: Field}, "a"},
		{`<div><b id=a onclick=f()>Pear</b><label>Fruit</label></div><div><b id=b onclick=f()>Pear</b><label>Snack</label></div>`, Query{Text: "Fruit", Kind: Choice}, "a"},
		{`<p><span>Alerts</span><input id=a type=checkbox><span>News</span><input id=b type=checkbox>`, Query{Text: "News", Kind: Checkable}, "b"},
		{`<p>Colours: <input id=a type=checkbox> Red <input id=b type=checkbox> Green`, Query{Text: "Red", Kind: Checkable}, "a"},
		{`<p>Send <input id=a type=checkbox> weekly <input id=b>`, Query{Text: "weekly", Kind: Checkable}, "a"},
		{`<h2 id=h>Address</h2><label>Street <input id=a></label>`, Query{Text: "Address", Kind: Field}, "h"},
		{`<fieldset><legend>Billing</legend><input id=a aria-label=Zip></fieldset><fieldset><legend>Shipping</legend><input id=b aria-label=Zip></fieldset>`,
			Query{Text: "Zip", Within: "Shipping", Kind: Field}, "b"},
		{`<form aria-label=Login><button id=a>Go</button></form><form aria-label=Join><button id=b>Go</button></form>`, Query{Text: "Go", Within: "join"}, "b"},
		{`<table><tr><td>Bob<td>Lee<td><button id=a>Go</button><tr><td>Bob<td>Ray<td><button id=b>Go</button></table>`, Query{Text: "Go", Within: "Bob Ray"}, "b"},
		{`<table><tr><td>Bob<td>Lee<td><button id=a>Go</button><tr><td>Bob<td>Ray<td><button id=b>Go</button></table>`, Query{Text: "Go", Within: "Bob"}, "a b"},
		{`<p>Bob was deleted</p><ul><li>Ann <button id=a>Delete</button></ul>`, Query{Text: "Delete", Within: "Bob"}, ""},
		{`<main><p>Deleted Bob</p><div><div class=r>Ann <button id=a>Delete</button></div></div></main>`, Query{Text: "Delete", Within: "Bob"}, ""},
		{`<ul><li>Ann <button id=a>Reply</button><ul><li>Bob <button id=b>Reply</button></ul></ul>`, Query{Text: "Reply", Within: "Ann"}, "a"},
		{`<div>Ann <button id=a>Open</button><br>Bob <button id=b>Open</button></div>`, Query{Text: "Open", Within: "Bob"}, "b"},
		{`<a id=a href=1>Boards 3</a><b id=b>Boards</b>`, Query{Text: "Boards"}, "b"},
		{`<a id=a href=1><b>Boards</b> 3</a><h1>Boards</h1>`, Query{Text: "Boards"}, "a"},
		{`<a id=a href=1><b>Boards</b> 3</a><p id=b>Boards</p>`, Query{Text: "Boards"}, "a b"},
		{`<button id=a title=Depot>Marker</button>`, Query{Text: "Depot"}, "a"},
		{`<p id=a>` + strings.Repeat("<i>n</i><i>+</i>", 6) + `<i>k</i><i>.</i><i>size</i>`, Query{Text: "+k.size"}, "a"},
		{`<table><tr><th>Pick<th>Name<tr><td><input type=checkbox id=a aria-label=Pick><td><p><b><i><u>Bolt</u></i></b><tr><td><input type=checkbox aria-label=Pick><td>Nut</table>`,
			Query{Text: "Bolt", Kind: Checkable}, "a"},
		{`<ul id=a aria-label=Speed><li><button aria-pressed=true>Slow</button><li><button aria-pressed=false>Fast</button></ul>`, Query{Text: "Speed", Kind: Choice}, "a"},
		{`<a id=a aria-label="March 4, 2025">4</a><a aria-label="April 4, 2025">4</a>`, Query{Text: "March 4, 2025"}, "a"},
		{`<div><label>Guests</label><button>Less</button><input id=a aria-label="counter value"></div><input>`, Query{Text: "Guests", Kind: Field}, "a"},
		{flat, Query{Text: "Open", Within: "Bob"}, "b"},
		{flat, Query{Text: "Open", Within: "Cat"}, ""},
	} {
		if got := idsOf(Find(parse(t, c.markup), c.query)); got != c.want {
			t.Errorf("%+v in %s: got %q, want %q", c.query, c.markup, got, c.want)
		}
	}
}

func TestSelectorsReachIntoShadowRoots(t *testing.T) {
	doc := parse(t, `<x-box><template shadowrootmode=closed><b id=in></b><slot></slot></template><i id=slotted></i></x-box>`)
	for selector, want := range map[string]string{"b": "in", "x-box b": "in", "x-box > i": "slotted", "u": ""} {
		if found, err := Select(doc, selector); err != nil || idsOf(found) != want {
			t.Errorf("%s: got %q and %v, want %q", selector, idsOf(found), err, want)
		}
	}
	if _, err := Select(doc, "(("); !fault.Is(err, fault.BadRequest) {
		t.Errorf("got %v for a broken selector", err)
	}
}
