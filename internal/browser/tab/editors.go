package tab

import (
	"context"

	"example.com/porthole/internal/browser/editor"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Models returns the model behind each of a frame's editor inputs, or nil where there is none.
func (t *Tab) Models(ctx context.Context, inputs ...*dom.Node) ([]*editor.Model, error) {
	session, err := t.SessionOf(inputs[0].Scope.Frame)
	if err != nil {
		return nil, err
	}
	return editor.Reader{Session: session, Await: t.Await}.Read(ctx, inputs...)
}

// addModels completes a capture that nothing has read yet with the text of its code editors and terminals.
func (t *Tab) addModels(ctx context.Context, doc *dom.Document) {
	byFrame := map[*dom.Frame][]*dom.Node{}
	for _, n := range doc.Nodes {
		if aria.TakesRawKeys(n) {
			byFrame[n.Scope.Frame] = append(byFrame[n.Scope.Frame], n)
		}
	}
	for _, inputs := range byFrame {
		// An editor that cannot be read is left with what it draws.
		models, _ := t.Models(ctx, inputs...)
		for i, model := range models {
			if model == nil {
				continue
			}
			n := inputs[i]
			n.Value, n.Flags = model.Text, n.Flags|dom.Modelled
			if mask := t.context.options.Mask; mask != nil {
				n.Value = mask(n.Value)
			}
			if model.Terminal {
				n.Flags |= dom.Terminal
			}
		}
	}
}
