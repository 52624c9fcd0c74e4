package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/tokens"
)

// disagreeingShop says 99 in its HTML and data, and 79 once its script has asked the API.
const disagreeingShop = `<!doctype html><title>Kettle</title><style>.old { text-decoration: line-through }</style>
<script type="application/ld+json">{"@type":"Product","name":"Kettle","offers":{"price":"99.00","priceCurrency":"USD"}}</script>
<script>window.__STATE__ = {product: {price: 9900}}</script>
<h1>Kettle</h1><p><span class=old>$129.00</span></p><div id=price>$99<sup>00</sup></div>
<script>fetch("/api/kettle").then(r => r.json()).then(p => { price.textContent = "$" + p.price })</script>`

func serveShop(t *testing.T, requests *atomic.Int32) string {
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/api/kettle":
			requests.Add(1)
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, `{"price":"79.00","currency":"USD"}`)
		case "/":
			requests.Add(1)
			_, _ = io.WriteString(w, disagreeingShop)
		case "/robots.txt":
			_, _ = io.WriteString(w, "User-agent: *\nDisallow: /private")
		default:
			http.NotFound(w, r)
		}
	}))
}

func mustInspect(t *testing.T, client *porthole.Client, source porthole.Source) *porthole.InspectResult {
	t.Helper()
	report, err := client.Inspect(t.Context(), porthole.InspectRequest{Source: source})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func observed(report *porthole.InspectResult) string {
	var lines strings.Builder
	for _, o := range report.Observations {
		fmt.Fprintf(&lines, "%s %s at %s (%s)\n", o.Channel, o.Value, o.Provenance, o.Note)
	}
	return lines.String()
}

func TestInspectShowsFiveChannelsAndATabFetchesNothingAgain(t *testing.T) {
	var requests atomic.Int32
	url := serveShop(t, &requests)
	client := newClient(t, porthole.Options{Timeout: patience})
	report := mustInspect(t, client, porthole.Source{URL: url})
	wantText(t, observed(report),
		"RAW_DOM 99.00 USD at div#price", "STRUCTURED_DATA 99.00 USD at script[0]/offers/price", "EMBEDDED_STATE 9900 USD at script[1]:19/product/price",
		"RENDERED_DOM 129.00 USD at span.old (struck through)", "RENDERED_DOM 79.00 USD at div#price", "NETWORK_JSON 79.00 USD at GET "+url+"/api/kettle /price")
	if got := report.Acquisition; *got.HTTPStatus != 200 || got.HTTPBytes != len(disagreeingShop) || got.RenderStatus != "OK" || got.JSONResponses != 1 {
		t.Errorf("acquisition is %+v", got)
	}
	if again := mustInspect(t, client, porthole.Source{}); !reflect.DeepEqual(again.Observations, report.Observations) {
		t.Errorf("the tab gives:\n%s", observed(again))
	}
	if requests.Load() != 2 {
		t.Errorf("the page and its API were requested %d times in all, want once each", requests.Load())
	}
}

func TestInspectGivesOneReportOnEverySurface(t *testing.T) {
	file := writeFile(t, "kettle.html", disagreeingShop)
	want := mustInspect(t, newClient(t, porthole.Options{}), porthole.Source{File: file})
	var got porthole.InspectResult
	if err := json.Unmarshal([]byte(mustRun(t, "inspect", file, "--json")), &got); err != nil || !reflect.DeepEqual(&got, want) {
		t.Errorf("the command gives %+v (%v), and Go %+v", got, err, want)
	}
	wantText(t, want.Text(), "RENDERED_DOM     not observed", "RENDER  NOT_ATTEMPTED")
	wantText(t, mustRun(t, "inspect", file), want.Text())
	agent := connectMCP(t, command(t, "mcp"))
	wantText(t, mustCallTool(t, agent, "inspect", map[string]any{"html": disagreeingShop}), "<page ", want.Text())

	long := mustCallTool(t, agent, "inspect", map[string]any{"html": disagreeingShop + strings.Repeat("<p>$5.00", 500)})
	wantText(t, long, "STRUCTURED_DATA  99.00", "Observations were cut")
	if cost := tokens.Count(long); cost > 3000 {
		t.Errorf("the report costs %d tokens", cost)
	}
}

func TestInspectRefusalsHaveAKindAndExitWithTwo(t *testing.T) {
	url := serveShop(t, new(atomic.Int32))
	for kind, args := range map[string][]string{
		"unsupported_field": {url, "--allow-local", "--field", "colour"},
		"unsafe_target":     {url},
		"robots_refused":    {url + "/private", "--allow-local", "--no-render"},
	} {
		result := run(t, append([]string{"inspect", "--json"}, args...)...)
		var body struct{ Error porthole.Error }
		err := json.Unmarshal([]byte(result.stdout), &body)
		if err != nil || result.status != 2 || body.Error.Kind != kind || body.Error.Detail == "" || body.Error.Code == "" {
			t.Errorf("%s: exit %d with %s (%v)", kind, result.status, result.stdout, err)
		}
	}
}

func TestInspectNamesWhatItMissedAndReportsTheRest(t *testing.T) {
	shop := serveShop(t, new(atomic.Int32))
	small := mustInspect(t, newClient(t, porthole.Options{MaxJSONBytes: 10, Timeout: patience}), porthole.Source{URL: shop})
	wantText(t, small.Text(), "RENDERED_DOM     79.00", "NETWORK_JSON     not observed", "(some were skipped)", "max_json_bytes")

	missing := porthole.Options{Browser: filepath.Join(t.TempDir(), "no-browser")}
	wantText(t, mustInspect(t, newClient(t, missing), porthole.Source{URL: shop}).Text(), "RAW_DOM          99.00", "RENDERING_FAILED")

	stalling := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.Header.Get("Cookie"), "browser") {
			<-r.Context().Done()
			return
		}
		w.Header().Set("Set-Cookie", "browser=1")
		_, _ = io.WriteString(w, "<!doctype html><h1>Kettle</h1><p>€5.00")
	}))
	client := newClient(t, porthole.Options{Timeout: 12 * time.Second, IgnoreRobots: true})
	eventually(t, "the browser has started and has the cookie", func() bool {
		_, err := client.Map(t.Context(), porthole.MapRequest{Source: porthole.Source{URL: stalling}})
		return err == nil
	})
	wantText(t, mustInspect(t, client, porthole.Source{URL: stalling + "/slow"}).Text(), "RAW_DOM          5.00 EUR", "RENDERING_TIMEOUT")
}
