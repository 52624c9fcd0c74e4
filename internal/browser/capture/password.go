package capture

import (
	"slices"
	"sync"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Passwords remembers which fields were password fields, since a "show password" button turns one
// into a text field, or swaps it for one. The zero value is ready to use.
type Passwords struct {
	mu     sync.Mutex
	fields map[field]bool
	// concealed are fields of any kind into which a person has typed a secret.
	concealed map[concealedField]bool
}

// field is an element, or a name or id within a document.
type field struct {
	dom.Key
	name string
}

type concealedField struct {
	session string
	node    int32
}

// Conceal has a field treated as a password's, until Forget.
func (p *Passwords) Conceal(session string, node int32) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.concealed == nil {
		p.concealed = map[concealedField]bool{}
	}
	p.concealed[concealedField{session, node}] = true
}

// Forget drops what is known, for when the tab has left its page.
func (p *Passwords) Forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fields, p.concealed = nil, nil
}

// HadName reports whether a password field of the page has had this name or id.
func (p *Passwords) HadName(name string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for known := range p.fields {
		if name != "" && known.name == name {
			return true
		}
	}
	return false
}

func (p *Passwords) isConcealed(n *dom.Node) bool {
	if p == nil {
		return false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.concealed[concealedField{n.Scope.Frame.Session, n.BackendID}]
}

// Holds reports whether n is or was a password field, and remembers it if so.
func (p *Passwords) Holds(n *dom.Node) bool { return p.holds(n, false) }

// holds is Holds for a field that may be known to draw its text as dots.
func (p *Passwords) holds(n *dom.Node, dotted bool) bool {
	is := dotted || dom.IsPassword(n) || n.Attr("type") == "password"
	if p == nil {
		return is
	}
	if p.isConcealed(n) {
		return true
	}
	identities := []field{{Key: n.Key()}}
	for _, name := range [...]string{n.Attr("id"), n.Attr("name")} {
		if name != "" {
			identities = append(identities, field{dom.Key{Document: n.Scope.Frame.Document}, name})
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !is {
		kind := n.Attr("type")
		return (kind == "" || kind == "text") && slices.ContainsFunc(identities, func(f field) bool { return p.fields[f] })
	}
	if p.fields == nil {
		p.fields = map[field]bool{}
	}
	for _, identity := range identities {
		p.fields[identity] = true
	}
	return true
}

func (b *builder) setValue(n *dom.Node, value string, look *style) {
	if n.Atom == atom.Option && n.Has(dom.Selected) {
		if list := n.Closest(func(outer *dom.Node) bool { return outer.Atom == atom.Select }); list != nil && b.passwords.isConcealed(list) {
			n.Flags &^= dom.Selected
			list.Flags |= dom.Filled
		}
	}
	// A web component that wraps a password field may hold the value in an attribute of its own.
	wrapper := n.Atom == 0 && n.HasAttr("type")
	if (n.Atom != atom.Input && !wrapper) || !b.passwords.holds(n, look != nil && look.dotted) {
		if kind := n.Attr("type"); n.HasAttr("value") || kind != "checkbox" && kind != "radio" {
			n.Value = b.mask(value)
		}
		return
	}
	dom.DropPassword(n, b.mask(value))
	if value != "" {
		b.dropped[n] = value
	}
}

// isStructural reports whether an attribute says what an element is. Such a one is not masked: were
// "password" a secret, no field would be a password field any more.
func isStructural(attribute string) bool {
	switch attribute {
	case "type", "role", "id", "for", "name", "class", "autocomplete", "aria-labelledby", "aria-describedby", "aria-controls":
		return true
	}
	return false
}
