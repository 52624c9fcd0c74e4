package page

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/secret"
)

const (
	// concealTime bounds the look-up of a field that must be concealed.
	concealTime = 5 * time.Second
	// minWholePassword separates a password that was corrected from the start of one, which may be a common word.
	minWholePassword = 8
)

type fieldKey struct {
	realm realm
	id    int
}

// draft is a text that is still being typed.
type draft struct {
	field
	isSecret bool
	// shrinking is true if the last change took letters away.
	shrinking bool
}

func (d draft) isPassword() bool { return d.Masked && len(d.Parts) == 1 && !isDigits(d.Value) }

// endsWith reports whether a change leaves this draft as a text that the page may have sent.
// Pages send a code at its last digit, and a person corrects a wrong one without leaving the field.
func (d draft) endsWith(next string) bool {
	if strings.HasPrefix(secret.Bare(next), secret.Bare(d.Value)) || d.shrinking {
		return false
	}
	isBegunAnew := len(next) == 1 && len(d.Value) > 2
	return isBegunAnew || d.isSecret && (!d.isPassword() || len(d.Value) >= minWholePassword)
}

func (p *Probe) typed(report Report) {
	if !p.listener.ByPerson() {
		return
	}
	now, key := draft{field: report.Field}, fieldKey{realm: report.realm}
	own := now.Value
	for _, one := range now.Parts {
		// The agent may have pressed "Show password" before the probe came.
		now.Masked = now.Masked || p.tab.HadPasswordNamed(one.Name) || p.tab.HadPasswordNamed(one.ID)
		if key.id = now.Parts[0].Number; one.Number == report.ID {
			own = one.Value
		}
	}
	if now.isSecret = now.field.isSecret(); now.isSecret {
		own = now.Value
	} else if now.Kind == list {
		return
	}
	p.mu.Lock()
	before := p.typing[key]
	if before.endsWith(now.Value) {
		p.remember(before)
	}
	now.shrinking = len(now.Value) < len(before.Value) && strings.HasPrefix(before.Value, now.Value) || now.Value == before.Value && before.shrinking
	p.typing[key] = now
	p.mu.Unlock()
	if p.listener.Typed != nil && len(now.Parts) > 0 && now.Kind != list && now.Kind != keypad {
		p.listener.Typed(own, now.isSecret)
	}
	if !now.isSecret {
		return
	}
	// A stray digit on a page is no sign-in.
	if now.Kind != keys || len(now.Value) >= minCodeDigits {
		p.listener.Heard(Report{Kind: Secret})
	}
	// Masking goes by text, which cannot be done for a letter or two.
	if len(now.Parts) > 1 || now.Kind == slots || len(now.Value) < minCodeDigits {
		p.conceal(report.realm, now.Parts)
	}
}

// remember masks a text from now on, or keeps it out of the journal.
func (p *Probe) remember(d draft) {
	secrets := p.listener.Secrets
	switch {
	case !d.isSecret:
		p.listener.Withhold(d.Value)
		for _, one := range d.Parts {
			p.listener.Withhold(one.Value)
		}
		return
	case d.isPassword():
		secrets.Remember(d.Value)
	default:
		secrets.RememberCode(d.Value)
	}
	// Nothing says when a page has dropped the keys of a wrong code, so these may be several codes.
	for _, size := range []int{4, minCodeDigits} {
		if d.Kind == keys && len(d.Value)%size == 0 {
			for code := range slices.Chunk([]byte(d.Value), size) {
				secrets.RememberCode(string(code))
			}
		}
	}
	for _, one := range d.Parts {
		secrets.RememberField(one.Name, one.Value)
	}
}

// conceal has captures treat fields as a password's. A field that has gone needs no concealing.
func (p *Probe) conceal(in realm, parts []part) {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	for _, one := range parts {
		if found, ok := in.describe(ctx, one.Number); ok {
			p.tab.Conceal(in.session, found.BackendNodeID)
		}
	}
}

// openRoot gives the probe the closed shadow root of an element that has the focus, which only the protocol can reach.
func (r realm) openRoot(number int) {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	host, _ := r.describe(ctx, number)
	if len(host.ShadowRoots) == 0 || host.ShadowRoots[0].ShadowRootType != "closed" {
		return
	}
	var root struct{ Object struct{ ObjectID string } }
	if r.session.Call(ctx, "DOM.resolveNode", cdp.Params{"backendNodeId": host.ShadowRoots[0].BackendNodeID, "executionContextId": r.id}, &root) != nil {
		return
	}
	defer r.session.Send("Runtime.releaseObject", cdp.Params{"objectId": root.Object.ObjectID})
	call := cdp.Params{"objectId": root.Object.ObjectID, "functionDeclaration": "function () { porthole.enter(this) }"}
	_ = r.session.Call(ctx, "Runtime.callFunctionOn", call, nil) // It fails only if the document has gone.
}

type node struct {
	BackendNodeID  int32
	ShadowRoots    []node
	ShadowRootType string
}

// describe looks up an element by the probe's number for it.
func (r realm) describe(ctx context.Context, number int) (found node, ok bool) {
	var element struct{ Result struct{ ObjectID string } }
	if r.evaluate(fmt.Sprintf("porthole.element(%d)", number)).Wait(ctx, &element) != nil {
		return node{}, false
	}
	object := cdp.Params{"objectId": element.Result.ObjectID}
	defer r.session.Send("Runtime.releaseObject", object)
	var described struct{ Node node }
	err := r.session.Call(ctx, "DOM.describeNode", object, &described)
	return described.Node, err == nil
}

// CatchUp waits until the typing that the page has reported is known here, and its fields are concealed.
func (p *Probe) CatchUp() {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	p.mu.Lock()
	waits := slices.Collect(maps.Values(p.covered))
	p.mu.Unlock()
	for _, wait := range waits {
		wait(ctx)
	}
}

// Flush has the texts that are being typed remembered as they stand.
func (p *Probe) Flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, typed := range p.typing {
		p.remember(typed)
	}
	clear(p.typing)
}
