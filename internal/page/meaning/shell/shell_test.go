package shell

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/htmlfile"
)

func TestOnlyPagesThatScriptsMustFillAreShells(t *testing.T) {
	const script = `<script src="app.js"></script>`
	prose := strings.Repeat("Rivers carry silt down to the sea. ", 12)
	for markup, want := range map[string]bool{
		`<div id="root"></div>` + script: true,
		`<noscript>You need to enable JavaScript to run this app.</noscript><div id="x"></div>` + script: true,
		`<nav>` + prose + `</nav><main>Loading…</main><footer>` + prose + `</footer>` + script:           true,
		`<h1>Orders</h1><ul id="orders"></ul>` + script:                                                  true,
		`<div>` + prose + `</div><div id="app"><div class="spinner"></div></div>` + script:               true,
		`<div id="root"></div><script type="application/ld+json">{}</script>`:                            false,
		`<h1>Contact</h1><p>Call us.</p>` + script:                                                       false,
		`<div id="root"><p>` + prose + `</p></div><div id="comments"></div>` + script:                    false,
	} {
		doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if Is(doc) != want {
			t.Errorf("want %t for %s", want, markup)
		}
	}
}
