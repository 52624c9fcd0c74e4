package identity

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/control"
)

// marked returns a page and the fingerprint of its control that has the attribute "it", if any.
func marked(t *testing.T, markup string) (*dom.Document, *Print) {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range control.All(doc) {
		if c.Node.HasAttr("it") {
			return doc, Of(doc, c.Node)
		}
	}
	return doc, nil
}

// table writes rows whose cells are parted by commas; the row that starts with * has the marked button.
func table(rows ...string) string {
	markup := "<table>"
	for _, row := range rows {
		cells, isIt := strings.CutPrefix(row, "*")
		markup += "<tr><td>" + strings.ReplaceAll(cells, ",", "<td>") + map[bool]string{true: "<td><button it>", false: "<td><button>"}[isIt] + "Delete</button>"
	}
	return markup + "</table>"
}

type change struct {
	name, before, after string
	cause               Cause
}

var used, usedRow = Cause{Used: true}, Cause{UsedRow: true}

// panels writes two parts of a layout. The first has a status and many commands that the second lacks.
func panels(status, first, second string) string {
	commands := "<button>" + strings.Join(strings.Fields("Bold Italic Quote Code Link List Table Help"), "</button><button>") + "</button>"
	return "<div><p>" + status + "</p>" + commands + first + "</div><div><p>Notes</p>" + second + "</div>"
}

// twoBars writes two bars of tabs, and then the first one's panel.
func twoBars(first, second string) string {
	return `<p role=tablist><b role=tab id=a aria-selected=true>` + first + `</b></p><p role=tablist><b role=tab aria-selected=true>` + second +
		`</b></p><div role=tabpanel aria-labelledby=a><button it>Run</button></div>`
}

