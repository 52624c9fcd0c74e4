package htmlfile_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html/atom"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/htmlfile"
)

func encode(t *testing.T, name, text string) string {
	t.Helper()
	to, err := htmlindex.Get(name)
	if err != nil {
		t.Fatal(err)
	}
	data, err := to.NewEncoder().String(text)
	if err != nil {
		t.Fatalf("%q in %s: %v", text, name, err)
	}
	return data
}

func TestEncodingsDeclaredOrNot(t *testing.T) {
	for name, texts := range map[string][]string{
		"utf-8":        {"Crème brûlée 9 €", "é", "价格", "가격", "日本語のページ 😀"},
		"utf-16le":     {"Plain", "价格：九十九元，欢迎光临本店", "Crème"},
		"utf-16be":     {"Plain", "日本語のページ"},
		"windows-1252": {"Crème brûlée – 9 €", "café", "£5", "It’s “fine”", "Größe", "Informação e promoções", "¿Qué año?", "Müller’s"},
		"gbk":          {"价格", "欢迎光临，今天的天气很好。"},
		"shift_jis":    {"こんにちは", "カートに入れる", "東京都の天気は晴れです。"},
		"euc-kr":       {"가격", "안녕하세요", "장바구니에 담기", "오늘 서울의 날씨는 맑습니다.", "김치찌개"},
		"big5":         {"歡迎光臨，這個商品的價格"},
		"euc-jp":       {"これは日本語のページです。"},
	} {
		for _, text := range texts {
			for _, declared := range []string{"", name, "utf-8", "iso-8859-1"} {
				markup := "<p>" + text + "</p>"
				if declared != "" {
					markup = `<META CHARSET="` + declared + `">` + markup
				}
				if got := domtest.Parse(t, encode(t, name, markup)).Root.VisibleText(); got != text {
					t.Errorf("%s declared as %q: got %q, want %q", name, declared, got, text)
				}
			}
		}
	}
}

func TestUndeclaredAlphabetIsReadBehindALongScript(t *testing.T) {
	head := "<script>" + strings.Repeat("if (the.page) { show(it) }\n", 1000) + "</script>"
	for _, c := range []struct{ encoding, text string }{
		{"iso-8859-2", "Biblioteka będzie zamknięta w piątek, a książki można oddać w poniedziałek przy wejściu."},
		{"windows-1250", "Knihovna bude v pátek zavřená a půjčené knihy můžete vrátit v pondělí u vchodu do budovy."},
		{"windows-1254", "Kütüphane cuma günü kapalı olacak, kitaplarınızı pazartesi günü girişte bırakabilirsiniz."},
		{"windows-1251", "Библиотека будет закрыта в пятницу, а книги можно вернуть в понедельник."},
		{"iso-2022-jp", "図書館は金曜日に休館します。"},
		{"koi8-r", "Библиотека будет закрыта в пятницу, а книги можно вернуть в понедельник."},
		{"iso-8859-7", "Η βιβλιοθήκη θα είναι κλειστή την Παρασκευή και τα βιβλία επιστρέφονται τη Δευτέρα."},
		{"windows-1255", "הספרייה תהיה סגורה ביום שישי ואפשר להחזיר את הספרים ביום שני בכניסה של הבניין."},
	} {
		if got := domtest.Parse(t, encode(t, c.encoding, head+"<p>"+c.text)).Root.VisibleText(); got != c.text {
			t.Errorf("%s: got %q", c.encoding, got)
		}
	}
}

