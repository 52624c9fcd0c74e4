package state_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/declared/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/htmlfile"
)

func leaves(doc *dom.Document) string {
	var found []string
	for _, blob := range state.Find(doc, func(string) bool { return true }, new(jsontree.Budget)) {
		for v := range blob.Root.All() {
			if v.Text != "" {
				found = append(found, blob.Pointer(v)+"="+v.Text)
			}
		}
	}
	return strings.Join(found, " ")
}

var scripts = map[string]string{
	`window.__STATE__ = {a: 1.50, 'b': "x\u00e9", c: !0, d: [2, f(3), 4],};`:                    "/a=1.50 /b=xé /c=true /d/0=2 /d/2=4",
	`x = JSON.parse("{\"a\":1}"); y = JSON.parse('{"b":"it\'s"}')`:                              "/a=1 /b=it's",
	`x = JSON.parse(decodeURIComponent("%7B%22a%22%3A1%7D"))`:                                   "/a=1",
	`if (/["{]/.test(s)) { run({a: 1 + 2, b: 3, c: function () { return {d: 4} }}) }`:           "/b=3 /d=4",
	`// {a: 1}` + "\n" + `s = "{b: 2}"; t = u[0]`:                                               "",
	`window.__NUXT__=(function(a,b){return {data:[{price:b,name:a}]}}("Mug",12.5));`:            "/data/0/price=12.5 /data/0/name=Mug",
	`self.__next_f.push([1,"1:I[2]\n2:T3,a\nb5:{\"pri"])</script><script>` + flightsSecondPiece: "/5/price=7",
}

const flightsSecondPiece = `self.__next_f.push([1,"ce\":7}\n"])`

func TestLiteralsAreReadAndNothingIsComputed(t *testing.T) {
	for script, want := range scripts {
		if got := leaves(domtest.Parse(t, "<script>"+script+"</script>")); got != want {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func TestAPayloadThatHoldsItselfOrNestsWithoutEndIsRead(t *testing.T) {
	if got := leaves(domtest.Parse(t, `<script id=__NUXT_DATA__>[{"self":0,"a":1,"gone":9},"x"]</script>`)); got != "/1=x" {
		t.Errorf("got %q", got)
	}
	for _, opening := range []string{"[", "{a:", "(function(){", "JSON.parse(", "@ ", "#"} {
		if got := leaves(domtest.Parse(t, "<script>a={b:1};c="+strings.Repeat(opening, 100_000)+"</script>")); got != "/b=1" {
			t.Errorf("after %q: got %q", opening, got)
		}
	}
}

func FuzzAnyScriptEndsAndItsLiteralsStartInIt(f *testing.F) {
	for script := range scripts {
		f.Add(script)
	}
	f.Add("/]/#")
	f.Add(`</script><script id=__NUXT_DATA__>[["Ref",1],{"a":2},[0,1]]`)
	f.Fuzz(func(t *testing.T, script string) {
		doc, err := htmlfile.Parse([]byte("<script>"+script+"</script>"), htmlfile.Options{})
		if err != nil {
			return
		}
		for _, blob := range state.Find(doc, func(string) bool { return true }, new(jsontree.Budget)) {
			if blob.Form == state.Literal && !strings.ContainsRune("{[(J", rune(blob.Node.RawText()[blob.Offset])) {
				t.Fatalf("no literal starts at %d", blob.Offset)
			}
		}
	})
}
