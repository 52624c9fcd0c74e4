package action

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/wait"
)

// Runner runs steps on one caller's terms. Refs, Secrets and Goto are needed; the rest is optional.
type Runner struct {
	Refs    *refs.Table
	Secrets *secret.Store
	// AllowEval lets steps run JavaScript.
	AllowEval bool
	// Files confines the paths of upload and pdf. When it is empty, any path will do.
	Files string
	// Cache and Model heal selectors.
	Cache *heal.Cache
	Model *heal.Model
	// News, if any, heads the answer: it is what others did in the browser since the last one.
	News string

	// Goto loads an address that the caller has named, under the session's policy.
	Goto  func(ctx context.Context, t *tab.Tab, url string) (tab.Settled, error)
	Hooks []Hook
}

// run is one call of Run.
type run struct {
	*Runner
	budget  int
	places  []*place
	here    *place
	unlocks []func()
	events  []Event
	// earlier is what changed between the last call and this one.
	earlier TabChanges
	// delivered is true once any step's input has reached a page.
	delivered bool

	// These belong to the step in hand.
	step      Step
	outcome   *StepResult
	notes     []string
	announced bool
	// input is its latest, and sent all that it has caused on the network.
	input *delivery
	sent  []tab.Sent
	// left is the text that the step before this one typed, and entered what this one did.
	left, entered *entered
	// trace is what is kept of it for a flow.
	trace *Trace
}

// minBudget leaves room for the outcome, the boundary and a line of the page.
const minBudget = 150

// Run does steps in order and stops at the first that fails; the Result then still says what
// changed. An error means that nothing was done. The caller holds the tab's lock.
func (runner *Runner) Run(ctx context.Context, t *tab.Tab, steps []Step, budget int) (*Result, error) {
	if err := runner.checkCall(steps, budget); err != nil {
		return nil, err
	}
	r := &run{Runner: runner, budget: budget}
	if budget == 0 {
		r.budget = pagemap.DefaultBudget
	}
	defer r.release()
	for _, hook := range r.Hooks {
		hook.BeforeRun(t)
	}
	var err error
	if r.here, err = r.join(ctx, t); err != nil {
		return nil, err
	}
	r.here.used = true
	if runner.News != "" {
		r.events = append(r.events, Event{Kind: Noted, Text: runner.News, Earlier: true})
	}
	r.findEarlierChanges(ctx, steps[0].Do == "goto")
	result := &Result{OK: true, Steps: []StepResult{}, planned: len(steps)}
	for _, step := range steps {
		outcome := r.do(ctx, step.normalized())
		if result.Steps = append(result.Steps, outcome); !outcome.OK {
			result.OK = false
			break
		}
	}
	r.answer(ctx, result)
	for _, hook := range r.Hooks {
		hook.AfterRun(ctx, t, result)
	}
	return result, nil
}

func (runner *Runner) checkCall(steps []Step, budget int) error {
	if budget != 0 && budget < minBudget {
		return fault.New(fault.BadRequest, "a budget of %d tokens cannot hold an answer", budget).WithHint("Give at least %d.", minBudget)
	}
	if !runner.AllowEval && slices.ContainsFunc(steps, func(s Step) bool { return s.Do == "eval" }) {
		return fault.New(fault.Forbidden, "eval is turned off, so no step was run").
			WithHint("Use the other steps, or have porthole started with --allow-eval.").WithDetails(fault.Details{Reason: "eval"})
	}
	return Validate(steps)
}

func (r *run) do(ctx context.Context, step Step) StepResult {
	outcome := StepResult{Do: step.Do, Outcome: Confirmed}
	r.step, r.outcome, r.notes, r.announced = step, &outcome, nil, false
	r.input, r.sent = nil, nil
	r.left, r.entered = r.entered, nil
	if step.replay != nil {
		var cancel context.CancelFunc
		ctx, cancel = wait.Limit(ctx, step.replay.Limit)
		defer cancel()
	}
	r.leaveClosed(ctx)
	start := r.beginTrace()
	err := r.dispatch(ctx, step)
	if err == nil && KindOf(step).byEffect {
		r.judgeByEffect(ctx)
	}
	if r.wasHeldUp() {
		outcome.Outcome = Unconfirmed
	}
	if err == nil {
		r.endTrace(ctx, start)
		err = r.checkReplay(ctx, start)
	}
	if beacons := r.listRequests(r.sent, mayBeSave); beacons != "" {
		r.note("sent %s, which may be a save or a beacon", beacons)
	}
	r.delivered = r.delivered || outcome.Delivered
	outcome.Sent, outcome.sent = r.writes(), r.listRequests(r.sent, tab.Sent.IsWrite)
	if outcome.OK = err == nil; err != nil {
		outcome.Outcome, outcome.Error = Failed, r.failure(err)
	}
	outcome.described = r.Secrets.Mask(outcome.described)
	outcome.Note = r.Secrets.Mask(strings.Join(r.notes, "; "))
	r.collectEvents(ctx, false)
	masked := r.masked(step, outcome)
	for _, hook := range r.Hooks {
		hook.AfterStep(ctx, r.here.tab, masked, outcome)
	}
	return outcome
}

// masked returns a step as a log may keep it. Text that did not reach its field may be a password too.
func (r *run) masked(step Step, outcome StepResult) Step {
	if !step.hasValue() {
		return step
	}
	value := r.Secrets.Mask(step.Value)
	if step.Do == "type" && (!outcome.OK || outcome.password) && !strings.HasPrefix(value, "{{") {
		value = secret.Hidden
	}
	step.Value = value
	return step
}

func (r *run) dispatch(ctx context.Context, step Step) error {
	if !step.namesElement() || KindOf(step).Observes {
		if err := r.announce(ctx, nil); err != nil {
			return err
		}
	}
	if dialog := r.here.tab.Dialog(); dialog != nil && step.Do != "dialog" {
		return notActionable("dialog_open", "the page is waiting on a %s dialog: %s", dialog.Type, quote(dialog.Message)).
			WithHint(`Answer it first: {"do":"dialog","value":"accept"} or "dismiss".`)
	}
	if KindOf(step).byEffect && !step.namesElement() {
		// It is judged against this capture. A page that cannot be read may still take a key.
		_, _ = r.current(ctx, r.here)
	}
	return KindOf(step).run(r, ctx, step)
}

// announce calls the hooks' BeforeStep, once for each step.
func (r *run) announce(ctx context.Context, target *dom.Node) error {
	if r.announced {
		return nil
	}
	r.announced = true
	anyWaited := false
	for _, hook := range r.Hooks {
		waited, err := hook.BeforeStep(ctx, r.here.tab, r.step, target)
		if err != nil {
			return err
		}
		anyWaited = anyWaited || waited
	}
	if target != nil && anyWaited {
		return errPageChanged
	}
	return nil
}

func (r *run) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}
