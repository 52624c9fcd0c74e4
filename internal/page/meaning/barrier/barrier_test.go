package barrier_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/meaning/barrier"
)

var (
	prose   = strings.Repeat("<p>The river rose through the night, and by morning the lower fields were under a foot of water.</p>", 30)
	article = "<article><h1>The flood</h1>" + prose + "</article>"
)

const signIn = `<form><input name=user><input type=password><button>Go</button></form>`

type scenario struct {
	name, markup string
	status       int
	kind         barrier.Kind
	provider     string
}

func check(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		doc, err := htmlfile.Parse([]byte(s.markup), htmlfile.Options{Origin: dom.Origin{Status: s.status}})
		if err != nil {
			t.Fatal(err)
		}
		got := barrier.Of(doc)
		if got == nil {
			got = &barrier.Barrier{}
		}
		if got.Kind != s.kind || got.Provider != s.provider {
			t.Errorf("%s: got %q by %q, want %q by %q", s.name, got.Kind, got.Provider, s.kind, s.provider)
		}
		if s.kind != "" && got.Hint == "" || (s.kind == barrier.BotBlocked || s.kind == barrier.LoginRequired) && !strings.Contains(got.Hint, "handoff") {
			t.Errorf("%s: the hint %q does not name the next step", s.name, got.Hint)
		}
	}
}

func TestBotChecksNameTheirProvider(t *testing.T) {
	const bot = barrier.BotBlocked
	check(t, []scenario{
		{"interstitial", `<title>Just a moment...</title><h1>shop.example</h1><script>window._cf_chl_opt={}</script>`, 403, bot, "cloudflare"},
		{"interstitial with its widget", `<form id=challenge-form action="/?__cf_chl_f_tk=1"><div class=cf-turnstile></div></form>`, 0, bot, "cloudflare"},
		{"firewall", `<div id=cf-error-details><h1>Sorry, you have been blocked</h1></div>`, 0, bot, "cloudflare"},
		{"turnstile", `<h1>One more step</h1><div class=cf-turnstile data-sitekey=k></div>`, 0, bot, "turnstile"},
		{"recaptcha", `<form><div class=g-recaptcha></div><button>Continue</button></form>`, 0, bot, "recaptcha"},
		{"hcaptcha", `<p>Please verify you are a human</p><div class="h-captcha g-recaptcha"></div>`, 0, bot, "hcaptcha"},
		{"akamai denial", `<h1>Access Denied</h1>You don't have permission to access "/" on this server.<p>Reference&#32;&#35;18&#46;2d35</p>`, 0, bot, "akamai"},
		{"akamai challenge", `<div id=sec-if-cpt-container></div>`, 200, bot, "akamai"},
		{"datadome", `<iframe src="https://geo.captcha-delivery.com/captcha/"></iframe>`, 403, bot, "datadome"},
		{"perimeterx", `<div id=px-captcha></div>`, 0, bot, "perimeterx"},
		{"home-made", `<h4>Enter the characters you see below</h4><form><img src=c.jpg><input name=code></form>`, 0, bot, ""},
		{"over an article", article + `<dialog open><div class=h-captcha></div><button>Go</button></dialog>`, 0, bot, "hcaptcha"},
		{"an outage behind the vendor", `<div id=cf-error-details><h1>Web server is down</h1></div>`, 521, barrier.ErrorPage, ""},
	})
	if provider, ok := barrier.Challenge(domtest.Parse(t, `<div id=px-captcha></div>`)); !ok || provider != "perimeterx" {
		t.Errorf("Challenge gave %q, %v", provider, ok)
	}
	if _, ok := barrier.Challenge(domtest.Parse(t, signIn)); ok {
		t.Error("a login page was taken for a challenge")
	}
}

