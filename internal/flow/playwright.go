package flow

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/structure/aria"
)

// Playwright returns the flow as a test for @playwright/test. Every text in it is a string literal.
func (f *Flow) Playwright(name string) (string, error) {
	w := &testWriter{flow: f, needs: map[string]bool{}}
	for i, step := range f.Steps {
		if err := w.step(i); err != nil {
			return "", fault.New(fault.BadRequest, "step %d (%s), at line %d, has no equal in a Playwright test: %w", i+1, step.Act.Do, step.Line, err).
				WithHint("Take it out of a copy of the flow, and add it to the test by hand.")
		}
	}
	var params []string
	for _, param := range f.Params {
		variable := literal("FLOW_" + strings.ToUpper(strings.ReplaceAll(param.Name, "-", "_")))
		value := w.helper("given") + "(" + variable + ")"
		if param.Default != nil {
			value = "process.env[" + variable + "] ?? " + w.withSecrets(*param.Default)
		}
		params = append(params, fmt.Sprintf("  %s: %s,\n", literal(param.Name), value))
	}
	var test strings.Builder
	test.WriteString("import { expect, test } from \"@playwright/test\";\n\n")
	for _, helper := range helpers {
		if w.needs[helper.name] {
			test.WriteString(helper.source + "\n\n")
		}
	}
	if len(params) > 0 {
		test.WriteString("const params = {\n" + strings.Join(params, "") + "};\n\n")
	}
	if w.needs["errors"] {
		w.lines = slices.Insert(w.lines, 0, watchErrors...)
	}
	if w.needs["tabs"] {
		w.lines = slices.Insert(w.lines, 0, "const context = page.context();")
	}
	fmt.Fprintf(&test, "test(%s, async ({ page }) => {\n  %s\n});\n", literal(name), strings.Join(w.lines, "\n  "))
	return test.String(), nil
}

var helpers = []struct{ name, source string }{
	{"given", `function given(variable = "") {
  const value = process.env[variable];
  if (value === undefined) throw new Error("Set the variable " + variable);
  return value;
}`},
	{"like", `// like matches a whole text that has these parts, with anything between them.
function like(parts = [""]) {
  const literal = (part = "") => part.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s*");
  const marks = "[\\s*:\\ue000-\\uf8ff]*"; // A label's star, or an icon's glyph.
  const texts = parts.map(literal);
  // An open end is left open, since ".*" there would backtrack through the whole page's text.
  const bound = (text = "", anchor = "") => (text || texts.length === 1 ? anchor : "");
  return new RegExp(bound(texts[0], "^" + marks) + texts.filter(Boolean).join(".*") + bound(texts.at(-1), marks + "$"), "is");
}`},
	{"pose", poseHelper},
}

var watchErrors = []string{
	"const errors = [];",
	`page.on("pageerror", (error) => errors.push(error.message));`,
	`page.on("console", (message) => message.type() === "error" && !message.location().url.endsWith("/favicon.ico") && errors.push(message.text()));`,
}

type testWriter struct {
	flow  *Flow
	lines []string
	needs map[string]bool
}

func (w *testWriter) add(format string, args ...any) {
	w.lines = append(w.lines, fmt.Sprintf(format, args...))
}

func (w *testWriter) helper(name string) string {
	w.needs[name] = true
	return name
}

// literal escapes what could end a string, a line or a script element.
func literal(text string) string {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return strings.ReplaceAll(string(quoted), `\u0026`, "&")
}

var namedSecret = lazy.Regexp(`\\?\{\{[A-Z_][A-Z0-9_.-]*\}\}`)

// withSecrets reads each {{NAME}} from the variable of that name.
func (w *testWriter) withSecrets(text string) string {
	var terms []string
	for i, between := range namedSecret().Split(text, -1) {
		if secret := namedSecret().FindAllString(text, -1); i > 0 && secret[i-1][0] == '\\' {
			between = secret[i-1][1:] + between
		} else if i > 0 {
			terms = append(terms, w.helper("given")+"("+literal(strings.Trim(secret[i-1], "{}"))+")")
		}
		if between != "" {
			terms = append(terms, literal(between))
		}
	}
	return cmp.Or(strings.Join(terms, " + "), `""`)
}

