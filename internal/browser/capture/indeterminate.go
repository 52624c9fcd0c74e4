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
		var reply struct {
			Result struct {
				ObjectID            string
				DeepSerializedValue struct {
					Value []struct{ Value struct{ BackendNodeID int32 } }
				}
			}
		}
		if !call.Answered() || call.Wait(ctx, &reply) != nil || reply.Result.ObjectID == "" {
			continue
		}
		call.Session().Send("Runtime.releaseObject", cdp.Params{"objectId": reply.Result.ObjectID})
		for _, box := range reply.Result.DeepSerializedValue.Value {
			boxes[owner{call.Session(), box.Value.BackendNodeID}] = true
		}
	}
	return boxes
}
