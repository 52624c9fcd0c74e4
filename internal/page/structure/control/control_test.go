package control_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

func list(t *testing.T, markup string, show func(*control.Control) string) string {
	t.Helper()
	var lines []string
	for _, c := range control.All(domtest.Parse(t, markup)) {
		lines = append(lines, strings.TrimSpace(show(c)))
	}
	return strings.Join(lines, "|")
}

func expect(t *testing.T, cases map[string]string, show func(*control.Control) string) {
	t.Helper()
	for markup, want := range cases {
		if got := list(t, markup, show); got != want {
			t.Errorf("%s\n got %q\nwant %q", markup, got, want)
		}
	}
}

func TestEveryActionIsListedOnce(t *testing.T) {
	expect(t, map[string]string{
		`<a href=/>Home</a><a>no</a><button hidden>no</button><input type=hidden><details><summary>More</summary><a href=/>no</a></details>`: "link Home|button More",
		`<div role=tab>One</div><div contenteditable aria-label=Body><p contenteditable>x</p></div>`:                                         "tab One|textbox Body",
		`<ul role=menu><li role=menuitem><a href=/>Docs</a></ul>`:                                                                            "link Docs",
		`<div role=combobox><input aria-label=City></div>`:                                                                                   "textbox City",
		`<input type=radio id=a hidden><label for=a style="cursor:pointer">41</label><input type=radio hidden>`:                              "radio 41",
		`<label style="cursor:pointer"><input type=checkbox style="opacity:0"><span></span> Gift</label>`:                                    "checkbox Gift",
		`<label>Photo<input type=file style="display:none"></label>`:                                                                         "button Photo",
		`<div hidden><label>no<input type=checkbox></label><input type=file></div>`:                                                          "",
		`<p>Read <span onclick=a()>the terms</span> first</p><div style="cursor:pointer"><b>Open</b></div>`:                                  "button the terms|button Open",
		`<button><span onclick=a()>Save</span></button><div onclick=a()><a href=/>Next</a></div>`:                                            "button Save|link Next",
		`<ul onclick=a()><li style="cursor:pointer">Ann<li style="cursor:pointer">Bob</ul>`:                                                  "button Ann|button Bob",
		`<div onclick=a()><div onclick=b()>Go</div></div>`:                                                                                   "button Go",
		`<div onclick=a()>Invoice 7 <button>Pay</button></div>`:                                                                              "button Invoice 7 Pay|button Pay",
		`<div role=menu aria-label=Account aria-expanded=false><p hidden><a role=menuitem>Out</a></div>`:                                     "button Account",
		`<div aria-haspopup=true>Ann<div role=menu><a role=menuitem>Out</a></div></div><span class=nav-dropdown-trigger>More</span>`:         "button Ann|menuitem Out|button More",
		`<li aria-haspopup=true><a href=/>Docs</a></li><ul role=menu aria-expanded=true><li role=menuitem>Cut</ul>`:                          "link Docs|menuitem Cut",
		`<div onmousedown=a()><table><tr><td>Bolt<td>30</table></div>`:                                                                       "",
		`<div draggable=true>Card</div>`:                                      "draggable Card",
		`<img usemap=#m src=a.png><map name=m><area href=/n alt=North></map>`: "link North",
	}, func(c *control.Control) string { return c.Role + " " + c.Name })
}

func TestNamesAreWhatAPersonWouldSay(t *testing.T) {
	expect(t, map[string]string{
		`<a href=/e><img alt=Edit> Edit</a><a href=/b>Bora Bora</a>`:                                                     "Edit|Bora Bora",
		`<label for=a>Show all</label><input type=checkbox id=a><label for=a>Show all</label>`:                           "Show all",
		`<a href=/l><span aria-label="Something is broken">bug</span></a>`:                                               "bug",
		`<a href=/c><span aria-label="12 comments">12</span></a>`:                                                        "12 comments",
		`<div><a onclick=a()>Write</a> <a onclick=a()>Preview</a></div><div><textarea name=content></textarea></div>`:    "Write|Preview|content",
		`<p class=red-a><b class=red-b><b class=red-c><button class=red-shade></button><button class=red></button>`:      "shade|red",
		`<svg><rect onclick=a() data-date=2024-03-31 data-level=2 /><rect onclick=a() data-date=2024-04-01 /></svg>`:     "date 2024-03-31, level 2|date 2024-04-01",
		`<input type=checkbox id=a><label for=a>Check all</label><select name=action><option>Drop</select>`:              "Check all|action",
		`<ul><li><span class=file tabindex=0 role=button>a.csv</span><li><span class=file tabindex=-1>b.csv</span></ul>`: "a.csv|b.csv",
	}, func(c *control.Control) string { return c.Name })
}

