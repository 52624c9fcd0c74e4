// Package dom is the one tree that a live page and an HTML file both become.
//
// It is the flat tree, as a person sees it: shadow content stands under its host, slotted
// content under its slot, and a frame's document under its iframe element. What a live page places
// by coordinates stands in the order in which it is shown. A Document never changes once built,
// so it is safe to share between goroutines.
package dom

import (
	"net/url"
	"sync"
	"sync/atomic"

	"golang.org/x/net/html/atom"
)

// Document is a whole page, frames included.
type Document struct {
	Origin
	// Root is the top frame's node of kind DocumentNode.
	Root *Node
	// Nodes holds every node in reading order; Nodes[n.Index] is n.
	Nodes []*Node
	// Notes say what could not be seen, such as a frame that did not load.
	Notes []string
	// MissingStyles is true for a saved page whose style sheets are not in the file: what they
	// would hide, such as a closed pop-up, may look visible.
	MissingStyles bool
	// Mask, unless it is nil, is what took the secrets out of a live page's text.
	Mask func(string) string
	// SecretsFor, unless it is nil, names the secrets that may be typed into a live page's frame at an address.
	SecretsFor func(address string) []string

	// written and writtenParents keep what Rearrange changed. They are nil if it changed nothing.
	written        []*Node
	writtenParents map[*Node]*Node
	memos          sync.Map
	abandoned      atomic.Pointer[atomic.Bool]
}

// Origin says where a Document came from.
type Origin struct {
	// URL is the address after redirects. It is empty for a file whose address was not given.
	URL string
	// Status is the HTTP status, or 0 when there was no response.
	Status int
	// ContentType and ContentLanguage are the response's headers.
	ContentType, ContentLanguage string
	// Live is true for a browser's page: boxes and styles are measured, not inferred.
	Live bool
	// Viewport is the part of a live page that is on screen, in page coordinates.
	Viewport Box
}

// Scope is a document or a shadow root: the range in which ids are unique.
type Scope struct {
	// Host is the shadow host or the iframe element; it is nil for the top document.
	Host *Node
	// Frame is the document that holds this scope.
	Frame  *Frame
	Shadow ShadowMode

	byID map[string]*Node
}

// ShadowMode tells a document's scope from a shadow root's.
type ShadowMode uint8

// The kinds of Scope.
const (
	NoShadow ShadowMode = iota
	OpenShadow
	ClosedShadow
)

// ByID returns the first element of the scope with that id, or nil.
func (s *Scope) ByID(id string) *Node { return s.byID[id] }

// Frame is one document of a page.
type Frame struct {
	// Base resolves the frame's relative links. It is nil when the address is unknown.
	Base *url.URL
	URL  string
	// ID and Session are the browser's names for a live frame and for the session that reaches it.
	ID, Session string
	// Document differs for each document that a live frame loads, since node ids restart.
	Document    string
	CrossOrigin bool
}

// Descendants returns the nodes under n in reading order. The caller must not change the slice.
func (d *Document) Descendants(n *Node) []*Node { return d.Nodes[n.Index+1 : n.End] }

// First returns the top document's first element with that tag, or nil.
func (d *Document) First(tag atom.Atom) *Node {
	for _, n := range d.Nodes {
		if n.Atom == tag && n.Scope == d.Root.Scope && !n.Has(Foreign) {
			return n
		}
	}
	return nil
}

// Body returns the top document's body, or Root when it has none.
func (d *Document) Body() *Node {
	if body := d.First(atom.Body); body != nil {
		return body
	}
	return d.Root
}

// Title returns the text of the title element, with its white space collapsed.
func (d *Document) Title() string {
	if title := d.First(atom.Title); title != nil {
		return Collapse(title.RawText())
	}
	return ""
}
