package flow

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/journal"
)

// FileOf returns the text of the flow that steps make. params holds NAME=VALUE.
func FileOf(done []journal.Step, params []string, mask func(string) string) (text string, notes []string, err error) {
	named, err := Pairs(params)
	if err != nil {
		return "", nil, err
	}
	f, notes, err := compile(done, named, mask)
	if err != nil {
		return "", nil, err
	}
	text, err = f.YAML()
	return text, notes, err
}

// compile makes a flow of steps that worked. Each of named is a parameter's name with the value that it had in them,
// and mask hides secrets. The notes say what a reader should check.
func compile(done []journal.Step, named map[string]string, mask func(string) string) (f *Flow, notes []string, err error) {
	c := &compiler{mask: mask, used: map[string]bool{}}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if err := c.name(journal.Value{Name: name, Text: named[name]}); err != nil {
			return nil, nil, err
		}
	}
	for _, step := range done {
		// The parameters of a run that was finished by hand stay parameters, unless they are named anew.
		for _, given := range step.Given {
			if c.valueOf(given.Text) == nil && c.flow.param(given.Name) == nil && given.Text != "" {
				c.add(given)
			}
		}
	}
	if done, err = c.choose(done); err != nil {
		return nil, nil, err
	}
	for i := range done {
		c.askForPrivate(&done[i])
	}
	c.markSlight(done)
	for i, step := range done {
		c.goToTab(step)
		c.flow.Steps = append(c.flow.Steps, c.compile(step, done[i+1:]))
	}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if !c.used[name] {
			return nil, nil, fault.New(fault.BadRequest, "the value of %s is in none of the steps", name).
				WithHint("Give it as it was typed, chosen or clicked, in the same case and as whole words.")
		}
	}
	c.flow.Params = slices.DeleteFunc(c.flow.Params, func(p Param) bool { return !c.used[p.Name] })
	return &c.flow, c.notes, nil
}

type compiler struct {
	flow   Flow
	mask   func(string) string
	values []value
	used   map[string]bool
	notes  []string
	// tabs are those that the steps were in, in the order of their first use, and tab is the latest.
	tabs []string
	tab  string
}

func operates(s journal.Step) bool {
	kind := action.KindOf(s.Step)
	return kind.Name != "" && !kind.Passive
}

func (c *compiler) name(v journal.Value) error {
	if strings.TrimSpace(v.Text) == "" {
		return fault.New(fault.BadRequest, "the parameter %s has no value", v.Name).WithHint("Give the value that the steps used, as %s=Ada.", v.Name)
	}
	if other := c.valueOf(v.Text); other != nil {
		return fault.New(fault.BadRequest, "%s and %s have the same value, so the steps do not show which is which", other.Name, v.Name).
			WithHint("Do the job with values that differ, or name one and edit the file.")
	}
	if c.flow.param(v.Name) != nil {
		return fault.New(fault.BadRequest, "the parameter %s is given twice", v.Name).WithHint("Give it once.")
	}
	c.add(v)
	return nil
}

func (c *compiler) add(v journal.Value) {
	// A named secret's value is stored as its name, and any other is not stored.
	masked := c.mask(v.Text)
	v.Secret = v.Secret || masked != v.Text && strings.Contains(masked, secret.Hidden)
	param := Param{Name: v.Name, Secret: v.Secret}
	if !v.Asked && !v.Secret {
		param.Default = &masked
	}
	c.flow.Params, c.values = append(c.flow.Params, param), append(c.values, value{Value: v})
}

func (c *compiler) valueOf(text string) *value {
	if at := slices.IndexFunc(c.values, func(v value) bool { return v.Text == text && text != "" }); at >= 0 {
		return &c.values[at]
	}
	return nil
}

