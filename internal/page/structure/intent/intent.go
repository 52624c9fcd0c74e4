// Package intent tells what a control is for, from its role, its form and its words in ten languages.
package intent

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// maxCommand, in bytes, separates a control's command from a headline that happens to hold its words.
const maxCommand = 48

func says(c *control.Control, words *lexicon.Concept) bool {
	return len(c.Name) <= maxCommand && words.In(c.Name)
}

// IsField reports whether c is filled in, chosen from or ticked.
func IsField(c *control.Control) bool {
	switch c.Role {
	case "checkbox", "radio", "switch":
		return true
	}
	return aria.TakesValue(c.Role) || c.Type == "input[file]" || c.Type == "input[color]"
}

// Submits reports whether c sends a form.
func Submits(c *control.Control) bool {
	if c.Type == "input[submit]" || c.Type == "input[image]" {
		return true
	}
	kind := strings.ToLower(c.Node.Attr("type"))
	return c.Node.Atom == atom.Button && (kind == "submit" || kind == "" && c.Group.IsForm())
}

// Login reports whether c is part of signing in.
func Login(c *control.Control) bool {
	return c.Group.Kind == control.LoginForm || c.Type == "input[password]" || says(c, lexicon.SignInControl)
}

// Search reports whether c is part of searching.
func Search(c *control.Control) bool {
	return c.Role == "searchbox" || c.Group.Kind == control.SearchForm && c.Role != "link" || says(c, lexicon.Search) ||
		IsField(c) && lexicon.Search.In(c.Placeholder)
}

// Cart reports whether c leads to the cart or to paying.
func Cart(c *control.Control) bool {
	return says(c, lexicon.CartLink) || lexicon.BareCartLink.Is(strings.Trim(c.Name, "0123456789() "))
}

// Checkout reports whether c leads to paying or is part of it.
func Checkout(c *control.Control) bool {
	return c.Group.Kind == control.CheckoutForm || Cart(c) || says(c, lexicon.CheckoutControl) || strings.HasPrefix(c.Node.Attr("autocomplete"), "cc-")
}

// Buy reports whether c buys something or puts it in the cart.
func Buy(c *control.Control) bool { return says(c, lexicon.Purchase) }

// FillForm reports whether c is a field, or the button that sends one.
func FillForm(c *control.Control) bool { return IsField(c) || Submits(c) }

// Navigate reports whether c leads to another page or view.
func Navigate(c *control.Control) bool {
	return c.Role == "link" || c.Role == "tab" || c.Role == "menuitem" || c.Role == "treeitem" || c.Group.Kind == "Navigation" || Pages(c)
}

// Pages reports whether c brings the next items of a list.
func Pages(c *control.Control) bool {
	return c.Node.Attr("rel") == "next" || len(c.Name) <= maxCommand && lexicon.MoreItems.Is(c.Name)
}

// Read reports whether c opens more of something to read.
func Read(c *control.Control) bool { return c.Node.Atom == atom.Summary || says(c, lexicon.Read) }

// Extract reports whether c gets data out, or changes which data is shown.
func Extract(c *control.Control) bool {
	return c.Node.HasAttr("download") || says(c, lexicon.GetData) || Pages(c)
}
