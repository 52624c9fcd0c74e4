package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/porthole/bench/apps"
	"example.com/porthole/internal/wait"
)

const (
	// stepLimit is how long porthole waits for what a step began.
	stepLimit = 5 * time.Second
	// blink is how long a caret stays on or off.
	blink = 550 * time.Millisecond
	// slowestPoll is how long a page is left alone to show which writes it makes anyway.
	slowestPoll = 12 * time.Second
	// walkLimit ends a walk whose page hangs.
	walkLimit = 4 * time.Minute
)

var noChange = regexp.MustCompile(`(?m)^no change( from the steps)?$`)

// walk is some steps from one of an application's views.
type walk struct {
	options
	app     *apps.Running
	agent   *agent
	browser *browser
	tally   *tally
	number  int

	start string
	taken []string
}

func (w *walk) take(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, walkLimit)
	defer cancel()
	w.start = w.app.URL + w.app.Views[(w.number-1)%len(w.app.Views)].Path
	if err := w.open(ctx); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(w.seed, uint64(w.number)))
	var earlier []candidate
	for range w.steps {
		if err := w.browser.keepOneTab(ctx); err != nil {
			return err
		}
		candidates, err := w.browser.candidates(ctx)
		if err != nil {
			return err
		}
		c, err := w.choose(ctx, random, candidates, earlier)
		if err == nil && c == nil {
			err = w.open(ctx)
		} else if err == nil {
			err = w.try(ctx, c)
		}
		if err != nil {
			return err
		}
		earlier = candidates
	}
	return nil
}

func (w *walk) open(ctx context.Context) error {
	opened, err := w.agent.act(ctx, step{Do: "goto", Value: w.start})
	if err == nil && opened.has("dialog") {
		_, err = w.agent.act(ctx, step{Do: "dialog", Value: "accept"})
	}
	return err
}

// choose tries first the controls that the last step brought, so that a walk goes into menus and dialogs.
func (w *walk) choose(ctx context.Context, random *rand.Rand, candidates, earlier []candidate) (*control, error) {
	var fresh, old []candidate
	for _, i := range random.Perm(len(candidates)) {
		if slices.Contains(earlier, candidates[i]) {
			old = append(old, candidates[i])
		} else {
			fresh = append(fresh, candidates[i])
		}
	}
	for _, candidate := range append(fresh, old...) {
		if c, err := w.pointAt(ctx, candidate); c != nil || err != nil {
			return c, err
		}
	}
	return nil, nil
}

// pointAt brings the pointer to a control, so that what it alone changes is in the screenshot before the step.
// A tooltip goes when the pointer moves, and a control that grows under it is followed.
func (w *walk) pointAt(ctx context.Context, candidate candidate) (*control, error) {
	c, err := w.browser.choose(ctx, candidate)
	for tries := 0; c != nil && tries < 2; tries++ {
		x, y := c.X, c.Y
		if _, err := w.agent.act(ctx, step{Do: "hover", X: x, Y: y}); err != nil {
			return nil, err
		}
		if c, err = w.browser.choose(ctx, candidate); c != nil && c.X == x && c.Y == y {
			break
		}
	}
	return c, err
}

// try acts on a control by its ref, or at its place if it has none, and judges the answer.
func (w *walk) try(ctx context.Context, c *control) (err error) {
	s := step{Do: "click"}
	if c.TakesText {
		s = step{Do: "type", Value: fmt.Sprint("note ", len(w.taken))}
	}
	w.taken = append(w.taken, s.Do+" "+c.Markup)
	if s.Ref, err = w.checkRefs(ctx, c); err != nil {
		return err
	}
	if s.Ref == 0 {
		s = step{Do: "click", X: c.X, Y: c.Y}
	}
	before, err := w.browser.screenshot(ctx)
	if err = errors.Join(err, w.browser.run(ctx, "audit.noteFocus()")); err != nil {
		return err
	}
	began := time.Now()
	a, err := w.agent.act(ctx, s)
	if err != nil {
		return err
	}
	if w.verbose {
		fmt.Printf("%s, %s:\n%.600s\n\n", w.taken[len(w.taken)-1], time.Since(began).Round(time.Millisecond), a.Text)
	}
	w.tally.steps++
	if a.has("dialog") {
		_, err := w.agent.act(ctx, step{Do: "dialog", Value: "dismiss"})
		return err
	}
	return w.judge(ctx, a, before, began)
}

