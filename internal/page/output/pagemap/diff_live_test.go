package pagemap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

// captures builds two pages as captures of one, in which an element keeps its ref.
func captures(t *testing.T, before, after string) (old, now *Page) {
	t.Helper()
	refs := map[dom.Key]int{}
	capture := func(markup string) *Page {
		doc := domtest.Live(t, markup)
		for _, c := range control.All(doc) {
			if refs[c.Node.Key()] == 0 {
				refs[c.Node.Key()] = len(refs) + 1
			}
		}
		return Build(doc, func(n *dom.Node) int { return refs[n.Key()] })
	}
	return capture(before), capture(after)
}

func byID(p *Page, id string) *dom.Node { return p.Doc.Root.Scope.ByID(id) }

func wantDiff(t *testing.T, changes []Change, want string) {
	t.Helper()
	if got := WriteChanges(changes, 0, hint.Wording{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDiffNamesWhatMovedAndWhereItIs(t *testing.T) {
	const card = `<div id=card><p>Mend the office printer<p>Filed by the desk<p>Due on Friday</div>`
	board := func(waiting, started string) string {
		return `<section><h2>Waiting</h2>` + waiting + `</section><section><h2>Started</h2>` + started + `</section>`
	}
	t.Run("to another column", func(t *testing.T) {
		wantDiff(t, Changes(captures(t, board(card, ""), board("", card))), `~ Mend the office printer (moved from "Waiting" to "Started")`)
	})
	t.Run("drawn again there", func(t *testing.T) {
		again := strings.Replace(card, "id=card", "id=again", 1)
		wantDiff(t, Changes(captures(t, board(card, ""), board("", again))), `~ Mend the office printer (moved from "Waiting" to "Started")`)
	})
	t.Run("between columns of one line", func(t *testing.T) {
		const card = `<b id=card draggable=true>Rent</b>`
		old, now := captures(t, `<p><i>Open</i> 1 `+card+` <button id=b>Add</button><p><i>Done</i> 0 <button id=add>Add</button>`,
			`<p><i>Open</i> 0 <button id=b>Add</button><p><i>Done</i> 1 `+card+` <button id=add>Add</button>`)
		if got := Diff(old, now, 0); !strings.Contains(got, `~ [@1 draggable Rent] (moved from "Open" to "Done")`) || strings.Contains(got, "was Open") {
			t.Error(got)
		}
	})
	for used, want := range map[string]string{"a": `~ Ann (moved after "Bob")`, "b": `~ Bob (moved before "Ann")`} {
		t.Run("the one of two that was used", func(t *testing.T) {
			old, now := captures(t, `<p id=a>Ann<p id=b>Bob<p>End`, `<p id=b>Bob<p id=a>Ann<p>End`)
			wantDiff(t, Cause{Used: byID(now, used).Key()}.Changes(old, now), want)
		})
	}
	t.Run("only read in another order", func(t *testing.T) {
		old, now := captures(t, `<p id=a>Ann<p id=b>Bob`, `<p id=b>Bob<p id=a>Ann`)
		for _, n := range []*dom.Node{byID(old, "a"), byID(now, "a"), byID(old, "b"), byID(now, "b")} {
			n.Layout = &dom.Layout{}
		}
		wantDiff(t, Changes(old, now), "")
	})
}

func TestDiffNamesTheCardThatLeftAColumnOfOneLine(t *testing.T) {
	cards := map[string]string{
		"items":      `<li id=ID>NAME <button>Advance</button></li>`,
		"draggables": `<div id=ID class=card draggable=true>NAME</div>`,
		"blocks":     `<div id=ID class=card><p>NAME</p><button>Advance</button></div>`,
	}
	board := func(card, drawing string, counted bool, columns ...string) (markup string) {
		for _, column := range columns {
			names := strings.Split(column, ",")
			if counted {
				names[0] += fmt.Sprintf(" (%d)", len(names)-1)
			}
			markup += `<section><h2>` + names[0] + `</h2><ul>`
			for _, name := range names[1:] {
				markup += strings.NewReplacer("ID", drawing+strings.ReplaceAll(name, " ", ""), "NAME", name).Replace(card)
			}
			markup += `</ul></section>`
		}
		return `<div id=board` + drawing + `>` + markup + `</div>`
	}
	moves := map[string][]string{
		`to "Doing" after "Ship beta")`:  {"Todo,Fix login,Plan it", "Doing,Ship beta,Task 2", "Done"},
		`to "Doing" before "Ship beta")`: {"Todo,Fix login,Plan it", "Doing,Task 2,Ship beta", "Done"},
		`to "Done")`:                     {"Todo,Fix login,Plan it", "Doing,Ship beta", "Done,Task 2"},
	}
	uncounted := strings.NewReplacer(" (0)", "", " (1)", "", " (2)", "", " (3)", "")
	for kind, card := range cards {
		for place, columns := range moves {
			for _, c := range []struct {
				drawing string
				counted bool
			}{{"", false}, {"", true}, {"again", false}, {"again", true}} {
				old, now := captures(t, board(card, "", c.counted, "Todo,Fix login,Task 2,Plan it", "Doing,Ship beta", "Done"), board(card, c.drawing, c.counted, columns...))
				got := "\n" + uncounted.Replace(Diff(old, now, 0))
				moved := slices.DeleteFunc(strings.Split(got, "\n"), func(line string) bool { return !strings.Contains(line, "(moved") })
				if len(moved) != 1 || !strings.Contains(moved[0], "Task 2") || !strings.HasSuffix(moved[0], `(moved from "Todo" `+place) ||
					strings.Contains(got, "\n+") || strings.Contains(got, "\n-") {
					t.Errorf("%s, %+v, %s:%s", kind, c, place, got)
				}
			}
		}
	}
}

func TestDiffRelatesOnlyWhatBelongsTogether(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"another button": {`<p><button id=a>Delete</button>`, `<p><button id=b>Send</button>`, "- [@1 button Delete]\n+ [@2 button Send]"},
		"another menu's button": {
			`<p><button>Back</button> <button id=a aria-haspopup=true>More</button>`, `<p><button>Back</button> <button id=b aria-haspopup=true>Ports</button>`,
			"+ [@3 button Ports]\n- [@2 button More]",
		},
		"a button drawn again": {`<p><button id=a>Cart (1)</button>`, `<p><button id=b>Cart (2)</button>`, "~ [@2 button Cart (2)] (was Cart (1))"},
		"a panel on one line": {
			`<p><button>Files</button> Name <button id=a>Sort</button> Modified`, `<p><button>Files</button> <button id=b>Refresh</button>`,
			"- Name [@2 button Sort] Modified\n+ [@3 button Refresh]",
		},
		"a toolbar with another first button": {
			`<p><button id=a>Info</button> <button id=x>Pin</button>`, `<p><button id=b>Help and guided tours</button> <button id=x>Pin</button>`,
			"+ [@3 button Help and guided tours]\n- [@1 button Info]",
		},
		"a sign before a text that stays": {`<p id=p><b id=x>Tea</b>`, `<p id=p><i id=i>✓✓✓✓</i> <b id=x>Tea</b>`, "+ ✓✓✓✓ Tea"},
		"a line that was split": {
			`<div><button>A</button> <b id=x>Open tabs</b> <button id=b>Close</button></div>`,
			`<div><button>A</button> <b id=x style="display:block">Open tabs</b> <button id=b>Close</button><p id=new>Help</p></div>`, "+ Help",
		},
	} {
		t.Run(name, func(t *testing.T) { wantDiff(t, Changes(captures(t, c.before, c.after)), c.want) })
	}
}

func TestMaskingIsNoChange(t *testing.T) {
	old, now := captures(t, `<p>The demo password is Kq7zx2 here`, `<p>The demo password is •••• here`)
	now.Doc.Mask = strings.NewReplacer("Kq7zx2", "••••").Replace
	wantDiff(t, Changes(old, now), "")
}

func repeated(count int, format string) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i)
	}
	return all.String()
}