// pieces returns the expression of each stretch of a text between two ${*}.
func (w *testWriter) pieces(text string, as use) []string {
	var pieces, terms []string
	end := func() { pieces, terms = append(pieces, cmp.Or(strings.Join(terms, " + "), `""`)), nil }
	for i, p := range partsOf(text) {
		switch {
		case p.name == "*" && as == asPattern:
			end()
		case p.name == "*":
			terms = append(terms, literal(anyText))
		case p.name == "" && as == asPattern:
			terms = append(terms, literal(p.literal))
		case p.name == "":
			terms = append(terms, w.withSecrets(p.literal))
		case as == asAddress && i > 0 && !strings.Contains(*cmp.Or(w.flow.param(p.name).Default, new("")), "/"):
			terms = append(terms, "encodeURIComponent(params["+literal(p.name)+"])")
		default:
			terms = append(terms, "params["+literal(p.name)+"]")
		}
	}
	end()
	return pieces
}

func (w *testWriter) text(text string) string { return w.pieces(text, asText)[0] }

func (w *testWriter) pattern(text string) string {
	return w.helper("like") + "([" + strings.Join(w.pieces(text, asPattern), ", ") + "])"
}

// byText takes a pattern as a plain string where it can.
func (w *testWriter) byText(scope, pattern string) string {
	if pieces := w.pieces(pattern, asPattern); len(pieces) == 1 {
		return scope + ".getByText(" + pieces[0] + ", { exact: true })"
	}
	return scope + ".getByText(" + w.pattern(pattern) + ")"
}

func (w *testWriter) locate(l *locator.Locator) string {
	root := "page"
	if l.Hints.Frame != "" {
		root += ".frameLocator(" + literal(l.Hints.Frame) + ")"
	}
	own := func(scope string) string {
		switch {
		case l.Role == locator.PlainText || l.Hints.By == locator.PlainText:
			return w.byText(scope, l.Name) + ".filter({ visible: true })"
		case l.Hints.By != "":
			return scope + ".locator(" + literal(l.Hints.By) + ").filter({ visible: true })"
		}
		return scope + ".getByRole(" + literal(l.Role) + ", { name: " + w.pattern(l.Name) + " })"
	}
	scope := root
	if len(l.Within) > 0 {
		if scope += ".locator(" + literal(cmp.Or(l.Hints.Row, "tr, li, article")) + ")"; l.Hints.Row == "tr" {
			scope = root + `.getByRole("row")`
		}
		for _, text := range l.Within {
			scope += ".filter({ has: " + w.byText(root, text) + " })"
		}
		if l.Hints.Shown == locator.OnHover {
			w.add("await %s.last().hover();", scope)
		}
		// Of records inside each other, the innermost is meant. Two side by side fail the test.
		rows := fmt.Sprintf("rows%d", len(w.lines)+1)
		w.add("const %s = %s.filter({ has: %s });", rows, scope, own(root))
		scope = fmt.Sprintf("%s.filter({ hasNot: %[1]s })", rows)
	} else if l.Under != "" && !slices.Contains(groupKinds, l.Under) && l.Hints.By == "" {
		heading := w.byText(root, l.Under) + ".or(" + root + ".getByLabel(" + w.pattern(l.Under) + "))"
		scope += `.locator("*").filter({ has: ` + heading + " }).filter({ has: " + own(root) + " }).last()"
	} else if selector := groupSelectors[l.Under]; selector != "" {
		scope += ".locator(" + literal(selector) + ")"
	}
	found := own(scope)
	switch {
	case l.Of > 0:
		found += fmt.Sprintf(".nth(%d)", l.Nth-1)
	case l.Hints.Name != "" && l.Hints.By == "" && aria.TakesValue(l.Role):
		found += ".and(" + root + ".locator(" + literal("[name="+strconv.Quote(l.Hints.Name)+"]") + "))"
	}
	return found
}

// groupSelectors are for the names that porthole gives the parts of a page that have none.
var (
	groupSelectors = map[string]string{
		"Form": "form", "Login Form": "form", "Search Form": "form", "Checkout Form": "form", "Dialog": "dialog, [role$=dialog]",
		"Navigation": "nav, [role=navigation]", "Header": "header", "Footer": "footer", "Main": "main, [role=main]", "Aside": "aside", "Page": "",
	}
	groupKinds = slices.Collect(maps.Keys(groupSelectors))
)