func TestEncodingFromMarkOrHeader(t *testing.T) {
	late := strings.Repeat("<!-- padding -->", 2000)
	for _, c := range []struct{ data, contentType, want string }{
		{"\ufeff<meta charset=gbk>é", "text/html; charset=shift_jis", "é"},
		{"\xff\xfe" + encode(t, "utf-16le", "价格"), "", "价格"},
		{"\xfe\xff" + encode(t, "utf-16be", "价格"), "", "价格"},
		{encode(t, "windows-1251", "Привет"), "text/html; charset=windows-1251", "Привет"},
		{encode(t, "gbk", "<meta http-equiv=Content-Type content='text/html; charset=gb2312'>联通"), "", "联通"},
		{encode(t, "iso-2022-jp", "<meta charset=iso-2022-jp>日本語"), "", "日本語"},
		{late + encode(t, "gbk", "欢迎光临，今天的天气很好。"), "", "欢迎光临，今天的天气很好。"},
		{encode(t, "gbk", "<meta charset=gbk>你好世界 加入购物车 跑步鞋 ￥99 北京烤鸭"), "", "你好世界 加入购物车 跑步鞋 ￥99 北京烤鸭"},
		{encode(t, "shift_jis", "<meta charset=shift_jis>価格 商品一覧"), "", "価格 商品一覧"},
		{encode(t, "windows-1252", "<meta charset=latin1>½ cup — ¾ tsp"), "", "½ cup — ¾ tsp"},
		{encode(t, "iso-8859-13", `<?xml version="1.0" encoding="ISO-8859-13"?><p>Ačiū</p>`), "", "Ačiū"},
		{late[:4000] + encode(t, "windows-1257", "<meta charset=windows-1257>Ačiū"), "", "Ačiū"},
		{"déjà vu, café, thé \xff", "", "déjà vu, café, thé \ufffd"},
	} {
		doc, err := htmlfile.Parse([]byte(c.data), htmlfile.Options{Origin: dom.Origin{ContentType: c.contentType}})
		if err != nil {
			t.Fatal(err)
		}
		if got := doc.Root.VisibleText(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestMarkupAsPeopleSaveIt(t *testing.T) {
	for markup, want := range map[string]string{
		"<P>one<P>two<UL><LI>three<LI>four": "one two three four",
		`<?xml version="1.0"?><html><head><title/><script src="a"/></head><body><div hidden=""/><p><![CDATA[a < b]]></p></body></html>`:                           "a < b",
		`<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a" /></head><body>kept</body></html>`:                                                      "kept",
		`<x-a><template shadowrootmode=open><slot name=b></slot> 2 <slot>no</slot> <slot name=c>4</slot></template><i>3</i><i slot=b>1</i><i slot=z>no</i></x-a>`: "1 2 3 4",
		`<x-a><template shadowrootmode=closed><x-b><template shadowrootmode=open>[<slot></slot>]</template><slot></slot></x-b></template>in</x-a>`:                "[in]",
		`<style>p{display:none}</style><div><template shadowrootmode=open><style>i{display:none}</style><p>in</p><slot></slot></template><i>out</i></div>`:        "in out",
		`a<iframe srcdoc="<p>b &amp;amp; c</p>">no</iframe>d<template>no</template>`:                                                                              "a b & c d",
	} {
		if got := domtest.Parse(t, markup).Root.VisibleText(); got != want {
			t.Errorf("%s\ngot %q, want %q", markup, got, want)
		}
	}
	if got := domtest.Parse(t, "<pre>a\r\nb</pre>").First(atom.Pre).RawText(); got != "a\nb" {
		t.Errorf("CRLF gave %q", got)
	}
}

func TestLinksResolveAgainstBase(t *testing.T) {
	doc := domtest.ParseAt(t, "https://a.example/x/y", `<base href="/docs/"><base href="/no/"><iframe srcdoc="<a id=a></a>"></iframe><iframe src=/ad></iframe>`)
	if got := domtest.ByID(t, doc, "a").Resolve("p"); got != "https://a.example/docs/p" {
		t.Errorf("got %q", got)
	}
	if len(doc.Notes) != 1 || !strings.HasPrefix(doc.Notes[0], "1 frame was not loaded") {
		t.Errorf("notes: %q", doc.Notes)
	}
}

func TestMHTMLGivesThePageWithItsFramesAndStyles(t *testing.T) {
	file := strings.ReplaceAll(`From: <Saved by Blink>
Snapshot-Content-Location: https://a.example/p
MIME-Version: 1.0
Content-Type: multipart/related;
	type="text/html";
	boundary="--B"

----B
Content-Type: text/html
Content-Transfer-Encoding: quoted-printable
Content-Location: https://a.example/p

<link rel=3D"stylesheet" href=3D"s.css"><p>caf=C3=A9 cr=
=C3=A8me</p><p class=3Dx>no</p><div><template shadowmode=3D"closed">shadow</template></div>
<iframe src=3D"cid:f@blink"></iframe>
----B
Content-Type: text/css
Content-Location: https://a.example/s.css

.x { display: none }
----B
Content-Type: text/html
Content-ID: <f@blink>
Content-Transfer-Encoding: base64
Content-Location: https://b.example/f

`+base64.StdEncoding.EncodeToString([]byte(`<a id=a>framed</a>`))+"\n----B--\n", "\n", "\r\n")
	doc := domtest.Parse(t, file)
	if got := doc.Root.VisibleText(); got != "café crème shadow framed" || doc.URL != "https://a.example/p" || len(doc.Notes) > 0 {
		t.Errorf("got %q at %q, notes %q", got, doc.URL, doc.Notes)
	}
	if a := domtest.ByID(t, doc, "a"); a.Resolve("g") != "https://b.example/g" || !a.Scope.Frame.CrossOrigin {
		t.Errorf("the frame is %+v", a.Scope.Frame)
	}
	cut := domtest.Parse(t, file[:strings.Index(file, "<p class")])
	if cut.Root.VisibleText() != "café crème" || len(cut.Notes) == 0 {
		t.Errorf("a cut file gave %q, notes %q", cut.Root.VisibleText(), cut.Notes)
	}
	if _, err := htmlfile.Parse([]byte(file[:strings.Index(file, "----B")]), htmlfile.Options{}); !fault.Is(err, fault.NotHTML) {
		t.Errorf("a file with no page gave %v", err)
	}
}

func TestDeepMarkupIsFlattened(t *testing.T) {
	for open, times := range map[string]int{"<div>": 100_000, "<b>": 100_000, "<span class=a>": 5000, "<table><td>": 2000, "<ul><li>": 2000, "<svg/><x-y/>": 2000} {
		doc := domtest.Parse(t, "<p>top</p>"+strings.Repeat(open, times)+`<a href=/ id=a>Deep</a>`+strings.Repeat("</div>", times)+"<p>end</p>")
		if got := doc.Root.VisibleText(); got != "top Deep end" || domtest.ByID(t, doc, "a").VisibleText() != "Deep" {
			t.Errorf("%s: got %q", open, got)
		}
	}
}

func TestUnclosedFormattingDoesNotMultiplyNodes(t *testing.T) {
	var markup strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&markup, "<p><font id=f%d>x</p>", i)
	}
	if doc := domtest.Parse(t, markup.String()); strings.Count(doc.Root.VisibleText(), "x") != 5000 || len(doc.Nodes) > 100_000 {
		t.Errorf("%d nodes", len(doc.Nodes))
	}
}

func TestTooManyNodesNamesTheLimit(t *testing.T) {
	for _, markup := range []string{strings.Repeat("<p>x", 600), strings.Repeat(`<iframe srcdoc="a"></iframe>`, 300)} {
		_, err := htmlfile.Parse([]byte(markup), htmlfile.Options{MaxNodes: 1000})
		if !fault.Is(err, fault.TooLarge) || fault.From(err).Details.Limit != "max_nodes" {
			t.Errorf("got %v", err)
		}
	}
	if _, err := htmlfile.Parse([]byte(strings.Repeat("<p>x</p>", 490)), htmlfile.Options{MaxNodes: 1000}); err != nil {
		t.Errorf("a page within the limit gave %v", err)
	}
}

func TestWhatCostsAsMuchAsNodesIsLimitedWithThem(t *testing.T) {
	for what, markup := range map[string]string{
		"lines":      "<pre>" + strings.Repeat("a\n", 1_000_001),
		"attributes": strings.Repeat("<i a b c d e f g h i j k l m n o p q r s t></i>", 100_001),
	} {
		if _, err := htmlfile.Parse([]byte(markup), htmlfile.Options{}); !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), what) {
			t.Errorf("too many %s gave %v", what, err)
		}
	}
}