func TestElementThatNowMeansSomethingElseIsNotTheSame(t *testing.T) {
	for _, c := range []change{
		{"another name", table("Ann,Admin", "*Bob,Admin"), table("Bob,Admin", "*Cat,Admin"), Cause{}},
		{"another name after its own click", table("*Ann", "Bob"), table("*Bob"), used},
		{"a longer name", table("*Ann", "Bob"), table("*Ann Marie", "Bob"), Cause{}},
		{"the same surname", table("*Smith,Bob", "Jones,Eve"), table("*Smith,Ann", "Young,Zoe"), Cause{}},
		{"only the id", table("*Order 1001,$5", "Order 1002,$5"), table("*Order 1003,$5", "Order 1002,$5"), Cause{}},
		{"a bare id", table("*1001,Coffee", "1002,Tea"), table("*1003,Coffee", "1004,Tea"), Cause{}},
		{"only the date", table("*Rent,2024-01-01"), table("*Rent,2024-02-01"), Cause{}},
		{"only the time, where that tells rows apart", table("*10:00", "10:30"), table("*10:30", "11:00"), Cause{}},
		{"only the amount, where that does", table("*Coffee,$3", "Coffee,$4"), table("*Coffee,$4"), used},
		{"Chinese names", table("*张三", "李四"), table("*李四", "王五"), Cause{}},
		{"a field's value", table("*<input value=Ann>", "<input value=Bob>"), table("*<input value=Bob>"), used},
		{"a hidden id", `<ul><li data-id=1>Draft <button it>Send</button></ul>`, `<ul><li data-id=2>Draft <button it>Send</button></ul>`, Cause{}},
		{"a flat list", `<dl><dt>Ann<dd><button>Open</button><dt>Bob<dd><button it>Open</button></dl>`, `<dl><dt>Ann<dd><button>Open</button><dt>Cat<dd><button it>Open</button></dl>`, Cause{}},
		{"cards", `<div class=c>Ann <button it>Call</button></div><div class=c>Bob <button>Call</button></div>`, `<div class=c>Bob <button it>Call</button></div>`, used},
		{"a row whose text follows its button", `<div><button it>Call</button> Ann</div><div><button>Call</button> Bob</div>`, `<div><button it>Call</button> Bob</div>`, used},
		{"another folder", `<h1>Drafts</h1>` + table("*a.txt"), `<h1>Archive</h1>` + table("*a.txt"), Cause{}},
		{"a heading's number", `<h1>Invoice 1</h1><h2>Payment</h2><button it>Pay</button>`, `<h1>Invoice 2</h1><h2>Payment</h2><button it>Pay</button>`, used},
		{"a heading in a header", `<header><h1>Bob</h1></header><main><button it>Message</button></main>`, `<header><h1>Ann</h1></header><main><button it>Message</button></main>`, Cause{}},
		{"an id in plain text", `<p>Ticket #7</p><button it>Close</button>`, `<p>Ticket #8</p><button it>Close</button>`, Cause{}},
		{"an id after the button", `<div><button it>Pay</button><p>Invoice 1</p></div>`, `<div><button it>Pay</button><p>Invoice 2</p></div>`, Cause{}},
		{"a toolbar above the view", `<button it>Pay</button><h2>Invoice 1</h2>`, `<button it>Pay</button><h2>Invoice 2</h2>`, Cause{}},
		{"a panel with no heading", `<div><p>Bob</p><button it>Delete</button></div>`, `<div><p>Ann</p><button it>Delete</button></div>`, Cause{}},
		{"a dialog's question", `<div role=dialog>Remove Bob? <button it>OK</button></div>`, `<div role=dialog>Remove Ann? <button it>OK</button></div>`, Cause{}},
		{"a form's id", `<form><input type=hidden name=id value=1><button it>Save</button></form>`, `<form><input type=hidden name=id value=2><button it>Save</button></form>`, Cause{}},
		{"the object in a label", `<button it>Open Bob</button>`, `<button it>Open Ann</button>`, used},
		{"a number in a label", `<button it>Pay invoice 1</button>`, `<button it>Pay invoice 2</button>`, used},
		{"a graver label", `<button it>Next</button>`, `<button it>Place order</button>`, used},
		{"chips that shift", `<button it>Red</button><button>Blue</button>`, `<button it>Blue</button>`, used},
		{"days of a calendar", `<button it>1</button><button>2</button>`, `<button it>29</button><button>30</button>`, Cause{}},
		{"a link's address", `<a it href=/users/1>Edit</a>`, `<a it href=/users/2>Edit</a>`, Cause{}},
		{"a link's parameter", `<a it href="/edit?u=1">Edit</a>`, `<a it href="/edit?u=2">Edit</a>`, Cause{}},
		{"the name over a chat", `<div><b>Bob Ray</b><button it>Send</button></div>`, `<div><b>Ann Lee</b><button it>Send</button></div>`, Cause{}},
		{"a form's values", `<form><input value=Bob><input value=Oslo><button it>Save</button></form>`, `<form><input value=Ann><input value=Rome><button it>Save</button></form>`, Cause{}},
		{"an invoice that was chosen", `<form><p>Invoice 1</p><button it>Pay</button></form>`, `<form><p>Invoice 2</p><button it>Pay</button></form>`, Cause{Filled: true}},
		{"a closed panel's title", accordion("Drafts", "<p>None yet</p>"), accordion("Alerts", ""), Cause{}},
		{"a flat list of icons", `Ann <button it class=icon-phone></button> Bob <button class=icon-phone></button>`, `Cat <button it class=icon-phone></button> Bob <button class=icon-phone></button>`, Cause{}},
		{"a flat list of fields", `<p><input value=Ann><button it>Call</button><input value=Bob><button>Call</button>`, `<p><input value=Bob><button it>Call</button><input value=Cat><button>Call</button>`, used},
		{"the next of a queue", `<ul><li><b>1001</b> Coffee <button it>Open</button></ul>`, `<ul><li><b>1002</b> Coffee <button it>Open</button></ul>`, usedRow},
		{"a number stepped beside Delete", table("*7", "9"), table("*8", "9"), usedRow},
		{"a day whose cell says the same", `<ul><li><button it>1</button> Free<li><button>2</button> Free</ul>`, `<ul><li><button it>29</button> Free<li><button>30</button> Free</ul>`, Cause{}},
		{"a command that large panels share", panels("Ann", "<button it>Call</button>", "<button>Call</button>"), panels("Cat", "<button it>Call</button>", "<button>Call</button>"), Cause{}},
		{"the tab of its own panel", twoBars("One", "Left"), twoBars("Two", "Left"), Cause{}},
		{"one of two records' search fields", finder("Ann", "Search flows"), finder("Cat", "Search flows"), Cause{}},
		{"a branch's name", branch("Flows", "Scales"), branch("Nodes", "Scales"), Cause{}},
		{"the number between two verdicts", queue("Approve", "17"), queue("Approve", "18"), used},
		{"the same after the other verdict", queue("Accept", "17"), queue("Accept", "18"), usedRow},
		{"the name between two verdicts", queue("Approve", "Ann"), queue("Approve", "Bob"), used},
		{"a number before a verdict", `<p>Claim</p><b>17</b><button it>Reject</button>`, `<p>Claim</p><b>18</b><button it>Reject</button>`, used},
		{"a number after both verdicts", `<button it>Approve</button><button>Reject</button> 17`, `<button it>Approve</button><button>Reject</button> 18`, used},
		{"what a toast undoes", toast("Files", "Removed Ann"), toast("Files", "Removed Bob"), Cause{}},
		{"whose messages there are none of", `<h1>No messages from Ann</h1><button it>Write</button>`, `<h1>2 messages from Bob</h1><button it>Write</button>`, used},
		{"a wrapped branch's name", wrappedBranch("Flows", ""), wrappedBranch("Nodes", ""), used},
		{"a wizard's field that keeps its id", `<input it id=f aria-label=Email>`, `<input it id=f aria-label=Phone>`, Cause{Used: true, Typed: "a@b"}},
		{"a wizard's field", `<label>Email <input it></label>`, `<label>Phone <input it></label>`, used},
	} {
		_, before := marked(t, c.before)
		_, after := marked(t, c.after)
		if Same(before, after, c.cause) || Same(before.Detached(), after, Cause{}) {
			t.Errorf("%s: taken for the same", c.name)
		}
	}
}

