package porthole

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/flow"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/page/text/untrusted"
)

// FlowRequest asks to save the steps that were done as a flow, to run one, or to manage them.
type FlowRequest struct {
	Action string `json:"action" required:"true" enum:"save,run,list,show,rm,export" help:"What to do"`
	// Name is a file if it has a slash or ends in .yaml or .yml.
	Name string `json:"name,omitempty" help:"The flow's name, or its YAML file"`
	// Param and Set hold NAME=VALUE.
	Param []string `json:"param,omitempty" help:"save: make this value a parameter, as NAME=VALUE; may be repeated" tool:"save: values to vary, as guest=Ada"`
	Set   []string `json:"set,omitempty" help:"run: give a parameter its value, as NAME=VALUE; may be repeated" tool:"run: as guest=Bo"`
	Since *int     `json:"since,omitempty" help:"save: the steps after this line of the log (default: since the last save or run began)" tool:"-"`
	From  int      `json:"from,omitempty" help:"run: go on from this step, in the page as it is" tool:"run: step"`
	// Rows is read by the calling process, which also writes Output and JUnit.
	Rows   string `json:"rows,omitempty" help:"run: once for each row of this CSV file, whose columns are the parameters" tool:"-"`
	Output string `json:"output,omitempty" flag:"output,o" help:"The file for a line of each row, by which the same command goes on after a kill; or for the export" tool:"-"`
	Retry  string `json:"retry,omitempty" enum:"failed,unknown,all" help:"Run again the rows that the output has as failed, as unknown, or as either" tool:"-"`
	JUnit  string `json:"junit,omitempty" help:"run: write a JUnit report to this file" tool:"-"`
	Format string `json:"format,omitempty" enum:"playwright" help:"export: the kind of test" tool:"-"`
	// YAML is for a caller whose files are on another machine.
	YAML   string `json:"yaml,omitempty" flag:"-" help:"The flow's text, to save, run or export in place of the steps or the stored file" tool:"-"`
	Tab    string `json:"tab,omitempty" help:"The tab to run in instead of the current one, or the one whose steps are saved"`
	Budget int    `json:"budget,omitempty" help:"The most tokens for the flow's result, or for the page at which it stopped" tool:"-"`
	// ForModel is as in [ReadRequest].
	ForModel bool `json:"for_model,omitempty" flag:"-" tool:"-" help:"Put the flow's result inside the boundary for untrusted text, as MCP always does"`
	// EachRow, if set, is given each row's line as it ends, and the result then holds none.
	EachRow func(FlowRow) `json:"-"`
}

// FlowResult says what came of a FlowRequest. Only the fields of its action are set.
type FlowResult struct {
	// OK is false for a run that stopped, or of which any row is not done.
	OK   bool   `json:"ok"`
	Name string `json:"name,omitempty"`
	// Text is the answer as an agent reads it, without Read and Extract. For show and export it is the file.
	Text string `json:"text"`

	// Path is the file that was written, and Params are a saved flow's.
	Path   string        `json:"path,omitempty"`
	Params []string      `json:"params,omitempty"`
	Notes  []string      `json:"notes,omitempty"`
	Flows  []FlowSummary `json:"flows,omitzero"`

	// Steps has each step of a run, done or not.
	Steps []FlowStep `json:"steps,omitempty"`
	// Stopped is the step at which a run stopped, counted from 1, and Error is why.
	Stopped int    `json:"stopped,omitempty"`
	Error   *Error `json:"error,omitempty"`
	// Events are what happened in the run and the page does not show, such as an alert or a failed request.
	Events []ActEvent `json:"events,omitempty"`
	// Handoff is set when the run has stopped for a person.
	Handoff *HandoffResult `json:"handoff,omitempty"`
	// URL is where the run ended, and Page the map of that page if it stopped.
	URL  string `json:"url,omitempty"`
	Page string `json:"page,omitempty"`
	// Read or Extract is the result of a flow that ends with that step.
	Read    *ReadResult    `json:"read,omitempty"`
	Extract *ExtractResult `json:"extract,omitempty"`

	Rows []FlowRow `json:"rows,omitempty"`
	// Counts says how many rows are "ok", "failed" and "unknown", and how many of them "earlier" runs had left so.
	Counts map[string]int `json:"counts,omitempty"`
}

// FlowStep is one step of a run.
type FlowStep struct {
	// Title is the step as the file has it, and Line where.
	Title string `json:"title"`
	Line  int    `json:"line"`
	// Result is nil for a step that was not run.
	Result *StepResult `json:"result,omitempty"`
}

// Err returns why a run did not go through, or nil.
func (r *FlowResult) Err() error {
	if r.OK || r.Error == nil {
		return nil
	}
	return r.Error
}

