package aria

import "golang.org/x/net/html/atom"

// canonicalRole returns the role that a token of the role attribute stands for, or "".
func canonicalRole(token string) string {
	switch token {
	case "presentation":
		return "none"
	case "image":
		return "img"
	case "directory":
		return "list"
	case "doc-backlink", "doc-biblioref", "doc-glossref", "doc-noteref":
		return "link"
	case "alert", "alertdialog", "application", "article", "banner", "blockquote", "button", "caption", "cell",
		"checkbox", "code", "columnheader", "combobox", "comment", "complementary", "contentinfo", "definition",
		"deletion", "dialog", "document", "emphasis", "feed", "figure", "form", "generic", "grid", "gridcell",
		"group", "heading", "img", "insertion", "link", "list", "listbox", "listitem", "log", "main", "mark",
		"marquee", "math", "menu", "menubar", "menuitem", "menuitemcheckbox", "menuitemradio", "meter",
		"navigation", "none", "note", "option", "paragraph", "progressbar", "radio", "radiogroup", "region",
		"row", "rowgroup", "rowheader", "scrollbar", "search", "searchbox", "separator", "slider", "spinbutton",
		"status", "strong", "subscript", "suggestion", "superscript", "switch", "tab", "table", "tablist",
		"tabpanel", "term", "textbox", "time", "timer", "toolbar", "tooltip", "tree", "treegrid", "treeitem":
		return token
	}
	return ""
}

// tagRole returns the role of the elements whose role depends on nothing but their tag.
func tagRole(code atom.Atom, tag string) string {
	switch code {
	case atom.Article, atom.Blockquote, atom.Button, atom.Caption, atom.Code, atom.Dialog, atom.Figure, atom.Form,
		atom.Main, atom.Mark, atom.Math, atom.Meter, atom.Option, atom.Search, atom.Strong, atom.Table, atom.Time:
		return tag
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return "heading"
	case atom.Address, atom.Details, atom.Fieldset, atom.Hgroup, atom.Optgroup:
		return "group"
	case atom.Ul, atom.Ol, atom.Menu:
		return "list"
	case atom.Li:
		return "listitem"
	case atom.Datalist:
		return "listbox"
	case atom.Dd:
		return "definition"
	case atom.Dt, atom.Dfn:
		return "term"
	case atom.Del, atom.S:
		return "deletion"
	case atom.Ins:
		return "insertion"
	case atom.Em:
		return "emphasis"
	case atom.Hr:
		return "separator"
	case atom.Nav:
		return "navigation"
	case atom.Output:
		return "status"
	case atom.P:
		return "paragraph"
	case atom.Progress:
		return "progressbar"
	case atom.Sub:
		return "subscript"
	case atom.Sup:
		return "superscript"
	case atom.Textarea:
		return "textbox"
	}
	return ""
}

// namedByContent reports whether a role takes its name from what it holds.
func namedByContent(role string) bool {
	switch role {
	case "button", "cell", "checkbox", "columnheader", "gridcell", "heading", "link", "menuitem",
		"menuitemcheckbox", "menuitemradio", "option", "radio", "rowheader", "switch", "tab", "term",
		"tooltip", "treeitem":
		return true
	}
	return false
}

// keepsContent reports whether a role is a container whose content is no part of an ancestor's name.
func keepsContent(role string) bool {
	switch role {
	case "alert", "alertdialog", "application", "article", "banner", "blockquote", "combobox", "complementary",
		"contentinfo", "dialog", "document", "feed", "figure", "form", "grid", "group", "img", "listbox", "log", "main",
		"marquee", "menu", "menubar", "meter", "navigation", "note", "progressbar", "radiogroup", "scrollbar",
		"search", "separator", "slider", "spinbutton", "status", "tablist", "tabpanel", "timer", "toolbar",
		"tree", "treegrid":
		return true
	}
	return false
}