func TestElementWhoseSurroundingsMerelyChangeIsTheSame(t *testing.T) {
	for _, c := range []change{
		{"a toggle", `<button it>Play</button>`, `<button it>Pause</button>`, Cause{}},
		{"a count", `<button it>Cart (0)</button>`, `<button it>Cart (1)</button>`, Cause{}},
		{"a price", `<button it>Pay $10</button>`, `<button it>Pay $12</button>`, Cause{}},
		{"its own new label", `<button it>Click me</button>`, `<button it>Thanks</button>`, used},
		{"its own count", `<button it>Clicked 1 time</button>`, `<button it>Clicked 2 times</button>`, used},
		{"a second press to confirm", `<button it>Delete</button>`, `<button it>Really delete?</button>`, used},
		{"ticking times", table("*Ann,just now", "Bob,59 seconds ago"), table("*Ann,a minute ago", "Bob,2 minutes ago"), Cause{}},
		{"clocks and prices", table("*AAPL,189.20,12:00:01", "MSFT,410.10,12:00:01"), table("*AAPL,189.45,12:00:02", "MSFT,409.00,12:00:02"), Cause{}},
		{"a row's state", table("*Job A,Running"), table("*Job A,Done"), Cause{}},
		{"an edited cell", table("Ann,Admin", "*Bob,Admin"), table("Ann,Admin", "*Bob,Editor"), Cause{}},
		{"a quantity", table("*Sock,1,$9.50"), table("*Sock,2,$19.00"), used},
		{"its place", table("1,Ann", "*2,Bob"), table("*1,Bob"), Cause{}},
		{"a badge", table("*Ann", "Bob"), table("*Ann,VIP", "Bob,VIP"), Cause{}},
		{"what was typed in its row", table("*<input value=Ann>", "<input value=Bob>"), table("*<input value=Anna>", "<input value=Bob>"), Cause{Typed: "Anna"}},
		{"a counter", `<h1>Count: 0</h1><button it>Add</button>`, `<h1>Count: 1</h1><button it>Add</button>`, used},
		{"a status line", `<div><p>Nothing yet</p><button it>Save</button></div>`, `<div><p>A was clicked</p><button it>Save</button></div>`, Cause{}},
		{"a pager", `<h1>Chapter 1</h1><button it>Next</button>`, `<h1>Chapter 2</h1><button it>Next</button>`, used},
		{"a list above it", `<ul><li>Order 1</ul><button it>Add</button>`, `<ul><li>Order 2</ul><button it>Add</button>`, used},
		{"a list below it", `<button it>Delete all</button><ul><li>Order 1</ul>`, `<button it>Delete all</button><ul><li>Order 2</ul>`, Cause{}},
		{"a search's heading", `<h1>All fruit</h1><input it aria-label=Filter>`, `<h1>Results for kiwi</h1><input it aria-label=Filter>`, Cause{Used: true, Typed: "kiwi"}},
		{"an error that went", `<form><p>Card is wrong</p><button it>Pay</button></form>`, `<form><button it>Pay</button></form>`, Cause{}},
		{"what its form says of a choice", `<form><p>By post</p><button it>Pay</button></form>`, `<form><p>By courier</p><button it>Pay</button></form>`, Cause{Filled: true}},
		{"a field that the agent retyped", `<main><form><input value=Bob></form><button it>Delete</button></main>`, `<main><form><input value=Ann></form><button it>Delete</button></main>`, Cause{Typed: "Ann"}},
		{"one tidied field", `<form><input value=Bob><input value=Osl><button it>Pay</button></form>`, `<form><input value=Bob><input value=Oslo><button it>Pay</button></form>`, Cause{}},
		{"a panel whose title has an arrow", arrowed("↓", "<p>None yet</p>"), arrowed("→", ""), Cause{}},
		{"a panel that closed", accordion("Drafts", "<p>None yet</p>"), accordion("Drafts", ""), Cause{}},
		{"a stepper's number", stepper("1"), stepper("2"), Cause{}},
		{"one of two dials", dials("10"), dials("11"), usedRow},
		{"its row's votes", `<ul><li>Tea <button it>3</button><li>Jam <button>5</button></ul>`, `<ul><li>Tea <button it>4</button><li>Jam <button>5</button></ul>`, Cause{}},
		{"a panel's status", panels("Idle", "<button it>Zoom</button><button>More</button>", "<button>More</button>"), panels("Drawing", "<button it>Zoom</button><button>More</button>", "<button>More</button>"), Cause{}},
		{"a search field's results", finder("No matches found", ""), finder("Flow 1", ""), Cause{}},
		{"a branch's leaves", branch("Flows", "Scales"), branch("Flows", "Crates"), Cause{}},
		{"another bar's tab", twoBars("One", "Left"), twoBars("One", "Right"), Cause{}},
		{"the number that it raises", queue("+", "3"), queue("+", "4"), used},
		{"a zoom", queue("Zoom in", "100"), queue("Zoom in", "110"), used},
		{"a page's number", queue("Previous", "3"), queue("Previous", "2"), used},
		{"a stepper beside Buy", `<p><button>−</button> 1 <button>+</button><button it>Buy</button>`, `<p><button>−</button> 2 <button>+</button><button it>Buy</button>`, usedRow},
		{"a count beside Delete", `<p><button it>Delete</button> <b>3</b> selected`, `<p><button it>Delete</button> <b>2</b> selected`, Cause{}},
		{"a basket that fills", `<h2>Your basket is empty</h2><button it>Add</button>`, `<h2>1 item in your basket</h2><button it>Add</button>`, used},
		{"a second item", `<h2>1 item in your basket</h2><button it>Add</button>`, `<h2>2 items in your basket</h2><button it>Add</button>`, used},
		{"an inbox that empties", `<h2>1 message</h2><button it>Write</button>`, `<h2>No messages yet</h2><button it>Write</button>`, Cause{}},
		{"the view under a toast", toast("Ticket #7", "Get our news?"), toast("Ticket #8", "Get our news?"), Cause{}},
		{"a wrapped branch that opens", wrappedBranch("Flows", ""), wrappedBranch("Flows", "<li><div class=line>Scales</div>"), used},
		{"a section that its heading folds", folding("<p>The payload</p>"), folding(""), used},
		{"a block that is typed in", `<p it id=b contenteditable aria-label="Paragraph block">Hi</p>`, `<p it id=b contenteditable aria-label="Empty block; start writing"></p>`, Cause{Used: true, Typed: "Note"}},
		{"a tracking parameter", `<a it href=/a>Read</a>`, `<a it href="/a?utm=1">Read</a>`, Cause{}},
	} {
		_, before := marked(t, c.before)
		_, after := marked(t, c.after)
		if !Same(before, after, c.cause) {
			t.Errorf("%s: taken for something else", c.name)
		}
	}
}

