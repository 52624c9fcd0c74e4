package porthole

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/flow"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/journal"
)

const (
	// maxStretch is how many steps go into one call of act.
	maxStretch = 200
	// stretchBudget is for the answers of those calls, of which only the events are told.
	stretchBudget = 500
	// maxRemarkTokens and maxNumbers keep the answer of a run that held under 150 tokens.
	maxRemarkTokens = 70
	maxNumbers      = 5
)

// flowRun is one run of a flow: calls of act, and between them what act does not do.
type flowRun struct {
	*Client
	request FlowRequest
	steps   []flow.Step
	result  *FlowResult
	// tab is the one that the next step is in. tabs are the flow's by their number, and others those that were open before it.
	tab    string
	tabs   map[int]string
	others []tab.Info
}

func (c *Client) runFlow(ctx context.Context, f *flow.Flow, request FlowRequest) (*FlowResult, error) {
	given, err := flow.Pairs(request.Set)
	if err != nil {
		return nil, err
	}
	values, err := f.Values(given)
	if err != nil {
		return nil, err
	}
	r := &flowRun{Client: c, request: request, tab: request.Tab, tabs: map[int]string{}, result: &FlowResult{Name: request.Name}}
	var kept []journal.Value
	for _, param := range f.Params {
		if param.Secret && !secret.IsName(values[param.Name]) {
			c.session().Secrets.Remember(values[param.Name])
		}
		kept = append(kept, journal.Value{Name: param.Name, Text: values[param.Name], Asked: param.Default == nil, Secret: param.Secret})
	}
	if r.steps, err = f.Fill(values); err != nil {
		return nil, err
	}
	next := max(0, request.From-1)
	if err := r.check(ctx, next); err != nil {
		return nil, err
	}
	for _, step := range f.Steps {
		r.result.Steps = append(r.result.Steps, FlowStep{Title: step.Title(), Line: step.Line})
	}
	if next == 0 {
		c.session().BeginFlow(request.Tab, kept)
	}
	for first := next; next < len(r.steps) && r.result.Stopped == 0; {
		count, err := r.advance(ctx, next)
		if err != nil && next == first && didNothing(err) {
			return nil, err
		}
		if err != nil {
			r.result.Steps[next].Result = &StepResult{Do: r.steps[next].Act.Do, Outcome: action.Failed, Error: fault.From(err), Sent: []Write{}, Delivered: r.steps[next].IsAct() && !didNothing(err)}
			r.result.Stopped, r.result.Error = next+1, fault.From(err)
		}
		next += count
	}
	r.finish(ctx)
	return r.result, nil
}

// didNothing reports whether a call that ended with err was refused before any step.
func didNothing(err error) bool {
	return slices.Contains([]fault.Code{
		fault.BadRequest, fault.Forbidden, fault.NotFound, fault.NoBrowser, fault.ProfileInUse, fault.SessionNotFound, fault.StorageFailed,
	}, fault.From(err).Code)
}

// check refuses before the first step what would stop the run midway.
func (r *flowRun) check(ctx context.Context, first int) (err error) {
	if first > len(r.steps) {
		return fault.New(fault.BadRequest, "the flow has %d steps, so it cannot go on from step %d", len(r.steps), first+1).WithHint("The action show gives them.")
	}
	terms, current := caller.From(ctx), 1
	for i, step := range r.steps {
		if step.Act.Do == "eval" && terms.Confined && !terms.AllowEval && i >= first {
			return fault.New(fault.Forbidden, "step %d runs a script and eval is turned off, so no step was run", i+1).
				WithHint("Have porthole started with --allow-eval.").WithDetails(fault.Details{Reason: "eval"})
		}
		if err := r.lacksSecret(step.Act); err != nil && i >= first {
			return fault.New(fault.BadRequest, "no step was run, since for step %d %s", i+1, err.Message).WithHint("%s", err.Hint)
		}
		if step.IsAct() {
			if err := action.Validate([]Step{r.replayed(ctx, step)}); err != nil {
				return flow.Mistake(cmp.Or(r.request.Name, "the flow"), step.Line, strings.Replace(fault.From(err).Message, "step 1", "the step", 1))
			}
		}
		if step.Act.Do == flow.Tab && i < first {
			current, _ = strconv.Atoi(step.Act.Value) // Parse has checked it.
		}
	}
	if !usesTabs(r.steps) {
		return nil
	}
	r.others, err = r.session().Tabs(ctx)
	r.tabs[current] = r.tab
	for _, info := range r.others {
		if info.Current && r.tab == "" {
			r.tabs[current] = info.ID
		}
	}
	return err
}

