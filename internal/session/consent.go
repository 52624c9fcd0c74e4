package session

import (
	"context"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/journal"
)

// clear answers the banner and closes the pop-ups in a fresh capture. If it returns notes, the capture is out of date.
func (s *Session) clear(ctx context.Context, t *tab.Tab, doc *dom.Document) (notes []string, err error) {
	told, err := s.consent.Clear(ctx, t, doc)
	for _, note := range told {
		entry := journal.Entry{Actor: journal.Actor{Kind: journal.Porthole}, Tab: t.ID, Step: journal.Dismiss, URL: t.URL(), Changes: note.Text}
		if !note.Gone {
			entry.Outcome, entry.Error, entry.Changes = string(fault.NotActionable), note.Text, ""
		}
		s.journal.Append(entry)
		notes = append(notes, note.Text)
	}
	return notes, err
}

// cleared deals with what is in the way in a fresh capture of the page, and reports whether another is needed.
func (p *Page) cleared(ctx context.Context, doc *dom.Document) (again bool, err error) {
	if p.onlooker {
		return false, nil
	}
	notes, err := p.session.clear(ctx, p.Tab, doc)
	p.session.consent.Rest(p.Tab)
	p.Notes = append(p.Notes, notes...)
	return len(notes) > 0, err
}

// clearForSteps has a runner's pages cleared, but for what its steps bring up. Call rest when it has run.
func (s *Session) clearForSteps(runner *action.Runner) (rest func()) {
	touched := map[*tab.Tab]bool{}
	yield := runner.BeforeStep
	runner.AfterCapture = s.clear
	runner.BeforeStep = func(ctx context.Context, t *tab.Tab, step action.Step, target *dom.Node) error {
		if err := yield(ctx, t, step, target); err != nil {
			return err
		}
		switch step.Do {
		case "goto", "back", "forward", "reload", "scroll", "wait", "pdf":
		default:
			touched[t] = true
			s.consent.Touched(t, wordsOf(target))
		}
		return nil
	}
	return func() {
		for t := range touched {
			s.consent.Rest(t)
		}
	}
}

func wordsOf(target *dom.Node) string {
	if target == nil {
		return ""
	}
	return target.VisibleText() + " " + target.Attr("aria-label") + " " + target.Attr("value")
}
