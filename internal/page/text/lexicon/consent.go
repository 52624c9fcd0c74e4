//nolint:misspell // The words are of many languages.
package lexicon

// The words of cookie banners and of pop-ups.
var (
	// Cookies names cookies.
	Cookies = &Concept{words: words{en: "cookie|cookies", fr: "traceurs|témoins", ja: "クッキー", ko: "쿠키"}}
	// Tracking is how a banner speaks of tracking without naming cookies.
	Tracking = &Concept{words: words{
		en: "value your privacy|respect your privacy|care about your privacy|tracking technologies|information on a device", fr: "votre vie privée",
		de: "ihre privatsphäre|deine privatsphäre", es: "tu privacidad|su privacidad", it: "tua privacy", pt: "sua privacidade",
		nl: "uw privacy|jouw privacy", zh: "重视您的隐私", ja: "プライバシーを尊重", ko: "개인정보를 소중",
	}}
	// ConsentTopic is what a consent banner is about.
	ConsentTopic = &Concept{includes: []*Concept{Cookies, Tracking}, words: words{
		en: "your privacy|personal data", fr: "vie privée", de: "privatsphäre", zh: "隐私",
	}}
	// UsesCookies tells that a site uses cookies.
	UsesCookies = &Concept{words: words{
		en: "use cookies|uses cookies|use of cookies|using cookies", fr: "utilisons des cookies|utilise des cookies",
		de: "verwenden cookies|verwendet cookies|nutzen cookies|nutzt cookies", es: "utilizamos cookies|usamos cookies|utiliza cookies|usa cookies",
		it: "utilizza i cookie|utilizza cookie|utilizziamo i cookie|usiamo i cookie", nl: "gebruiken cookies|gebruikt cookies|gebruik van cookies",
		zh: "使用 cookie|使用 cookies", ja: "cookieを使用|クッキーを使用", ko: "쿠키를 사용",
	}}
	// BakedGoods tells that the cookies are of the kind that is eaten.
	BakedGoods = &Concept{words: words{
		en: "chocolate|oatmeal|butter|dough|baked|dozen|recipe|your order|to cart|to your cart|to basket", fr: "chocolat", de: "schokolade", it: "cioccolato",
		nl: "chocolade", ja: "チョコ|チョコレート", ko: "초콜릿|초코",
	}}
	// Accept names a button that consents. Look for Reject first, whose phrases hold these words too.
	Accept = &Concept{words: words{
		en: "accept|agree|allow|got it|i understand|understood|i consent", fr: "accepter|j'accepte|autoriser|d'accord|j'ai compris",
		de: "akzeptieren|zustimmen|stimme zu|einverstanden|annehmen|verstanden|zulassen|erlauben", es: "aceptar|acepto|permitir|entendido|de acuerdo",
		it: "accetta|accetto|consenti|ho capito", pt: "aceitar|aceito|concordo|entendi", nl: "accepteren|accepteer|akkoord|toestaan|begrepen",
		zh: "接受|同意|允许|知道了", ja: "受け入れ|承諾|許可|了解しました|了解です", ko: "동의|수락|허용",
	}}
	// BareAccept consents only when it is a button's whole name.
	BareAccept = &Concept{includes: []*Concept{Yes}, words: words{en: "ok|okay|consent", es: "vale", nl: "oké", zh: "确定|好的", ja: "了解", ko: "확인"}}
	// Reject names a button that refuses.
	Reject = &Concept{words: words{
		en: `reject|decline|deny|refuse|disagree|disallow|do not accept|don't accept|do not agree|don't agree|do not allow|don't allow|do not consent
			without accepting|without agreeing|without consent|without cookies|only necessary|necessary only|only essential|essential only|essentials only
			only required|required only|necessary cookies only|essential cookies only|required cookies only|only strictly necessary|only the necessary
			accept necessary|accept essential|accept required|allow necessary|allow essential|use necessary`,
		fr: `refuser|je refuse|rejeter|sans accepter|n'accepte pas|ne pas accepter|nécessaires uniquement|essentiels uniquement|uniquement les nécessaires
			uniquement les cookies nécessaires|uniquement les cookies essentiels`,
		de: `ablehnen|lehne ab|verweigern|nicht zustimmen|nicht akzeptieren|nicht einverstanden|stimme nicht zu|ohne zustimmung|ohne einwilligung
			ohne zu akzeptieren|nur notwendige|nur erforderliche|nur essenzielle|nur essentielle|nur technisch notwendige|notwendige akzeptieren`,
		es: "rechazar|rechazo|denegar|no acepto|no aceptar|sin aceptar|solo necesarias|solo las necesarias|solo esenciales|solo cookies necesarias",
		it: `rifiuta|rifiuto|rifiutare|nega|non accetto|senza accettare|solo necessari|solo i necessari|solo essenziali|solo cookie necessari
			solo cookie tecnici`,
		pt: `rejeitar|recusar|não aceito|não aceitar|não concordo|sem aceitar|apenas necessários|apenas os necessários|apenas essenciais|somente necessários
			somente essenciais|apenas cookies necessários`,
		nl: `weigeren|weiger|afwijzen|niet akkoord|niet accepteren|zonder te accepteren|alleen noodzakelijke|alleen noodzakelijk|alleen functionele
			alleen essentiële`,
		zh: "拒绝|拒絕|不同意|不接受|不允许|仅必要|仅限必要|仅接受必要|只接受必要|仅使用必要|僅必要",
		ja: "拒否|同意しない|同意しません|許可しない|受け入れない|必須のみ|必要なもののみ|必須cookieのみ|必要なcookieのみ",
		ko: "거부|거절|동의하지 않|동의 안|허용 안|필수만|필수 쿠키만|필수 항목만",
	}}
	// BareReject refuses only when it is a button's whole name.
	BareReject = &Concept{includes: []*Concept{No, NoThanks}, words: words{en: "opt out"}}
	// ConsentAnswer names any button that answers a consent banner.
	ConsentAnswer = &Concept{includes: []*Concept{Accept, Reject}, words: words{en: "ok|okay|understand|necessary|essential"}}
	// FirmConsentAnswer names a button that only a consent banner has.
	FirmConsentAnswer = &Concept{words: words{
		en: "accept all|reject all|accept cookies|allow all|allow cookies", fr: "tout accepter|tout refuser", de: "alle akzeptieren|alle ablehnen",
		es: "aceptar todo|aceptar todas|rechazar todo", it: "accetta tutto|accetta tutti|rifiuta tutto", pt: "aceitar tudo|aceitar todos|rejeitar tudo",
		nl: "alles accepteren|alles weigeren", zh: "全部接受|接受全部|全部拒绝", ja: "すべて同意|すべて許可|すべて拒否", ko: "모두 수락|모두 동의|모두 거부",
	}}
	// Customize names the button that opens a banner's settings.
	Customize = &Concept{includes: []*Concept{Settings}, words: words{
		en: "manage|customize|customise|options|choices|purposes|let me choose", fr: "paramétrer|personnaliser|gérer", de: "anpassen|verwalten|konfigurieren",
		es: "configurar|personalizar|gestionar", it: "personalizza|gestisci", pt: "gerir|gerenciar", nl: "aanpassen|beheren", zh: "管理|自定义",
		ja: "カスタマイズ", ko: "관리",
	}}
	// SaveChoices names the button that closes a banner's settings.
	SaveChoices = &Concept{includes: []*Concept{Save, Confirm}, words: words{
		en: "selection|selected", fr: "valider", de: "auswahl", es: "selección", it: "selezionati", pt: "seleção", nl: "selectie", ja: "選択を",
	}}
	// PayInstead marks the button that refuses cookies by buying a subscription.
	PayInstead = &Concept{includes: []*Concept{Subscribe, Pay}, words: words{en: "month", de: "abo", signs: "€|$|£"}}
	// Subscribe asks the reader to subscribe.
	Subscribe = &Concept{words: words{
		en: "subscribe", fr: "abonnez-vous|s'abonner|abonner", de: "abonnieren", es: "suscríbete|suscribirse|suscribirme", it: "abbonati",
		pt: "assine|assinar", nl: "abonneer|abonneren", zh: "订阅|訂閱", ja: "購読", ko: "구독",
	}}
	// Newsletter names a newsletter, or signing up for one.
	Newsletter = &Concept{words: words{
		en: "newsletter", es: "boletín", it: "iscriviti", pt: "inscreva-se", nl: "nieuwsbrief", ja: "メルマガ|ニュースレター", ko: "뉴스레터",
	}}
	// Coupon names a discount that is offered.
	Coupon = &Concept{words: words{
		en: "discount|coupon", fr: "réduction", de: "rabatt|gutschein", es: "descuento", it: "sconto", pt: "desconto", nl: "korting", zh: "优惠券",
		ja: "クーポン", ko: "할인|쿠폰",
	}}
	// Promotion is what an unasked pop-up offers.
	Promotion = &Concept{includes: []*Concept{Subscribe, Newsletter, Coupon}, words: words{
		en: `mailing list|first order|special offer|before you go|don't miss|get the app|% off|before you leave|don't leave|don't go|leaving so soon
			leaving already|exclusive offers|your inbox|join our list|email list|stay in the loop`,
		fr: "avant de partir", de: "bevor sie gehen|bevor du gehst", es: "antes de irte", it: "prima di andare", pt: "antes de sair", nl: "voordat je gaat",
	}}
	// Invitation names a control that opens a banner or an offer on request.
	Invitation = &Concept{includes: []*Concept{Cookies, Subscribe, Newsletter, Coupon}, words: words{
		en: "privacy|consent|sign up|offer", fr: "confidentialité", de: "datenschutz", es: "privacidad", pt: "privacidade", zh: "隐私|优惠",
	}}
	// UsersQuestion marks, anywhere in its text, a dialog that is the user's to answer: age, signing in, paying or losing work.
	UsersQuestion = &Concept{includes: []*Concept{Password}, words: words{
		en: "years old|years of age|your age|date of birth|legal drinking age|over 18|over 21|card number|order total|subtotal|unsaved", fr: "18 ans",
		de: "18 jahre", es: "18 años|mayor de edad", it: "18 anni|maggiorenne", nl: "18 jaar", zh: "年满", ja: "歳以上", ko: "세 이상", signs: "18+|21+",
	}}
	// UsersTask marks a dialog that is the user's only on a control or in its title, since an offer too says "use it at checkout".
	UsersTask = &Concept{includes: []*Concept{Cart, Checkout, Payment}, words: words{en: "check out|pay now|place order|unsubscribe|delete", zh: "支付"}}
)