// element returns the locator of a step's element, or "".
func (w *testWriter) element(s Step) string {
	a, scope := s.Act, "page"
	if s.Element != nil {
		return w.locate(s.Element)
	}
	if a.Within != "" {
		scope += `.locator("tr, li, article, fieldset, section, [role=row]").filter({ hasText: ` + w.text(a.Within) + " })"
	}
	switch target := w.text(a.Target); {
	case a.CSS != "":
		return scope + ".locator(" + w.text(a.CSS) + ")"
	case a.Target == "":
		return ""
	case slices.Contains([]string{"type", "select", "check", "uncheck", "upload"}, a.Do):
		return fmt.Sprintf("%s.getByLabel(%s).or(%[1]s.getByPlaceholder(%[2]s))", scope, target)
	default:
		return fmt.Sprintf(`%s.getByLabel(%s, { exact: true }).or(%[1]s.getByText(%[2]s).filter({ visible: true }).and(page.locator(":not(label)")))`, scope, target)
	}
}

// calls are the steps that are one call on their element, or on the page.
var calls = map[string]string{
	"click": "click()", "double_click": "dblclick()", "right_click": `click({ button: "right" })`, "hover": "hover()",
	"check": "check()", "uncheck": "uncheck()", "back": "goBack()", "forward": "goForward()", "reload": "reload()", Handoff: "pause()",
}

func (w *testWriter) step(i int) error {
	s := w.flow.Steps[i]
	if s.Act.Do == "dialog" {
		return nil // The step that opened it has answered it.
	}
	// What follows from a dialog's answer follows, for Playwright, from the step that opened it.
	caused := s.Caused
	if rest := w.flow.Steps[i+1:]; len(rest) > 0 && rest[0].Act.Do == "dialog" {
		answer := "dismiss()"
		if a := rest[0].Act; a.Value == "accept" && a.Text != nil {
			answer = "accept(" + w.text(*a.Text) + ")"
		} else if a.Value == "accept" {
			answer = "accept()"
		}
		if answer = "dialog." + answer; caused.Asks != "" {
			// Another question is left open, and the test fails at this step.
			answer = fmt.Sprintf("{ expect(dialog.message()).toMatch(%s); return %s; }", w.pattern(caused.Asks), answer)
		}
		w.add(`page.once("dialog", (dialog) => %s);`, answer)
		caused = rest[0].Caused
	}
	for n, write := range caused.Sent {
		method, rest, _ := strings.Cut(write, " ")
		path := strings.TrimRight(strings.TrimRight(rest, "0123456789"), " ")
		if !strings.Contains(rest, " ") {
			path = rest
		}
		w.add("const sent%d_%d = page.waitForResponse((r) => r.request().method() === %s && %s.test(decodeURI(new URL(r.url()).pathname)));", i+1, n+1, literal(method), w.pattern(path))
	}
	if err := w.act(s); err != nil {
		return err
	}
	for n := range caused.Sent {
		w.add("expect((await sent%d_%d).status()).toBeLessThan(400);", i+1, n+1)
	}
	if caused.URL != "" {
		w.add("await expect(page).toHaveURL((url) => %s.test(decodeURI(url.pathname)));", w.pattern(caused.URL))
	}
	if len(caused.Shows) > 0 {
		var lines []string
		for _, line := range caused.Shows {
			lines = append(lines, "page.getByText("+w.looseLine(line)+")")
		}
		w.add("await expect(%s.first()).toBeAttached();", lines[0]+joinEach(".or(", lines[1:], ")"))
	}
	return nil
}

// looseLine matches a line inside an element that holds more.
func (w *testWriter) looseLine(line string) string { return w.pattern(anyText + line + anyText) }

func joinEach(before string, items []string, after string) (joined string) {
	for _, item := range items {
		joined += before + item + after
	}
	return joined
}

