package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/tokens"
)

func tableOfRows(rows int) string {
	var page strings.Builder
	page.WriteString("<table><tr><th>Name<th>Count")
	for i := range rows {
		fmt.Fprintf(&page, "<tr><td>Row %d<td>%d", i, i)
	}
	return page.String() + "</table>"
}

func TestExtractPrintsCSVOrRecordsAndSaysWhatItCut(t *testing.T) {
	file := filepath.Join(t.TempDir(), "report.html")
	page := `<html lang=de><table><tr><th>Ware<th>Preis<th>Nr<tr><td>=Tee<td>1.234,50<td>12345678901234567890</table>` + tableOfRows(60)
	if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	first := run(t, "extract", "tables", file, "--format", "csv")
	if want := "Ware,Preis,Nr\r\n'=Tee,1234.50,12345678901234567890\r\n"; first.stdout != want {
		t.Errorf("got %q, want %q", first.stdout, want)
	}
	wantText(t, first.stderr, "table 0 of 2")
	wantText(t, mustRun(t, "extract", "tables", file, "--format", "records"), `[{"Ware":"=Tee","Preis":1234.50,"Nr":12345678901234567890}]`)
	wantText(t, mustRun(t, "extract", "tables", file, "--json"), `["Row 59","59"]`)
	wantText(t, mustRun(t, "extract", "tables", file, "--json", "--index", "1", "--max-rows", "2", "--offset", "10"),
		`"rows":[["Row 10","10"],["Row 11","11"]],"total_rows":60`, `"rows_returned":2,"rows_truncated":true`, "offset=12")
	wantText(t, mustRun(t, "extract", "all", file, "--json"), `"tables":[{`, `"forms":[]`, `"lists":[]`, `"items":[]`, `"metadata":{`)
	for _, bad := range [][]string{{"tables", "--index", "2"}, {"tables", "--scroll"}, {"forms", "--format", "csv"}, {"tables", "--max-cells", "50"}} {
		if result := run(t, append([]string{"extract", bad[0], file}, bad[1:]...)...); result.status == 0 || result.stdout != "" {
			t.Errorf("%q gave %+v", bad, result)
		}
	}
}

func TestModelGetsFiftyRowsWithinABudget(t *testing.T) {
	agent := connectMCP(t, command(t, "mcp"))
	wantText(t, mustCallTool(t, agent, "extract", map[string]any{"kind": "tables", "html": tableOfRows(200)}), "<page ", `["Row 49","49"]]`, "offset=50")
	wantText(t, mustCallTool(t, agent, "extract", map[string]any{"kind": "tables", "offset": 50}), `[["Row 50","50"]`)
	wantText(t, mustCallTool(t, agent, "extract", map[string]any{"kind": "tables", "max_rows": 0}), `["Row 199","199"]]`)
	many := mustCallTool(t, agent, "extract", map[string]any{"kind": "all", "html": strings.Repeat(tableOfRows(20), 100)})
	if wantText(t, many, "of 100 tables fit the budget"); tokens.Count(many) > 4000 {
		t.Errorf("the answer has %d tokens", tokens.Count(many))
	}
}

