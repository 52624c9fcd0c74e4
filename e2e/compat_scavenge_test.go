package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestScavengeAgentGetsTheReportAndItsRefusals(t *testing.T) {
	pages := http.NewServeMux()
	pages.Handle("/", site{"/p": `<h1>Lamp</h1><div class="product-price">$99.00</div><p>In stock</p>
<script>document.querySelector(".product-price").textContent = "$79.00"</script>`})
	pages.HandleFunc("/robots.txt", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("User-agent: *\nDisallow: /private"))
	})
	url, closed := serve(t, pages), serve(t, site{})
	m := newMigrant(t, connectMCP(t, command(t, "mcp", "--tools", "scavenge", "--allow-host", strings.TrimPrefix(url, "http://"))))

	m.json("inspect_web_field", given{"url": url + "/p"}).want("schema_version=3", "target="+url+"/p", "field=price", "warnings",
		"observations.0.id=raw_dom:0", "observations.0.channel=RAW_DOM", "observations.0.normalized_value.amount=99.00", "observations.0.raw=$99.00",
		"observations.0.provenance.selector~product-price", "observations.0.subject.scope", "observations.0.status=OK", "observations.0.note",
		"observations.1.channel=RENDERED_DOM", "observations.1.normalized_value.amount=79.00", "acquisition.http_status=200", "acquisition.render_status=OK")
	m.json("inspect_web_field", given{"url": url + "/p", "field": "availability"}).want("observations.0.normalized_value.state=IN_STOCK")
	m.refusal("inspect_web_field", given{"url": url + "/p", "field": "colour"}).want("error.kind=unsupported_field", "error.detail", "error.code", "kind=unsupported_field", "detail")
	m.refusal("inspect_web_field", given{"url": url + "/private"}).want("error.kind=robots_refused")
	m.refusal("inspect_web_field", given{"url": closed}).want("error.kind=unsafe_target")
	m.wantAllCalled("inspect_web_field(field=price url)")
}

func TestUnknownToolSetIsAUsageErrorThatNamesTheSets(t *testing.T) {
	for _, args := range [][]string{{"mcp"}, {"serve", "--port", "0"}} {
		result := run(t, append(args, "--tools", "native,pagemaps")...)
		if result.status != 2 {
			t.Errorf("%v ended with %+v", args, result)
		}
		wantText(t, result.stderr, `"pagemaps"`, "shadow-web, pagemap, scavenge, browser-use")
	}
}
