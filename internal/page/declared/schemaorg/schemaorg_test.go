package schemaorg

import (
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func read(t *testing.T, page string) *Data {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(page), htmlfile.Options{Origin: dom.Origin{URL: "https://shop.example/p/"}})
	if err != nil {
		t.Fatal(err)
	}
	return Of(doc)
}

func TestLinksAreFollowedAcrossScriptsAndValuesKeepTheirPlace(t *testing.T) {
	data := read(t, `<script type="application/ld+json">not json</script>
	<script type="application/LD+JSON">{"@graph":[{"@type":["schema:Product"],"name":"Tea &amp; pot",
		"brand":{"@id":"#b"},"image":{"url":"a.png"},"offers":[{"price":9.50},]}]}</script>
	<script type="application/ld+json">{&quot;@id&quot;:&quot;#b&quot;,&quot;name&quot;:{&quot;@value&quot;:&quot;Acme&quot;}}</script>`)
	product := data.Find("Product")[0]
	price := product.Child("offers").Get("price")
	got := product.Text("name") + "|" + product.Text("brand") + "|" + product.Get("image").URL() + "|" + price.Text + "|" + price.Source.Pointer()
	if want := "Tea & pot|Acme|https://shop.example/p/a.png|9.50|/@graph/0/offers/0/price"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if price.Source.Script != 1 || len(data.Unreadable) != 1 || len(data.Things) != 4 {
		t.Errorf("script %d, %d unreadable, %d things", price.Source.Script, len(data.Unreadable), len(data.Things))
	}
}

func TestMicrodataRDFaAndOpenGraphAreRead(t *testing.T) {
	data := read(t, `<meta property="OG:Title" content="Tea">
	<div itemscope itemtype="http://schema.org/Product" itemref="more">
		<div itemprop="offers" itemscope><b itemprop="price" content="5.00">five</b><i itemprop="name">Sale</i></div>
		<a itemprop="name" href="/x">Pot</a></div>
	<p id="more"><span itemprop="sku">A1</span></p>
	<p typeof="schema:Event"><time property="schema:startDate" datetime="2025-01-02">Thursday</time></p>`)
	product := data.Find("product")[0]
	got := product.Text("name") + "|" + product.Child("offers").Text("price") + "|" + product.Text("sku") + "|" +
		data.Find("Event")[0].Text("startDate") + "|" + data.Meta.Text("og:title") + product.Child("none").Text("name")
	if want := "Pot|5.00|A1|2025-01-02|Tea"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
