package classify_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/meaning/classify"
)

// A fixture's name, up to its first dot, is its type.
func TestEveryTypeIsRecognised(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.html")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, path := range paths {
		want, _, _ := strings.Cut(filepath.Base(path), ".")
		seen[want] = true
		markup, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, address := range []string{"", "http://127.0.0.1:8000/", "https://www.example.com/a/1"} {
			if got := classify.Of(domtest.ParseAt(t, address, string(markup))); string(got) != want {
				t.Errorf("%s at %q is %s", path, address, got)
			}
		}
	}
	if len(seen) != 18 {
		t.Errorf("fixtures cover %d of the 18 types", len(seen))
	}
}

func TestTypesAreRecognisedInTenLanguages(t *testing.T) {
	templates := []struct {
		want   classify.Type
		markup string
	}{
		{classify.Login, `<h1>%s</h1><form><input name=a><input type=password name=b><button>OK</button></form>`},
		{classify.Checkout, `<h1>%s</h1><p>20,00 €</p><form><input name=a><input name=b><input name=c><button>OK</button></form>`},
		{classify.Settings, `<h1>%s</h1><form><input name=a><input name=b><input name=c><button>OK</button></form>`},
		{classify.SearchResults, `<h1>%s: abc</h1><ul><li><a href=/1>abc 1</a><li><a href=/2>abc 2</a></ul>`},
		{classify.HelpFAQ, `<h1>%s</h1><h2>A?</h2><p>B.</p>`},
		{classify.Dashboard, `<h1>%s</h1><div><p>A</p><p>12</p></div><div><p>B</p><p>34</p></div>`},
		{classify.ProductDetail, `<h1>X-200</h1><p>20,00 €</p><button>%s</button>`},
		{classify.Forum, `<h1>X-200</h1><div><p>A</p><a href=/r>%[1]s</a></div><div><p>B</p><a href=/r>%[1]s</a></div>`},
		{classify.Landing, `<h1>X-200</h1><p>A</p><a href=/go>%s</a>`},
	}
	for language, words := range map[string]string{
		"en": "Log in|Checkout|Settings|Search results|Frequently asked questions|Dashboard|Add to basket|Reply|Get started",
		"fr": "Connexion|Paiement|Paramètres du compte|Résultats de recherche|Questions fréquentes|Tableau de bord|Ajouter au panier|Répondre|Essai gratuit",
		"de": "Anmelden|Kasse|Einstellungen|Suchergebnisse|Häufig gestellte Fragen|Dashboard|In den Warenkorb|Antworten|Kostenlos testen",
		"es": "Iniciar sesión|Finalizar compra|Configuración|Resultados de búsqueda|Preguntas frecuentes|Panel de control|Añadir al carrito|Responder|Prueba gratis",
		"it": "Accedi|Pagamento|Impostazioni|Risultati della ricerca|Domande frequenti|Pannello di controllo|Aggiungi al carrello|Rispondi|Prova gratuita",
		"pt": "Entrar|Finalizar pedido|Configurações|Resultados da pesquisa|Perguntas frequentes|Painel|Adicionar ao carrinho|Responder|Comece agora",
		"nl": "Inloggen|Afrekenen|Instellingen|Zoekresultaten|Veelgestelde vragen|Dashboard|In winkelwagen|Beantwoorden|Gratis proberen",
		"zh": "登录|确认订单|账户设置|搜索结果|常见问题|仪表盘|加入购物车|回复|免费试用",
		"ja": "ログイン|ご購入手続き|アカウント設定|検索結果|よくある質問|ダッシュボード|カートに入れる|返信|無料で始める",
		"ko": "로그인|주문 결제|계정 설정|검색 결과|자주 묻는 질문|대시보드|장바구니 담기|답글|무료 체험",
	} {
		for i, word := range strings.Split(words, "|") {
			markup := "<html lang=" + language + ">" + fmt.Sprintf(templates[i].markup, word)
			if got := classify.Of(domtest.Parse(t, markup)); got != templates[i].want {
				t.Errorf("%s %q is %s, want %s", language, word, got, templates[i].want)
			}
		}
	}
}

func TestAnErrorStatusOutweighsThePage(t *testing.T) {
	markup, err := os.ReadFile("testdata/article.html")
	if err != nil {
		t.Fatal(err)
	}
	doc, err := htmlfile.Parse(markup, htmlfile.Options{Origin: dom.Origin{Status: 500}})
	if err != nil {
		t.Fatal(err)
	}
	if got := classify.Of(doc); got != classify.Error {
		t.Errorf("got %s", got)
	}
}

func TestAQueryInTheAddressMakesAListingSearchResults(t *testing.T) {
	markup, err := os.ReadFile("testdata/listing.html")
	if err != nil {
		t.Fatal(err)
	}
	if got := classify.Of(domtest.ParseAt(t, "https://example.com/shoes?q=runner", string(markup))); got != classify.SearchResults {
		t.Errorf("got %s", got)
	}
}

func TestEmptyOrDecorativeVideoMakesNoVideoPage(t *testing.T) {
	for video, want := range map[string]bool{
		`<video></video>`:                            false,
		`<video controls></video>`:                   false,
		`<video autoplay muted src=a.mp4></video>`:   false,
		`<video aria-hidden=true src=a.mp4></video>`: false,
		`<video controls src=a.mp4></video>`:         true,
		`<video controls><source src=a.mp4></video>`: true,
	} {
		got := classify.Of(domtest.Parse(t, `<h1>This week</h1>`+video+`<ul><li>Order 1<li>Order 2</ul>`))
		if (got == classify.Video) != want {
			t.Errorf("with %s the page is %s", video, got)
		}
	}
}

func TestAShopsOwnSearchAddressMakesAListingSearchResults(t *testing.T) {
	markup, err := os.ReadFile("testdata/listing.html")
	if err != nil {
		t.Fatal(err)
	}
	for address, want := range map[string]classify.Type{
		"https://www.ebay.de/sch/i.html?_nkw=runner": classify.SearchResults,
		"https://us.shein.com/pdsearch/runner/":      classify.SearchResults,
		"https://www.ebay.de/b/shoes/93427":          classify.Listing,
		"https://example.com/sch/i.html?_nkw=runner": classify.Listing,
	} {
		if got := classify.Of(domtest.ParseAt(t, address, string(markup))); got != want {
			t.Errorf("%s is %s, want %s", address, got, want)
		}
	}
}

func TestReportAboutACartIsNoCheckout(t *testing.T) {
	page := `<title>Cart loses its items</title><h1>Cart loses its items #12</h1><p>It is empty after a reload.</p><textarea></textarea><button>Comment</button>`
	if got := classify.Of(domtest.Parse(t, page)); got == classify.Checkout {
		t.Errorf("got %s", got)
	}
}

func TestAnAmountInACommentIsNoOffer(t *testing.T) {
	page := `<h1>Order the toner #12</h1><div class=comment><b>ann</b><p>Buy below $25.</p></div><textarea></textarea><button>Comment</button>`
	if got := classify.Of(domtest.Parse(t, page)); got == classify.ProductDetail {
		t.Errorf("got %s", got)
	}
}
