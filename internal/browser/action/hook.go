package action

import (
	"context"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
)

// Hook takes part in one call of Run, which calls its hooks in their order while it holds the tab. Embed NoHook.
type Hook interface {
	// BeforeRun and AfterRun get the tab that Run was given. AfterRun may add to the result.
	BeforeRun(t *tab.Tab)
	AfterRun(ctx context.Context, t *tab.Tab, result *Result)
	// AfterCapture may clear a page of what is in the way. When it says what it did, the page is captured again.
	AfterCapture(ctx context.Context, t *tab.Tab, doc *dom.Document) (notes []string, err error)
	// BeforeStep may delay or refuse a step. The target is nil for a step that has no element.
	// If it waited, the page may have changed, so the step looks for its target again.
	BeforeStep(ctx context.Context, t *tab.Tab, step Step, target *dom.Node) (waited bool, err error)
	// AfterStep is told of each step that was begun. A password in the step is masked.
	AfterStep(ctx context.Context, t *tab.Tab, step Step, outcome StepResult)
}

// NoHook is a Hook that does nothing.
type NoHook struct{}

// BeforeRun implements Hook.
func (NoHook) BeforeRun(*tab.Tab) {}

// AfterRun implements Hook.
func (NoHook) AfterRun(context.Context, *tab.Tab, *Result) {}

// AfterCapture implements Hook.
func (NoHook) AfterCapture(context.Context, *tab.Tab, *dom.Document) ([]string, error) {
	return nil, nil
}

// BeforeStep implements Hook.
func (NoHook) BeforeStep(context.Context, *tab.Tab, Step, *dom.Node) (bool, error) { return false, nil }

// AfterStep implements Hook.
func (NoHook) AfterStep(context.Context, *tab.Tab, Step, StepResult) {}
