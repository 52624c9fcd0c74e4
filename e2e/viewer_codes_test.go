package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
)

// repeatNumbered repeats markup, with # replaced by 1, 2 and so on.
func repeatNumbered(count int, markup string) (all string) {
	for i := range count {
		all += strings.ReplaceAll(markup, "#", fmt.Sprint(i+1))
	}
	return all
}

func TestSecretIsInNoAnswerWhereverItIsEntered(t *testing.T) {
	t.Parallel()
	// A page calls send once it has all that the person enters.
	const start = `<!doctype html><meta charset=utf-8><style>body{margin:0} body>*,form{display:flex} input,select,button{width:50px;height:50px;box-sizing:border-box}
		.wide{width:300px;height:50px}</style><script>
		const send = (query) => fetch("/sent?" + query).then(() => document.title = "sent")
		function next(box) {
			const all = [...box.form], after = all[all.indexOf(box) + 1]
			if (box.value.length >= box.maxLength) after ? after.focus() : send(new URLSearchParams(new FormData(box.form)))
		}
		function draw(code) {
			document.querySelectorAll("span").forEach((slot, i) => slot.textContent = code[i] ?? "")
			if (code.length == 4) send("n=" + code)
		}</script><body>`
	types := func(text string) func(*person) { return func(p *person) { p.click(25, 25); p.types(text) } }
	inserts := func(p *person) { p.click(25, 25); p.await(input.Insert(p.tab.Session(), "G-738291")...) }
	keypad := func(p *person) {
		for _, digit := range []float64{7, 3, 8, 2} {
			p.click(50*digit-25, 25)
		}
	}
	pad := func(onclick string) string {
		return `<div onclick="` + onclick + `">` + repeatNumbered(9, `<button>#</button>`) + `<button>0</button></div>`
	}
	for name, c := range map[string]struct {
		page          string
		enter         func(*person)
		hidden, shown []string
	}{
		"two groups of wrapped boxes": {
			page:  `<form>` + strings.Repeat(`<div style="display:flex">`+strings.Repeat(`<div><div><div><input name=d maxlength=1 oninput="next(this)"></div></div></div>`, 3)+`</div>`, 2) + `</form>`,
			enter: inserts, hidden: []string{"= 7", "= 1", "d=7", "d=1"}, shown: []string{"/sent?d=••••"},
		},
		"halves": {
			page:  `<form>` + repeatNumbered(2, `<input name=h# maxlength=3 oninput="next(this)">`) + `</form>`,
			enter: inserts, hidden: []string{"= 738", "= 291", "=738", "=291"},
		},
		"a component for each box": {
			page: `<div>` + strings.Repeat(`<x-box oninput="nextElementSibling ? nextElementSibling.focus() : send('')">`+
				`<template shadowrootmode=open shadowrootdelegatesfocus><input maxlength=1 style="width:50px;height:50px"></template></x-box>`, 4) + `</div>`,
			enter: types("7382"), hidden: []string{"= 7", "= 2"},
		},
		"three letters of a password": {
			page:  `<form>` + repeatNumbered(3, `<input type=password name=c# maxlength=1 oninput="next(this)">`) + `</form>`,
			enter: types("QZX"), hidden: []string{"=Q", "=Z", "=X"},
		},
		"quantities": {
			page:  `<div><input aria-label=S><input aria-label=M oninput="send('')"><input aria-label=L><input aria-label=XL></div>`,
			enter: func(p *person) { types("7")(p); p.press("Tab"); p.types("3") }, shown: []string{"S = 7", "M = 3"},
		},
		"a corrected code": {
			page:  `<input class=wide aria-label=Code oninput="if (value.length == 6) (value.endsWith(4) ? send : (q) => fetch('/sent?' + q))('n=' + value)">`,
			enter: func(p *person) { types("738291")(p); p.press("Backspace"); p.types("4") }, hidden: []string{"73829"},
		},
		"a telephone's field with no label": {
			page:  `<input class=wide type=tel oninput="if (value.length == 6) send('n=' + value)">`,
			enter: types("738291"), hidden: []string{"738291"},
		},
		"a password that is shown first": {
			page: `<button onclick="word.outerHTML = word.outerHTML.replace('password', 'text'); word.focus()">Show</button>` +
				`<input class=wide id=word type=password oninput="if (value.length == 7) send('p=' + value)">`,
			enter: types("hunter2"), hidden: []string{"hunter2"},
		},
		"a closed shadow root": {
			page: `<div><template shadowrootmode=closed><input type=password style="width:300px;height:50px"
				oninput="if (value.length == 7) send('p=' + value)"></template></div>`,
			enter: types("hunter2"), hidden: []string{"hunter2"},
		},
		"an editable element": {
			page:  `<div class=wide contenteditable aria-label="One-time code" oninput="if (textContent.length == 6) send('n=' + textContent)"></div>`,
			enter: types("738291"), hidden: []string{"738291"},
		},
		"a keypad and its field": {
			page:  pad(`n.value += event.target.textContent; draw(n.value)`) + `<input class=wide id=n readonly>`,
			enter: keypad, hidden: []string{"7382"},
		},
		"a keypad alone": {
			page:  pad(`draw(window.code = (window.code ?? '') + event.target.textContent)`),
			enter: keypad, hidden: []string{"7382"},
		},
		"keys that the document takes": {
			page:  `<p>` + strings.Repeat(`<span></span>`, 4) + `</p><script>let code = ""; onkeydown = (event) => draw(code += event.key)</script>`,
			enter: types("7382"), hidden: []string{"7382"},
		},
		"slots over a clipped input": {
			page: `<label class=wide>` + strings.Repeat(`<span></span>`, 4) +
				`<input maxlength=4 style="position:absolute;clip:rect(0,0,0,0)" oninput="draw(value)"></label>`,
			enter: types("7382"), hidden: []string{"7382"},
		},
		"lists": {
			page: `<form>` + repeatNumbered(2, `<select name=c# aria-label="Digit # of your PIN" onchange="next(Object.assign(this, {maxLength: 1}))"><option>`+
				repeatNumbered(9, `<option>#`)+`</select>`) + `</form>`,
			enter: func(p *person) {
				p.click(25, 25)
				p.use("#list *", "7")
				p.sees("#journal", "select")
				p.click(75, 25)
				p.use("#list *", "3")
			},
			hidden: []string{"= 7", "= 3", "=7", "=3"},
		},
		"a list that a button opens": {
			page:  `<button onclick="size.showPicker()">Pick</button><select id=size aria-label=Size onchange="send('')"><option>Small<option>Large</select>`,
			enter: func(p *person) { p.click(25, 25); p.use("#list *", "Large") }, shown: []string{"Size = Large"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			agent, p := watch(t, serve(t, site{"/": start + c.page + titleOnceDrawn("start"), "/sent": ""}), tab.Options{})
			p.seesTitle("start")
			c.enter(p)
			p.seesTitle("sent")
			answers := allAnswers(t, agent)
			wantText(t, answers, append(c.shown, "/sent?")...)
			wantNoText(t, answers, c.hidden...)
		})
	}
}

func TestSignInLinkThatAPersonOpensIsInNoAnswer(t *testing.T) {
	t.Parallel()
	address := serve(t, site{"/": rows("start"), "/reset/Zk93hQp1Lx77": rows("reset")})
	agent, p := watch(t, address, tab.Options{})
	p.seesTitle("start")
	p.visits(strings.TrimSuffix(address, "/") + "/reset/Zk93hQp1Lx77?token=Vb28nRt5")
	p.seesTitle("reset")
	answers := allAnswers(t, agent)
	wantText(t, answers, "/reset/••••?token=••••")
	wantNoText(t, answers, "Zk93", "Vb28")
}