// Flow saves the steps that worked as a file, and runs such a file without a model. A run that stops is no error of
// Flow: the result says at which step, why, and what the page shows. The time limit holds for each step.
func (c *Client) Flow(ctx context.Context, request FlowRequest) (*FlowResult, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	// The files are the caller's, so a named session is not told of them.
	output, report, began := request.Output, request.JUnit, time.Now()
	request.Output, request.JUnit = "", ""
	var err error
	for _, path := range []*string{&output, &report, &request.Rows} {
		if *path != "" {
			if *path, err = c.session().PathFor(ctx, *path); err != nil {
				return nil, err
			}
		}
	}
	if request.Rows != "" {
		return c.runRows(ctx, request, output, report)
	}
	result, err := perform(ctx, c, request, c.flow)
	switch {
	case err != nil && request.Action == "run":
		return nil, c.afterLeaving(ctx, err)
	case err != nil:
		return nil, err
	case output != "":
		err = home.WriteFile(output, []byte(result.Text))
		result.Path, result.Text = output, "wrote "+output
	case report != "":
		result.writeReport(report, began, result.stepCases())
	}
	return result, err
}

func (r FlowRequest) validate() error {
	refuse := func(problem, hint string) error {
		return fault.New(fault.BadRequest, "%s", problem).WithHint("%s", hint)
	}
	isRun, hasRows := r.Action == "run", r.Rows != ""
	switch {
	case !slices.Contains([]string{"save", "run", "list", "show", "rm", "export"}, r.Action):
		return refuse(fmt.Sprintf("there is no action %q", r.Action), "Use save, run, list, show, rm or export.")
	case r.Name == "" && r.Action != "list" && (r.YAML == "" || r.Action == "save" || r.Action == "rm"):
		return refuse(r.Action+" needs the flow's name", "The action list gives the names.")
	case r.Action != "save" && (len(r.Param) > 0 || r.Since != nil):
		return refuse("param and since are for save", "A run takes its values with set.")
	case !isRun && (len(r.Set) > 0 || r.From != 0 || hasRows || r.JUnit != ""):
		return refuse("set, from, rows and junit are for run", "A save names its values with param.")
	case r.From < 0 || r.Budget < 0 || r.Since != nil && *r.Since < 0:
		return refuse("from, since and budget cannot be negative", "Leave it out for its default.")
	case hasRows && r.From > 1:
		return refuse("each row begins at the first step", "Leave from out; the same command goes on by its output file.")
	case r.Output != "" && !hasRows && r.Action != "export":
		return refuse("output is for a run with rows, and for export", "Leave it out.")
	case r.Retry != "" && (r.Output == "" || !hasRows || !slices.Contains([]string{"failed", "unknown", "all"}, r.Retry)):
		return refuse("retry takes failed, unknown or all, beside rows and output", "Give the rows and the output of the earlier run.")
	case r.Format != "" && r.Format != "playwright":
		return refuse(fmt.Sprintf("there is no format %q", r.Format), "Use playwright.")
	}
	return nil
}

func (c *Client) flow(ctx context.Context, request FlowRequest) (*FlowResult, error) {
	where, err := c.session().FlowsFolder()
	if err != nil {
		return nil, err
	}
	folder, result := flow.Folder(where), &FlowResult{OK: true, Name: request.Name}
	switch request.Action {
	case "list":
		result.Flows = folder.List()
		result.Text = listFlows(result.Flows)
		return result, nil
	case "rm":
		result.Text = "removed " + request.Name
		return result, folder.Remove(request.Name)
	}
	var path string
	if flow.IsPath(request.Name) && (request.YAML == "" || request.Action == "save") {
		path, err = c.session().PathFor(ctx, request.Name)
	} else if request.YAML == "" || request.Action == "save" {
		path, err = folder.Path(request.Name)
	}
	if err != nil {
		return nil, err
	}
	text := request.YAML
	if request.Action == "save" {
		return c.saveFlow(request, path)
	} else if text == "" {
		if text, err = folder.Read(request.Name, path); err != nil {
			return nil, err
		}
	}
	if result.Text = text; request.Action == "show" {
		return result, nil
	}
	f, err := parseFlow(text, request.Name)
	if err != nil {
		return nil, err
	}
	if request.Action == "run" {
		return c.runFlow(ctx, f, request)
	}
	result.Text, err = f.Playwright(flow.NameOf(request.Name))
	return result, err
}

func listFlows(flows []FlowSummary) string {
	var lines []string
	for _, one := range flows {
		about := fmt.Sprintf("%d steps", one.Steps)
		if len(one.Params) > 0 {
			about += "; " + strings.Join(one.Params, ", ")
		}
		lines = append(lines, untrusted.Inline(one.Name+": "+cmp.Or(one.Error, about)))
	}
	return cmp.Or(strings.Join(lines, "\n"), "no flow is saved")
}

