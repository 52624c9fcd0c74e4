package pagemap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/seeded"
)

func TestDiffSaysWhatChanged(t *testing.T) {
	long := strings.Repeat("Some words that stay. ", 20)
	for name, c := range map[string]struct{ before, after, want string }{
		"nothing": {`<p>Hi <a href=/a>there</a>`, `<div>Hi <a href=/a class=x>there</a></div>`, ""},
		"toast":   {`<p>Shop`, `<p>Shop<p role=status>Added to cart`, "+ Added to cart"},
		"went":    {`<ul><li>Ann<li>Bob</ul>`, `<ul><li>Ann</ul>`, "- Bob"},
		"text":    {`<p>Your total is $10 today`, `<p>Your total is $20 today`, "~ Your total is $20 today (was $10)"},
		"value":   {`<input aria-label=Email>`, `<input aria-label=Email value=a@b.example>`, "~ [@1 textbox Email = a@b.example] (was empty)"},
		"state in a row": {
			`<table><tr><td>Buy milk<td><input type=checkbox aria-label=Done></table>`,
			`<table><tr><td>Buy milk<td><input type=checkbox aria-label=Done checked></table>`,
			"~ Buy milk: [@1 checkbox Done checked] (was unchecked)",
		},
		"header": {
			`<header><button>Cart (0)</button></header><p>Shop`, `<header><button>Cart (1)</button></header><p>Shop`,
			"~ header: [@1 button Cart (1)] (was Cart (0))",
		},
		"long text": {
			"<p>" + long + "Five left. " + long, "<p>" + long + "Four left. " + long,
			"~ …words that stay. Some words that stay. Some words that stay. Four left. Some words that stay. Some words that stay. Some words… (was Five)",
		},
		"in brackets":      {`<p>Cart (2 items) for Ann`, `<p>Cart (4 items) for Ann`, "~ Cart (4 items) for Ann (was Cart (2 items) for Ann)"},
		"between controls": {`<button>Go on</button> <button>Stop</button>`, `<button>Go on</button> or <button>Stop</button>`, "~ [@1 button Go on] or [@2 button Stop]"},
		"order":            {`<p>Ann<p>Bob<p>Cy`, `<p>Cy<p>Ann<p>Bob`, `~ Cy (moved before "Ann")`},
		"title":            {`<title>Inbox</title><p>Mail`, `<title>Inbox (1)</title><p>Mail`, "~ Title: Inbox (1)"},
		"opened among controls": {
			`<div><button>Help with your order</button> <button>Save</button></div>`, `<div><button>Help with your order</button><p>Ask us</p><button>Save</button></div>`, "+ Ask us",
		},
		"closed among controls": {
			`<div><button aria-expanded=true>Help with your order</button><p>Ask us</p><button>Save</button></div>`, `<div><button>Help with your order</button> <button>Save</button></div>`,
			"- Ask us\n~ [@1 button Help with your order] (was expanded)",
		},
		"dialog": {
			`<p>Files`, `<p>Files</p><dialog open><p>Delete it?</p><button>Yes</button></dialog>`,
			"dialog:\n+   Delete it?\n+   [@1 button Yes]",
		},
	} {
		if got := Diff(build(t, c.before), build(t, c.after), 0); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func orders(shipped int) string {
	var html strings.Builder
	for i := 1; i <= 1000; i++ {
		fmt.Fprintf(&html, "<tr><td>Order number %d<td>%s<td><button>Open</button>", i, map[bool]string{true: "shipped", false: "packed"}[i == shipped])
	}
	return "<table><tr><th>Order<th>State<th>" + html.String()
}

func TestDiffSeesAChangeInAFoldedRow(t *testing.T) {
	if got := Diff(build(t, orders(0)), build(t, orders(777)), 0); got != "~ | Order number 777 | shipped | [@777 button Open] | (was packed)" {
		t.Error(got)
	}
}

func TestRerenderWithTheSameContentOnlyGivesTheNewRefs(t *testing.T) {
	before := build(t, orders(0))
	numbered := control.Numbered(before.Doc)
	after := Build(before.Doc, func(n *dom.Node) int { return numbered(n) + 1000 })
	if got := Diff(before, after, 0); got != "~ same content, new refs: @1-1000 → @1001-2000" {
		t.Error(got)
	}
}

func TestControlThatWasDrawnAgainStillSaysWhatItWas(t *testing.T) {
	after := build(t, `<input type=checkbox aria-label="Walk the dog" checked>`).Doc
	got := Diff(build(t, `<input type=checkbox aria-label="Walk the dog">`), Build(after, func(*dom.Node) int { return 14 }), 0)
	if !strings.Contains(got, "[@14 checkbox Walk the dog checked]") || strings.Contains(got, "(was Walk") {
		t.Error(got)
	}
}

func TestDiffSeesAChangePastWhatAValueShows(t *testing.T) {
	start := "<textarea>" + strings.Repeat("word ", 100)
	if Diff(build(t, start+"one</textarea>"), build(t, start+"two</textarea>"), 0) == "" {
		t.Error("no change was reported")
	}
}

// editedPages returns a page and the same with blocks dropped, added and shuffled.
func editedPages(t *rapid.T) (before, after *Page) {
	maker := &pageMaker{t: t}
	old := maker.blocks()
	now := slices.DeleteFunc(slices.Clone(old), func(string) bool { return rapid.IntRange(0, 4).Draw(t, "drop") == 0 })
	now = slices.Insert(now, rapid.IntRange(0, len(now)).Draw(t, "at"), maker.block(0))
	if rapid.Bool().Draw(t, "shuffle") {
		now = rapid.Permutation(now).Draw(t, "order")
	}
	return build(t, strings.Join(old, "")), build(t, strings.Join(now, ""))
}

func TestEditsAppliedToTheOldMapGiveTheNew(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		before, after := editedPages(t)
		lines, list := texts(before.Lines, exactKey), newComparison(before, after, Cause{}).edits()
		for _, e := range list {
			if e.old >= 0 {
				lines[e.old] = ""
			}
		}
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
		for _, e := range list {
			if e.new >= 0 {
				lines = slices.Insert(lines, e.new, exactKey(&after.Lines[e.new]))
			}
		}
		if want := texts(after.Lines, exactKey); !slices.Equal(lines, want) {
			t.Fatalf("got %q\nwant %q", lines, want)
		}
	})
}

