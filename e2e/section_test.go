package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole"
)

// reference is a page of 600 entries, each with a limit of its own.
func reference() string {
	var links, entries strings.Builder
	for i := range 600 {
		fmt.Fprintf(&links, `<a href="#fn%d">fn%[1]d</a> `, i)
		fmt.Fprintf(&entries, `<h2 id=fn%d>fn%[1]d(name)</h2><p>It renames a shelf, and waits until the store has agreed.<h3>Limits</h3><p>At most %d bytes.`, i, 9000+i)
	}
	return `<!doctype html><title>Store</title><nav>` + links.String() + `</nav><main><h1>Store</h1>` + entries.String() +
		`<h2>Prices</h2><table><tr><th>Plan<th>Cost<tr><td>Small<td>3</table><details><summary>Older plans</summary>A shelf was free.</details>
		<h2>Regions</h2><table id=regions><tr><th>Region<th>Zones<tr><td>North<td>2</table></main><footer>Imprint</footer>`
}

func TestOneEntryOfALongReferenceCostsOneSmallCall(t *testing.T) {
	client, source := newClient(t, porthole.Options{}), porthole.Source{HTML: reference()}
	read := func(request porthole.ReadRequest) (string, error) {
		request.Source = source
		result, err := client.Read(t.Context(), request)
		if err != nil {
			return "", err
		}
		return result.Content, nil
	}
	for _, name := range []string{"fn42", "#fn42", "FN42(name)", "fn42 > Limits"} {
		mapped := mustMap(t, client, porthole.MapRequest{Source: source, Section: name})
		text, err := read(porthole.ReadRequest{Section: name})
		if err != nil || mapped.Tokens > 500 {
			t.Fatalf("%s: %d tokens, %v", name, mapped.Tokens, err)
		}
		for _, text := range []string{text, mapped.Text} {
			wantText(t, text, "### Limits", "9042 bytes")
			wantNoText(t, text, "9041", "fn43")
		}
	}
	for request, want := range map[porthole.ReadRequest]string{
		{Section: "footer"}: "Imprint", {Section: "Older plans"}: "**Older plans**\n\nA shelf was free.",
		{CSS: "#regions td", Format: "text"}: "North\t2", {Section: "fn7", Outline: true}: "## fn7(name) (32 tokens)\n### Limits (11 tokens)",
	} {
		if got, err := read(request); got != want {
			t.Errorf("%+v gave %q, %v; want %q", request, got, err, want)
		}
	}
	_, err := read(porthole.ReadRequest{Section: "Limits"})
	wantText(t, errorWithCode(t, err, "ambiguous").Message, "600 headings", "fn0(name) > Limits")
	_, err = read(porthole.ReadRequest{Section: "fn600"})
	wantCode(t, err, "not_found")
	_, err = read(porthole.ReadRequest{Section: "fn1", CSS: "p"})
	wantCode(t, err, "bad_request")

	outline := mustMap(t, client, porthole.MapRequest{Source: source, Outline: true})
	wantText(t, outline.Text, "## fn0(name) (", "600 deeper headings", "(map part=2 outline=true)")
	data, err := client.Extract(t.Context(), porthole.ExtractRequest{Source: source, Kind: "tables", Section: "Regions", Format: "csv"})
	if err != nil || data.CSV != "Region,Zones\r\nNorth,2\r\n" {
		t.Errorf("got %+v, %v", data, err)
	}
}

func TestAMatchNamesItsHeadingsAndItsPart(t *testing.T) {
	client, source := newClient(t, porthole.Options{}), porthole.Source{HTML: reference()}
	find := func(query string) string {
		result, err := client.Find(t.Context(), porthole.FindRequest{Source: source, Query: query})
		if err != nil {
			t.Fatal(err)
		}
		return result.Text
	}
	found := find("9400")
	named := regexp.MustCompile(`\(under fn400\(name\) > Limits\) \(map part=(\d+)\)`).FindStringSubmatch(found)
	if named == nil {
		t.Fatal(found)
	}
	part, _ := strconv.Atoi(named[1])
	wantText(t, mustMap(t, client, porthole.MapRequest{Source: source, Part: part}).Text, "9400 bytes")
	wantText(t, find("shelf"), "Older plans] opens a closed section")

	address := "/file?key=" + strings.Repeat("0123456789", 40) + "&end=1"
	source.HTML = `<a href="` + address + `">Get it</a>`
	wantText(t, find("id:1"), address)
}