// parseFlow also checks the options of a last read or extract, whose types are this package's.
func parseFlow(text, name string) (*flow.Flow, error) {
	name = cmp.Or(name, "the flow")
	f, err := flow.Parse(text, name)
	if err != nil {
		return nil, err
	}
	switch last := f.Steps[len(f.Steps)-1]; last.Act.Do {
	case flow.Read:
		var request ReadRequest
		if err = cmp.Or(readOptions(last.Options, &request), request.check()); err == nil && (request.Source != Source{} || request.Login) {
			err = errors.New("it reads the page that the flow has come to; open another with goto")
		}
	case flow.Extract:
		var request ExtractRequest
		if err = readOptions(last.Options, &request); err == nil && request.Source != (Source{}) {
			err = errors.New("it extracts from the page that the flow has come to; open another with goto")
		}
		err = cmp.Or(err, request.validate())
	}
	if err != nil {
		return nil, flow.Mistake(name, f.Steps[len(f.Steps)-1].Line, strings.TrimPrefix(fault.From(err).Message, "json: "))
	}
	return f, nil
}

func readOptions[Request any](options json.RawMessage, request *Request) error {
	decoder := json.NewDecoder(strings.NewReader(string(options)))
	decoder.DisallowUnknownFields()
	return decoder.Decode(request)
}

// keepReading notes a read or an extract of a tab, with which a flow may end. Its limits were its reader's, and are left out.
func keepReading[Request any](ctx context.Context, c *Client, request Request) {
	var do, tab string
	var options []byte
	switch r := any(request).(type) {
	case ReadRequest:
		do, tab = flow.Read, r.Tab
		r.Source, r.Budget, r.Part, r.ForModel, r.Login, r.AuthTimeout = Source{}, 0, 0, false, false, 0
		options, _ = json.Marshal(r) // A request always encodes.
	case ExtractRequest:
		do, tab = flow.Extract, r.Tab
		if r.Budget != 0 {
			r.MaxRows = nil
		}
		r.Source, r.Budget, r.Offset = Source{}, 0, 0
		options, _ = json.Marshal(r)
	default:
		return
	}
	c.session().KeepReading(ctx, do, tab, options)
}

func (c *Client) saveFlow(request FlowRequest, path string) (*FlowResult, error) {
	if request.YAML != "" {
		return storeFlow(request.Name, path, request.YAML, nil)
	}
	done, err := c.session().StepsToSave(request.Since, request.Tab)
	if err != nil {
		return nil, err
	}
	text, notes, err := flow.FileOf(done, request.Param, c.session().Secrets.Mask)
	if err != nil {
		return nil, err
	}
	if _, open := c.session().CurrentTab(); request.Tab != "" && open > 1 {
		notes = append(notes, "these are the steps of one tab and of the tabs that it opened; without tab, those of all are saved")
	}
	result, err := storeFlow(request.Name, path, text, notes)
	if err == nil {
		c.session().BeginFlow(request.Tab, nil)
	}
	return result, err
}

func storeFlow(name, path, text string, notes []string) (*FlowResult, error) {
	f, err := parseFlow(text, name)
	if err == nil {
		err = flow.Write(path, text)
	}
	if err != nil {
		return nil, err
	}
	result := &FlowResult{OK: true, Name: name, Path: path, Params: f.Names(), Notes: notes}
	var titles, params []string
	for i, step := range f.Steps {
		titles = append(titles, fmt.Sprintf("%d %s", i+1, untrusted.Shorten(untrusted.Inline(step.Title()), maxStepTitle)))
	}
	for _, param := range f.Params {
		if params = append(params, param.Name); param.Default == nil {
			params[len(params)-1] += " (must be given)"
		}
	}
	lines := []string{fmt.Sprintf("saved %s: %d steps, in %s", flow.NameOf(name), len(f.Steps), path)}
	if len(params) > 0 {
		lines = append(lines, "parameters: "+strings.Join(params, ", "))
	}
	lines = append(lines, untrusted.Wrap(strings.Join(titles, "\n")))
	for _, note := range notes {
		lines = append(lines, "Note: "+note)
	}
	result.Text = strings.Join(lines, "\n")
	return result, nil
}

// maxStepTitle is in bytes.
const maxStepTitle = 80

func (r *FlowResult) stepCases() (cases []flow.Case) {
	for i, step := range r.Steps {
		one := flow.Case{Name: fmt.Sprintf("%d %s", i+1, step.Title), Ran: step.Result != nil}
		if i+1 == r.Stopped {
			one.Error, one.Events = r.Error, r.eventTexts()
		}
		cases = append(cases, one)
	}
	return cases
}

// eventTexts returns the texts of the last events, which are the nearest to where a run stopped.
func (r *FlowResult) eventTexts() (texts []string) {
	const most = 8
	for _, event := range r.Events[max(0, len(r.Events)-most):] {
		texts = append(texts, event.Text)
	}
	return texts
}

// writeReport only notes a failure, since an error would hide that the steps were done.
func (r *FlowResult) writeReport(path string, began time.Time, cases []flow.Case) {
	report, err := flow.JUnit(flow.NameOf(r.Name), time.Since(began), cases)
	if err == nil {
		err = home.WriteFile(path, report)
	}
	if err != nil {
		note := "the report was not written: " + fault.From(err).Message
		r.Notes, r.Text = append(r.Notes, note), r.Text+"\nNote: "+note
	}
}
