package firefox

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
)

//go:embed capture.js
var captureScript string

// errNoPage says that a tab is empty, or shows Firefox's own error page.
var errNoPage = errors.New("the tab shows no page")

// Page is what a tab shows.
type Page struct {
	// Doc knows what is hidden, but has no boxes.
	Doc *dom.Document
	// Text is the body of a document that is not HTML.
	Text string
}

type snapshot struct {
	URL, Base, ContentType, Text string
	Status, UnseenFrames         int
	Bytes                        int64
	Nodes                        []node
}

// node is an element if it has a Tag, a frame's document if it has a Base, else text.
type node struct {
	Depth, Scope                            int
	Tag, Text, Base, Value, Hiding, Display string
	Attrs                                   []dom.Attr

	Foreign, Secret, Checked, Selected, Modal, Invisible, Floating, Struck, Preformatted bool
}

// Capture returns a tab's page as it is now.
func (b *Browser) Capture(ctx context.Context, id string) (Page, error) {
	maxNodes, maxBytes := cmp.Or(b.options.MaxNodes, dom.DefaultMaxNodes), cmp.Or(b.options.MaxBytes, tab.DefaultMaxBytes)
	var shot snapshot
	if err := b.run(ctx, id, ownWorld, captureScript, &shot, strconv.Itoa(maxNodes)); err != nil {
		return Page{}, err
	}
	address, err := guard.ParseURL(shot.URL)
	if err != nil {
		return Page{}, errNoPage
	}
	shot.URL = guard.WithoutCredentials(address)
	switch _, readable := fetch.KindOfType(shot.ContentType); {
	case len(shot.Nodes) > maxNodes:
		return Page{}, dom.TooManyNodes(maxNodes)
	case shot.Bytes > maxBytes:
		return Page{}, tab.TooLarge(shot.URL, maxBytes)
	case !readable:
		return Page{}, fault.New(fault.NotHTML, "%s is %s, not a page", shot.URL, shot.ContentType).WithHint("Give the address of a web page.")
	}
	return Page{shot.document(), shot.Text}, nil
}

func frameAt(address, base string) *dom.Frame {
	frame := &dom.Frame{URL: address}
	if parsed, err := url.Parse(base); err == nil && parsed.IsAbs() && parsed.Opaque == "" {
		parsed.User = nil
		frame.Base = parsed
	}
	return frame
}

func (s snapshot) document() *dom.Document {
	builder := dom.NewBuilder(dom.Origin{URL: s.URL, Status: s.Status, ContentType: s.ContentType}, frameAt(s.URL, s.Base))
	scopes := map[int]*dom.Scope{0: builder.Current().Scope}
	// lasting holds, for each open node, the reason to be hidden that its descendants cannot undo.
	lasting := []dom.Hidden{dom.Visible}
	for _, n := range s.Nodes {
		for ; len(lasting) > n.Depth+1; lasting = lasting[:len(lasting)-1] {
			builder.Close()
		}
		parent := builder.Current()
		if scopes[n.Scope] == nil {
			scopes[n.Scope] = &dom.Scope{Host: parent, Frame: parent.Scope.Frame, Shadow: dom.OpenShadow}
			if n.Base != "" {
				scopes[n.Scope] = &dom.Scope{Host: parent, Frame: frameAt(n.Base, n.Base)}
			}
		}
		built := n.build(parent)
		hidden := cmp.Or(lasting[len(lasting)-1], n.hiddenIn(parent, &built))
		built.Scope, built.Hidden = scopes[n.Scope], hidden
		if hidden == dom.Visible && (n.Invisible || n.Tag == "" && parent.Hidden == dom.Invisible) {
			built.Hidden = dom.Invisible
		}
		builder.Open(built)
		lasting = append(lasting, hidden)
	}
	if s.UnseenFrames > 0 {
		builder.Note(fmt.Sprintf("frames of other origins are not read in Firefox, and the page has %d", s.UnseenFrames))
	}
	return builder.Document()
}

func (n node) build(parent *dom.Node) dom.Node {
	built := dom.Node{Kind: dom.TextNode, Text: n.Text, Flags: parent.Flags & (dom.Struck | dom.Preformatted | dom.Foreign)}
	if n.Base != "" {
		return dom.Node{Kind: dom.DocumentNode, Display: dom.Block}
	}
	if n.Tag == "" {
		return built
	}
	built = dom.Node{Tag: n.Tag, Atom: atom.Lookup([]byte(n.Tag)), Attrs: n.Attrs, Value: n.Value, Flags: parent.Flags & dom.Struck, Display: n.flow()}
	set := func(flag dom.Flags, on bool) {
		if on {
			built.Flags |= flag
		}
	}
	set(dom.Foreign, n.Foreign)
	set(dom.Checked, n.Checked)
	set(dom.Selected, n.Selected)
	set(dom.Modal, n.Modal)
	set(dom.Floating, n.Floating)
	set(dom.Struck, n.Struck)
	set(dom.Preformatted, n.Preformatted)
	if n.Secret || dom.IsPassword(&built) {
		dom.DropPassword(&built, n.Value)
	}
	return built
}

func (n node) flow() dom.Display {
	switch {
	case n.Display == "inline" && slices.Contains([]string{"img", "svg", "video", "iframe"}, n.Tag):
		return dom.InlineBlock
	case n.Tag == "br":
		return dom.Block
	case n.Display == "inline" || n.Display == "contents" || strings.HasPrefix(n.Display, "ruby"):
		return dom.Inline
	case strings.HasPrefix(n.Display, "inline") || n.Display == "table-cell":
		return dom.InlineBlock
	default:
		return dom.Block
	}
}

var hidings = map[string]dom.Hidden{"undisplayed": dom.NotDisplayed, "transparent": dom.Transparent, "offscreen": dom.OffScreen, "clipped": dom.Clipped}

func (n node) hiddenIn(parent, built *dom.Node) dom.Hidden {
	switch {
	case slices.Contains([]atom.Atom{atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript}, built.Atom):
		return dom.Metadata
	case parent.Atom == atom.Details && !parent.HasAttr("open") && built.Atom != atom.Summary:
		return dom.Collapsed
	case built.Atom == atom.Option || built.Atom == atom.Optgroup:
		return dom.Visible
	default:
		return hidings[n.Hiding]
	}
}
