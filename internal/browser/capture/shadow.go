package capture

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// maxHostQuestions bounds the calls that tell nested shadow hosts from plain elements. Past it,
// a custom element is taken for a host and any other is not, which is nearly always so.
const maxHostQuestions = 400

// plainHosts are the standard elements that may have a shadow root.
var plainHosts = []string{
	"DIV", "SPAN", "P", "SECTION", "ARTICLE", "ASIDE", "HEADER", "FOOTER", "MAIN", "NAV", "BLOCKQUOTE",
	"H1", "H2", "H3", "H4", "H5", "H6",
}

// findHosts asks what a snapshot leaves open: it says that a node is in a shadow tree, but not in which.
func (p *process) findHosts(ctx context.Context, await func(context.Context, *cdp.Pending, any) error) error {
	custom, plain := p.possibleHosts()
	asked := custom
	if len(custom) > maxHostQuestions {
		asked = nil
	} else if len(custom)+len(plain) <= maxHostQuestions {
		asked = append(asked, plain...)
	}
	calls := make([]*cdp.Pending, len(asked))
	for i, id := range asked {
		calls[i] = p.session.Send("DOM.describeNode", cdp.Params{"backendNodeId": id, "depth": 0})
	}
	p.hosts = make(map[int32]bool, len(asked))
	for i, call := range calls {
		var described struct {
			Node struct{ ShadowRoots []struct{} }
		}
		if err := await(ctx, call, &described); err == nil {
			p.hosts[asked[i]] = len(described.Node.ShadowRoots) > 0
		} else if !cdp.Refused(err) {
			return err
		}
	}
	return nil
}

// possibleHosts returns the ids of the elements in shadow trees that have children and could be hosts.
func (p *process) possibleHosts() (custom, plain []int32) {
	for d := range p.Documents {
		nodes := &p.Documents[d].Nodes
		for _, index := range nodes.ShadowRootType.Index.all {
			i := int(index)
			if nodes.ParentIndex.at(i+1) != index {
				continue
			}
			if name := p.text(nodes.NodeName.at(i)); strings.Contains(name, "-") {
				custom = append(custom, nodes.BackendNodeID.at(i))
			} else if slices.Contains(plainHosts, name) {
				plain = append(plain, nodes.BackendNodeID.at(i))
			}
		}
	}
	return custom, plain
}

// childScope returns the scope of parent's children, which are in a shadow tree of that mode.
func (f *frame) childScope(parent *dom.Node, mode dom.ShadowMode) *dom.Scope {
	scope := parent.Scope
	if mode == dom.NoShadow {
		return f.scope
	}
	if parent.Atom == atom.Slot && scope.Shadow != dom.NoShadow {
		if outer := scope.Host.Scope; outer.Shadow == mode {
			return outer
		}
		return scope // The slot shows its own fallback content.
	}
	isHost, known := f.process.hosts[parent.BackendID]
	if !known {
		isHost = strings.Contains(parent.Tag, "-")
	}
	if isHost || scope.Shadow != mode {
		return &dom.Scope{Host: parent, Frame: scope.Frame, Shadow: mode}
	}
	return scope
}