// lacksSecret finds a secret that a step names and that is not loaded. Whether it may go to its page is known only there.
func (r *flowRun) lacksSecret(step Step) *Error {
	text := step.Value
	if step.Do == "dialog" && step.Text != nil {
		text = *step.Text
	} else if step.Do != "type" && step.Do != "goto" {
		return nil
	}
	if _, _, err := r.session().Secrets.Expand(text, ""); fault.Is(err, fault.BadRequest) {
		return fault.From(err)
	}
	return nil
}

func usesTabs(steps []flow.Step) bool {
	return slices.ContainsFunc(steps, func(s flow.Step) bool { return s.Act.Do == flow.Tab || s.Act.Do == flow.OpenTab })
}

func (r *flowRun) replayed(ctx context.Context, step flow.Step) Step {
	return action.Replayed(step.Act, action.Replay{Element: step.Element, To: step.To, Caused: step.Caused, Limit: r.limit(ctx, step)})
}

func (r *flowRun) limit(ctx context.Context, step flow.Step) time.Duration {
	return r.engine().TimeLimit(ctx) + time.Duration(step.Act.Timeout*float64(time.Second))
}

// advance does the step at i, and those after it that belong in the same call. It returns how many it did.
func (r *flowRun) advance(ctx context.Context, i int) (count int, err error) {
	step := r.steps[i]
	switch step.Act.Do {
	case flow.Handoff:
		err = r.handOff(ctx, i)
	case flow.OpenTab:
		var opened *tab.Tab
		if opened, _, err = r.session().OpenTab(ctx, ""); err == nil {
			r.tab, r.tabs[len(r.tabs)+1] = opened.ID, opened.ID
		}
	case flow.Tab:
		err = r.goToTab(ctx, step.Act.Value)
	case flow.Read:
		request := ReadRequest{Source: Source{Tab: r.tab}, Budget: r.request.Budget, ForModel: r.request.ForModel}
		if err = readOptions(step.Options, &request); err == nil {
			r.result.Read, err = r.Read(ctx, request)
		}
	case flow.Extract:
		request := ExtractRequest{Source: Source{Tab: r.tab}, Budget: r.request.Budget}
		if err = readOptions(step.Options, &request); err == nil {
			r.result.Extract, err = r.Extract(ctx, request)
		}
	default:
		return r.actFrom(ctx, i)
	}
	if err == nil && r.result.Stopped == 0 {
		r.result.Steps[i].Result = &StepResult{OK: true, Outcome: action.Confirmed, Do: step.Act.Do, Sent: []Write{}}
	}
	return 1, err
}

func (r *flowRun) actFrom(ctx context.Context, first int) (count int, err error) {
	var steps []Step
	terms := caller.From(ctx)
	total := r.engine().TimeLimit(ctx)
	for _, step := range r.steps[first:] {
		if !step.IsAct() || len(steps) == maxStretch {
			break
		}
		steps, total = append(steps, r.replayed(ctx, step)), total+r.limit(ctx, step)
	}
	terms.Timeout = total
	done, err := r.Act(caller.With(ctx, terms), ActRequest{Steps: steps, Tab: r.tab, Budget: stretchBudget})
	if err != nil {
		return 0, err
	}
	for i := range done.Steps {
		r.result.Steps[first+i].Result = &done.Steps[i]
	}
	r.result.Events = append(r.result.Events, slices.DeleteFunc(done.Events, func(e ActEvent) bool { return e.Earlier })...)
	if r.tab, r.result.URL = done.Tab, done.URL; r.tabs[1] == "" && first == 0 {
		r.tabs[1] = done.Tab
	}
	if !done.OK {
		r.result.Stopped, r.result.Error = first+len(done.Steps), fault.From(done.Err())
	}
	return len(steps), nil
}

// goToTab takes a number that is new for the first tab that has opened since the run began.
func (r *flowRun) goToTab(ctx context.Context, written string) error {
	number, _ := strconv.Atoi(written) // Parse has checked it.
	if r.tabs[number] == "" {
		open, err := r.session().Tabs(ctx)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(open, func(info tab.Info) bool {
			return !slices.ContainsFunc(r.others, func(other tab.Info) bool { return other.ID == info.ID }) && !slices.Contains(slices.Collect(maps.Values(r.tabs)), info.ID)
		})
		if at < 0 {
			return fault.New(fault.ExpectationFailed, "the steps before have not opened a tab, as they did before")
		}
		r.tabs[number] = open[at].ID
	}
	r.tab = r.tabs[number]
	return r.session().SwitchTab(ctx, r.tab)
}

