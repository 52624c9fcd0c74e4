package dom_test

import (
	"testing"

	"example.com/porthole/internal/page/dom"
)

func TestLinksThatOnlyServeAScriptLeadNowhere(t *testing.T) {
	for href, want := range map[string]bool{
		"": true, " # ": true, "#!": true, "JavaScript:void(0)": true,
		"/": false, "#top": false, "#!/cart": false, "?page=2": false, "mailto:a@example.com": false,
	} {
		link := &dom.Node{Kind: dom.ElementNode, Attrs: []dom.Attr{{Name: "href", Value: href}}}
		if got := link.LeadsNowhere(); got != want {
			t.Errorf("%q: got %v, want %v", href, got, want)
		}
	}
}