func TestWhatComesInHundredsTakesALine(t *testing.T) {
	t.Run("options", func(t *testing.T) {
		list := `<p>Parts</p><div role=listbox><p role=option aria-selected=true>Bolt</p>` + repeated(200, `<p role=option>Part %d</p>`) + `</div>`
		old, now := captures(t, `<p>Parts</p>`, list)
		got := Diff(old, now, 0)
		if strings.Count(got, "\n") > 2 || !strings.Contains(got, "option Bolt selected]") || !strings.HasSuffix(got, "Part 24] … 175 more options") {
			t.Error(got)
		}
	})
	t.Run("a menu that closed", func(t *testing.T) {
		wantDiff(t, Changes(captures(t, `<p>Files</p>`+repeated(20, `<p>Item %d`), `<p>Files</p>`)), "- Item 0\n- Item 1\n- Item 2 … 17 more lines")
	})
	t.Run("tickers", func(t *testing.T) {
		old, now := captures(t, `<div id=t>`+repeated(30, `<p>Fund %d costs 1.00`)+`</div>`, `<div id=t>`+repeated(30, `<p>Fund %d costs 2.00`)+`</div><p>Saved`)
		wantDiff(t, Cause{Tickers: []*dom.Node{byID(now, "t")}}.Changes(old, now),
			"+ Saved\n~ changing by itself: Fund 0 costs 2.00; Fund 1 costs 2.00; Fund 2 costs 2.00; Fund 3 costs 2.00 … 26 more lines")
	})
	t.Run("but not what stands beside a ticker", func(t *testing.T) {
		old, now := captures(t, `<p>Open at <b id=t>10:00</b>`, `<p>Closed at <b id=t>10:01</b>`)
		if got := (Cause{Tickers: []*dom.Node{byID(now, "t")}}).Changes(old, now); len(got) != 1 || got[0].Kind != Changed {
			t.Errorf("got %+v", got)
		}
	})
}
