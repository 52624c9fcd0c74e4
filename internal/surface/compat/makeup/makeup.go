// Package makeup says how a live page is built: of shadow roots, of frames, or by scripts that have yet to run.
package makeup

import (
	"fmt"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/control"
)

// Counts are a page's controls, shadow hosts and visible frames.
type Counts struct {
	Interactive       int `json:"interactive"`
	ShadowHosts       int `json:"shadow_hosts"`
	SameOriginFrames  int `json:"same_origin_iframes"`
	CrossOriginFrames int `json:"cross_origin_iframes"`

	closedHosts int
}

// Count counts what a page is built of.
func Count(doc *dom.Document) Counts {
	counts := Counts{Interactive: len(control.All(doc))}
	seen := map[*dom.Scope]bool{doc.Root.Scope: true}
	for _, n := range doc.Nodes {
		scope := n.Scope
		if n.Parent != nil && scope == n.Parent.Scope || seen[scope] {
			continue
		}
		seen[scope] = true
		switch {
		case scope.Shadow == dom.ClosedShadow:
			counts.ShadowHosts++
			counts.closedHosts++
		case scope.Shadow == dom.OpenShadow:
			counts.ShadowHosts++
		case !scope.Host.Visible():
		case scope.Frame.CrossOrigin:
			counts.CrossOriginFrames++
		default:
			counts.SameOriginFrames++
		}
	}
	return counts
}

// manyFrames separates a page that is made of its own frames from one that embeds a single thing.
const manyFrames = 2

// Class names a page in shadow-web's words, and gives the evidence. tools is how many WebMCP tools it offers.
func Class(doc *dom.Document, tools int) (class, reason string) {
	counts, found := Count(doc), barrier.Of(doc)
	switch {
	case found != nil && found.Kind == barrier.BotBlocked:
		return "Anti-bot", "the page is a bot check or refuses bots; trying again is unlikely to help"
	case tools > 0:
		return "WebMCP", fmt.Sprintf("tools that the page offers: %d", tools)
	case found != nil && found.Kind == barrier.LoginRequired:
		return "Auth-gated", "the page wants a sign-in"
	case counts.Interactive == 0 && (doc.First(atom.Script) != nil || !slices.ContainsFunc(doc.Nodes, isShownText)):
		return "SPA", "the page has no actions yet; a script may still add them"
	case counts.closedHosts > 0:
		return "Closed Shadow", fmt.Sprintf("closed shadow roots, whose actions are included: %d", counts.closedHosts)
	case counts.ShadowHosts > 0:
		return "Shadow DOM", fmt.Sprintf("shadow roots, whose actions are included: %d", counts.ShadowHosts)
	case counts.CrossOriginFrames > 0 || counts.SameOriginFrames >= manyFrames:
		return "Iframe-heavy", fmt.Sprintf("frames, whose actions are included: %d", counts.CrossOriginFrames+counts.SameOriginFrames)
	default:
		return "Static", "an ordinary page"
	}
}

func isShownText(n *dom.Node) bool { return n.Kind == dom.TextNode && n.VisibleText() != "" }