func (w *testWriter) act(s Step) error {
	a, element := s.Act, w.element(s)
	var values []string
	for _, value := range slices.Concat([]string{a.Value}, a.Values) {
		if value != "" || len(a.Values) == 0 {
			values = append(values, w.text(value))
		}
	}
	switch call := calls[a.Do]; {
	case a.X != nil && a.Y != nil && (a.Do == "click" || a.Do == "hover"):
		w.add("await page.mouse.%s(%g, %g);", strings.Replace(a.Do, "hover", "move", 1), *a.X, *a.Y)
	case a.X != nil:
		return errors.New("it is at a point of the screen")
	case call != "":
		w.add("await %s.%s;", cmp.Or(element, "page"), call)
	case a.Do == "goto":
		w.add("await page.goto(%s);", w.pieces(cmp.Or(a.Value, a.URL), asAddress)[0])
	case a.Do == "type" && element == "":
		w.add("await page.keyboard.insertText(%s);", values[0])
	case a.Do == "type" && a.Append:
		w.add(`await %s.press("ControlOrMeta+End");`, element)
		w.add("await page.keyboard.insertText(%s);", values[0])
	case a.Do == "type":
		w.add("await %s.fill(%s);", element, values[0])
	case a.Do == "press":
		w.add("await %s.press(%s);", cmp.Or(element, "page.keyboard"), values[0])
	case a.Do == "select" && (s.Element == nil || s.Element.Hints.Tag == "select"):
		w.add("await %s.selectOption([%s]);", element, strings.Join(values, ", "))
	case a.Do == "select":
		for _, value := range values {
			w.add("await %s.click();", element)
			w.add(`await page.getByRole("option", { name: %s, exact: true }).or(page.getByRole("menuitem", { name: %[1]s, exact: true })).click();`, value)
		}
	case a.Do == "upload":
		w.add("await %s.setInputFiles([%s]);", element, strings.Join(values, ", "))
	case a.Do == "drag" && s.To != nil && cmp.Or(a.Position, "into") == "into":
		w.add("await %s.dragTo(%s);", element, w.locate(s.To))
	case a.Do == "scroll" && element != "" && a.Value == "":
		w.add("await %s.scrollIntoViewIfNeeded();", element)
	case a.Do == "scroll" && scrolls[a.Value] != "":
		if element != "" {
			w.add("await %s.hover();", element)
		}
		w.add("await page.mouse.wheel(%s);", scrolls[a.Value])
	case a.Do == "wait" || a.Do == "expect":
		w.expect(s, element)
	case a.Do == "emulate":
		return w.emulate(a.Value)
	case a.Do == "pdf":
		w.add("await page.pdf({ path: %s });", values[0])
	case a.Do == "eval" && element == "":
		w.add("await page.evaluate(%s);", literal(a.Value))
	case a.Do == OpenTab:
		w.needs["tabs"] = true
		w.add("page = await context.newPage();")
	case a.Do == Tab:
		w.needs["tabs"] = true
		number, _ := strconv.Atoi(a.Value) // Parse has checked it.
		w.add("await expect.poll(() => context.pages().length).toBeGreaterThanOrEqual(%d);", number)
		w.add("page = context.pages()[%d];", number-1)
	case s.isReading():
		w.add(`console.log(await page.locator("body").innerText());`)
	default:
		return errors.New("porthole does it in a way of its own")
	}
	return nil
}

var scrolls = map[string]string{"": "0, 600", "down": "0, 600", "up": "0, -600", "right": "600, 0", "left": "-600, 0", "bottom": "0, 1e6", "top": "0, -1e6"}

var stateChecks = map[string]string{
	"visible": "toBeVisible(", "hidden": "toBeHidden(", "enabled": "toBeEnabled(", "disabled": "toBeDisabled(", "checked": "toBeChecked(", "unchecked": "not.toBeChecked(",
	"selected": `toHaveAttribute("aria-selected", "true", `, "expanded": `toHaveAttribute("aria-expanded", "true", `, "collapsed": `toHaveAttribute("aria-expanded", "false", `,
}

func (w *testWriter) expect(s Step, element string) {
	a, not := s.Act, ""
	if a.Gone {
		not = "not."
	}
	check := func(subject, call string) {
		if a.Timeout > 0 {
			call += fmt.Sprintf("{ timeout: %.0f }", a.Timeout*1000)
		}
		w.add("await expect(%s).%s);", subject, strings.TrimSuffix(call, ", "))
	}
	if a.URL != "" {
		negation := ""
		if a.Gone && element == "" && a.Value == "" {
			negation = not
		}
		check("page", negation+"toHaveURL((url) => url.href.includes("+w.pieces(a.URL, asAddress)[0]+"), ")
	}
	switch {
	case a.Count != nil:
		check(element, fmt.Sprintf("toHaveCount(%d, ", *a.Count))
	case element != "" && a.Value != "":
		w.add("await expect.poll(() => %s.evaluate((e) => (e.selectedOptions?.[0]?.label ?? e.value) || e.innerText)).%stoContain(%s);", element, not, w.text(a.Value))
	case a.Value != "":
		check("page.getByText("+w.text(a.Value)+").filter({ visible: true }).first()", not+"toBeVisible(")
	case element != "" && a.State == "":
		check(element+".first()", not+"toBeVisible(")
	case a.URL == "" && a.Do == "wait":
		w.add("await page.waitForTimeout(%.0f);", a.Timeout*1000)
	}
	if a.State != "" {
		check(element, stateChecks[a.State])
	}
	if a.NoErrors {
		w.needs["errors"] = true
		w.add("expect(errors).toEqual([]);")
	}
}
