package supervisor

import (
	_ "embed"
	"sync"

	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

//go:embed warmup.html
var samplePage []byte

// warmUp maps a small page, which builds the models and word tables while a browser is starting.
var warmUp = sync.OnceFunc(func() {
	if doc, err := htmlfile.Parse(samplePage, htmlfile.Options{}); err == nil {
		identity.Of(doc, nil)
		_, _ = pagemap.Build(doc, control.Numbered(doc)).Render(pagemap.Options{}) // Only the work is wanted.
	}
})