func queue(verb, subject string) string {
	return `<div><button it>` + verb + `</button> <span>` + subject + `</span> <button>Skip</button></div>`
}

func toast(view, says string) string {
	return `<p>` + view + `</p><div class=app-toast><p>` + says + `</p><p><button it>Undo</button></div>`
}

// wrappedBranch writes a tree whose lines are buttons that hold their arrows.
func wrappedBranch(name, leaves string) string {
	line := func(name, mark string) string {
		return `<div class=line onclick=pick()><button ` + mark + ` class=icon-angle></button>` + name + `</div>`
	}
	return `<ol><li><div>` + line(name, "it") + `<ol>` + leaves + `</ol></div><li><div>` + line("Help", "") + `</div></ol>`
}

func folding(body string) string {
	return `<div><p>Sends a message.</p><h3><a it href=#>Inputs</a></h3>` + body + `<h3>Details</h3><p>More</p><h3><a href=#>Inputs</a></h3><p>The action</p></div>`
}

func accordion(title, body string) string {
	return `<ul><li><h2><button>` + title + `</button></h2><button it>Up</button>` + body + `<li><h2><button>News</button></h2><button>Up</button></ul>`
}

func arrowed(arrow, body string) string {
	return strings.Replace(accordion("Drafts", body), "<button>", `<button aria-label="`+arrow+` Drafts">`, 1)
}

