package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/secret"
)

const (
	stepsFile    = "steps.jsonl"
	stepsVersion = 1
	// maxSteps is how many are kept, and maxStoredLines how many of the lines that appeared go to the disk with each.
	maxSteps       = 1000
	maxStoredLines = 30
)

// The values of a Step's Do that are no step of act.
const (
	// Begun marks where a flow's steps begin: the session's start, a save, or the start of a run.
	Begun   = "begun"
	Handoff = "handoff"
	// Withheld stands for a step that was kept in memory only, and is lost.
	Withheld = "withheld"
)

// Step is a step that worked, with all that a flow needs to do it again. In memory it is not masked, so the log never shows it.
type Step struct {
	Version int `json:"v"`
	// Seq is that of the journal's entry for it, or of the last one before it.
	Seq int `json:"seq"`
	action.Trace
	// Options are those of a read or an extract.
	Options json.RawMessage `json:"options,omitempty"`
	// Asked is true when its value must be given at each run, since a person typed it.
	Asked bool `json:"asked,omitempty"`
	// Given has, where a run began, the values of its parameters.
	Given []Value `json:"given,omitempty"`

	byPerson bool
}

// Value is that of a parameter.
type Value struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Asked is true when it has no default, and Secret when it must not be shown either.
	Asked  bool `json:"asked,omitempty"`
	Secret bool `json:"secret,omitempty"`
}

// Plain returns a Step with no more than its kind and its value.
func Plain(do, value string) Step {
	return Step{Trace: action.Trace{Step: action.Step{Do: do, Value: value}}}
}

// Keep adds a step to those that can be saved.
func (j *Journal) Keep(step Step) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.begun && step.Step.Do != Begun {
		j.keep(Plain(Begun, ""), j.inherited)
	}
	j.begun = true
	j.keep(step, j.lastSeq())
}

// KeepPersons is Keep for a person's step, which never goes to the disk.
func (j *Journal) KeepPersons(step Step) {
	step.byPerson = true
	j.Keep(step)
}

// Typed gives a person's latest step what its field now holds, so that a flow can tell where else that text stands.
func (j *Journal) Typed(text string, isSecret bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if last := len(j.steps) - 1; last >= 0 && j.steps[last].byPerson && j.steps[last].Step.Do == "type" {
		j.steps[last].Step.Value, j.steps[last].Secret = text, isSecret
	}
}

func (j *Journal) keep(step Step, seq int) {
	step.Version, step.Seq = stepsVersion, seq
	j.steps = append(j.steps, step)
	j.steps = j.steps[max(0, len(j.steps)-maxSteps):]
	if j.store == nil {
		return
	}
	path := filepath.Join(j.store.folder, stepsFile)
	if j.stepsStored++; j.stepsStored > 2*maxSteps || j.stepsLost {
		var lines []byte
		for _, kept := range j.steps {
			lines = append(lines, j.storable(kept)...)
		}
		j.stepsStored, j.stepsLost = len(j.steps), home.WriteFile(path, lines) != nil
	} else {
		j.stepsLost = appendLine(path, j.storable(step)) != nil
	}
	if j.stepsLost {
		_ = os.Remove(path) // A file that lacks a step would give a wrong flow. The next step writes it anew.
	}
}

// storable returns a step's line, without what the journal would not hold.
func (j *Journal) storable(step Step) []byte {
	step.Appeared = step.Appeared[:min(len(step.Appeared), maxStoredLines)]
	step.Given = slices.DeleteFunc(slices.Clone(step.Given), func(v Value) bool { return v.Secret })
	if step.Secret && !secret.IsName(step.Step.Value) {
		step.Step.Value = ""
	}
	line, err := plainjson.Marshal(step)
	isKey := step.Step.Do == "press" && len([]rune(step.Step.Value)) == 1
	if err != nil || step.byPerson || isKey || step.Step.Text != nil && step.Step.Do == "dialog" || withoutLogins(j.typed.Mask(j.mask(string(line)))) != string(line) {
		lost := Plain(Withheld, "")
		lost.Version, lost.Seq = step.Version, step.Seq
		line, _ = plainjson.Marshal(lost) // It holds nothing that could fail.
	}
	return append(bytes.TrimSpace(line), '\n')
}

