package e2e

import (
	"context"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/page/dom"
)

// swapLabels stands for a person who changes the page during a wait too short to tell by the clock.
type swapLabels struct{ action.NoHook }

func (swapLabels) BeforeStep(ctx context.Context, t *tab.Tab, _ action.Step, _ *dom.Node) (waited bool, err error) {
	return true, t.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": `a.textContent = "Discard"; b.textContent = "Save"`}, nil)
}

func TestStepThatWasHeldUpLooksForItsTargetAgain(t *testing.T) {
	s := show(t, `<style>button { width: 100px }</style><button id=a>Save</button> <button id=b>Discard</button><p id=out></p>
		<script>onclick = (event) => out.textContent = "pressed " + event.target.textContent</script>`)

	result, err := (*engine.Engine)(s.client).Session().Act(t.Context(), "", []action.Step{{Do: "click", Target: "Save"}}, 0, swapLabels{})

	if err != nil || !result.OK {
		t.Fatalf("got %+v, %v", result, err)
	}
	if page := s.look(); !strings.Contains(page, "pressed Save") {
		t.Errorf("the page shows:\n%s", page)
	}
}