// choose drops what is no part of the job, and begins it at the page that its first step was done in.
func (c *compiler) choose(done []journal.Step) (kept []journal.Step, err error) {
	done = slices.DeleteFunc(done, func(s journal.Step) bool { return s.Step.Do == journal.Begun })
	for i, step := range done {
		var next journal.Step
		if i+1 < len(done) {
			next = done[i+1]
		}
		isIdle := !step.Changed && len(step.Sent) == 0 && step.Step.Do == "click" && step.Element != nil
		switch do := step.Step.Do; {
		case do == journal.PageTool:
			return nil, fault.New(fault.BadRequest, "line %d of the log calls a tool of the page, which a flow cannot", step.Seq).
				WithHint("Do that part with act, or save the steps after it with since.")
		case (do == Read || do == Extract) && i < len(done)-1:
		case step.Step.Ref != 0 && step.Element == nil:
			c.notes = append(c.notes, fmt.Sprintf("left out line %d of the log, a %s on a ref that had gone", step.Seq, do))
		case step.Status >= http.StatusBadRequest && next.Step.Do == "goto":
		case step.Refused && next.Step.Do != "expect" && slices.ContainsFunc(done[i+1:], func(later journal.Step) bool { return sameInput(step, later) }):
			c.notes = append(c.notes, fmt.Sprintf("left out line %d of the log, a %s that the page turned down", step.Seq, do))
		case isIdle && sameInput(step, next) && (next.Changed || len(next.Sent) > 0):
			// It was pressed again because nothing came of it. Should the first press work in a run, the second would repeat it.
		case do == "upload" && step.Asked && len(kept) > 0:
			// A person's click has opened the file chooser.
			opener := &kept[len(kept)-1]
			opener.Step.Do, opener.Asked = do, true
		case step.Refused && !slices.ContainsFunc(done[i+1:], func(later journal.Step) bool { return operates(later) || later.Step.Do == "expect" }):
			c.notes = append(c.notes, "the page turned down the last "+do+", and a run stops if it does so again")
			step.Refused, step.Changed, step.Appeared = false, false, nil
			kept = append(kept, step)
		default:
			kept = append(kept, step)
		}
	}
	if len(kept) == 0 {
		return nil, fault.New(fault.BadRequest, "none of the steps can be saved").WithHint("Do the job again, then save.")
	}
	// What is emulated before the first page needs none.
	at := max(0, slices.IndexFunc(kept, func(s journal.Step) bool { return s.Step.Do != "emulate" }))
	if first := kept[at]; first.Step.Do != "goto" && strings.HasPrefix(first.Before, "http") {
		start := journal.Plain("goto", first.Before)
		start.Tab = first.Tab
		kept = slices.Insert(kept, at, start)
	}
	return kept, nil
}

func sameInput(a, b journal.Step) bool {
	if a.Element == nil || b.Element == nil {
		return a.Element == b.Element && reflect.DeepEqual(a.Step, b.Step)
	}
	return a.Step.Do == b.Step.Do && a.Step.Value == b.Step.Value && reflect.DeepEqual(a.Element.Locator, b.Element.Locator)
}

// askForPrivate makes a parameter of a step's text if that is a password, or was typed by a person.
func (c *compiler) askForPrivate(step *journal.Step) {
	text, label := step.Step.Value, step.Step.Target
	if step.Element != nil {
		label = step.Element.Name
	}
	switch step.Step.Do {
	case "goto":
		if address, err := url.Parse(text); err == nil {
			if password, has := address.User.Password(); has && c.valueOf(password) == nil && !strings.Contains(c.mask(password), "{{") {
				c.add(journal.Value{Name: c.freeName("password"), Text: password, Secret: true})
			}
		}
		return
	case "dialog":
		if step.Step.Text == nil {
			return
		}
		text, label = *step.Step.Text, "answer"
		step.Secret = lexicon.Secret.In(step.Question)
	case "press":
		label = "key"
	}
	isNamedSecret := secret.IsName(c.mask(text))
	if isNamedSecret && c.valueOf(text) == nil || !step.Secret && !step.Asked {
		return
	}
	v := c.valueOf(text)
	if v == nil {
		c.add(journal.Value{Name: c.freeName(label), Text: text, Asked: true})
		v = &c.values[len(c.values)-1]
	}
	if param := c.flow.param(v.Name); step.Secret && !isNamedSecret {
		v.Secret, param.Secret, param.Default = true, true, nil
	}
	c.used[v.Name] = true
	if step.Step.Do == "dialog" {
		step.Step.Text = new(c.mark(v.Name))
	} else {
		step.Step.Value = c.mark(v.Name)
	}
}

// freeName makes a parameter's name of a field's label.
func (c *compiler) freeName(label string) string {
	const maxWords = 3
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !locale.IsAlphanumeric(r) })
	base := strings.Join(words[:min(len(words), maxWords)], "_")
	if !paramName().MatchString(base) {
		base = "value"
	}
	name := base
	for n := 2; c.flow.param(name) != nil; n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

func (c *compiler) goToTab(step journal.Step) {
	if step.Tab == "" || step.Tab == c.tab {
		return
	}
	isNew := !slices.Contains(c.tabs, step.Tab)
	if c.tab = step.Tab; isNew {
		c.tabs = append(c.tabs, step.Tab)
	}
	switch {
	case len(c.tabs) == 1:
	case isNew && step.Step.Do == "goto":
		c.flow.Steps = append(c.flow.Steps, Step{Act: action.Step{Do: OpenTab}})
	default:
		c.flow.Steps = append(c.flow.Steps, Step{Act: action.Step{Do: Tab, Value: strconv.Itoa(slices.Index(c.tabs, step.Tab) + 1)}})
	}
}

