package properties

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/tokens"
)

func FuzzAnyMarkupGivesAnAnswerWithinItsBudget(f *testing.F) {
	for _, seed := range []string{
		`<h1>Mug</h1><p><del>$12</del> <b class=price>9<sup>99</sup> €</b> In stock<form><label>Size<select><option>S</select></label><button>Add to cart</button></form>`,
		`<table><caption>A<thead><tr><th colspan=2>B<tr><td rowspan=0>1<td><a href=/a>2</a><table><td>3</table></table><div role=grid><div role=row aria-rowindex=9><i role=gridcell>4`,
		`<ol start=-1><li><pre>a` + "\n```" + `<a href=#></a></pre><li><dl><dt>b<dd><img alt=c src=d></dl><blockquote><h2><code>e</code></h2><dialog open><input type=password>`,
		`<script type=application/ld+json>{"@type":"Product","offers":[{"price":"1e9","availability":"OutOfStock"}]}</script><p itemscope itemtype=Offer><i itemprop=price>3</i>`,
		`<x-a><template shadowrootmode=open><slot name=a></slot><nav aria-labelledby=n id=n><a rel=next href=?p=2>Next</a></template><b slot=a>c</b></x-a><iframe srcdoc="<p>d">`,
	} {
		f.Add(seed, uint8(0))
	}
	client := newClient(f)
	f.Fuzz(func(t *testing.T, markup string, extra uint8) {
		ctx, source, budget := t.Context(), porthole.Source{HTML: "<p>a</p>" + markup, URL: "https://shop.example/p"}, 150+int(extra)
		// answered takes a call's results, and lets through only the errors that speak of the page.
		answered := func(result any, err error) bool {
			if err == nil {
				_, err = json.Marshal(result)
			}
			if err != nil && !fault.Is(err, fault.TooLarge) && !fault.Is(err, fault.NotHTML) {
				t.Fatalf("%T: %v", result, err)
			}
			return err == nil
		}
		fits := func(text string) {
			if size := tokens.Count(text); size > budget || !utf8.ValidString(text) {
				t.Fatalf("%d tokens of %d, or not UTF-8: %q", size, budget, text)
			}
		}
		for _, format := range []string{"text", "xml"} {
			if m, err := client.Map(ctx, porthole.MapRequest{Source: source, Budget: budget, Format: format}); answered(m, err) {
				fits(m.Text)
			}
		}
		if found, err := client.Find(ctx, porthole.FindRequest{Source: source, Budget: budget, Query: "-zebra"}); answered(found, err) {
			fits(found.Text)
		}
		for _, format := range []string{"markdown", "clean-html"} {
			if read, err := client.Read(ctx, porthole.ReadRequest{Source: source, Budget: budget, Format: format}); answered(read, err) {
				fits(read.Content)
			}
		}
		answered(client.Map(ctx, porthole.MapRequest{Source: source, Format: "packet"}))
		answered(client.Extract(ctx, porthole.ExtractRequest{Source: source, Kind: "all"}))
		answered(client.Extract(ctx, porthole.ExtractRequest{Source: source, Kind: "product"}))
		answered(client.Inspect(ctx, porthole.InspectRequest{Source: source}))
	})
}