// finder writes two panels that look like records. The second one's field may have the same name as the first one's.
func finder(results, other string) string {
	return `<ul><li><input it placeholder="Search flows"><p>` + results + `</p><li><input placeholder="` + other + `"><p>Nodes</p></ul>`
}

func branch(name, leaf string) string {
	return `<ol><li><p class=line><button it class=icon-angle></button><button>` + name + `</button></p><ol><li><p class=line>` + leaf +
		`</ol><li><p class=line><button class=icon-angle></button><button>Help</button></p><ol><li><p class=line>Index</ol></ol>`
}

func stepper(value string) string {
	return `<p>Adults <span><input value=` + value + `><button it class=icon-arrow></button><button class=icon-arrow></button></span></p>`
}

func dials(hour string) string {
	return `<div><div><button it>Up</button><p>` + hour + `</p></div><div><button>Up</button><p>30</p></div></div>`
}

func TestRowIsComparedWithItselfWhenANamesakeComesOrGoes(t *testing.T) {
	same := func(before, after string) bool {
		prints := [2]*Print{}
		for i, markup := range []string{before, after} {
			doc := domtest.Live(t, markup)
			prints[i] = Of(doc, doc.Root.Scope.ByID("it"))
		}
		return Same(prints[0], prints[1], Cause{})
	}
	part := func(title, button string) string {
		return `<div><p>` + title + `</p><div>Tools <button ` + button + `</button></div></div>`
	}
	alone, withNamesake := part("Palette", "id=it>Search")+`<div><p>Info</p></div>`, part("Palette", "id=it>Search")+part("Help", ">Search")
	if !same(alone, withNamesake) || !same(withNamesake, alone) {
		t.Error("a change in the next section retired the ref")
	}
	ann, bobAndAnn := part("Ann", "id=it>Call"), part("Bob", "id=it>Call")+part("Ann", ">Call")
	if same(ann, bobAndAnn) || same(bobAndAnn, ann) {
		t.Error("Ann was taken for Bob")
	}
	flat := func(name, more string) string {
		return `<main><h1>Staff</h1>` + name + ` <button id=it>Call</button> Open all week <b>Desk</b> <i>Floor</i> <u>Room</u> ` + more + `<a href=/all>All</a></main>`
	}
	if !same(flat("Ann", ""), flat("Ann", "Bob <button>Call</button>")) {
		t.Error("a namesake further down retired the ref")
	}
	if same(flat("Ann", ""), flat("Bob", "Ann <button>Call</button>")) {
		t.Error("without rows, Ann was taken for Bob")
	}
}

