package pagemap

import (
	"cmp"
	"net/url"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

const fence = "```"

// maxZoneName bounds the name of a dialog or frame, in bytes.
const maxZoneName = 48

// zone is a stretch of lines that are written under one label.
type zone struct {
	// label is a region, "frame", or "" for the body and for code.
	label string
	name  string
	style style
}

type style uint8

const (
	// plain lines stand by themselves.
	plain style = iota
	// strip is the page's furniture: all of it on one line, with one fold at the end.
	strip
	// indented lines stand under their label.
	indented
	fenced
)

// zones finds the zone of a line. Lines of one zone get the same pointer.
type zones struct {
	doc    *dom.Document
	body   *zone
	strips map[control.Region]*zone
	byNode map[*dom.Node]*zone
}

func newZones(doc *dom.Document) *zones {
	return &zones{doc: doc, body: &zone{}, strips: map[control.Region]*zone{}, byNode: map[*dom.Node]*zone{}}
}

// regionOf is the line's region, with a nav counted as part of the header or aside that holds it.
func regionOf(doc *dom.Document, l *Line) control.Region {
	region := control.RegionOf(doc, l.Node)
	if region == control.Nav {
		for _, outer := range [...]control.Region{control.Header, control.Aside} {
			if control.InRegion(doc, l.Node, outer) {
				return outer
			}
		}
	}
	return region
}

func isFurniture(region control.Region) bool {
	return region != control.None && region != control.Main && region != control.Dialog
}

// of returns the zone of a line in the given region.
func (z *zones) of(l *Line, region control.Region) *zone {
	frame := frameElement(l.Node)
	switch {
	case l.kind == codeLine:
		return z.at(l.Node, func() zone { return zone{style: fenced} })
	case region == control.Dialog && (frame == nil || frame.Contains(control.RegionNode(z.doc, l.Node))):
		dialog := control.RegionNode(z.doc, l.Node)
		return z.at(dialog, func() zone { return labelled("dialog", control.GroupOf(z.doc, dialog).Name, l) })
	case frame != nil:
		return z.at(frame, func() zone { return labelled("frame", frameName(frame, l.Node), l) })
	case isFurniture(region):
		if z.strips[region] == nil {
			z.strips[region] = &zone{label: string(region), style: strip}
		}
		return z.strips[region]
	default:
		return z.body
	}
}

func (z *zones) at(n *dom.Node, create func() zone) *zone {
	if z.byNode[n] == nil {
		created := create()
		z.byNode[n] = &created
	}
	return z.byNode[n]
}

// labelled leaves out a name that says no more than the label or the zone's first line.
func labelled(label, name string, first *Line) zone {
	if name = untrusted.Inline(name); strings.EqualFold(name, label) || name == first.Text {
		name = ""
	}
	return zone{label: label, name: untrusted.Shorten(name, maxZoneName), style: indented}
}

// frameElement returns the iframe that shows n, or nil in the top document.
func frameElement(n *dom.Node) *dom.Node {
	scope := n.Scope
	for scope.Shadow != dom.NoShadow {
		scope = scope.Host.Scope
	}
	return scope.Host
}

func frameName(frame, inside *dom.Node) string {
	host := ""
	if address, err := url.Parse(inside.Scope.Frame.URL); err == nil && inside.Scope.Frame.CrossOrigin {
		host = address.Host
	}
	return cmp.Or(frame.Attr("title"), frame.Attr("aria-label"), host)
}

// heading is the text that opens the zone.
func (z *zone) heading() string {
	switch {
	case z.style == fenced:
		return fence
	case z.name == "":
		return z.label + ":"
	default:
		return z.label + " " + z.name + ":"
	}
}