// handOff waits for the person if the caller can show them the link meanwhile. Any other caller gets it as the answer.
func (r *flowRun) handOff(ctx context.Context, i int) error {
	asked, err := r.Handoff(ctx, HandoffRequest{Reason: r.steps[i].Act.Value})
	if err != nil || !asked.Waiting() {
		return err
	}
	if terms := caller.From(ctx); terms.Confined || terms.Tell == nil && r.engine().Settings().Log == nil {
		r.result.Stopped, r.result.Handoff = i+1, asked
		r.result.Error = fault.New(fault.BusyHuman, "this step is a person's: %s", untrusted.Inline(asked.Reason)).WithRetryable(false).
			WithHint("Show them %s, and call handoff with no reason to wait for them.", asked.URL)
		return nil
	}
	r.teller(ctx)(fmt.Sprintf("%s\nOpen this link, and press Done when you have finished: %s", untrusted.Inline(asked.Reason), asked.URL))
	for err == nil && asked.Waiting() {
		asked, err = r.Handoff(ctx, HandoffRequest{})
	}
	return err
}

func (r *flowRun) finish(ctx context.Context) {
	result := r.result
	name := untrusted.Shorten(untrusted.Inline(flow.NameOf(result.Name)), maxStepTitle/2)
	var healed, unconfirmed, lines []string
	for _, event := range result.Events {
		if event.Kind == string(tab.Download) || event.Kind == string(tab.Copied) {
			lines = append(lines, event.Text)
		}
	}
	ran := 0
	for i, step := range result.Steps {
		if step.Result == nil || !step.Result.OK {
			continue
		}
		number := strconv.Itoa(i + 1)
		if ran++; step.Result.Healed {
			healed = append(healed, number)
		}
		if step.Result.Outcome == action.Unconfirmed {
			unconfirmed = append(unconfirmed, number)
		}
		if step.Result.Healed || step.Result.Path != "" {
			lines = append(lines, untrusted.Clean(fmt.Sprintf("step %s: %s", number, step.Result.Note)))
		}
	}
	lists := listSteps("healed", healed) + listSteps("unconfirmed", unconfirmed)
	if result.OK = result.Stopped == 0; result.OK {
		lines = slices.Insert(lines, 0, "URL: "+tokens.Truncate(untrusted.Inline(result.URL), maxRemarkTokens/2))
		result.Text = fmt.Sprintf("ok: %s, %d steps%s\n%s", name, ran, lists, untrusted.Wrap(tokens.Truncate(strings.Join(lines, "\n"), maxRemarkTokens)))
		return
	}
	step := result.Steps[result.Stopped-1]
	head := fmt.Sprintf("stopped: %s, at step %d of %d (%s, line %d)%s", name, result.Stopped, len(result.Steps), r.steps[result.Stopped-1].Act.Do, step.Line, lists)
	advice := fmt.Sprintf("The step was not done. Go on with from=%d, or from=%d once it is done by hand; or finish by hand and save again.", result.Stopped, result.Stopped+1)
	switch {
	case result.Handoff != nil:
		advice = fmt.Sprintf("Then go on with from=%d.", result.Stopped+1)
	case step.Result.Delivered:
		advice = fmt.Sprintf("Its input was delivered, so a new run may do it twice. If it held, go on with from=%d.", result.Stopped+1)
	}
	if page, err := r.Map(ctx, MapRequest{Source: Source{Tab: r.tab}, Budget: r.request.Budget}); err == nil {
		result.Page = page.Text
	} else {
		result.Page = "the page cannot be read: " + fault.From(err).Error()
	}
	result.Error = fault.AfterInput(result.Error, "")
	parts := []string{head, result.Error.Error(), advice}
	if events := result.eventTexts(); len(events) > 0 {
		parts = append(parts, untrusted.Wrap("! "+strings.Join(events, "\n! ")))
	}
	result.Text = strings.Join(append(parts, strings.TrimSpace(result.Page)), "\n")
}

func listSteps(what string, numbers []string) string {
	if len(numbers) == 0 {
		return ""
	}
	return fmt.Sprintf("; %s: step %s", what, refs.JoinSome(numbers[:min(len(numbers), maxNumbers)], len(numbers)))
}
