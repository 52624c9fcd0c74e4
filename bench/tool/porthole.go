package tool

import (
	"context"
	"regexp"
)

// Porthole is `porthole mcp`.
type Porthole struct{ *server }

// StartPorthole starts the server, which may upload from its home.
func StartPorthole(ctx context.Context, setup Setup) (*Porthole, error) {
	home, err := setup.NewHome()
	if err != nil {
		return nil, err
	}
	s, err := connect(ctx, home, setup.Porthole, "mcp", "--files", home.Dir)
	return &Porthole{s}, err
}

// Open maps a page.
func (p *Porthole) Open(ctx context.Context, url string) (string, error) {
	return p.Call(ctx, "map", Args{"url": url})
}

// Await waits for a text, and returns what changed.
func (p *Porthole) Await(ctx context.Context, text string) (string, error) {
	return p.Call(ctx, "act", Args{"steps": []Args{{"do": "wait", "value": text}}})
}

// Ref returns the ref of the first control with that name after the text within, or "".
func (*Porthole) Ref(shown, name, within string) string {
	const afterName = `(?:\]| = | \(| (?:checked|selected|expanded|collapsed|required|invalid)\b)`
	return firstGroup(shown, within, `\[(@\d+) (?:[a-z]+ )?`+regexp.QuoteMeta(name)+afterName)
}

// Locate returns the ref of a control on the page that shown maps, or "".
func (p *Porthole) Locate(ctx context.Context, shown, name string) (string, error) {
	if ref := p.Ref(shown, name, ""); ref != "" {
		return ref, nil
	}
	found, err := p.Call(ctx, "find", Args{"query": name})
	return p.Ref(found, name, ""), err
}

// Click returns what changed. It is not told what to wait for.
func (p *Porthole) Click(ctx context.Context, ref, _ string) (string, error) {
	return p.Call(ctx, "act", Args{"steps": []Args{{"do": "click", "ref": ref}}})
}
