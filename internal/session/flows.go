package session

import (
	"context"
	"encoding/json"
	"path/filepath"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/journal"
)

// FlowsFolder is where flows are kept by name.
func (s *Session) FlowsFolder() (string, error) {
	if s.Config.Flows != "" {
		return s.Config.Flows, nil
	}
	return home.Path(home.Data, "flows")
}

// PathFor returns the file that the caller in ctx means by a path, if they may use it.
func (s *Session) PathFor(ctx context.Context, path string) (string, error) {
	terms := caller.From(ctx)
	if terms.Confined {
		folder, err := s.Config.filesFolder(ctx)
		if err != nil {
			return "", err
		}
		return action.Confine(folder, path)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(terms.Folder, path)
	}
	return path, nil
}

// StepsToSave returns the steps that worked, as journal.Journal.Steps does.
func (s *Session) StepsToSave(since *int, tabID string) ([]journal.Step, error) {
	s.Viewer.Conceal()
	return s.journal.Steps(since, tabID)
}

// BeginFlow marks where the steps of the next save begin: those of one tab, or of all. given are the parameters of a run that begins here.
func (s *Session) BeginFlow(tabID string, given []journal.Value) {
	mark := journal.Plain(journal.Begun, "")
	mark.Tab, mark.Given = tabID, given
	s.journal.Keep(mark)
}

// KeepReading notes a read or an extract of a tab, with which a flow may end.
func (s *Session) KeepReading(ctx context.Context, do, tabID string, options json.RawMessage) {
	if terms := caller.From(ctx); terms.ReadOnly || terms.InPassing || s.saved.Load() != nil {
		return
	}
	if t, err := s.findTab(ctx, tabID); err == nil {
		step := journal.Plain(do, "")
		step.Tab, step.Root, step.Before, step.Options = t.ID, t.Root(), t.URL(), options
		s.journal.Keep(step)
	}
}
