package action

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/wait"
)

const (
	// echoPatience is how long a terminal may take to print anything, and promptPatience to show a prompt again.
	echoPatience   = 2 * time.Second
	promptPatience = 5 * time.Second
	// printPause separates a prompt from a line that is still being printed.
	printPause = 200 * time.Millisecond
)

// typeInTerminal types at the prompt, where nothing can be replaced. A line break is Enter.
func (r *run) typeInTerminal(ctx context.Context, s *subject, written string, at placement) error {
	e, err := r.enterEditor(ctx, s, written, at)
	if err != nil {
		return err
	}
	err = r.settled(ctx, s.place, func() error {
		var sent []*cdp.Pending
		for i, line := range strings.Split(e.typed.text, "\n") {
			if i > 0 {
				sent = append(sent, input.Press(e.field.Session, input.Chord{Key: input.Enter})...)
			}
			sent = append(sent, keysFor(e.field.Session, typing{text: line, at: atCaret, whole: e.typed.secret}, e.state)...)
		}
		return s.place.await(ctx, sent...)
	})
	if err == nil {
		err = r.awaitPrinting(ctx, s)
	}
	if err != nil {
		return err
	}
	if found, err := e.read(ctx); !found {
		return err
	}
	first, _, _ := strings.Cut(r.Secrets.Mask(e.typed.text), "\n")
	if e.held == e.typed.before || !strings.Contains(withoutSpace(e.held), withoutSpace(first)) {
		r.unconfirmed("%s does not show the text, as at a prompt for a password", s)
	}
	return nil
}

// focusedTerminal returns the terminal that a key is about to go to, or nil. It costs nothing on a page without one.
func (r *run) focusedTerminal(ctx context.Context, p *place) *subject {
	isTerminal := func(c *control.Control) bool { return c != nil && c.Editor == control.Terminal }
	hasTerminal := p.before != nil && slices.ContainsFunc(control.All(p.before.Doc), isTerminal) ||
		p.shown != nil && slices.ContainsFunc(control.All(p.shown.doc), isTerminal)
	if !hasTerminal {
		return nil
	}
	// Should the page be unreadable, the key itself says so.
	if s, _, err := r.focusOf(ctx, p); err == nil && isTerminal(s.control) {
		return s
	}
	return nil
}

// awaitPrinting waits for a terminal's answer, which comes by no request and may be drawn on a canvas.
// It has ended when the cursor rests after a prompt.
func (r *run) awaitPrinting(ctx context.Context, s *subject) error {
	defer r.markInput(s.place)
	began := time.Now()
	printed, printedAt := s.control.Value, time.Time{}
	for !s.place.closed() && s.place.tab.Dialog() == nil {
		models, _ := s.place.tab.Models(ctx, s.node) // One that has gone is told of in the answer.
		if len(models) == 0 || models[0] == nil {
			break
		}
		if text := r.Secrets.Mask(models[0].Text); text != printed {
			printed, printedAt = text, time.Now()
		}
		atPrompt := models[0].Column > 0
		switch waited := time.Since(began); {
		case atPrompt && printedAt.IsZero() && waited > echoPatience, atPrompt && !printedAt.IsZero() && time.Since(printedAt) > printPause:
			return nil
		case waited > promptPatience:
			s.place.pending = append(s.place.pending, "the terminal shows no prompt yet")
			return nil
		}
		if err := wait.Pause(ctx, pollInterval); err != nil {
			return err
		}
	}
	return nil
}