func TestEachKindIsRecognised(t *testing.T) {
	const backdrop = `<div style="position:fixed;inset:0;background:rgba(0,0,0,.5)">`
	check(t, []scenario{
		{"login page", `<title>Sign in - Shop</title>` + signIn, 0, barrier.LoginRequired, ""},
		{"login without a form", `<h1>Acme</h1><input placeholder=Email><input type=password><button>Go</button>`, 0, barrier.LoginRequired, ""},
		{"login with a captcha", `<h1>Log in</h1><form><input><input type=password><div class=g-recaptcha></div></form>`, 0, barrier.LoginRequired, ""},
		{"account first", `<h1>Sign in</h1><form><input type=email><button>Next</button></form>`, 0, barrier.LoginRequired, ""},
		{"login dialog", article + `<div role=dialog aria-modal=true>` + signIn + `</div>`, 0, barrier.LoginRequired, ""},
		{"teaser", `<article><h1>The flood</h1><p>The river rose.</p><p>Sign in to continue reading</p></article>`, 0, barrier.LoginRequired, ""},
		{"basic auth", `Unauthorized`, 401, barrier.LoginRequired, ""},
		{"status", article, 500, barrier.ErrorPage, ""},
		{"refusal", `<h1>Forbidden</h1>`, 403, barrier.ErrorPage, ""},
		{"soft 404", `<title>Page not found | Shop</title><nav><a href=/>Home</a></nav><h1>Oops</h1>`, 200, barrier.ErrorPage, ""},
		{"legal block", `<h1>Sorry</h1>`, 451, barrier.RegionRestricted, ""},
		{"country block", `<h1>Sorry</h1><p>This service is not available in your country.</p>`, 403, barrier.RegionRestricted, ""},
		{"age gate", article + `<div class=age-gate><p>Are you 21 or older?</p><button>Yes</button><button>No</button></div>`, 0, barrier.AgeVerification, ""},
		{"suggestions after nothing", `<h1>Search results</h1><p>No results for “qzx”</p>` + prose, 0, barrier.EmptyResults, ""},
		{"vendor's banner", article + `<div id=onetrust-banner-sdk>We value you <button>Accept All</button></div>`, 0, barrier.CookieConsent, "onetrust"},
		{"consent page", `<h1>Before you continue</h1><p>We use cookies.</p><button>Accept all</button>`, 0, barrier.CookieConsent, ""},
		{"modal", article + `<div role=dialog aria-modal=true><p>Hello</p><button>Close</button></div>`, 0, barrier.PopupOverlay, ""},
		{"backdrop", article + backdrop + `<p>Wait!</p><span onclick=x()>×</span></div>`, 0, barrier.PopupOverlay, ""},
		{"newsletter", article + `<div style="position:fixed">Join our newsletter <input type=email><button>No thanks</button></div>`, 0, barrier.PopupOverlay, ""},
	})
	if sold := barrier.SoldOut(); sold.Kind != "out_of_stock" || sold.Hint == "" {
		t.Errorf("OutOfStock gave %+v", sold)
	}
}

func TestOrdinaryPagesHaveNoBarrier(t *testing.T) {
	for name, markup := range map[string]string{
		"empty":                   ``,
		"about captchas":          `<title>Verify you are human</title><article><h1>Why sites say "verify you are human"</h1><p>Cloudflare and reCAPTCHA.</p>` + prose,
		"short, about captchas":   `<h1>A history of the captcha</h1><p>Captchas began as distorted words that only people could read, and programs soon learnt to read them too.</p><p>Today a box says "I'm not a robot", and Cloudflare has its own, called Turnstile. Both watch how the pointer moves more than they watch the click, which is why most visitors never see a puzzle at all.</p>`,
		"sign-in box in a header": `<header>` + signIn + `</header><h1>News</h1><p>Short.</p>`,
		"sign-in box beside text": `<div>` + signIn + `</div>` + article,
		"hidden password":         `<h1>Welcome</h1><form style="display:none"><input type=password></form>`,
		"sign-up":                 `<h1>Create account</h1><form><input type=email><input type=password><button>Go</button></form>`,
		"change of password":      `<h1>Security</h1><form><input type=password><input type=password><input type=password></form>`,
		"badge":                   `<h1>Hi</h1><div class=grecaptcha-badge><iframe src="https://g.example/recaptcha/api2/anchor?size=invisible"></iframe></div>`,
		"contact form":            `<h1>Contact</h1><form><input name=name><textarea></textarea><div class=g-recaptcha></div></form>`,
		"author":                  `<title>Author</title><h1>About the author</h1><p>Authorised biography.</p>`,
		"about errors":            `<title>How to fix error 404</title><article><h1>Page not found: what it means</h1>` + prose,
		"some results":            `<h1>Search results</h1><p>10 results</p>`,
		"policy":                  `<div class=cookie-policy><h1>We use cookies</h1>` + prose + `<a href=/a>Accept our terms</a></div>`,
		"cookies that are eaten":  article + `<div role=dialog style="position:fixed;bottom:0">Your order of cookies is ready. <button>Accept</button><button>Reject</button></div>`,
		"footer link":             article + `<footer><a class=cookie-link href=/c>Cookie settings</a> You must be 18 to buy wine.</footer>`,
		"closed dialog":           article + `<dialog>Subscribe to our newsletter</dialog>`,
		"dialog without its CSS":  `<link rel=stylesheet href=a.css>` + article + `<div class=modal role=dialog aria-modal=true>Size guide</div>`,
		"sticky header":           `<div style="position:sticky">Shop <a href=/n>Newsletter</a></div>` + article,
		"loading":                 `<div id=root>Just a moment...</div>`,
	} {
		check(t, []scenario{{name: name, markup: markup}})
	}
}