func TestFieldInATableIsNamedAfterItsColumn(t *testing.T) {
	const head = `<table><tr><th>Column<th>Collation<th>Operator<th>Null`
	expect(t, map[string]string{
		head + `<tr><td>city<td>latin1<td><select><option title=Equal>=</select><td><input type=checkbox value=YES></table>`: "Operator|Null",
		head + `<tr><td colspan=2>city<td><input><tr><td>Town<td><input></table>`:                                            "city|Town",
		`<table><tr><th>Name<td><input><td>Town<td><input></table>`:                                                          "Name|Town",
		`<select name=charset><option title=Armenian>armscii8</select>`:                                                      "charset",
	}, func(c *control.Control) string { return c.Name })
}

func TestUnnamedControlsGetUsefulNames(t *testing.T) {
	expect(t, map[string]string{
		`<button title=Undo></button><input placeholder=Email>`:                                            "Undo|Email",
		`<button><span class=sr-only>Close</span><i class="fa fa-times"></i></button>`:                     "Close",
		`<button><i class="fa-solid fa-lg fa-trash-can"></i></button><button class=search-icon></button>`:  "trash can|search",
		`<button><svg><title>Share</title></svg></button><button><svg><use xlink:href="s.svg#icon-cart">`:  "Share|cart",
		`<a href=/p><img src="/i/red-shoe_800x600.jpg?v=2"></a><a href="https://www.x.example/acme"></a>`:  "red shoe|x.example acme",
		`<button style="background:#d01c1c"></button><span onclick=a() style="background-color:navy">`:     "red|navy",
		`<button class="modal__close">&#xe5cd;</button><button><span aria-hidden=true>Buy</span></button>`: "close|Buy",
		`<table><tr><td>City:<td><input><tr><td>Zip<td><input></table>`:                                    "City|Zip",
		`First <input> Last <input><br><input type=checkbox> Milk <input type=checkbox> Sugar`:             "First|Last|Milk|Sugar",
		`<div><label>Size</label><div><select><option>S</select></div></div>`:                              "Size",
		`<div><div><input type=checkbox></div><div><button>Save</button></div></div>`:                      "|Save",
		`<input type=checkbox><span>I accept <a href=/>the terms</a></span>`:                               "I accept the terms|the terms",
		`<button class="t-btn t-bold"></button><button class="t-btn t-list" value=bullet></button>`:        "bold|list bullet",
		`<button><i class="fa fa-link"></i></button><button><i class="ph-bold ph-trash"></i></button>`:     "link|trash",
		`<span class=tree-list-icon onclick=a()><i class="fa fa-angle-right"></i></span>`:                  "angle right",
		`<input type=file name=photo><footer>Made by Acme</footer>`:                                        "photo",
		`<canvas id=plot onclick=a()></canvas>`:                                                            "canvas plot",
		`<form><input name=promoCode></form>`:                                                              "promo code",
		`<div><input name=a_one><label>Two</label><input></div>`:                                           "one|Two",
	}, func(c *control.Control) string { return c.Name })
}

func TestValuesAndStates(t *testing.T) {
	expect(t, map[string]string{
		`<input type=EMAIL value=a@b required><input type=password value=hunter2>`:               "input[email] a@b filled required|input[password] filled",
		`<select><option>S<option selected value=2>M</select><textarea readonly>x</textarea>`:    "select M filled|textarea x filled readonly",
		`<fieldset disabled><legend><input type=checkbox checked></legend><button></button>`:     "input[checkbox] checked|button disabled",
		`<div inert><button></button></div><div role=slider aria-valuenow=3 aria-disabled=true>`: "button blocked|div 3 filled disabled",
	}, func(c *control.Control) string {
		text := strings.TrimSpace(c.Type + " " + c.Value)
		for i, on := range []bool{c.Filled, c.Required, c.ReadOnly, c.Checked == "true", c.Disabled, c.Blocked} {
			if on {
				text += " " + []string{"filled", "required", "readonly", "checked", "disabled", "blocked"}[i]
			}
		}
		return text
	})
}

func TestActionsBelongToNamedGroups(t *testing.T) {
	const a = `<a href=/>a</a>`
	expect(t, map[string]string{
		`<header>` + a + `<nav>` + a + `</nav><form><input name=q></form></header><main>` + a + `</main>` + a: "Header|Navigation|Search Form|Main|Page",
		`<aside>` + a + `</aside><footer>` + a + `<nav aria-label=Legal>` + a + `</nav></footer>`:             "Aside|Footer|Legal",
		`<form id=f><input type=password></form><button form=f></button>`:                                     "Login Form|Login Form",
		`<form><input autocomplete=cc-number></form><form><input type=password><input type=password></form>`:  "Checkout Form|Form|Form",
		`<dialog open>` + a + `</dialog><div role=dialog aria-label="Size guide">` + a + `</div>`:             "Dialog|Size guide",
	}, func(c *control.Control) string { return c.Group.Name })
}

