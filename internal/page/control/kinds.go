package control

import "strings"

// The kinds of Group that are forms.
const (
	LoginForm    = "Login Form"
	SearchForm   = "Search Form"
	CheckoutForm = "Checkout Form"
	OtherForm    = "Form"
)

// IsForm reports whether the group is a form of any kind.
func (g *Group) IsForm() bool { return strings.HasSuffix(g.Kind, OtherForm) }