//nolint:misspell // The phrases are in ten languages.
func TestTenLanguages(t *testing.T) {
	for language, says := range map[string][8]string{
		"en": {"Verify you are human", "Please log in to continue", "Page not found", "No results found", "Not available in your country", "Are you over 18?|Yes", "We use cookies|Accept", "Get our newsletter|Close"},
		"zh": {"请完成安全验证", "请先登录", "抱歉，页面不存在", "没有找到相关商品", "该内容在您所在的地区不可用", "您是否已年满18岁？|是", "本网站使用Cookie|全部接受", "订阅我们|关闭"},
		"ko": {"로봇이 아닙니다", "로그인이 필요합니다", "페이지를 찾을 수 없습니다", "검색 결과가 없습니다", "해당 국가에서는 이용할 수 없습니다", "만 19세 이상입니까?|예", "이 사이트는 쿠키를 사용합니다|동의", "뉴스레터를 받아보세요|닫기"},
		"ja": {"私はロボットではありません", "ログインが必要です", "ページが見つかりません", "商品は見つかりませんでした", "お住まいの地域ではご利用いただけません", "あなたは20歳以上ですか？|はい", "当サイトはCookieを使用します|同意する", "メルマガ登録|閉じる"},
		"fr": {"Confirmez que vous êtes humain", "Veuillez vous connecter", "Page introuvable", "Aucun résultat", "Ce contenu n’est pas disponible dans votre pays", "Avez-vous plus de 18 ans ?|Oui", "Nous utilisons des cookies|Tout accepter", "Abonnez-vous|Fermer"},
		"de": {"Bestätigen Sie, dass Sie ein Mensch sind", "Bitte melden Sie sich an", "Seite nicht gefunden", "Keine Treffer", "In Ihrem Land nicht verfügbar", "Sind Sie mindestens 18 Jahre alt?|Ja", "Wir verwenden Cookies|Ablehnen", "10 € Gutschein|Schließen"},
		"es": {"Verifica que eres humano", "Inicia sesión para continuar", "Página no encontrada", "No se encontraron resultados", "No está disponible en tu país", "¿Eres mayor de edad?|Sí", "Usamos cookies|Aceptar", "Suscríbete|Cerrar"},
		"it": {"Non sono un robot", "Accedi per continuare", "Pagina non trovata", "Nessun risultato", "Non è disponibile nel tuo paese", "Sei maggiorenne?|Sì", "Usiamo i cookie|Accetta", "Iscriviti|Chiudi"},
		"pt": {"Confirme que você é humano", "Faça login para continuar", "Página não encontrada", "Nenhum resultado", "Não está disponível no seu país", "Você tem mais de 18 anos?|Sim", "Usamos cookies|Aceitar", "Ganhe um desconto|Fechar"},
		"nl": {"Ik ben geen robot", "Log in om verder te gaan", "Pagina niet gevonden", "Geen resultaten", "Niet beschikbaar in jouw land", "Ben je 18 jaar of ouder?|Ja", "Wij gebruiken cookies|Akkoord", "Onze nieuwsbrief|Sluiten"},
	} {
		for i, kind := range []barrier.Kind{
			barrier.BotBlocked, barrier.LoginRequired, barrier.ErrorPage, barrier.EmptyResults,
			barrier.RegionRestricted, barrier.AgeVerification, barrier.CookieConsent, barrier.PopupOverlay,
		} {
			markup := "<p>" + says[i] + "</p>"
			if text, button, ok := strings.Cut(says[i], "|"); ok {
				markup = article + `<div style="position:fixed"><p>` + text + "</p><button>" + button + "</button></div>"
			}
			check(t, []scenario{{name: language + ": " + says[i], markup: markup, kind: kind}})
		}
	}
}