func TestRegionsComeFromLandmarksOrNames(t *testing.T) {
	doc := domtest.Parse(t, `<div id=siteHeader><b id=header>a</b><ul class=main-menu><li id=nav><a href=/>b</a></ul></div>
		<div class=card-header><b id=none>c</b></div><div class="has-sidebar"><div class=sidebar><b id=aside>d</b></div></div>
		<main><article><header id=main>e</header></article></main><div class=menu><b id=food>Soup</b></div><footer><b id=footer>f</b></footer>`)
	for id, want := range map[string]control.Region{"header": "header", "nav": "nav", "none": "", "food": "", "aside": "aside", "main": "main", "footer": "footer"} {
		if got := control.RegionOf(doc, domtest.ByID(t, doc, id)); got != want {
			t.Errorf("#%s is in %q", id, got)
		}
	}
	if nav := domtest.ByID(t, doc, "nav"); !control.InRegion(doc, nav, control.Header) || control.InRegion(doc, nav, control.Footer) {
		t.Error("a nav inside the header is in the header too, and nowhere else")
	}
}

func TestContextTellsRecordsApart(t *testing.T) {
	const actions = `<div class=actions><button>Edit</button><button>Delete</button></div>`
	for row, wrapper := range map[string]string{
		`<tr><td>%s<td>admin<td>` + actions:                                                                   "<table>",
		`<li><a href=/u>%s</a> admin ` + actions:                                                              "<ul>",
		`<div class=card><div><h3>%s</h3></div><p>admin</p>` + actions + `</div>`:                             "<div>",
		`<div><div>%s admin</div><div><div>` + actions + `</div></div></div>`:                                 "<main>",
		`<div class=row><div class=col><b>%s</b></div><div class=col><b>admin</b>` + actions + `</div></div>`: "<div>",
		`<li>%s admin<ul><li><button>Edit</button><li><button>Delete</button></ul></li>`:                      "<ul>",
		`<tr><td><input value="%s"><td><input value=admin><td>` + actions:                                     "<table>",
		`<div class=row><b>%s</b><div class=end><i>admin</i>` + actions + `</div></div>`:                      "<div>",
	} {
		for _, names := range [][]string{{"Ann", "Bob"}, {"Bob"}} {
			markup := "<h1>People</h1>" + wrapper
			for _, name := range names {
				markup += fmt.Sprintf(row, name)
			}
			doc := domtest.Parse(t, markup)
			all := control.All(doc)
			if got := control.Context(doc, all[len(all)-1].Node); got != "Bob admin" {
				t.Errorf("%d of %s: got %q", len(names), row, got)
			}
		}
	}
}

func TestContextOfRecordsWithNoElementOfTheirOwn(t *testing.T) {
	for _, markup := range []string{
		`<h3>Ann</h3><button>Delete</button><h3>Bob</h3><button>Delete</button>`,
		`<dl><dt>Ann<dd><button>Delete</button><dt>Bob<dd><button>Delete</button></dl>`,
		`<p><button>Delete</button> Ann<br><button>Delete</button> Bob</p>`,
	} {
		doc := domtest.Parse(t, markup)
		all := control.All(doc)
		if ann, bob := control.Context(doc, all[0].Node), control.Context(doc, all[1].Node); ann != "Ann" || bob != "Bob" {
			t.Errorf("%s: got %q and %q", markup, ann, bob)
		}
	}
}

func TestRefsOfASavedPageFollowReadingOrder(t *testing.T) {
	doc := domtest.Parse(t, `<input type=radio id=r hidden><a id=a href=/>a</a><label id=l for=r>b</label><p id=p>`)
	refs := control.Numbered(doc)
	for id, want := range map[string]int{"a": 1, "r": 2, "l": 2, "p": 0} {
		if got := refs(domtest.ByID(t, doc, id)); got != want {
			t.Errorf("#%s has ref %d, want %d", id, got, want)
		}
	}
}

func BenchmarkContextOfEveryRow(b *testing.B) {
	for _, rows := range []int{2000, 20_000} {
		markup := "<div>" + strings.Repeat(`<div class=row><input type=checkbox><span onclick=a()>Ann</span> admin <button>Delete</button></div>`, rows)
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				doc := domtest.Parse(b, markup)
				for _, c := range control.All(doc) {
					control.Context(doc, c.Node)
				}
			}
		})
	}
}