func TestCardKeepsItsMeaningInAnotherColumn(t *testing.T) {
	const card = `<li id=card>Write docs <button id=it>Advance</button>`
	board := func(todo, doing string) *Print {
		doc := domtest.Live(t, `<section><h2>Todo `+todo+`</ul></section><section><h2>Doing `+doing+`</ul></section>`)
		return Of(doc, doc.Root.Scope.ByID("it"))
	}
	if !Same(board("(1)</h2><ul>"+card, "(0)</h2><ul>"), board("(0)</h2><ul>", "(1)</h2><ul>"+card), used) {
		t.Error("the counts in the headings retired the ref")
	}
}

func TestViewCannotChangeByWayOfLoading(t *testing.T) {
	_, first := marked(t, `<p>Ticket #7</p><button it>Close</button>`)
	_, blank := marked(t, `<p>Loading</p><button it>Close</button>`)
	_, second := marked(t, `<p>Ticket #8</p><button it>Close</button>`)
	if Same(first, blank, Cause{}) && Same(blank.After(first), second, Cause{}) {
		t.Error("ticket 8 was taken for ticket 7")
	}
	_, first = marked(t, queue("Approve", "17"))
	_, blank = marked(t, queue("Approve", "Loading"))
	_, second = marked(t, queue("Approve", "18"))
	if Same(first, blank, used) && Same(blank.After(first), second, used) {
		t.Error("18 was taken for 17")
	}
}

func TestSuccessorIsTheOneClearMatchOrNone(t *testing.T) {
	for _, c := range []change{
		{name: "restyled", before: `<button it id=a class=x>Save</button>`, after: `<button>Cancel</button><p><button it class=y>Save</button>`},
		{name: "moved in its list", before: table("Ann", "*Bob"), after: table("*Bob", "Cat", "Ann")},
		{name: "reworded, with its id", before: `<button it id=go>Send</button>`, after: `<button it id=go>Send message</button>`},
		{name: "its row went", before: table("Ann", "*Bob"), after: table("Ann")},
		{name: "two alike now", before: `<button it>Save</button>`, after: `<button>Save</button><button>Save</button>`},
		{name: "two alike before", before: table("*Bob", "Bob"), after: table("Bob")},
		{name: "another amount", before: `<button it id=p>Pay $5</button>`, after: `<button id=p>Pay $500</button>`},
		{name: "its opposite", before: `<button it id=p>Play</button>`, after: `<button id=p>Pause</button>`},
		{name: "a dialog's", before: `<button it>Delete</button>`, after: `<div role=dialog><button>Delete</button></div>`},
		{name: "another panel's", before: `<div>Profile <button it>Save</button></div>`, after: `<div>Billing <button>Save</button></div>`},
	} {
		_, old := marked(t, c.before)
		doc, wanted := marked(t, c.after)
		var got *Print
		if found := Successor(doc, old.Detached(), func(*control.Control) bool { return true }); found != nil {
			got = Of(doc, found.Node)
		}
		if got != wanted {
			t.Errorf("%s: got %+v, want %+v", c.name, got, wanted)
		}
	}
}
