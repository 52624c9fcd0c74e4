package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/porthole"
)

func TestFoldedRowIsFoundAndItsChangeReported(t *testing.T) {
	var rows strings.Builder
	for i := 1; i <= 1000; i++ {
		fmt.Fprintf(&rows, "<tr><td>Order %d<td>packed<td><button onclick=\"this.parentNode.previousSibling.textContent='shipped'\">Ship</button>", i)
	}
	url := serve(t, site{"/": "<title>Orders</title><h1>Orders</h1><table><tr><th>Order<th>State<th>Action" + rows.String() + "</table>"})
	client := newClient(t, porthole.Options{})
	first := mapURL(t, client, url)
	wantText(t, first.Text, "more rows (map part=2)")
	wantNoText(t, first.Text, "Order 777")

	found, err := client.Find(t.Context(), porthole.FindRequest{Query: "order 777"})
	if err != nil || found.Tokens >= 200 {
		t.Fatalf("%v, %+v", err, found)
	}
	wantText(t, found.Text, "| Order | State | Action |\n| Order 777 | packed | [@777 button Ship] |")

	acted, err := client.Act(t.Context(), porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Ref: 777}}})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, acted.Changes, ">\n~ | Order 777 | shipped | [@777 button Ship] | (was packed)\n</page")
	wantText(t, mustMap(t, client, porthole.MapRequest{Diff: true}).Text, "\nno change\n")
}

func TestMapLabelsFramesAndDialogs(t *testing.T) {
	url := serve(t, site{
		"/": `<h1>Pay</h1><iframe src=/card title="Card details"></iframe><p>Total: $9</p>
			<dialog aria-label=Confirm><p>Charge $9?</p><button>Yes</button></dialog><script>document.querySelector("dialog").showModal()</script>`,
		"/card": `<label>Number <input value=4242></label>`,
	})
	wantText(t, mapURL(t, newClient(t, porthole.Options{}), url).Text,
		"# Pay\nframe Card details:\n  [@1 textbox Number = 4242]\nTotal: $9\ndialog Confirm:\n  Charge $9?\n  [@2 button Yes]\n")
}

func TestWrongOptionsAreRefusedBeforeThePageIsLoaded(t *testing.T) {
	source := porthole.Source{URL: serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was requested", r.URL) }))}
	client := newClient(t, porthole.Options{})
	for _, request := range []porthole.MapRequest{{Format: "yaml"}, {Budget: -1}, {Budget: 20}, {Part: -1}} {
		request.Source = source
		_, err := client.Map(t.Context(), request)
		wantCode(t, err, "bad_request")
	}
}