func TestExtractReadsALivePageAndScrollsAGrid(t *testing.T) {
	url := serve(t, site{"/": `<form><input aria-label=Name id=field><input type=password aria-label=Key id=key></form>
		<div role=grid aria-rowcount=101 id=pane style="height:400px;overflow:auto"><div role=row aria-rowindex=1><b role=columnheader>N</b></div>
		<div id=rows style="height:3000px;position:relative"></div></div>
		<script>
			field.value = "typed"; key.value = "hunter2";
			(pane.onscroll = () => {
				const first = Math.min(79, Math.floor(pane.scrollTop / 30));
				rows.innerHTML = Array.from({length: 21}, (_, i) => first + i).map((n) =>
					'<div role=row aria-rowindex=' + (n + 2) + ' style="position:absolute;top:' + n * 30 + 'px"><i role=gridcell>' + n + '</i></div>').join("");
			})();
		</script>`, "/tall": `<table><tr><th>N<th>M<tr><td>1<td>2<tr><td>3<td>4</table><div style="height:3000px"></div>`})
	client := newClient(t, porthole.Options{Timeout: patience})
	extract := func(request porthole.ExtractRequest) string {
		t.Helper()
		result, err := client.Extract(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		return result.Text()
	}
	all := extract(porthole.ExtractRequest{Kind: "all", Source: porthole.Source{URL: url}})
	wantText(t, all, `"value":"typed"`, `"filled":true`, "holds 21 of 100 rows: collect the rest with scroll")
	wantNoText(t, all, "hunter2")
	wantText(t, extract(porthole.ExtractRequest{Kind: "tables", Scroll: true, MaxRows: new(30)}), `["29"]],"total_rows":100`, "stopped at the limit")
	whole := extract(porthole.ExtractRequest{Kind: "tables", Scroll: true, Format: "records"})
	wantText(t, whole, `[{"N":0},{"N":1},`, `{"N":99}]`)
	wantNoText(t, whole, "table 0")
	wantNoText(t, extract(porthole.ExtractRequest{Kind: "tables", Source: porthole.Source{URL: url + "/tall"}}), "table 0")

	_, err := client.Extract(t.Context(), porthole.ExtractRequest{Kind: "tables", Source: porthole.Source{URL: url + "/missing"}})
	wantCode(t, err, "http_error")
}

func TestPacketDiffHoldsOnlyWhatAClickChanged(t *testing.T) {
	url := serve(t, site{"/": `<h1>Pot</h1><p id=cost>$5</p><button onclick="cost.textContent='$4'">Haggle</button>` + strings.Repeat("<p>More.", 80)})
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	type packet struct {
		Digest         string
		PreviousDigest string `json:"previous_digest"`
		Parts          int
		Units          []struct{ Text string }
	}
	get := func(arguments map[string]any) (p packet) {
		t.Helper()
		arguments["format"] = "packet"
		text := mustCallTool(t, agent, "map", arguments)
		if err := json.Unmarshal([]byte(text), &p); err != nil || tokens.Count(text) > 3000 {
			t.Fatalf("%v in %d tokens: %s", err, tokens.Count(text), text)
		}
		return p
	}
	first := get(map[string]any{"url": url})
	mustCallTool(t, agent, "act", map[string]any{"steps": []any{map[string]any{"do": "click", "target": "Haggle"}}})
	diff := get(map[string]any{"diff": true})
	if first.Parts < 2 || diff.PreviousDigest != first.Digest || len(diff.Units) != 1 || diff.Units[0].Text != "$4" {
		t.Errorf("%d parts, then %+v", first.Parts, diff)
	}
}

func TestHTMLOfALivePageReadsBackAsTheSamePage(t *testing.T) {
	url := serve(t, site{"/": `<x-card id=card>light <b slot=top>first</b></x-card><input aria-label=Name id=field><input type=password id=key>
		<iframe srcdoc="<p>framed"></iframe><script>
			card.attachShadow({mode: "closed"}).innerHTML = '<slot name=top></slot> <button>inner</button> <slot></slot>';
			field.value = "typed"; key.value = "hunter" + 2; key.setAttribute("value", key.value);
		</script>`})
	client := newClient(t, porthole.Options{})
	read, err := client.Read(t.Context(), porthole.ReadRequest{Source: porthole.Source{URL: url}, Format: "html"})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, read.Content, `<template shadowrootmode="closed"><slot name="top"></slot>`, `</template><b slot="top">first</b>light`, "attachShadow")
	wantNoText(t, read.Content, "hunter2")
	wantText(t, mustMap(t, client, porthole.MapRequest{Source: porthole.Source{HTML: read.Content}}).Text, "first [@1 button inner] light", "typed", "framed")
}
