package control

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Group is the nearest form, dialog or landmark.
type Group struct {
	// Node is the document's root for the group "Page".
	Node *dom.Node
	// Name is the group's label, else its Kind.
	Name string
	// Kind is Login Form, Search Form, Checkout Form, Form, Dialog, Navigation, Header, Footer, Main, Aside or Page.
	Kind string
}

// The kinds of Group that are forms.
const (
	LoginForm    = "Login Form"
	SearchForm   = "Search Form"
	CheckoutForm = "Checkout Form"
	OtherForm    = "Form"
)

// IsForm reports whether the group is a form of any kind.
func (g *Group) IsForm() bool { return strings.HasSuffix(g.Kind, OtherForm) }

// maxGroupName, in bytes, separates a label from a paragraph that was used as one.
const maxGroupName = 120

// GroupOf returns the group that holds n.
func GroupOf(doc *dom.Document, n *dom.Node) *Group {
	found := groupsOf(doc)
	if id := n.Attr("form"); id != "" {
		if form := n.Scope.ByID(id); form != nil && form.Atom == atom.Form {
			n = form
		}
	}
	return found.list[found.place[n.Index]]
}

type groups struct {
	list []*Group
	// place holds, by node, the position in list of the nearest group.
	place []int32
}

var groupsOf = dom.Memo(func(doc *dom.Document) *groups {
	found := &groups{list: []*Group{{Node: doc.Root, Name: "Page", Kind: "Page"}}, place: make([]int32, len(doc.Nodes))}
	landmarks := areasOf(doc)
	for _, n := range doc.Nodes[1:] {
		found.place[n.Index] = found.place[n.Parent.Index]
		if n.Kind != dom.ElementNode || n.Undisplayed() {
			continue
		}
		kind := ""
		if landmark := landmarks.of(n); landmark.element == n {
			kind = regionKind(landmark.own)
		} else if role := n.Attr("role"); role == "search" || n.Atom == atom.Search {
			kind = SearchForm
		} else if n.Atom == atom.Form || role == "form" {
			kind = formKind(doc, n, found.list[found.place[n.Index]])
		} else if (n.Atom == atom.Section || role == "region") && aria.Role(n) == "region" && label(doc, n, "") != "" {
			kind = found.list[found.place[n.Index]].Kind
		}
		if kind != "" {
			found.place[n.Index] = int32(len(found.list))
			found.list = append(found.list, &Group{Node: n, Name: cmp.Or(label(doc, n, kind), kind), Kind: kind})
		}
	}
	return found
})

func regionKind(region Region) string {
	if region == Nav {
		return "Navigation"
	}
	return strings.ToUpper(string(region[:1])) + string(region[1:])
}

func label(doc *dom.Document, n *dom.Node, kind string) string {
	name := aria.Name(doc, n)
	if len(name) > maxGroupName {
		return ""
	}
	if name == "" && kind == "Dialog" {
		return firstHeading(doc, n)
	}
	return name
}

// headingReach is how many nodes into an element its title is looked for.
const headingReach = 60

func firstHeading(doc *dom.Document, n *dom.Node) string {
	under := doc.Descendants(n)
	for _, inner := range under[:min(len(under), headingReach)] {
		if inner.Visible() && aria.Level(inner) > 0 {
			return inner.ShortText(maxGroupName, nil)
		}
	}
	return ""
}

// formReach bounds the nodes read to tell a form's kind; a larger form is a whole page in a form.
const formReach = 3000

// formKind tells a form's purpose from its fields and from the names that its author used in markup.
func formKind(doc *dom.Document, form *dom.Node, outer *Group) string {
	under := doc.Descendants(form)
	if len(under) > formReach {
		return OtherForm
	}
	var fields, passwords, newPasswords, searches, payments int
	for _, n := range under {
		if n.Atom != atom.Input && n.Atom != atom.Textarea || !n.Hidden.Rendered() || !isTextField(aria.Role(n)) {
			continue
		}
		kind, purpose := aria.InputType(n), n.Attr("autocomplete")
		fields++
		passwords += count(kind == "password")
		newPasswords += count(purpose == "new-password")
		searches += count(kind == "search" || isSearchParameter(n.Attr("name")) || mentions(n, searchMarks))
		payments += count(strings.Contains(purpose, "cc-") || mentions(n, paymentMarks))
	}
	switch {
	case payments > 0, fields > 1 && passwords == 0 && mentions(form, checkoutMarks):
		return CheckoutForm
	case passwords == 1 && newPasswords == 0 && fields <= maxLoginFields && !mentions(form, signupMarks),
		fields == 1 && passwords == 0 && mentions(form, loginMarks):
		return LoginForm
	case outer.Kind == SearchForm, passwords == 0 && fields <= maxLoginFields && (searches > 0 || mentions(form, searchMarks)):
		return SearchForm
	}
	return OtherForm
}

// maxLoginFields separates signing in (account, password, perhaps a code) from signing up.
const maxLoginFields = 3

// mentions reports whether one of the attributes that identify n holds one of the marks.
func mentions(n *dom.Node, marks []string) bool { return n.Mentions(markedAttributes, marks) }
