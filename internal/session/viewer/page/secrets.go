package page

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// A one-time code has so many digits. Fewer may be a year or a postal code, more a telephone number.
	minCodeDigits, maxCodeDigits = 6, 8
	// concealTime bounds the look-up of a field that must be concealed.
	concealTime = 5 * time.Second
)

// field describes where a person is typing.
type field struct {
	// Value is all that it holds, or that its row of one-letter boxes holds.
	Value string
	// Masked is true if it shows or once showed dots, and Box if it takes one letter.
	Masked, Box bool
	// About is its label and the attributes that say what it is for.
	About string
}

type fieldKey struct {
	realm realm
	id    int
}

type draft struct {
	text     string
	isSecret bool
}

// LooksSecret reports whether an answer to what about describes is a password or a one-time code.
func LooksSecret(about, value string) bool {
	about = strings.Join(slices.Collect(locale.NameWordsWithFigures(about)), " ")
	if lexicon.Secret.In(about) {
		return true
	}
	if lexicon.OpenCode.In(about) {
		return false
	}
	digits := strings.NewReplacer(" ", "", "-", "").Replace(value)
	return lexicon.Code.In(about) || len(digits) >= minCodeDigits && len(digits) <= maxCodeDigits && strings.Trim(digits, "0123456789") == ""
}

func (p *Probe) typed(report Report) {
	if !p.listener.ByPerson() {
		return
	}
	key, f := fieldKey{report.realm, report.ID}, report.Field
	isSecret := f.Masked || f.Box || LooksSecret(f.About, f.Value)
	if f.Box {
		key.id = 0 // The boxes hold one code between them.
	}
	p.mu.Lock()
	p.typing[key] = draft{f.Value, isSecret}
	p.mu.Unlock()
	if p.listener.Typed != nil {
		p.listener.Typed(f.Value, isSecret)
	}
	if isSecret {
		p.listener.Heard(Report{Kind: Secret})
	}
	// Masking goes by text, which cannot be done for a letter or two.
	if f.Box || isSecret && len(f.Value) < minCodeDigits {
		p.conceal(report)
	}
}

// conceal has captures treat a field as a password's. A field that has gone needs no concealing.
func (p *Probe) conceal(report Report) {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	session := report.realm.session
	var found struct{ Result struct{ ObjectID string } }
	if report.realm.evaluate(fmt.Sprintf("porthole.field(%d)", report.ID)).Wait(ctx, &found) != nil {
		return
	}
	object := cdp.Params{"objectId": found.Result.ObjectID}
	defer session.Send("Runtime.releaseObject", object)
	var described struct{ Node struct{ BackendNodeID int32 } }
	if session.Call(ctx, "DOM.describeNode", object, &described) == nil {
		p.tab.Conceal(session, described.Node.BackendNodeID)
	}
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
		if typed.isSecret {
			p.listener.Remember(typed.text)
		} else {
			p.listener.Withhold(typed.text)
		}
	}
	clear(p.typing)
}