func TestAFragmentALinkAndAScrollShowWhereTheyLead(t *testing.T) {
	client, address := newClient(t, porthole.Options{}), serve(t, site{"/": reference()})
	act := func(step porthole.Step) string {
		result, err := client.Act(t.Context(), porthole.ActRequest{Steps: []porthole.Step{step}})
		if err != nil || !result.OK {
			t.Fatalf("%v, %v", result, err)
		}
		return result.Text
	}
	wantText(t, act(porthole.Step{Do: "goto", Value: address + "/#fn500"}), "9500 bytes")
	wantText(t, act(porthole.Step{Do: "click", CSS: `a[href="#fn300"]`}), "now at:\n## fn300(name)", "9300 bytes")
	scrolled := act(porthole.Step{Do: "scroll", Value: "bottom"})
	wantText(t, scrolled, "on screen:", "| North | 2 |")
	wantNoText(t, scrolled+mustMap(t, client, porthole.MapRequest{Section: "screen"}).Text, "9300", "9001")

	named := mapURL(t, client, address+"/#fn9").Text
	wantText(t, named, "9009 bytes")
	wantNoText(t, named, "9010")
	read, err := client.Read(t.Context(), porthole.ReadRequest{Source: porthole.Source{URL: address + "/#fn400"}, Budget: 1000})
	if err != nil || !strings.HasPrefix(read.Content, "## fn400") || read.Parts != 1 {
		t.Errorf("got %+v, %v", read, err)
	}
}

// pagedSite has a table over three pages that overlap by a row, the last of which fails under /broken, and a list that grows.
func pagedSite(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	page, _ := strconv.Atoi(r.URL.Query().Get("p"))
	switch {
	case r.URL.Path == "/broken" && page == 2:
		w.WriteHeader(http.StatusInternalServerError)
	case r.URL.Path == "/cards":
		fmt.Fprint(w, `<main><h1>Pots</h1><div id=list></div><button aria-haspopup=menu>More items</button><button id=more onclick=grow()>Load more</button></main><script>let n = 0;
			function grow() {
				for (const end = n + 4; n < end; n++) list.insertAdjacentHTML('beforeend', '<div class=card><h3><a href=/pot/' + n + '>Glazed pot number ' + n + '</a></h3><p>$' + (10 + n) + '</p></div>');
				more.hidden = n >= 12;
			}
			grow()</script>`)
	default:
		fmt.Fprint(w, `<table><tr><th>Name<th>Count`)
		for i := 3 * page; i <= 3*page+3; i++ {
			fmt.Fprintf(w, "<tr><td>Row %d<td>%[1]d", i)
		}
		if fmt.Fprint(w, `</table>`); page < 2 {
			fmt.Fprintf(w, `<a href="?p=%d">Next</a>`, page+1)
		}
	}
}

func TestExtractJoinsPagesAndSaysWhyItStopped(t *testing.T) {
	client, address := newClient(t, porthole.Options{}), serve(t, http.HandlerFunc(pagedSite))
	for _, c := range []struct {
		kind, path     string
		noRender       bool
		pages, records int
		note           string
	}{
		{"tables", "/", false, 9, 10, "read 3 of up to 9 pages, as far as " + address + "/?p=2: no control that leads to more"},
		{"tables", "/", true, 2, 7, "there are more; raise pages"},
		{"tables", "/broken", true, 9, 7, "page 3 could not be read"},
		{"items", "/cards", false, 9, 12, "read 3 of up to 9 pages"},
	} {
		source := porthole.Source{URL: address + c.path, NoRender: c.noRender}
		result, err := client.Extract(t.Context(), porthole.ExtractRequest{Source: source, Kind: c.kind, Pages: c.pages, Format: "records"})
		if err != nil {
			t.Fatal(err)
		}
		if wantText(t, result.Text(), c.note); len(result.Records) != c.records {
			t.Errorf("%+v gave %s", c, result.Text())
		}
	}
}
