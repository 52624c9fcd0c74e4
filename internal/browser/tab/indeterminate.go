package tab

import "example.com/porthole/internal/browser/cdp"

// askIndeterminate asks each frame for its checkboxes that show a dash, without waiting for anything.
func (t *Tab) askIndeterminate() (calls []*cdp.Pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.frames.realms {
		calls = append(calls, evaluateNodes(r, "indeterminateBoxes()"))
	}
	return calls
}

// evaluateNodes calls the watcher for a list of nodes. Only this form of a result holds their ids.
func evaluateNodes(r realm, call string) *cdp.Pending {
	return r.session.Send("Runtime.evaluate", cdp.Params{
		"expression": "__porthole." + call, "contextId": r.id, "silent": true,
		"serializationOptions": cdp.Params{"serialization": "deep", "maxDepth": 1},
	})
}
