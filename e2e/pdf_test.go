package e2e

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
)

// The tests share porthole's home, and so one compiled PDFium.

const harbourGuide = `<!doctype html><meta charset=utf-8><title>Harbour guide</title><style>body { font: 14px serif } td, th { padding: 2px 20px }</style>
<h1>Harbour guide</h1><h2>Tides</h2>
<div style="columns: 2; column-gap: 30px"><p style="margin: 0">The tide comes in twice on each day and goes out twice as well, because the moon pulls the sea towards itself
while the earth is turning under it, and so the boats in the inner basin lie on the mud for some hours of every morning and every night of the year.</p></div>
<p>Salt is 10<sup>-3</sup> of it (or x<sub>n</sub>). See the <a href="https://tides.example/table">tide table</a> first.</p>
<pre>if low:
    wait()</pre>
<h2 style="break-before: page">Fees</h2>
<table><tr><th>Berth<th>Night<tr><td>Inner<td>48 euros<tr><td>Outer<td>31 euros</table>`

func printed(t *testing.T, page string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "guide.pdf")
	show(t, page).do(`{"do":"pdf","value":%q}`, path)
	return path
}

// rawPDF has one page that a stream draws. extra goes into its trailer.
func rawPDF(stream []byte, extra string) string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(stream)
	_ = packer.Close()
	return fmt.Sprintf(`%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/Outlines 5 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length %d/Filter/FlateDecode>> stream
%s
endstream endobj
5 0 obj <</Title(An outline that leads to itself)/First 5 0 R/Next 5 0 R>> endobj
trailer <</Root 1 0 R %s>>`, packed.Len(), packed.Bytes(), extra)
}

func TestPDFIsReadLikeAPageFromEverySource(t *testing.T) {
	path := printed(t, harbourGuide)
	s := newStage(t, site{"/": `<h1>Papers</h1><a href=/guide>Get the guide</a><embed src=/guide type=application/pdf>`})
	s.mux.HandleFunc("/guide", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) })
	read := func(source porthole.Source) *porthole.ReadResult {
		return mustRead(t, s.client, porthole.ReadRequest{Source: source})
	}

	file := read(porthole.Source{File: path})
	wantText(t, file.Content, "# Harbour guide", "## Tides", "pulls the sea towards itself while the earth is turning under it, and so the boats in the inner basin",
		"[tide table](https://tides.example/table)", "```\nif low:\n    wait()\n```", "(Page 2)\n\n## Fees", "| Inner | 48 euros |")
	if file.Type != porthole.PagePDF || file.Title != "Harbour guide" {
		t.Errorf("got the type %q and the title %q", file.Type, file.Title)
	}
	wantText(t, file.Content, "10^-3", "x_n)")
	for section, want := range map[string]string{"Fees": "48 euros", "#page=2": "48 euros", "Page 2": "48 euros", "Tides": "the moon"} {
		part := mustRead(t, s.client, porthole.ReadRequest{Source: porthole.Source{File: path}, Section: section}).Content
		if !strings.Contains(part, want) || strings.Contains(part, "Harbour guide") {
			t.Errorf("the section %q is\n%s", section, part)
		}
	}
	found, err := s.client.Find(t.Context(), porthole.FindRequest{Query: "outer", Source: porthole.Source{File: path}})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, found.Text, "(page 2, under Fees)")

	s.open()
	call := "read url=" + s.url + "/guide"
	wantText(t, s.look(), call)
	wantText(t, strings.Join(read(porthole.Source{}).Notes, "\n"), call)
	clicked := s.act(`{"do":"click","target":"Get the guide"}`)
	saved := clicked.Events[0].Path
	wantText(t, clicked.Text, "read url="+saved)
	for _, source := range []porthole.Source{{URL: saved}, {URL: s.url + "/guide", NoRender: true}, {URL: s.url + "/guide"}, {}} {
		if got := read(source).Content; got != file.Content {
			t.Errorf("%+v gives\n%s", source, got)
		}
	}
	wantText(t, mustMap(t, s.client, porthole.MapRequest{}).Text, "Type: pdf", "48 euros")
	if _, err := s.client.Read(t.Context(), porthole.ReadRequest{Source: porthole.Source{URL: path}}); err == nil {
		t.Error("a path that is no download was read as a URL")
	}
}

func TestPDFThatCannotBeReadSaysWhy(t *testing.T) {
	client := newClient(t, porthole.Options{})
	read := func(ctx context.Context, content string) (*porthole.ReadResult, error) {
		return client.Read(ctx, porthole.ReadRequest{Source: porthole.Source{Reader: strings.NewReader(content)}})
	}
	text := []byte("BT /F 12 Tf 50 700 Td (Mooring) Tj ET\n")
	key := "<" + strings.Repeat("ab", 32) + ">"
	for content, want := range map[string]string{
		rawPDF(text, "")[:60]: "damaged",
		rawPDF(text, "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -1/O"+key+"/U"+key+">>"): "password",
	} {
		_, err := read(t.Context(), content)
		wantCode(t, err, "not_html")
		wantText(t, err.Error(), want)
	}

	scan, err := read(t.Context(), rawPDF([]byte("0 0 500 500 re f"), ""))
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, strings.Join(scan.Notes, "\n"), "has no text")
	stamped := rawPDF(append([]byte("q 600 0 0 800 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI Q "), text...), "")
	found, err := client.Find(t.Context(), porthole.FindRequest{Query: "fees", Source: porthole.Source{Reader: strings.NewReader(stamped)}})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, found.Text, "no match", "may be a scan")

	endless := rawPDF(bytes.Repeat(text, 500_000), "")
	brief, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err = read(brief, endless)
	wantCode(t, err, "timeout")

	after, err := read(t.Context(), rawPDF(text, ""))
	if err != nil || after.Content != "Mooring" {
		t.Errorf("after a file that was stopped: %+v, %v", after, err)
	}
}
