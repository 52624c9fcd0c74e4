// Package aria computes roles by HTML-AAM and WAI-ARIA, and names by accname.
// Where the specifications leave a choice, it chooses as Chromium does.
package aria

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Role returns n's WAI-ARIA role: "" when it has no particular one (generic), and "none" when it
// is presentational. Native controls that ARIA has no role for get the nearest: a summary, a file
// input and a colour input are buttons, and password, date and time inputs are textboxes.
func Role(n *dom.Node) string {
	if n.Kind != dom.ElementNode {
		return ""
	}
	switch role := explicitRole(n); role {
	case "":
	case "generic":
		return ""
	case "none":
		if !refusesPresentation(n) {
			return role
		}
	case "region":
		if hasAuthorName(n) {
			return role
		}
	default:
		return role
	}
	return implicitRole(n)
}

// explicitRole returns the first token of the role attribute that is a role.
func explicitRole(n *dom.Node) string {
	attr := n.Attr("role")
	if attr == "" {
		return ""
	}
	for token := range strings.FieldsSeq(strings.ToLower(attr)) {
		if role := canonicalRole(token); role != "" {
			return role
		}
	}
	return ""
}

// refusesPresentation reports whether role=none is ignored, as it is on what a user can reach.
func refusesPresentation(n *dom.Node) bool {
	return focusable(n) || hasAuthorLabel(n) || n.HasAttr("aria-describedby") || n.HasAttr("aria-live")
}

func focusable(n *dom.Node) bool {
	switch n.Atom {
	case atom.A, atom.Area:
		if n.HasAttr("href") {
			return true
		}
	case atom.Button, atom.Input, atom.Select, atom.Textarea, atom.Summary:
		return !n.HasAttr("disabled")
	}
	return n.HasAttr("tabindex") || Editable(n)
}

func hasAuthorLabel(n *dom.Node) bool {
	return !blank(n.Attr("aria-label")) || !blank(n.Attr("aria-labelledby"))
}

func hasAuthorName(n *dom.Node) bool { return hasAuthorLabel(n) || !blank(n.Attr("title")) }

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func implicitRole(n *dom.Node) string {
	switch n.Atom {
	case atom.A, atom.Area:
		return when(n.HasAttr("href") || n.HasAttr("xlink:href"), "link")
	case atom.Input:
		return inputRole(n)
	case atom.Select:
		if size, _ := strconv.Atoi(n.Attr("size")); size > 1 || size == 0 && n.HasAttr("multiple") {
			return "listbox"
		}
		return "combobox"
	case atom.Summary:
		return when(opensDetails(n), "button")
	case atom.Img:
		if alt, ok := n.Lookup("alt"); ok && alt == "" && !hasAuthorName(n) && !refusesPresentation(n) {
			return "none"
		}
		return "img"
	case atom.Svg:
		return when(hasAuthorName(n) || firstChild(n, atom.Title) != nil, "img")
	case atom.Header:
		return when(!inSection(n, true), "banner")
	case atom.Footer:
		return when(!inSection(n, true), "contentinfo")
	case atom.Aside:
		return when(hasAuthorName(n) || !inSection(n, false), "complementary")
	case atom.Section:
		return when(hasAuthorName(n), "region")
	case atom.Li:
		if n.Parent.Kind == dom.ElementNode && explicitRole(n.Parent) == "none" {
			return "none"
		}
	case atom.Thead, atom.Tbody, atom.Tfoot, atom.Tr, atom.Td, atom.Th:
		return tablePartRole(n)
	}
	return tagRole(n.Atom, n.Tag)
}

func when(condition bool, role string) string {
	if condition {
		return role
	}
	return ""
}

// InputType returns an input's type in lower case, "text" when it is absent or unknown.
func InputType(n *dom.Node) string {
	switch kind := strings.ToLower(n.Attr("type")); kind {
	case "button", "checkbox", "color", "date", "datetime-local", "email", "file", "hidden", "image", "month",
		"number", "password", "radio", "range", "reset", "search", "submit", "tel", "time", "url", "week":
		return kind
	}
	return "text"
}

func inputRole(n *dom.Node) string {
	kind := InputType(n)
	switch kind {
	case "hidden":
		return ""
	case "button", "submit", "reset", "image", "file", "color":
		return "button"
	case "checkbox", "radio":
		return kind
	case "range":
		return "slider"
	}
	if list := n.Scope.ByID(n.Attr("list")); list != nil && list.Atom == atom.Datalist && kind != "password" {
		return "combobox"
	}
	switch kind {
	case "number":
		return "spinbutton"
	case "search":
		return "searchbox"
	}
	return "textbox"
}

// opensDetails reports whether n is the first summary of a details element.
func opensDetails(n *dom.Node) bool {
	for before := n.PrevSibling; before != nil; before = before.PrevSibling {
		if before.Atom == atom.Summary {
			return false
		}
	}
	parent := n.Parent
	for parent.Tag == "slot" {
		parent = parent.Parent
	}
	return parent.Atom == atom.Details
}

// inSection reports whether n belongs to a section of the page rather than to the page itself.
func inSection(n *dom.Node, mainCounts bool) bool {
	for p := n.Parent; p != nil && p.Kind == dom.ElementNode; p = p.Parent {
		switch role := explicitRole(p); {
		case role == "article", role == "complementary", role == "navigation", role == "main" && mainCounts:
			return true
		case role != "" && role != "region":
		case p.Atom == atom.Article, p.Atom == atom.Aside, p.Atom == atom.Nav, p.Atom == atom.Section,
			p.Atom == atom.Main && mainCounts:
			return true
		}
	}
	return false
}

func tablePartRole(n *dom.Node) string {
	tableRole := ""
	if table := n.Closest(func(p *dom.Node) bool { return p.Atom == atom.Table }); table != nil {
		tableRole = Role(table)
	}
	switch {
	case tableRole == "none":
		return "none"
	case n.Atom == atom.Tr:
		return "row"
	case n.Atom == atom.Th:
		return headerRole(n)
	case n.Atom != atom.Td:
		return "rowgroup"
	case tableRole == "grid", tableRole == "treegrid":
		return "gridcell"
	}
	return "cell"
}

// headerRole takes a header beside a data cell that holds something to head its row.
func headerRole(n *dom.Node) string {
	switch strings.ToLower(n.Attr("scope")) {
	case "row", "rowgroup":
		return "rowheader"
	case "col", "colgroup":
		return "columnheader"
	}
	before, after := n.PrevSibling, n.NextSibling
	for before != nil && before.Kind != dom.ElementNode {
		before = before.PrevSibling
	}
	for after != nil && after.Kind != dom.ElementNode {
		after = after.NextSibling
	}
	for _, cell := range [...]*dom.Node{before, after} {
		if cell != nil && cell.Atom == atom.Td && cell.FirstChild != nil {
			return "rowheader"
		}
	}
	return "columnheader"
}

// Stated is Role for an element that has a role attribute, and "" for any other.
func Stated(n *dom.Node) string {
	if !n.HasAttr("role") {
		return ""
	}
	return Role(n)
}