// checkRefs counts whether the refs of earlier steps still hold, and whether the chosen control has a ref and a name.
// It returns that ref, or 0.
func (w *walk) checkRefs(ctx context.Context, c *control) (int, error) {
	names, err := w.agent.names(ctx)
	if err != nil {
		return 0, err
	}
	if err := w.checkEarlierRefs(ctx, names); err != nil {
		return 0, err
	}
	w.tally.controls++
	for mark := range c.Marks {
		found, err := w.agent.act(ctx, step{Do: "eval", CSS: fmt.Sprintf(`[data-audit="%d"]`, mark), Value: "top.audit.standsForChosen(el)"})
		if err != nil {
			return 0, err
		}
		name, listed := names[found.Ref]
		if !listed || found.Healed || string(found.Result) != "true" {
			continue
		}
		if name == "" {
			err = w.disagree(noName, "")
		}
		return found.Ref, errors.Join(err, w.browser.run(ctx, fmt.Sprintf("audit.hold(%d)", found.Ref)))
	}
	return 0, w.disagree(noRef, "")
}

func (w *walk) checkEarlierRefs(ctx context.Context, names map[int]string) error {
	stayed, err := w.browser.stayed(ctx)
	if err != nil {
		return err
	}
	for _, held := range stayed {
		w.tally.keptRefs++
		if _, listed := names[held.Ref]; listed {
			continue
		}
		used, err := w.agent.act(ctx, step{Do: "eval", Ref: held.Ref, Value: "true"})
		if err == nil && used.Error.Code == "stale_ref" {
			err = errors.Join(w.disagree(staleRef, held.Markup+"\n"+used.Text), w.browser.run(ctx, fmt.Sprintf("audit.forget(%d)", held.Ref)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// judge looks further only where the answer could be false or late, since that takes a second.
func (w *walk) judge(ctx context.Context, a *answer, before []byte, began time.Time) error {
	var suspected []fault
	switch {
	case !a.OK && !a.Delivered:
		suspected = append(suspected, falseError)
	case a.OK && noChange.MatchString(a.Text):
		suspected = append(suspected, falseNoChange)
	}
	if a.Outcome == "unconfirmed" {
		suspected = append(suspected, unconfirmed)
	}
	late := time.Since(began) >= stepLimit || a.has("pending")
	if len(suspected) == 0 && !late {
		return nil
	}
	// The focus is put back for the last screenshot only, since that may itself bring a tooltip.
	var after [4][]byte
	for i := range after {
		var err error
		if i == len(after)-1 {
			err = w.browser.run(ctx, "globalThis.audit?.restoreFocus()")
		}
		if err == nil && i > 0 {
			err = wait.Pause(ctx, blink)
		}
		if err == nil {
			after[i], err = w.browser.screenshot(ctx)
		}
		if err != nil {
			return err
		}
	}
	if late {
		if cameLater, err := differs(after[0], after[1:]...); err != nil {
			return err
		} else if !cameLater {
			if err := w.disagree(needlessWait, a.Text); err != nil {
				return err
			}
		}
	}
	if len(suspected) == 0 {
		return nil
	}
	effects, err := w.effects(ctx, began, before, after[1:])
	for _, f := range suspected {
		if err == nil && len(effects) > 0 {
			err = w.disagree(f, strings.Join(effects, ", ")+"\n"+a.Text, before, after[2])
		}
	}
	return err
}

// effects says what shows that a step did something. A write that comes again while the page is left alone is the page's own.
func (w *walk) effects(ctx context.Context, began time.Time, before []byte, after [][]byte) ([]string, error) {
	effects := w.writesSince(began)
	if len(effects) > 0 {
		left := time.Now()
		if err := wait.Pause(ctx, slowestPoll); err != nil {
			return nil, err
		}
		again := w.writesSince(left)
		effects = slices.DeleteFunc(effects, func(write string) bool { return slices.Contains(again, write) })
	}
	changed, err := differs(before, after...)
	if changed {
		effects = append(effects, "pixels changed")
	}
	return effects, err
}

func (w *walk) writesSince(t time.Time) (writes []string) {
	for _, request := range w.app.Since(t) {
		if request.Writes() {
			writes = append(writes, request.Method+" "+request.Path)
		}
	}
	return writes
}

// disagree counts a fault, and prints it with the way to repeat it.
func (w *walk) disagree(f fault, evidence string, screenshots ...[]byte) (err error) {
	w.tally.faults[f]++
	fmt.Printf("Disagreement: %s\n%s\n%.700s\nRepeat: -apps %s -seed %d -walk %d -steps %d -v (from %s)\n\n",
		faultNames[f], w.taken[len(w.taken)-1], evidence, w.app.Name, w.seed, w.number, len(w.taken), w.start)
	for i := 0; i < len(screenshots) && w.pictures != ""; i++ {
		name := fmt.Sprintf("%s-%d-%d-%d.png", w.app.Name, w.number, len(w.taken), i+1)
		err = errors.Join(err, os.MkdirAll(w.pictures, 0o755), os.WriteFile(filepath.Join(w.pictures, name), screenshots[i], 0o644))
	}
	return err
}
