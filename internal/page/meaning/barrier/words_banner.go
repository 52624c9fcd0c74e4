package barrier

import "example.com/porthole/internal/page/text/locale"

// consentTopics are what a consent banner is about.
var consentTopics = locale.NewPhrases(
	"cookie", "cookies", "your privacy", "personal data", "tracking technologies",
	"쿠키", "クッキー", "隐私", "traceurs", "vie privée", "Privatsphäre", "tu privacidad", "tua privacy", "sua privacidade",
	"uw privacy",
)

// bakedGoods tell that the cookies are of the kind that is eaten.
var bakedGoods = locale.NewPhrases(
	"chocolate", "oatmeal", "butter", "dough", "baked", "dozen", "recipe", "your order", "to cart", "to your cart", "to basket",
	"초콜릿", "초코", "チョコ", "チョコレート", "chocolat", "Schokolade", "cioccolato", "chocolade",
)

// cookieNotices tell that a site uses cookies.
var cookieNotices = locale.NewPhrases(
	"use cookies", "uses cookies", "use of cookies", "using cookies",
	"使用 cookie", "使用 cookies", "쿠키를 사용", "Cookieを使用", "クッキーを使用", "utilisons des cookies", "utilise des cookies",
	"verwenden Cookies", "verwendet Cookies", "nutzen Cookies", "nutzt Cookies",
	"utilizamos cookies", "usamos cookies", "utiliza cookies", "usa cookies", "utilizza i cookie", "utilizza cookie",
	"utilizziamo i cookie", "usiamo i cookie", "gebruiken cookies", "gebruikt cookies", "gebruik van cookies",
)

// consentAnswers name the buttons of a consent banner.
var consentAnswers = locale.NewPhrases(
	"accept", "agree", "allow", "reject", "decline", "deny", "refuse", "got it", "ok", "okay", "understand", "understood",
	"necessary", "essential",
	"接受", "同意", "拒绝", "允许", "知道了", "동의", "수락", "허용", "거부", "受け入れる", "承諾", "許可", "拒否", "accepter", "j'accepte", "refuser",
	"d'accord", "akzeptieren", "zustimmen", "ablehnen", "einverstanden", "annehmen", "verstanden", "zulassen",
	"aceptar", "acepto", "rechazar", "entendido", "accetta", "accetto", "rifiuta", "aceitar", "aceito", "rejeitar", "recusar",
	"concordo", "accepteren", "accepteer", "akkoord", "weigeren", "toestaan",
)

// firmConsentAnswers name buttons that only a consent banner has.
var firmConsentAnswers = locale.NewPhrases(
	"accept all", "reject all", "accept cookies", "allow all", "allow cookies",
	"全部接受", "接受全部", "全部拒绝", "모두 수락", "모두 동의", "모두 거부", "すべて同意", "すべて許可", "すべて拒否", "tout accepter", "tout refuser",
	"alle akzeptieren", "alle ablehnen", "aceptar todo", "aceptar todas", "rechazar todo", "accetta tutto", "accetta tutti",
	"rifiuta tutto", "aceitar tudo", "aceitar todos", "rejeitar tudo", "alles accepteren", "alles weigeren",
)

// dismissals name a button that closes something.
var dismissals = locale.NewPhrases(
	"close", "dismiss", "no thanks", "no thank you", "not now", "maybe later", "x", "×", "✕", "✖",
	"关闭", "닫기", "閉じる", "fermer", "non merci", "schließen", "nein danke", "cerrar", "no gracias", "chiudi", "no grazie",
	"fechar", "não obrigado", "sluiten", "nee bedankt",
)

// promotions are what an unasked pop-up offers.
var promotions = locale.NewPhrases(
	"newsletter", "subscribe", "mailing list", "first order", "discount", "coupon", "special offer", "before you go",
	"don't miss", "get the app", "% off", "before you leave", "don't leave", "don't go", "leaving so soon", "leaving already",
	"exclusive offers", "your inbox", "join our list", "email list", "stay in the loop",
	"avant de partir", "bevor Sie gehen", "bevor du gehst", "antes de irte", "prima di andare", "antes de sair", "voordat je gaat",
	"订阅", "优惠券", "뉴스레터", "구독", "할인", "メルマガ", "ニュースレター", "クーポン", "abonnez-vous", "réduction", "abonnieren", "Rabatt",
	"Gutschein", "suscríbete", "boletín", "descuento", "iscriviti", "sconto", "inscreva-se", "desconto", "nieuwsbrief",
	"korting",
)