func TestFieldsStartWithTheirValues(t *testing.T) {
	doc := domtest.Parse(t, `<input id=a value=x><textarea id=b>y</textarea><input type=range id=c max=10>
		<input type=radio name=r checked id=r1><input type=radio name=r checked id=r2>
		<select><option disabled id=o1><option id=o2></select><select multiple><option id=o3><option selected id=o4></select>`)
	var got []string
	for _, n := range doc.Nodes {
		if n.Value != "" || n.Has(dom.Checked|dom.Selected) {
			got = append(got, n.Attr("id")+n.Value)
		}
	}
	if want := []string{"ax", "by", "c5", "r2", "o2", "o4"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPasswordsAreNeverKept(t *testing.T) {
	doc := domtest.Parse(t, `<input id=a TYPE=Password value=hunter2 data-initial=hunter2><input autocomplete=current-password value=hunter2>
		<iframe srcdoc="<input type=password value=hunter2>"></iframe><noscript><input type=password value=hunter2></noscript>
		<template><input type=password value=hunter2></template><x-input type=password value=hunter2></x-input>
		<input style="-webkit-text-security: disc" value=hunter2>`)
	for _, n := range doc.Nodes {
		if all := fmt.Sprint(n.Text, n.Value, n.Attrs); strings.Contains(all, "hunter2") {
			t.Errorf("<%s> keeps %s", n.Tag, all)
		}
	}
	if !domtest.ByID(t, doc, "a").Has(dom.Filled) {
		t.Error("the field is not marked as filled")
	}
}

func TestLinksLoseTheirPasswords(t *testing.T) {
	link := domtest.ByID(t, domtest.Parse(t, `<a id=a></a>`), "a")
	for written, want := range map[string]string{
		"https://ann:hunter2@a.example/x":   "https://a.example/x",
		"ftp://ann:hun@ter2@a.example/%zz":  "ftp://a.example/%zz",
		"https://a.example/@ann?to=b@c.org": "https://a.example/@ann?to=b@c.org",
		"mailto:ann@a.example":              "mailto:ann@a.example",
	} {
		if got := link.Resolve(written); got != want {
			t.Errorf("%s became %s", written, got)
		}
	}
}

func FuzzParseGivesASoundTree(f *testing.F) {
	f.Add(`<style>@media (min-width:1px){a>b:not(.c)[d]{display:none;color:#fff}}</style><a><b d style="clip:rect(0,0,0,0)">x`)
	f.Add(`<?xml ?><x-a><template shadowrootmode=open><slot/></template><![CDATA[a]]><iframe srcdoc="<p>"/><noscript>b</noscript>`)
	f.Add("MIME-Version: 1.0\nContent-Type: text/html\n\n\xb0\xa1<details><summary>a</summary><select><option>")
	f.Fuzz(func(t *testing.T, markup string) {
		doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
		if err != nil {
			if !fault.Is(err, fault.NotHTML) {
				t.Fatal(err)
			}
			return
		}
		for i, n := range doc.Nodes[1:] {
			if int(n.Index) != i+1 || !n.Parent.Contains(n) || n.End > n.Parent.End {
				t.Fatalf("node %d is out of place", i+1)
			}
		}
	})
}
