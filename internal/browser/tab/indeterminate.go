package tab

import "example.com/porthole/internal/browser/cdp"

// askIndeterminate asks each frame for its checkboxes that show a dash, without waiting for anything.
func (t *Tab) askIndeterminate() (calls []*cdp.Pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.frames.realms {
		// Only this form of a result holds the nodes' ids.
		calls = append(calls, r.session.Send("Runtime.evaluate", cdp.Params{
			"expression": "__porthole.indeterminateBoxes()", "contextId": r.id, "silent": true,
			"serializationOptions": cdp.Params{"serialization": "deep", "maxDepth": 1},
		}))
	}
	return calls
}
