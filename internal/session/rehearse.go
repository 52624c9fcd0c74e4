package session

import (
	_ "embed"
	"sync"

	"example.com/porthole/internal/page/control"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/identity"
	"example.com/porthole/internal/page/pagemap"
)

//go:embed rehearsal.html
var rehearsal []byte

// rehearse maps a small page, which builds the models and word tables while a browser is starting.
var rehearse = sync.OnceFunc(func() {
	if doc, err := dom.Parse(rehearsal, dom.ParseOptions{}); err == nil {
		identity.Of(doc, nil)
		_, _ = pagemap.Build(doc, control.Numbered(doc)).Render(pagemap.Options{}) // Only the work is wanted.
	}
})
