package capture

import (
	"context"

	"example.com/porthole/internal/browser/cdp"
)

// indeterminateIn reads the replies of Page.Indeterminate. It waits for none: a process answers in
// order, so a frame that has not answered by now has given no snapshot either.
func indeterminateIn(ctx context.Context, calls []*cdp.Pending) map[owner]bool {
	boxes := map[owner]bool{}
	for _, call := range calls {
		if call.Answered() {
			for _, id := range NodesIn(ctx, call) {
				boxes[owner{call.Session(), id}] = true
			}
		}
	}
	return boxes
}

// NodesIn returns the ids in the reply to a call that evaluates to a list of nodes, with deep serialization.
func NodesIn(ctx context.Context, call *cdp.Pending) (ids []int32) {
	var reply struct {
		Result struct {
			ObjectID            string
			DeepSerializedValue struct {
				Value []struct{ Value struct{ BackendNodeID int32 } }
			}
		}
	}
	if call.Wait(ctx, &reply) != nil || reply.Result.ObjectID == "" {
		return nil
	}
	call.Session().Send("Runtime.releaseObject", cdp.Params{"objectId": reply.Result.ObjectID})
	for _, node := range reply.Result.DeepSerializedValue.Value {
		ids = append(ids, node.Value.BackendNodeID)
	}
	return ids
}
