package tab

import (
	"context"

	"example.com/porthole/internal/browser/capture"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// Tickers returns the elements of a capture that the page keeps changing by itself, such as a clock, a price or a feed,
// and in which the last action changed nothing. Whatever differs inside one is no effect of that action.
// It costs nothing on a page that has none.
func (t *Tab) Tickers(ctx context.Context, doc *dom.Document) []*dom.Node {
	last := t.captured.Load()
	if last == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	var calls []*cdp.Pending
	for r, call := range last.revisions {
		if call.Answered() && revisionIn(ctx, call).Ticks {
			calls = append(calls, evaluateNodes(r, "tickers()"))
		}
	}
	return nodesIn(ctx, doc, calls)
}

// nodesIn returns the nodes of doc that are in the replies to evaluateNodes.
func nodesIn(ctx context.Context, doc *dom.Document, calls []*cdp.Pending) []*dom.Node {
	type place struct {
		session string
		node    int32
	}
	listed := map[place]bool{}
	for _, call := range calls {
		for _, id := range capture.NodesIn(ctx, call) {
			listed[place{call.Session().ID, id}] = true
		}
	}
	if len(listed) == 0 {
		return nil
	}
	var nodes []*dom.Node
	for _, n := range doc.Nodes {
		if listed[place{n.Scope.Frame.Session, n.BackendID}] {
			nodes = append(nodes, n)
		}
	}
	return nodes
}
