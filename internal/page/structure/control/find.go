package control

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// finder collects controls: first those that say what they are, then those that only behave so.
type finder struct {
	doc      *dom.Document
	controls []*Control
	// taken marks, by node, the nodes and faces of the controls found so far.
	taken []bool
	slab  []Control
}

// slabSize is how many controls are allocated at once.
const slabSize = 64

func find(doc *dom.Document) []*Control {
	f := &finder{doc: doc, taken: make([]bool, len(doc.Nodes))}
	for _, n := range doc.Nodes {
		if n.Kind == dom.ElementNode && n.Hidden != dom.Metadata {
			f.addDeclared(n)
		}
	}
	f.dropWrappers()
	f.addScripted()
	f.addPickers()
	f.markBlocked()
	return f.controls
}

func (f *finder) add(n, proxy *dom.Node, role string) {
	if len(f.slab) == 0 {
		f.slab = make([]Control, slabSize)
	}
	c := &f.slab[0]
	f.slab = f.slab[1:]
	c.Node, c.Proxy, c.Role = n, proxy, role
	f.taken[n.Index], f.taken[c.Face().Index] = true, true
	f.controls = append(f.controls, c)
}

func (f *finder) addDeclared(n *dom.Node) {
	role := declaredRole(n)
	switch {
	case f.taken[n.Index], f.addDrawn(n, role):
	case n.Visible(), n.Atom == atom.Area && n.Parent.Hidden.Rendered(), ticksRowUnderPointer(n, role):
		f.add(n, nil, role)
	case n.Atom == atom.Input, n.Atom == atom.Select, isToggleButton(n, role):
		if proxy, ok := f.standIn(n); ok {
			f.add(n, proxy, role)
		}
	}
}

// ticksRowUnderPointer reports whether n is a row's checkbox that is transparent until the pointer is on the row.
func ticksRowUnderPointer(n *dom.Node, role string) bool {
	isTick := (role == "checkbox" || role == "radio") && n.Atom != atom.Input
	return isTick && n.Hidden == dom.Transparent && isPressable(n) && n.Parent.Visible() && wrapperOf(n, isRow) != nil
}

func isToggleButton(n *dom.Node, role string) bool {
	return n.Atom == atom.Button && (role == "switch" || role == "checkbox" || role == "radio")
}

// declaredRole returns the role of a native or ARIA control, and "" for any other element.
func declaredRole(n *dom.Node) string {
	native := ""
	switch n.Atom {
	case atom.A, atom.Area:
		if n.HasAttr("href") || n.HasAttr("xlink:href") {
			native = "link"
		}
	case atom.Button:
		native = "button"
	case atom.Select:
		native = "combobox"
	case atom.Textarea:
		native = "textbox"
	case atom.Summary:
	case atom.Input:
		if aria.InputType(n) == "hidden" {
			return ""
		}
		native = "textbox"
	case atom.Option:
		return ""
	default:
		if aria.Editable(n) && n.Parent.Closest(aria.Editable) == nil {
			native = "textbox"
		} else if !n.HasAttr("role") {
			return ""
		}
	}
	if role := aria.Role(n); isWidget(role) || role == "listbox" && n.Atom == atom.Select {
		return role
	}
	return native
}

func isWidget(role string) bool {
	switch role {
	case "button", "checkbox", "combobox", "link", "menuitem", "menuitemcheckbox", "menuitemradio", "option",
		"radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem":
		return true
	}
	return false
}

