package porthole

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/flow"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/caller"
)

// maxToldRows is how many of the rows that are not done the text names.
const maxToldRows = 5

// pastRef matches a ref in a row's error, which named an element of a page that has since been left.
var pastRef = lazy.Regexp(`\B@\d+ `)

// runRows runs the flow once for each row, each as a call of its own, so that a named session needs none of the files.
func (c *Client) runRows(ctx context.Context, request FlowRequest, output, report string) (_ *FlowResult, err error) {
	shown, err := c.Flow(ctx, FlowRequest{Action: "show", Name: request.Name, YAML: request.YAML})
	if err != nil {
		return nil, err
	}
	f, err := parseFlow(shown.Text, request.Name)
	if err != nil {
		return nil, err
	}
	rows, err := readRows(f, request)
	if err != nil {
		return nil, err
	}
	name := flow.NameOf(request.Name)
	var ledger *flow.Ledger
	if output != "" {
		if ledger, err = flow.OpenLedger(output, name); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, ledger.Close()) }()
	}
	run := FlowRequest{Action: "run", Name: request.Name, YAML: shown.Text, Tab: request.Tab, Budget: request.Budget}
	result, began := &FlowResult{Name: request.Name, Path: output, Counts: map[string]int{flow.Done: 0, flow.Failed: 0, flow.Unknown: 0}}, time.Now()
	lines := f.Lines(name, rows)
	var due []int
	for i, line := range lines {
		if earlier, known := ledger.Known(line.Key); known && !isDueAgain(earlier, request.Retry) {
			lines[i].Status, lines[i].OK = earlier.Status, earlier.OK
			lines[i].Step, lines[i].Error, lines[i].Events = earlier.Step, earlier.Error, earlier.Events
			result.Counts["earlier"]++
		} else {
			due = append(due, i)
		}
	}
	for done, i := range due {
		if progress := caller.From(ctx).Progress; progress != nil {
			progress(len(rows)-len(due)+done, len(rows), fmt.Sprintf("row %d", i+1))
		}
		run.Set = slices.Clone(request.Set)
		for _, param := range slices.Sorted(maps.Keys(rows[i].Values)) {
			run.Set = append(run.Set, param+"="+secret.Literal(rows[i].Values[param]))
		}
		if err := c.runRow(ctx, f, run, ledger, &lines[i]); err != nil {
			return nil, err
		}
		if request.EachRow != nil {
			request.EachRow(lines[i])
		} else {
			result.Rows = append(result.Rows, lines[i])
		}
	}
	if cases := result.sumUp(lines); report != "" {
		result.writeReport(report, began, cases)
	}
	return result, nil
}

// readRows refuses the whole table if any row could not run.
func readRows(f *flow.Flow, request FlowRequest) ([]flow.Row, error) {
	given, err := flow.Pairs(request.Set)
	if err == nil {
		given, err = f.Known(given)
	}
	if err != nil {
		return nil, err
	}
	rows, err := f.ReadRows(request.Rows, given)
	for _, row := range rows {
		maps.Copy(given, row.Values)
		if _, err := f.Fill(given); err != nil {
			return nil, fault.New(fault.BadRequest, "%s, line %d: %s", request.Rows, row.Line, fault.From(err).Message).WithHint("No row was run. Correct the file.")
		}
	}
	return rows, err
}

func isDueAgain(earlier FlowRow, retry string) bool {
	return !earlier.OK && (earlier.Untouched || retry == "all" || retry == earlier.Status)
}

