//nolint:misspell // The words are of many languages.
package lexicon

// The words that tell what an amount is. A label stands before its amount, unless its name ends in After.
var (
	// Saving labels what the buyer saves.
	Saving = &Concept{words: words{
		en: "save|saving|savings|discount|coupon|cashback|rebate", fr: "économisez|économie|remise|réduction|dont|éco-participation|éco-part|écotaxe|bon d'achat|cagnotte|cagnottez", de: "sparen|ersparnis|rabatt|spare",
		es: "ahorra|ahorras|ahorro|descuento", it: "risparmi|risparmio|sconto", pt: "economize|economia|desconto", nl: "bespaar|bespaart|korting",
		zh: "节省|立减|立省|优惠券|已省|直降|满减|红包|返现|领券|節省|優惠券|折價券|現折", ja: "割引|値引|クーポン", ko: "적립|적립금", ru: "скидка|экономия|выгода", pl: "oszczędzasz", cs: "ušetříte|sleva",
		ro: "economisesti", sv: "spara",
		he: "חיסכון|חסכון|הנחה|הנחה של|חסכת|קופון",
	}}
	// SavingAfter says the same as Saving, after the amount.
	SavingAfter = &Concept{words: words{
		en: "off|discount|savings|cashback|coupon", fr: "de remise|de réduction|d'éco|offerts|remboursés|d'économie", de: "rabatt|gespart|sparen", es: "de descuento", it: "di sconto",
		pt: "de desconto", nl: "korting", ja: "引き|オフ|割引", ko: "할인|적립",
		zh: "优惠券|红包",
		he: "הנחה",
	}}
	// Instalment labels one of several payments.
	Instalment = &Concept{words: words{
		en: "payments of|installments of|instalments of|payments|installments|instalments|as low as|monthly|finance|financing|per month",
		fr: "fois|mensualités|mensualité|apport", de: "raten|monatlich|monatsrate|finanzierung", es: "cuotas|meses de|plazos", it: "rate da|rate di", pt: "parcelas",
		nl: "termijnen", zh: "分期|月供|每期|首付", ja: "月々|分割", ko: "할부", ru: "рассрочка|рассрочку|кредит", pl: "raty|rata", cs: "splátky", ro: "rate lunare",
		tr: "taksit",
		he: "תשלומים|תשלומים של|תשלום חודשי",
	}}
	// InstalmentAfter says the same as Instalment, after the amount.
	InstalmentAfter = &Concept{words: words{
		en: "mo|month|mth|monthly|week|wk|with affirm|with afterpay|with klarna", fr: "mois", de: "monat|mtl|monatlich", es: "mes|sin interés", it: "mese",
		pt: "sem juros", nl: "maand", zh: "月|期|每月", ko: "월", ru: "мес|месяц", pl: "mies", cs: "měsíc", sk: "mesiac", ro: "luna", sv: "mån",
		he: "לחודש|בחודש",
	}}
	// Shipping labels the cost of delivery, or the order that makes it free.
	Shipping = &Concept{words: words{
		en: "shipping|delivery|postage|freight|orders over|orders above|orders of|spend|over", fr: "livraison|frais de port|frais d'envoi|expédition",
		de: "versand|versandkosten|lieferung|bestellwert", es: "envío|envíos|despacho", it: "spedizione|consegna", pt: "frete|portes|entrega",
		nl: "verzending|verzendkosten|bezorging", zh: "运费|運費|配送费|快递|邮费|免运费", ja: "送料|配送料", ko: "배송비", ru: "доставка|доставки|самовывоз",
		pl: "dostawa|wysyłka", cs: "doprava", hr: "dostava", ro: "livrare", sv: "frakt", tr: "kargo", ar: "شحن|التوصيل",
		he: "משלוח|דמי משלוח|הובלה|שליח|מעל",
	}}
	// ShippingAfter says the same as Shipping, after the amount.
	ShippingAfter = &Concept{words: words{
		en: "shipping|delivery|postage|or more", fr: "de livraison|d'achat|de frais de port|d'achats", de: "versand|versandkosten", es: "de envío", it: "di spedizione", pt: "de frete",
		nl: "verzendkosten", zh: "以上|包邮|免运费|免邮", ko: "이상",
		he: "משלוח|ומעלה",
	}}
	// UnitPrice labels the price of a kilo or a litre.
	UnitPrice = &Concept{words: words{
		en: "1 kg|1 l|1 liter|100 g|100 ml|per kg|per litre", fr: "prix au kg|prix au litre", de: "grundpreis", es: "precio por kilo", it: "prezzo al kg",
		ja: "100g当たり|100gあたり", ko: "100g당|100ml당|10g당",
	}}
	// UnitPriceAfter says the same as UnitPrice, after the amount.
	UnitPriceAfter = &Concept{words: words{fr: "le kg|le litre", es: "el kilo", it: "al kg|al litro"}}
	// BeforeTax labels a price without tax.
	BeforeTax = &Concept{words: words{
		en: "ex vat|excl vat|excluding vat|excl tax|ex tax|without vat", fr: "hors taxe", de: "netto|ohne mwst", es: "sin iva", it: "senza iva",
		nl: "excl btw", ja: "税抜|税別|本体価格", ru: "без ндс", cs: "bez dph", sl: "bez ddv|brez ddv", hr: "bez pdv", ro: "fara tva", sv: "exkl moms",
		da: "ekskl moms",
		zh: "不含税|未税",
		he: "לפני מע|ללא מע|מחיר אילת|מחיר באילת|באילת",
	}}
	// BeforeTaxAfter says the same as BeforeTax, after the amount.
	BeforeTaxAfter = &Concept{words: words{
		en: "ex vat|exc vat|excl vat|excluding vat|+ vat|plus vat|ex gst|excl gst|excl tax|tax excl", fr: "ht", de: "netto|ohne mwst|zzgl mwst|exkl mwst",
		es: "sin iva|+ iva", it: "iva esclusa", nl: "excl btw|ex btw", ja: "税抜|税別", ru: "без ндс", cs: "bez dph", sl: "bez ddv", ro: "fara tva",
		sv: "exkl moms",
		he: "באילת|לא כולל מע|לפני מע|ללא מע",
	}}
	// FormerPrice labels a former or recommended price.
	FormerPrice = &Concept{words: words{
		en: "was|formerly|previously|original price|originally|orig|rrp|msrp|compare at|previous price|old price|normally|valued at|lowest price|typical price|best price in",
		fr: "prix conseillé|prix initial|ancien prix|prix d'origine|au lieu de|avant|prix public|prix barré|prix de référence|prix de comparaison",
		de: "uvp|statt|vorher|bisher|ursprünglich|originalpreis|unverb preisempf|niedrigster", es: "antes|precio anterior|precio original|pvpr",
		it: "prezzo consigliato|prezzo precedente|anziché|invece di", pt: "preço anterior|preço original", nl: "adviesprijs|oude prijs",
		zh: "原价|原價|市场价|吊牌价|划线价|参考价|专柜价|建议零售价|建議售價|市價|市售價|门市价|价值|價值", ja: "参考価格|希望小売価格", ko: "소비자가", ru: "старая цена", pl: "najniższa cena", cs: "původní cena",
		ro: "prp|pret vechi",
		he: "במקום|מחיר קודם|מחיר מקורי|מחיר מומלץ",
	}}
	// FormerPriceAfter says the same as FormerPrice, after the amount.
	FormerPriceAfter = &Concept{words: words{en: "rrp|msrp|value", de: "uvp"}}
	// RegularPrice labels the price, or the former one if a lower stands beside it.
	RegularPrice = &Concept{words: words{
		en: "regular price|regular|reg|regularly|usually|usual price|normal price|list price|list|retail|mrp|m.r.p", fr: "prix habituel|prix régulier|prix normal",
		de: "normaler preis|regulärer preis|listenpreis", es: "precio normal|precio habitual|precio de lista|normal", it: "prezzo di listino|listino",
		pt: "preço normal", nl: "normale prijs", ja: "定価|通常価格", ko: "정가|정상가", ru: "обычная цена", pl: "cena regularna", cs: "běžná cena",
		sl: "redna cena", sv: "ord pris",
		zh: "定价|定價|零售价",
		he: "מחיר רגיל|מחיר מחירון|מחיר קטלוגי",
	}}
	// RegularPriceAfter says the same as RegularPrice, after the amount.
	RegularPriceAfter = &Concept{words: words{en: "regular"}}
	// Extra labels what is paid or paid back besides the price.
	Extra = &Concept{words: words{
		en: "trade in|warranty|protection|deposit|gift wrap", fr: "assurance|reprise", de: "garantie|pfand", es: "garantía", it: "garanzia",
		zh: "定金|訂金|尾款|押金|延保|保修|税费|加价购|加價購|加购价|加購價|换购", ru: "гарантия", ro: "garantie extinsa",
		he: "אחריות|הרחבת אחריות|התקנה",
	}}
	// OtherPrice labels the price for some buyers, of something extra, or an estimate.
	OtherPrice = &Concept{includes: []*Concept{Extra}, words: words{
		en: "member|members|membership|subscribe|subscription|used|refurbished|estimate|starting price|approximately|approx",
		fr: "environ|occasion|occasions|reconditionné|reconditionnés|adhérent|adhérents", de: "ca|gebraucht", es: "aproximadamente", it: "circa|usato", nl: "ongeveer",
		zh: "约|約|会员价|會員價", ja: "会員", ko: "약",
		he: "מועדון",
	}}
	// OtherPriceAfter says the same as OtherPrice, after the amount.
	OtherPriceAfter = &Concept{words: words{en: "deposit|for members|with card|with code|with coupon", de: "pfand"}}
	// Limit makes an amount a bound, which is the price of nothing.
	Limit = &Concept{words: words{
		en: "below|under|above|less than|more than|at least|at most|exceeds|exceed|reaches|budget|budget of|limit|limit of|minimum of|maximum of",
		fr: "moins de|plus de|en dessous de|au-dessus de", de: "unter|weniger als|mehr als|mindestens|höchstens", es: "menos de|más de|por debajo de",
		it: "meno di|più di|sotto", pt: "abaixo de|mais de", nl: "onder|minder dan|meer dan", zh: "低于|高于|超过|满|滿", ru: "ниже|выше|менее|более",
		he: "מתחת ל|פחות מ",
	}}
	// CurrentPrice labels the price to pay.
	CurrentPrice = &Concept{words: words{en: "now|sale|only", fr: "maintenant", de: "jetzt|nur", es: "ahora", it: "ora", pt: "agora|por", nl: "nu|voor", zh: "现价|促销价|售价|特价|活动价|現價|促銷價|售價|特價", he: "עכשיו|רק|מבצע"}}
	// AnyPrice calls an amount a price, of whatever kind.
	AnyPrice = &Concept{includes: []*Concept{CurrentPrice}, words: words{
		en: "price", fr: "prix|tarif", de: "preis", es: "precio", it: "prezzo", pt: "preço|preț", nl: "prijs", zh: "价|價", ja: "価格", ko: "가격|판매가",
		ru: "цена|стоимость", pl: "cena", sv: "pris", tr: "fiyat|fiyatı", ar: "السعر|سعر",
		he: "מחיר|המחיר",
	}}
	// OnRequest stands in the place of a price that the shop does not show.
	OnRequest = &Concept{words: words{
		en: "price on request|price on application|call for price|call for pricing|request a quote", fr: "prix sur demande|sur devis", de: "preis auf anfrage",
		es: "consultar precio|precio a consultar", it: "prezzo su richiesta", pt: "sob consulta", nl: "prijs op aanvraag", zh: "面议|面議|电议|询价|詢價",
		ja: "オープン価格", ko: "가격문의", ru: "цена по запросу",
		he: "הצעת מחיר",
	}}
	// Free is a price of nothing.
	Free = &Concept{words: words{
		en: "free", fr: "gratuit", de: "kostenlos", es: "gratis", it: "gratuito", zh: "免费", ja: "無料", ko: "무료", ru: "бесплатно",
		he: "חינם",
	}}
	// FreeExtra says that something comes with the product, so that the amount after it is the product's.
	FreeExtra = &Concept{includes: []*Concept{Free}, words: words{
		en: "incl|included", fr: "gratuite|offerte", de: "kostenloser|kostenlose|inkl", es: "gratuita", ru: "бесплатная", pl: "darmowa", cs: "zdarma",
	}}
	// Threshold turns "free shipping" into the label of the amount that earns it.
	Threshold = &Concept{words: words{
		en: "over|above|from|of", fr: "dès|partir", de: "ab|über", es: "desde|superiores", it: "oltre|sopra|da", pt: "acima", nl: "vanaf|boven", ru: "от",
		pl: "od|nad", ro: "peste", da: "fra",
		zh: "满",
		he: "מעל",
	}}
	// Tax names the tax on sales.
	Tax = &Concept{words: words{
		en: "vat|tax|gst", fr: "tva|ht|ttc", de: "mwst", es: "iva", nl: "btw", ja: "税抜|税別|税込", ru: "ндс", cs: "dph", sl: "ddv", sv: "moms",
	}}
	// Per stands between an amount and its Measure or period.
	Per = &Concept{words: words{en: "per|a", fr: "par", de: "pro|je|im", es: "por|al", pt: "ao", ru: "за|в"}}
	// Measure is a unit that goods are priced by.
	Measure = &Concept{words: words{
		en: "kg|g|gr|kilo|kilogramm|l|lt|ltr|litre|liter|litro|ml|cl|oz|ounce|fl|lb|m|m2|m²|metre|meter|sq|sqm|count|100g|wash", ru: "кг|г|л|м",
	}}
)