// standIn decides whether a hidden input is still used through something that is seen. The proxy
// is nil for a transparent input that lies over its own picture and takes the click itself.
func (f *finder) standIn(n *dom.Node) (proxy *dom.Node, ok bool) {
	kind := aria.InputType(n)
	styled := kind == "checkbox" || kind == "radio" || kind == "file"
	if styled && mirrorsToggle(n) {
		return nil, false
	}
	if styled || n.Atom == atom.Button && n.Hidden.Rendered() {
		for _, label := range aria.Labels(f.doc, n) {
			if label.Visible() && !f.taken[label.Index] {
				return label, true
			}
		}
	}
	if !n.Parent.Visible() || isAriaHidden(n) {
		return nil, false
	}
	overlaid := styled || kind == "range" || kind == "color" || n.Atom == atom.Select || n.Attr("role") == "combobox"
	if n.Hidden == dom.Transparent && overlaid {
		if layer := n.NextElement(); styled && layer != nil && layer.Hidden == dom.Transparent && listens(layer) && covers(layer.Box(), n.Box()) {
			return n.Parent, true // A second transparent layer takes the click for it.
		}
		return nil, true
	}
	// A file input takes a file wherever it is; a button or a drop zone near it opens it by script.
	return nil, kind == "file"
}

// mirrorsToggle reports whether an input only keeps, for the form, the state of the ARIA toggle that it follows.
func mirrorsToggle(input *dom.Node) bool {
	toggle := input.PreviousElement()
	return isAriaHidden(input) && toggle != nil && toggle.Visible() && toggle.HasAttr("aria-checked") && declaredRole(toggle) != ""
}

// dropWrappers removes an ARIA control that only wraps another control, as a menuitem wraps its link.
func (f *finder) dropWrappers() {
	text := textCounts(f.doc)
	kept := f.controls[:0]
	for i, c := range f.controls {
		rest := f.controls[i+1:]
		if len(rest) > 0 && wraps(c, rest[0], text) && (len(rest) == 1 || !c.Node.Contains(rest[1].Node) || c.Role == "combobox") {
			f.taken[c.Node.Index] = false
			continue
		}
		kept = append(kept, c)
	}
	f.controls = kept
}

func wraps(outer, inner *Control, text dom.Totals) bool {
	n := outer.Node
	if outer.Proxy != nil || !n.Contains(inner.Node) {
		return false
	}
	if outer.Role == "combobox" {
		return inner.Node.Atom == atom.Input && isTextField(inner.Role)
	}
	stateful := aria.Checked(n) != aria.Unset && aria.Checked(inner.Node) == aria.Unset ||
		n.HasAttr("aria-selected") || n.HasAttr("aria-expanded") || n.HasAttr("aria-label")
	return n.Atom != atom.A && n.Atom != atom.Summary && !stateful && !isTextField(outer.Role) && text.In(n) == text.In(inner.Face())
}

func isTextField(role string) bool {
	return role == "textbox" || role == "searchbox" || role == "combobox" || role == "spinbutton"
}

// markBlocked marks the controls that are inert, or outside their frame's modal dialog.
func (f *finder) markBlocked() {
	anyInert := false
	modals := map[*dom.Frame]*dom.Node{}
	for _, n := range f.doc.Nodes {
		switch {
		case n.Kind != dom.ElementNode || !n.Hidden.Rendered():
		case n.Has(dom.Modal):
			if top := modals[n.Scope.Frame]; top == nil || paintOrder(n) >= paintOrder(top) {
				modals[n.Scope.Frame] = n
			}
		case n.HasAttr("inert"):
			anyInert = true
		}
	}
	if !anyInert && len(modals) == 0 {
		return
	}
	for _, c := range f.controls {
		c.Blocked = blocked(c.Face(), modals)
	}
}

func blocked(n *dom.Node, modals map[*dom.Frame]*dom.Node) bool {
	// A modal dialog escapes the inertness of its ancestors in its own frame.
	escaped := false
	for ; n != nil; n = n.Parent {
		modal := modals[n.Scope.Frame]
		switch {
		case n.Kind == dom.DocumentNode:
			if modal != nil && !escaped {
				return true
			}
			escaped = false
		case !escaped && n.HasAttr("inert"):
			return true
		case n == modal:
			escaped = true
		}
	}
	return false
}

func paintOrder(n *dom.Node) int32 {
	if n.Layout == nil {
		return 0
	}
	return n.Layout.PaintOrder
}

func isAriaHidden(n *dom.Node) bool { return n.Attr("aria-hidden") == "true" }
