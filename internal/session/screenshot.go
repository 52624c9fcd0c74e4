package session

import (
	"context"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/screenshot"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/secret"
)

// Screenshot pictures a live page, or the control of ref if that is not 0. It adds to the page's Notes.
func (p *Page) Screenshot(ctx context.Context, options screenshot.Options, ref int, annotate bool) (*screenshot.Picture, error) {
	doc, err := p.Document(ctx)
	if err != nil {
		return nil, err
	}
	if ref != 0 {
		if doc, options.Element, err = p.bringIntoView(ctx, doc, ref); err != nil {
			return nil, err
		}
	}
	if annotate {
		options.Refs = p.Refs(doc)
		p.Notes = append(p.Notes, doc.Notes...)
	}
	if config := p.session.Config; config.Secrets != "" || len(config.Policy.Headers) > 0 {
		// The capture has {{NAME}} wherever the page shows a secret, and dots for a header's value.
		options.IsSecret = func(text string) bool {
			return config.Secrets != "" && strings.Contains(text, "{{") || len(config.Policy.Headers) > 0 && strings.Contains(text, secret.Hidden)
		}
	}
	return screenshot.Take(ctx, p.Tab, doc, options)
}

// bringIntoView scrolls to a ref, which a pane may hide, and returns what a person sees of it in a new capture.
func (p *Page) bringIntoView(ctx context.Context, doc *dom.Document, ref int) (*dom.Document, *dom.Node, error) {
	face, err := p.faceOf(doc, ref)
	if err != nil {
		return nil, nil, err
	}
	session, err := p.Tab.SessionOf(face.Scope.Frame)
	if err != nil {
		return nil, nil, err
	}
	// An element with no box is refused here, and explained by the picture that cannot be taken.
	err = p.Tab.Await(ctx, session.Send("DOM.scrollIntoViewIfNeeded", cdp.Params{"backendNodeId": face.BackendID}), nil)
	if err != nil && !cdp.Refused(err) {
		return nil, nil, err
	}
	if doc, err = p.Document(ctx); err != nil {
		return nil, nil, err
	}
	face, err = p.faceOf(doc, ref)
	return doc, face, err
}

func (p *Page) faceOf(doc *dom.Document, ref int) (*dom.Node, error) {
	n, _, err := p.session.Refs.Resolve(p.Tab.ID, doc, ref)
	if err != nil {
		return nil, err
	}
	return control.At(doc, n).Face(), nil
}
