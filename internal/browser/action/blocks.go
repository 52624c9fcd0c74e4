package action

import (
	"context"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/structure/control"
)

// editBlocks types into an editor whose paragraphs are fields of their own. The label before them means them all.
func (r *run) editBlocks(ctx context.Context, first *subject, rest []*control.Control, written string, at placement) error {
	if at == appending {
		return r.edit(ctx, first.place.subject(first.page, rest[len(rest)-1].Node), written, at)
	}
	if _, _, err := r.Secrets.Expand(written, originOf(first.node)); err != nil {
		return err
	}
	for left := len(rest); len(rest) > 0; left-- {
		if len(rest) > left {
			r.unconfirmed("%d blocks after %s could not be taken away", len(rest), first)
			break
		}
		last, err := r.enterEditor(ctx, first.place.subject(first.page, rest[len(rest)-1].Node), "", replacing)
		if err != nil {
			return err
		}
		// The first Backspace empties a block, and the second takes it away.
		if err := last.placeCaret(ctx); err != nil {
			return err
		}
		if err := last.press(ctx, input.Chord{Key: input.Backspace}); err != nil {
			return err
		}
		if first, err = r.findAgain(ctx, first, first.refs(first.node)); first == nil || first.control == nil {
			return err
		}
		rest = control.Blocks(first.doc, first.control)
	}
	return r.edit(ctx, first, written, at)
}
