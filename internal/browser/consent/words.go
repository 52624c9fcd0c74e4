//nolint:misspell // The words are in ten languages.
package consent

import "example.com/porthole/internal/page/text/locale"

// Each table is in English, Chinese, Korean, Japanese, French, German, Spanish, Italian, Portuguese and Dutch.
// Those named bare must be a control's whole name.

var cookies = locale.NewPhrases("cookie", "cookies", "쿠키", "クッキー", "traceurs", "témoins")

var tracking = locale.NewPhrases(
	"value your privacy", "respect your privacy", "care about your privacy", "tracking technologies", "information on a device",
	"重视您的隐私", "개인정보를 소중", "プライバシーを尊重", "votre vie privée", "Ihre Privatsphäre", "deine Privatsphäre",
	"tu privacidad", "su privacidad", "tua privacy", "sua privacidade", "uw privacy", "jouw privacy",
)

var usesCookies = locale.NewPhrases(
	"use cookies", "uses cookies", "use of cookies", "using cookies", "使用 cookie", "使用 cookies", "쿠키를 사용",
	"Cookieを使用", "クッキーを使用", "utilisons des cookies", "utilise des cookies", "verwenden Cookies", "verwendet Cookies",
	"nutzen Cookies", "nutzt Cookies", "utilizamos cookies", "usamos cookies", "utiliza cookies", "usa cookies",
	"utilizza i cookie", "utilizza cookie", "utilizziamo i cookie", "usiamo i cookie", "gebruiken cookies", "gebruikt cookies",
)

// bannerNames are parts of the ids and classes of banners.
var bannerNames = [...]string{"cookie", "consent", "gdpr", "cmp", "cc-", "privacy"}

var refusals = locale.NewPhrases(
	"reject", "decline", "deny", "refuse", "disagree", "disallow", "do not accept", "don't accept", "do not agree", "don't agree",
	"do not allow", "don't allow", "do not consent", "without accepting", "without agreeing", "without consent", "without cookies",
	"only necessary", "necessary only", "only essential", "essential only", "essentials only", "only required", "required only",
	"necessary cookies only", "essential cookies only", "required cookies only", "only strictly necessary", "only the necessary",
	"accept necessary", "accept essential", "accept required", "allow necessary", "allow essential", "use necessary",
	"拒绝", "拒絕", "不同意", "不接受", "不允许", "仅必要", "仅限必要", "仅接受必要", "只接受必要", "仅使用必要", "僅必要",
	"거부", "거절", "동의하지 않", "동의 안", "허용 안", "필수만", "필수 쿠키만", "필수 항목만",
	"拒否", "同意しない", "同意しません", "許可しない", "受け入れない", "必須のみ", "必要なもののみ", "必須Cookieのみ", "必要なCookieのみ",
	"refuser", "je refuse", "rejeter", "sans accepter", "n'accepte pas", "ne pas accepter", "nécessaires uniquement",
	"essentiels uniquement", "uniquement les nécessaires", "uniquement les cookies nécessaires", "uniquement les cookies essentiels",
	"ablehnen", "lehne ab", "verweigern", "nicht zustimmen", "nicht akzeptieren", "nicht einverstanden", "stimme nicht zu",
	"ohne Zustimmung", "ohne Einwilligung", "ohne zu akzeptieren", "nur notwendige", "nur erforderliche", "nur essenzielle",
	"nur essentielle", "nur technisch notwendige", "notwendige akzeptieren",
	"rechazar", "rechazo", "denegar", "no acepto", "no aceptar", "sin aceptar", "solo necesarias", "solo las necesarias",
	"solo esenciales", "solo cookies necesarias",
	"rifiuta", "rifiuto", "rifiutare", "nega", "non accetto", "senza accettare", "solo necessari", "solo i necessari", "solo essenziali",
	"solo cookie necessari", "solo cookie tecnici",
	"rejeitar", "recusar", "não aceito", "não aceitar", "não concordo", "sem aceitar", "apenas necessários", "apenas os necessários",
	"apenas essenciais", "somente necessários", "somente essenciais", "apenas cookies necessários",
	"weigeren", "weiger", "afwijzen", "niet akkoord", "niet accepteren", "zonder te accepteren", "alleen noodzakelijke",
	"alleen noodzakelijk", "alleen functionele", "alleen essentiële",
)

var bareRefusals = locale.NewPhrases(
	"no", "no thanks", "no thank you", "opt out", "不用了", "不，谢谢", "아니요", "괜찮습니다", "いいえ", "結構です", "non", "non merci",
	"nein", "nein danke", "no gracias", "no grazie", "não", "não obrigado", "nee", "nee bedankt",
)

