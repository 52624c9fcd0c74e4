//go:build unix

package main

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/page/htmlfile"
)

// shape is a page that repeats a unit, in which § stands for the unit's number.
type shape struct{ name, before, unit, after string }

var shapes = []shape{
	{"article", "<article>", `<h2>Part §</h2><p>A kettle boils water, and <b>this one</b> does so in § seconds, as <a href="/n/§">our test</a> found.</p>` +
		`<p>It was quiet, and the handle stayed cool for the whole of that time.</p>`, "</article>"},
	{"table", "<table><tr><th>Order<th>Item<th>Total<th>", `<tr><td><a href="/o/§">§</a><td>Kettle<td>$§.50<td><button>Open</button>`, "</table>"},
	{"listing", "<ul>", `<li class=card><img width=40 height=40 src="data:," alt="Kettle §"><h3><a href="/p/§">Kettle §</a></h3><span class=price>$§.99</span>` +
		`<del>$§9.00</del><p>In stock</p><button>Add to cart</button></li>`, "</ul>"},
	{"forms", "", `<form action="/f/§"><label for=n§>Name §</label><input id=n§ name=n><select name=s><option>A<option>B</select><button>Send</button></form>`, ""},
	{"one-form", "<form>", `<div>Question § <label><input type=radio name=r value=§> Yes</label><input name=t§></div>`, "<button>Send</button></form>"},
	{"links", "<p>", `<a href="/l/§">Kettle §</a>, $§ `, "</p>"},
	{"deep", "", strings.Repeat("<div class=level>", 100) + `<p>Kettle § costs $§.</p><a href="/d/§">Open</a>` + strings.Repeat("</div>", 100), ""},
	{"thread", "", strings.Repeat(`<ul><li><b>User §</b><p>I paid $§ for this kettle and would again.</p><button>Reply</button>`, 40) + strings.Repeat("</li></ul>", 40), ""},
	{"unclosed", "", `<div>Kettle § <a href="/u/§">Open</a>`, ""},
	{"select", "<label>Size <select name=size>", `<option value=§>Kettle § - $§`, "</select></label><button>Add to cart</button>"},
	{"columns", "<table><tr><th>Name<th>Price<tr>", `<td>Kettle §`, "</table>"},
	{"tables", "", `<h3>Kettle §</h3><table><tr><th>Size<th>Price<tr><td>Large<td>$§</table><dl><dt>SKU<dd>K-§</dl>`, ""},
	{"code", "<pre><code>", "<span class=k>let</span> kettle = <span class=n>§</span>\n", "</code></pre>"},
	{"widgets", "", `<x-card><template shadowrootmode=open><h3>Kettle §</h3><slot></slot></template><details><summary>More</summary>Sold out</details>` +
		`<div role=button tabindex=0 aria-labelledby=w§></div><span id=w§>Buy</span><nav><a href="/w/§">Next</a></nav></x-card>`, ""},
	{"declared", "", `<div itemscope itemtype="https://schema.org/Product"><b itemprop=name>Kettle §</b><span itemprop=price>§</span></div>` +
		`<script type="application/ld+json">{"@type":"Product","name":"Kettle §","offers":{"price":"§","priceCurrency":"USD"}}</script>` +
		`<script>window.item§ = {price: §, inStock: true}</script>`, ""},
}

// markup returns a page of about that many nodes.
func (s shape) markup(nodes int, changed bool) (string, error) {
	var sizes [2]int
	for i := range sizes {
		doc, err := htmlfile.Parse([]byte(s.repeated(i+1, false)), htmlfile.Options{})
		if err != nil {
			return "", err
		}
		sizes[i] = len(doc.Nodes)
	}
	return s.repeated(nodes/(sizes[1]-sizes[0]), changed), nil
}

func (s shape) repeated(units int, changed bool) string {
	var page strings.Builder
	page.WriteString("<!DOCTYPE html><title>Kettles</title><main><h1>Kettles</h1>" + s.before)
	for i := range units {
		number := strconv.Itoa(100_000 + i)
		if changed && i%10 == 0 {
			number = "7" + number
		}
		page.WriteString(strings.ReplaceAll(s.unit, "§", number))
	}
	return page.String() + s.after + "</main>"
}