func (c *compiler) compile(done journal.Step, later []journal.Step) Step {
	step := Step{Act: done.Step, Options: done.Options}
	a := &step.Act
	if done.Element != nil {
		a.Ref, a.Target, a.CSS, a.Within, a.X, a.Y = 0, "", "", "", nil, nil
		step.Element = c.locate(done.Element)
	}
	if done.To != nil {
		a.To, step.To = "", c.locate(done.To)
	}
	switch number := len(c.flow.Steps) + 1; {
	case a.X != nil:
		c.notes = append(c.notes, fmt.Sprintf("step %d is at a point of the screen, so it needs the same layout", number))
	case step.Element != nil && step.Element.Of > 0:
		c.notes = append(c.notes, fmt.Sprintf("step %d knows its element only by its place among %d alike", number, step.Element.Of))
	case step.Element == nil && operates(done) && cmp.Or(a.Target, a.CSS) != "":
		c.notes = append(c.notes, fmt.Sprintf("step %d finds its element as act does, by part of a text or by a selector", number))
	}
	switch {
	case a.Do == "goto":
		a.Value = c.inAddress(a.Value)
	case action.KindOf(*a).TakesPaths:
		a.Value = c.inPath(a.Value)
	case !slices.Contains([]string{"press", "dialog", "scroll", "eval"}, a.Do):
		a.Value = c.inValue(a.Value)
	}
	a.Values = slices.Clone(a.Values)
	for i, one := range a.Values {
		a.Values[i] = c.inValue(one)
	}
	if a.Text != nil {
		a.Text = new(c.inValue(*a.Text))
	}
	a.Target, a.Within, a.To, a.URL = c.inLabel(a.Target), c.inValue(a.Within), c.inLabel(a.To), c.inAddress(a.URL)
	step.Caused = c.effect(done, !slices.ContainsFunc(later, operates))
	if len(later) > 0 && later[0].Step.Do == "dialog" && operates(done) {
		step.Caused.Asks = c.question(later[0].Question, done.Element)
	}
	step.Caused.Refusal = done.Refused || done.Status >= http.StatusBadRequest
	if step.Caused.Refusal && (len(later) == 0 || later[0].Step.Do != "expect") {
		c.notes = append(c.notes, fmt.Sprintf("the page turned down step %d, so a run goes on if it does so again; if it should not, take out that step's refusal", len(c.flow.Steps)+1))
	}
	if a.Do == "eval" {
		a.Value = c.mask(a.Value)
	}
	c.noteSlight(step)
	return step.rewrite(c.written)
}

// noteSlight tells of a short value that may have named the step's record, and was left as it is.
func (c *compiler) noteSlight(step Step) {
	texts := []string{step.Act.Within}
	if step.Act.Do == "goto" {
		_, rest, _ := strings.Cut(step.Act.Value, "://")
		_, path, _ := strings.Cut(rest, "/")
		texts = append(texts, path)
	}
	if step.Element != nil {
		texts = slices.Concat(texts, step.Element.Within, []string{step.Element.Name})
	}
	for _, v := range c.values {
		if text := strings.Join(texts, "\n"); v.slight && replaceWords(text, v.Text, "") != text {
			c.notes = append(c.notes, fmt.Sprintf("step %d also has the value of %s, which is so short that it may be chance; if not, write ${%[2]s} there", len(c.flow.Steps)+1, v.Name))
		}
	}
}

// written gives a text the form that a file has. What is still secret in a value or an address becomes a parameter.
func (c *compiler) written(text string, as use) string {
	if masked := c.mask(text); as != asPattern && !strings.Contains(text, secret.Hidden) && strings.Contains(masked, secret.Hidden) {
		at := slices.IndexFunc(c.flow.Params, func(p Param) bool { return p.Secret })
		if at < 0 {
			at = len(c.flow.Params)
			c.flow.Params = append(c.flow.Params, Param{Name: c.freeName("password"), Secret: true})
		}
		text = strings.ReplaceAll(masked, secret.Hidden, c.mark(c.flow.Params[at].Name))
	} else {
		text = masked
	}
	pairs := []string{"${", "$${", locator.Any, anyText}
	for _, p := range c.flow.Params {
		c.used[p.Name] = c.used[p.Name] || strings.Contains(text, c.mark(p.Name))
		// A dollar sign before a parameter would otherwise read as the escape.
		pairs = append(pairs, "$"+c.mark(p.Name), dollar+"${"+p.Name+"}", c.mark(p.Name), "${"+p.Name+"}")
	}
	return strings.NewReplacer(append([]string{"$" + locator.Any, dollar + anyText}, pairs...)...).Replace(text)
}