func loadSteps(folder string) (steps []Step, err error) {
	path := filepath.Join(folder, stepsFile)
	data, _ := os.ReadFile(path) // Without it, a save says that there is too little.
	for line := range bytes.Lines(data) {
		var step Step
		err := json.Unmarshal(line, &step)
		switch {
		case step.Version > stepsVersion:
			return nil, home.NewerFormat(path, step.Version, stepsVersion)
		case err == nil:
			steps = append(steps, step)
		case line[len(line)-1] == '\n':
			steps = append(steps, Plain(Withheld, ""))
		}
	}
	return steps, nil
}

// Steps returns those after the entry numbered since. For nil, they are the latest that no mark of Begun parts.
// With a tab, they are only those of it and of the tabs that it opened or was opened from.
func (j *Journal) Steps(since *int, tab string) ([]Step, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return chooseSteps(stepsOfTab(j.steps, tab), j.entries, since)
}

// RecallSteps is Steps for the folder of a session that is no longer running.
func RecallSteps(folder string, since *int, tab string) ([]Step, error) {
	found, err := load(folder)
	if err == nil && len(found.entries) == 0 {
		err = ErrNone
	}
	if err != nil {
		return nil, err
	}
	steps, err := loadSteps(folder)
	if err != nil {
		return nil, err
	}
	return chooseSteps(stepsOfTab(steps, tab), found.entries, since)
}

// stepsOfTab leaves out the steps and the marks of other tabs, in which other agents may be working.
func stepsOfTab(steps []Step, tab string) []Step {
	if tab == "" {
		return steps
	}
	roots := map[string]string{}
	for _, step := range steps {
		roots[step.Tab] = cmp.Or(step.Root, roots[step.Tab])
	}
	rootOf := func(tab string) string {
		tab = "t" + strings.TrimPrefix(tab, "t")
		return cmp.Or(roots[tab], tab)
	}
	return slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Tab != "" && rootOf(s.Tab) != rootOf(tab) })
}

func chooseSteps(steps []Step, entries []Entry, since *int) ([]Step, error) {
	isMark := func(s Step) bool { return s.Step.Do == Begun }
	start := len(steps)
	if since != nil {
		for start > 0 && steps[start-1].Seq > *since {
			start--
		}
	} else {
		// Saving twice in a row saves the same steps, as to add a parameter.
		for start > 0 && isMark(steps[start-1]) {
			start--
		}
		for start > 0 && !isMark(steps[start-1]) {
			start--
		}
		start = max(0, start-1)
	}
	chosen := slices.Clone(steps[start:])
	isEmpty := !slices.ContainsFunc(chosen, func(s Step) bool { return !isMark(s) })
	// Entries from before the first kept step are of an earlier release, or their steps have been dropped.
	lacksStep := func(e Entry) bool {
		isWanted := since == nil && isEmpty || since != nil && e.Seq > *since
		return isWanted && e.Outcome == OK && e.Actor.Kind != Porthole && (len(steps) == 0 || e.Seq <= steps[0].Seq && isMark(steps[0]) || e.Seq < steps[0].Seq)
	}
	switch {
	case slices.ContainsFunc(entries, lacksStep), slices.ContainsFunc(chosen, func(s Step) bool { return s.Step.Do == Withheld }):
		return nil, fault.New(fault.BadRequest, "the journal holds too little of these steps to save them").
			WithHint("An earlier release wrote it, or they held private text and their session has ended. Do the steps again, then save.")
	case isEmpty:
		return nil, fault.New(fault.BadRequest, "there are no steps to save").
			WithHint("Do the job first, in the same session and tab: in the command line, with -t.")
	}
	return chosen, nil
}