func TestDiffFitsAnyBudget(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		before, after := editedPages(t)
		budget := rapid.IntRange(1, 1500).Draw(t, "budget")
		if text := Diff(before, after, budget); text == "" || tokens.Count(text) > budget {
			t.Fatalf("%d tokens:\n%s", tokens.Count(text), text)
		}
		options := Options{Budget: budget + 150, Format: rapid.SampledFrom([]string{"text", "xml"}).Draw(t, "format")}
		m, err := after.RenderDiff(before, options)
		if err != nil || tokens.Count(m.Text) != m.Tokens || m.Tokens > options.Budget || options.Format == "xml" && wellFormed(m.Text) != nil {
			t.Fatalf("%v: %+v", err, m)
		}
	})
}

func TestCompareListsActionsByRef(t *testing.T) {
	before, after := build(t, `<button>A</button><button>B</button>`), build(t, `<button>A</button><button disabled>B</button><a href=/c>C</a>`)
	delta := Compare(before, after)
	if len(delta.Changed) != 1 || delta.Changed[0].Current.State != "disabled" || delta.Changed[0].Previous.State != "" ||
		len(delta.Appeared) != 1 || delta.Appeared[0].Href != "https://shop.example/c" || len(Compare(after, before).Disappeared) != 1 {
		t.Errorf("got %+v", delta)
	}
}

func TestChangeSaysWhatItWasAndWhatItIs(t *testing.T) {
	got := Changes(build(t, `<title>Cart</title><input aria-label=Count value=1>`), build(t, `<title>Paid</title><input aria-label=Count value=2>`))
	if len(got) != 2 || got[0].Kind != NewTitle || got[0].Values[0] != (Value{"Cart", "Paid"}) {
		t.Fatalf("got %+v", got)
	}
	if c := got[1]; c.Kind != Changed || len(c.Refs) != 1 || c.Values[0].Before != "1" || !strings.Contains(c.Values[0].After, "2") {
		t.Errorf("got %+v", c)
	}
}