var acceptances = locale.NewPhrases(
	"accept", "agree", "allow", "got it", "I understand", "understood", "I consent",
	"接受", "同意", "允许", "知道了", "동의", "수락", "허용", "受け入れ", "承諾", "許可", "了解", "accepter", "j'accepte", "autoriser", "d'accord",
	"j'ai compris", "akzeptieren", "zustimmen", "stimme zu", "einverstanden", "annehmen", "verstanden", "zulassen", "erlauben",
	"aceptar", "acepto", "permitir", "entendido", "de acuerdo", "accetta", "accetto", "consenti", "ho capito",
	"aceitar", "aceito", "concordo", "entendi", "accepteren", "accepteer", "akkoord", "toestaan", "begrepen",
)

var bareAcceptances = locale.NewPhrases("ok", "okay", "yes", "consent", "确定", "好的", "확인", "はい", "oui", "ja", "sí", "vale", "sim", "oké")

var closings = locale.NewPhrases(
	"close", "dismiss", "no thanks", "not now", "maybe later", "not interested", "关闭", "關閉", "以后再说", "닫기", "나중에", "閉じる", "後で",
	"fermer", "plus tard", "schließen", "später", "cerrar", "ahora no", "chiudi", "non ora", "fechar", "agora não", "sluiten", "sluit", "niet nu",
)

var bareClosings = locale.NewPhrases("x", "×", "✕", "✖", "✗", "╳", "skip", "hide", "continue to site")

var settings = locale.NewPhrases(
	"settings", "preferences", "manage", "customize", "customise", "options", "choices", "purposes", "let me choose",
	"设置", "管理", "自定义", "설정", "관리", "設定", "カスタマイズ", "paramétrer", "paramètres", "personnaliser", "gérer", "préférences",
	"Einstellungen", "anpassen", "verwalten", "konfigurieren", "configurar", "configuración", "personalizar", "gestionar", "preferencias",
	"impostazioni", "personalizza", "gestisci", "preferenze", "configurações", "definições", "gerir", "gerenciar",
	"instellingen", "aanpassen", "beheren", "voorkeuren",
)

var savings = locale.NewPhrases(
	"save", "confirm", "selection", "selected", "保存", "确认", "저장", "選択を", "enregistrer", "sauvegarder", "confirmer", "valider", "sélection",
	"speichern", "bestätigen", "Auswahl", "guardar", "confirmar", "selección", "salva", "conferma", "selezionati", "salvar", "seleção",
	"opslaan", "bevestigen", "selectie",
)

// payments mark the button that refuses cookies by buying a subscription.
var payments = locale.NewPhrases(
	"subscribe", "pay", "month", "€", "$", "£", "订阅", "구독", "購読", "abonner", "s'abonner", "payer", "abonnieren", "Abo",
	"suscribirse", "suscribirme", "suscríbete", "pagar", "abbonati", "assinar", "abonneren",
)

// gates mark, anywhere in its text, a dialog that is the user's to answer: age, signing in, paying or losing work.
var gates = locale.NewPhrases(
	"years old", "years of age", "your age", "date of birth", "legal drinking age", "18+", "21+", "over 18", "over 21",
	"password", "card number", "order total", "subtotal", "unsaved", "年满", "密码", "세 이상", "비밀번호", "歳以上", "パスワード",
	"18 ans", "mot de passe", "18 Jahre", "Passwort", "18 años", "mayor de edad", "contraseña", "18 anni", "maggiorenne",
	"18 anos", "senha", "18 jaar", "wachtwoord",
)

// tasks mark such a dialog only on a control or in its title: an offer, too, says "use it at checkout" and "unsubscribe any time".
var tasks = locale.NewPhrases(
	"checkout", "check out", "payment", "pay now", "place order", "cart", "basket", "unsubscribe", "delete",
	"结算", "支付", "购物车", "결제", "장바구니", "お支払い", "カート", "paiement", "panier", "Kasse", "Zahlung", "Warenkorb",
	"pago", "carrito", "pagamento", "carrello", "carrinho", "afrekenen", "winkelwagen",
)

// invitations name what opens a banner or an offer on request.
var invitations = locale.NewPhrases(
	"cookie", "cookies", "privacy", "consent", "newsletter", "subscribe", "sign up", "coupon", "discount", "offer",
	"隐私", "订阅", "优惠", "쿠키", "구독", "뉴스레터", "쿠폰", "クッキー", "メルマガ", "ニュースレター", "クーポン", "confidentialité", "s'abonner",
	"Datenschutz", "abonnieren", "Gutschein", "privacidad", "suscríbete", "boletín", "iscriviti", "privacidade", "inscreva-se", "nieuwsbrief",
)
