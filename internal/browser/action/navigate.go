package action

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

func (r *run) goTo(ctx context.Context, step Step) error {
	address, err := r.Secrets.ExpandURL(step.Value)
	if err != nil {
		return err
	}
	if parsed, err := url.Parse(address); err == nil {
		password, _ := parsed.User.Password()
		r.Secrets.Remember(password)
	}
	return r.navigate(ctx, func(ctx context.Context) (tab.Settled, error) { return r.Goto(ctx, r.here.tab, address) }, true)
}

func (r *run) back(ctx context.Context, _ Step) error { return r.navigate(ctx, r.here.tab.Back, false) }

func (r *run) forward(ctx context.Context, _ Step) error {
	return r.navigate(ctx, r.here.tab.Forward, false)
}

func (r *run) reload(ctx context.Context, _ Step) error {
	err := r.navigate(ctx, r.here.tab.Reload, true)
	if slices.ContainsFunc(r.sent, func(s tab.Sent) bool { return s.IsWrite() && s.Resource == "Document" }) {
		r.note("the page was the answer to a form, so the form was sent again")
	}
	return err
}

// navigate loads a page. With wholeMap, the answer is a map even if the tab shows the same document afterwards.
func (r *run) navigate(ctx context.Context, load func(context.Context) (tab.Settled, error), wholeMap bool) error {
	p := r.here
	r.markInput(p)
	settled, err := load(ctx)
	// Loading is no input, unless it sends a form again.
	r.sent, r.outcome.Delivered = settled.Sent, slices.ContainsFunc(settled.Sent, tab.Sent.IsWrite)
	switch {
	case tab.IsDownload(err):
		r.note("the address is a file, so the page stays as it was")
		return nil
	case tab.IsDialogOpen(err), err == nil && p.tab.Dialog() != nil && !settled.Navigated:
		r.unconfirmed("not there yet: the page has asked a question first")
		return nil
	case err != nil:
		return err
	}
	r.keepSettled(p, settled)
	if wholeMap {
		p.before = nil
	}
	return settled.Failure
}

func (r *run) dialog(ctx context.Context, step Step) error {
	for _, p := range r.places {
		if r.here.tab.Dialog() == nil && p.tab.Dialog() != nil {
			r.here = p
		}
	}
	p := r.here
	asked := p.tab.Dialog()
	switch {
	case asked == nil && p.view.Alerted:
		r.note("the alert had already been closed")
		return nil
	case asked == nil:
		return fault.New(fault.NotFound, "no dialog of the browser's is open").WithHint("A dialog that is drawn in the page is answered by clicking its buttons.")
	case step.Text != nil && *step.Text != "" && asked.Type != "prompt":
		return fault.New(fault.BadRequest, "the open dialog is a %s, which takes no text", asked.Type).WithHint("Leave text out.")
	}
	var text string
	if step.Text != nil {
		var err error
		if text, err = r.promptAnswer(p, *step.Text); err != nil {
			return err
		}
	}
	return r.settled(ctx, p, func() error { return p.tab.AnswerDialog(ctx, step.Value == "accept", text) })
}

// promptAnswer expands secrets only when every frame may have them, since any of them may be the one that asked.
func (r *run) promptAnswer(p *place, written string) (string, error) {
	if last := r.Refs.LastDocument(p.tab.ID); last != nil {
		for _, n := range last.Nodes {
			if n.Parent != nil && n.Scope.Frame != n.Parent.Scope.Frame {
				if _, _, err := r.Secrets.Expand(written, originOf(n)); err != nil {
					return "", err
				}
			}
		}
	}
	text, _, err := r.Secrets.Expand(written, p.tab.URL())
	return text, err
}

func (r *run) pdf(ctx context.Context, step Step) error {
	path, err := Confine(r.Files, step.Value)
	if err != nil {
		return err
	}
	var printed struct{ Data []byte }
	if err := r.here.tab.Call(ctx, "Page.printToPDF", cdp.Params{"printBackground": true, "preferCSSPageSize": true}, &printed); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fault.New(fault.BadRequest, "%s is not a file", path).WithHint("Give the file to write, such as %s.", filepath.Join(step.Value, "page.pdf"))
	}
	if err := home.WriteFile(path, printed.Data); err != nil {
		return err
	}
	r.outcome.Path = path
	r.note("wrote %s (%d bytes)", path, len(printed.Data))
	return nil
}