// runRow fills in the row's line. An error ends the whole run, and leaves the row unknown if it may have begun.
func (c *Client) runRow(ctx context.Context, f *flow.Flow, run FlowRequest, ledger *flow.Ledger, line *FlowRow) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	closeOpened := c.watchTabs(ctx, f)
	if err := ledger.Begin(*line); err != nil {
		return err
	}
	result, err := c.Flow(ctx, run)
	if err != nil && didNothing(err) {
		return errors.Join(err, ledger.Withdraw())
	}
	if err != nil {
		return err
	}
	line.Status, line.OK, line.Step, line.Error = flow.Done, result.OK, result.Stopped, result.Error
	for i, step := range result.Steps {
		if step.Result != nil && step.Result.Healed {
			line.Healed = append(line.Healed, fmt.Sprintf("step %d: %s", i+1, step.Result.Note))
		}
	}
	if result.Read != nil {
		line.Result, err = json.Marshal(result.Read)
	} else if result.Extract != nil {
		line.Result, err = json.Marshal(result.Extract)
	}
	if !result.OK {
		last := result.Steps[result.Stopped-1].Result
		line.Events = result.eventTexts()
		line.Status, line.Untouched = flow.Failed, result.Stopped == 1 && (last == nil || !last.Delivered)
		if isCutOff := []fault.Code{fault.Canceled, fault.Timeout, fault.BrowserGone, fault.TabGone, fault.NavFailed, fault.Internal}; !line.Untouched && slices.Contains(isCutOff, result.Error.Code) {
			line.Status = flow.Unknown
		}
	}
	if err := cmp.Or(err, ledger.Finish(*line), ctx.Err()); err != nil {
		return err
	}
	if result.Handoff != nil {
		return result.Error // Each further row would wait for the person too.
	}
	if !result.OK {
		// A question that the row left open would stop the next. With none open, this fails and does nothing.
		_, _ = c.Act(ctx, ActRequest{Tab: run.Tab, Steps: []Step{{Do: "dialog", Value: "dismiss"}}})
	}
	closeOpened()
	return nil
}

// watchTabs returns what closes the tabs that a row opens, which would otherwise pile up.
func (c *Client) watchTabs(ctx context.Context, f *flow.Flow) (closeOpened func()) {
	if !usesTabs(f.Steps) {
		return func() {}
	}
	before, err := c.Tabs(ctx, TabsRequest{})
	return func() {
		after, errAfter := c.Tabs(ctx, TabsRequest{})
		if err != nil || errAfter != nil {
			return
		}
		for i, opened := range after.Tabs {
			if i > 0 && !slices.ContainsFunc(before.Tabs, func(old Tab) bool { return old.ID == opened.ID }) {
				_, _ = c.Tabs(ctx, TabsRequest{Action: "close", Tab: opened.ID}) // One that stays open does no harm.
			}
		}
	}
}

func (r *FlowResult) sumUp(lines []FlowRow) (cases []flow.Case) {
	var told []string
	for _, line := range lines {
		r.Counts[line.Status]++
		one := flow.Case{Name: fmt.Sprintf("row %d", line.Row), Ran: true, Error: line.Error, Events: line.Events}
		if !line.OK && line.Error == nil {
			one.Error = fault.New(fault.Canceled, "it was cut off midway, and may have been done")
		}
		if cases = append(cases, one); !line.OK && len(told) < maxToldRows {
			r.Error = cmp.Or(r.Error, one.Error)
			told = append(told, untrusted.Clean(fmt.Sprintf("row %d is %s: %s", line.Row, line.Status, pastRef().ReplaceAllString(one.Error.Message, ""))))
		}
	}
	r.OK = r.Counts[flow.Done] == len(lines)
	r.Text = fmt.Sprintf("%d rows: %d ok, %d failed, %d unknown", len(lines), r.Counts[flow.Done], r.Counts[flow.Failed], r.Counts[flow.Unknown])
	if earlier := r.Counts["earlier"]; earlier > 0 {
		r.Text += fmt.Sprintf("; already in the file: %d", earlier)
	}
	if !r.OK {
		r.Text += "\n" + untrusted.Wrap(strings.Join(told, "\n"))
	}
	if !r.OK && r.Path != "" {
		r.Text += "\nA row that was begun is not run again unasked. Check it on the site, then add retry with failed, unknown or all."
	}
	return cases
}
