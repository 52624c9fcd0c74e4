package e2e

import (
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/tab"
)

// allAnswers returns what an agent learns from the map and the logs.
func allAnswers(t *testing.T, agent *porthole.Client) string {
	t.Helper()
	answers := mustMap(t, agent, porthole.MapRequest{}).Text
	for _, kind := range []string{"actions", "console", "network"} {
		log, err := agent.Log(t.Context(), porthole.LogRequest{Kind: kind})
		if err != nil {
			t.Fatal(err)
		}
		answers += "\n" + log.Text
	}
	return answers
}

func TestPersonInAPopupOfTheSameOriginIsHeard(t *testing.T) {
	t.Parallel()
	form := func(name, colour string) string {
		return rows("", `<input type=password aria-label="`+name+` word" onchange="console.log(value)">`,
			`<select aria-label=Size><option>Small<option>Large</select>`, `<button onclick="window.close()">Close</button>`) +
			`<body bgcolor=` + colour + `>` + titleOnceDrawn(name)
	}
	agent, p := watch(t, serve(t, site{
		"/": rows("opener", `<button onclick="window.open('/direct')">Direct</button>`,
			`<button onclick="popup = window.open(''); setTimeout(() => popup.location = '/late', 700)">Late</button>`,
			`<button onclick="popup = window.open(''); setTimeout(async () => { popup.document.write(await (await fetch('/written')).text()); popup.document.close() }, 700)">Written</button>`),
		"/direct": form("direct", "red"), "/late": form("late", "lime"), "/written": form("written", "blue"),
	}), tab.Options{})
	for row, name := range []string{"direct", "late", "written"} {
		p.seesTitle("opener")
		p.clickRow(row)
		p.seesTitle(name)
		p.seesColour(row) // A click that comes before the page's picture may be dropped.
		p.clickRow(0)
		p.types("hunter2-" + name)
		p.clickRow(1)
		p.use("#list *", "Large")
		p.sees("#journal", `type "`+name+` word"`)
		answers := allAnswers(t, agent)
		wantText(t, answers, "console.log: ••••")
		wantNoText(t, answers, "hunter2")
		if count := strings.Count(agentsLog(t, agent), `type "`+name+` word"`); count != 1 {
			t.Errorf("the typing in %s is journalled %d times", name, count)
		}
		p.clickRow(2)
	}
}

func TestCodeIsMaskedHoweverThePageDrawsOrSendsIt(t *testing.T) {
	t.Parallel()
	boxes := ""
	for _, name := range "abcdef" {
		boxes += `<input name=verification_digit_` + string(name) + ` maxlength=1 style="width:100px;height:50px" oninput="nextElementSibling.focus()">`
	}
	agent, p := watch(t, serve(t, site{
		"/": rows("start",
			`<div style="position:relative;display:flex;gap:20px">`+strings.Repeat(`<div class=slot style="width:40px"></div>`, 6)+
				`<input maxlength=6 style="position:absolute;inset:0;color:transparent;background:none" oninput="draw(value)"></div>`,
			`<input aria-label="From your phone" oninput="value = value.replace(/^(\d{3})(\d)/, '$1 $2')" onchange="fetch('/check?n=' + value.replace(' ', ''))">`,
			`<input aria-label="Customer number">`, `<input type=tel aria-labelledby=phone>`, `<div>Salary <input></div>`, `<form action=/sent style="width:900px">`+boxes+`<button>Send</button></form>`,
		) + `<p id=phone>Phone</p><script>function draw(code) {
			document.querySelectorAll(".slot").forEach((slot, i) => slot.textContent = code[i] ?? ""); document.title = "slots:" + code.length }</script>`,
		"/sent": rows("sent"), "/check": "",
	}), tab.Options{})
	wantNoDigits := func(digits string) {
		t.Helper()
		text := mustMap(t, agent, porthole.MapRequest{}).Text
		if wantText(t, text, "= ***"); strings.Contains(strings.Join(strings.Fields(text), ""), digits) {
			t.Errorf("%s is in:\n%s", digits, text)
		}
	}
	p.clickRow(0)
	p.types("867")
	p.seesTitle("slots:3")
	wantNoDigits("867")
	p.types("530")
	p.seesTitle("slots:6")
	wantNoDigits("530")
	for _, text := range []string{"314159", "4821937", "5550123", "120000"} {
		p.press("Tab")
		p.types(text)
	}
	p.clickRow(5)
	p.types("2")
	p.sees("#journal", "verification_digit_a")
	wantText(t, mustMap(t, agent, porthole.MapRequest{}).Text, "4821937", "5550123", "120000")
	p.types("71828")
	p.press("Enter")
	p.seesTitle("sent")
	answers := allAnswers(t, agent)
	wantText(t, answers, "/sent?verification_digit_a=••••")
	wantNoText(t, answers, "314159", "314 159", "_b=7", "_f=8")
}

func TestCodeIsMaskedWhereThePageTakesTheKeysItself(t *testing.T) {
	t.Parallel()
	const writes = `if (/^\d$/.test(event.data ?? event.key)) { event.preventDefault(); value += event.data ?? event.key; `
	keypad := ""
	for _, digit := range "7418529630" {
		keypad += `<button style="width:40px" onclick="document.title = 'pressed'">` + string(digit) + `</button>`
	}
	agent, p := watch(t, serve(t, site{
		"/": rows("start", `<input aria-label=Code onkeydown="`+writes+`}">`, `<input aria-label=PIN onbeforeinput="`+writes+`}">`,
			`<div style="display:flex">`+keypad+`</div>`,
			`<form action=/sent>`+strings.Repeat(`<input name=d maxlength=1 style="width:70px;height:50px" onkeydown="`+writes+
				`nextElementSibling ? nextElementSibling.focus() : form.submit() }">`, 5)+`</form>`),
		"/sent": rows("sent"),
	}), tab.Options{})
	p.clickRow(0)
	p.types("314159")
	p.clickRow(1)
	p.types("8675")
	p.clickRow(2)
	p.click(100, 125)
	p.seesTitle("pressed")
	wantNoText(t, allAnswers(t, agent), "314159", "8675", `click "4"`, `click "1"`)
	p.click(30, 175)
	p.types("27182")
	p.seesTitle("sent")
	answers := allAnswers(t, agent)
	wantText(t, answers, `type "Code"`, `type "PIN"`, "click a keypad", "/sent?d=••••")
	wantNoText(t, answers, "d=7", "d=2")
}
