//nolint:misspell // The words are of many languages.
package commerce

import "example.com/porthole/internal/page/text/locale"

// labels give an amount a role by the words before it, the words after it, or parts of its elements' names. The first that fits counts.
var labels = [...]struct {
	role          role
	before, after *locale.Phrases
	names         string
}{
	{
		saving,
		locale.SplitPhrases(`save|saving|savings|discount|coupon|cashback|rebate|sparen|ersparnis|rabatt|économisez|économie|remise|réduction|dont|ahorra|ahorras|ahorro|descuento
risparmi|risparmio|sconto|economize|economia|desconto|bespaar|bespaart|korting|割引|値引|クーポン|节省|立减|立省|优惠券|적립|적립금|скидка|экономия|выгода|oszczędzasz|ušetříte|ušetríte|sleva|economisesti|spara`),
		locale.SplitPhrases(`off|discount|savings|cashback|coupon|rabatt|gespart|sparen|de remise|de réduction|d'éco|de descuento|di sconto|de desconto|korting|引き|オフ|割引|할인|적립`),
		"saving| save |you save|discount amount|discount value|coupon|cashback| ecotax|eco part",
	},
	{
		instalment,
		locale.SplitPhrases(`payments of|installments of|instalments of|payments|installments|instalments|as low as|monthly|finance|financing|per month|raten|monatlich|monatsrate|finanzierung|fois|mensualités
cuotas|meses de|plazos|rate da|rate di|parcelas|termijnen|月々|分割|分期|月供|할부|рассрочка|рассрочку|кредит|raty|rata|splátky|rate lunare|taksit`),
		locale.SplitPhrases(`mo|month|mth|monthly|week|wk|with affirm|with afterpay|with klarna|monat|mtl|mois|mes|mese|mês|maand|sem juros|sin interés|月|期|월|мес|месяц|mies|měsíc|mesiac|luna|mån`),
		"instal|financ|monthly|klarna|afterpay|affirm|sezzle|clearpay|cuota|parcel|credit|leasing",
	},
	{
		shipping,
		locale.SplitPhrases(`shipping|delivery|postage|freight|orders over|orders above|orders of|spend|over|versand|versandkosten|lieferung|bestellwert|livraison|frais de port|envío|envíos|despacho|spedizione|consegna
frete|portes|entrega|verzending|verzendkosten|bezorging|送料|配送料|运费|運費|配送费|배송비|доставка|доставки|самовывоз|dostawa|wysyłka|doprava|livrare|dostava|frakt|kargo|شحن|التوصيل`),
		locale.SplitPhrases(`shipping|delivery|postage|or more|versand|versandkosten|de livraison|d'achat|de envío|di spedizione|de frete|verzendkosten|以上|包邮|이상`),
		"shipping|delivery|postage|freight|versand|livraison",
	},
	{
		unit,
		locale.SplitPhrases(`grundpreis|1 kg|1 l|1 liter|100 g|100 ml|per kg|per litre|prix au kg|prix au litre|precio por kilo|prezzo al kg|100g当たり|100gあたり|100g당|100ml당|10g당`),
		locale.SplitPhrases(`le kg|le litre|el kilo|al kg|al litro`),
		"per unit|unit pric|price unit |unitprice|grundpreis| ppu ",
	},
	{
		beforeTax,
		locale.SplitPhrases(`ex vat|excl vat|excluding vat|excl tax|ex tax|without vat|netto|ohne mwst|hors taxe|sin iva|senza iva|excl btw|bez dph|bez ddv|brez ddv|bez pdv|fara tva|exkl moms|ekskl moms|без ндс|税抜|税別|本体価格`),
		locale.SplitPhrases(`ex vat|exc vat|excl vat|excluding vat|+ vat|plus vat|ex gst|excl gst|excl tax|tax excl|netto|ohne mwst|zzgl mwst|exkl mwst|ht|sin iva|+ iva|iva esclusa|excl btw|ex btw|bez dph|bez ddv|fara tva|exkl moms|без ндс|税抜|税別`),
		"excluding tax|excl tax|ex tax|ex vat|exc vat|excl vat|without tax|without vat|pretax| netto ",
	},
	{
		list,
		locale.SplitPhrases(`was|original price|originally|orig|rrp|msrp|compare at|previous price|old price|normally|valued at|lowest price|typical price|best price in
uvp|statt|vorher|bisher|ursprünglich|originalpreis|unverb preisempf|niedrigster|prix conseillé|prix initial|ancien prix|prix d'origine|au lieu de|avant
antes|precio anterior|precio original|pvpr|prezzo consigliato|prezzo precedente|anziché|invece di|preço anterior|preço original
adviesprijs|oude prijs|参考価格|希望小売価格|原价|原價|市场价|吊牌价|划线价|소비자가|старая цена|najniższa cena|původní cena|prp|pret vechi`),
		locale.SplitPhrases(`rrp|msrp|uvp|value`),
		" was |wasprice|compare| rrp | msrp | uvp |strikethrough",
	},
	{
		regular,
		locale.SplitPhrases(`regular price|regular|reg|regularly|list price|list|retail|mrp|m.r.p|normaler preis|regulärer preis|listenpreis|prix habituel|prix régulier|prix normal
precio normal|precio habitual|precio de lista|normal|prezzo di listino|listino|preço normal|normale prijs|定価|通常価格|정가|정상가|обычная цена|cena regularna|běžná cena|bežná cena|redna cena|ord pris`),
		locale.SplitPhrases(`regular`),
		" old |oldprice|list price|listprice|original| mrp |previous|before|retail|standard amount|regular",
	},
	{
		conditional,
		locale.SplitPhrases(`member|members|membership|subscribe|subscription|trade in|warranty|protection|deposit|gift wrap|used|refurbished|estimate|starting price|approximately|approx
ca|garantie|pfand|gebraucht|environ|occasion|aproximadamente|garantía|circa|garanzia|usato|garantia|ongeveer|约|約|약|会員|会员价|гарантия|garantie extinsa`),
		locale.SplitPhrases(`deposit|pfand|for members|with card|with code|with coupon`),
		"warranty|protection|insurance|member|loyalty|subscription|converted|conv |estimate|reward",
	},
}

// Words that settle what the others leave in doubt.
var (
	currentLabels = locale.SplitPhrases(`now|sale|only|jetzt|nur|maintenant|ahora|ora|agora|por|nu|voor`)
	// thresholdWords turn "free shipping" into the label of the amount that earns it.
	thresholdWords = locale.SplitPhrases(`over|above|from|of|ab|über|dès|partir|desde|superiores|oltre|sopra|da|acima|vanaf|boven|от|od|nad|peste|över|fra`)
	taxWords       = locale.SplitPhrases(`vat|tax|gst|mwst|tva|ht|ttc|iva|btw|dph|ddv|moms|ндс|税抜|税別|税込`)
	freeWords      = locale.SplitPhrases(`free|gratis|gratuit|gratuite|gratuita|kostenlos|kostenloser|kostenlose|無料|무료|бесплатная|darmowa|zdarma|offerte|inkl|incl|included`)
	perWords       = locale.SplitPhrases(`per|a|pro|je|im|par|por|al|ao|за|в`)
	measureWords   = locale.SplitPhrases(`kg|g|gr|kilo|kilogramm|l|lt|ltr|litre|liter|litro|ml|cl|oz|ounce|fl|lb|m|m2|m²|metre|meter|sq|sqm|count|100g|wash|кг|г|л|м`)
)

// multipleLink may stand between a number of instalments and their amount.
const multipleLink = " de"

// Parts of elements' names.
const (
	// rangeStartNames and rangeEndNames are words of the keys that data gives to the ends of a range.
	rangeStartNames = " low | min "
	rangeEndNames   = " high | max "
	currentNames    = "sale|special|current|final| now |actual|offer|our price|ourprice|selling| new |main|reduced|promo|deal|product price|price product"
	// stateNames describe a whole block, as "has-compare-price" does, and so give no role.
	stateNames  = " has | no | not | with |after|free"
	buyNames    = "add to cart|addtocart|add to bag|addtobag|add to basket|addtobasket|product form submit|buy button|btn buy|buy btn|btn cart| atc "
	notBuyNames = "wish|compare|favo|close|quantity|qty|notify"
)

// The keys under which state keeps the page's product, and a product's name.
var (
	productKeys = [...]string{"product", "currentProduct", "productDetail", "productDetails", "productData", "pdp", "selectedVariant"}
	nameKeys    = [...]string{"name", "title", "productName", "displayName"}
)

// cartWords are found in a buy button's text, and buyWords are its whole text.
var (
	cartWords = locale.SplitPhrases(`add to cart|add to bag|add to basket|add to trolley|add to shopping|add to my|buy it now|place bid|in den warenkorb|in den einkaufswagen|jetzt kaufen|sofort-kaufen
ajouter au panier|achat immédiat|añadir al carrito|añadir a la cesta|agregar al carrito|agregar al carro|añadir al carro|comprar ahora|aggiungi al carrello|compralo subito|acquista ora
adicionar ao carrinho|adicionar à sacola|comprar agora|in winkelwagen|aan winkelwagen|in winkelmand|in winkelmandje|カートに入れる|カートに追加|かごに追加|かごに入れる|今すぐ買う|加入购物车|加入購物車|立即购买|立即購買
장바구니 담기|장바구니에 담기|바로 구매|바로구매|구매하기|в корзину|до кошика|do koszyka|do košíku|do košíka|adauga in cos|kosárba|v košarico|u košaricu|i varukorg|i varukorgen|i kurv|i handlekurv|ostoskoriin|sepete ekle|στο καλάθι|أضف إلى|thêm vào giỏ`)
	buyWords = locale.SplitPhrases(`buy|buy now|add|order now|purchase|kaufen|bestellen|acheter|ajouter|commander|comprar|añadir|acquista|aggiungi|kopen|bestel|購入する|购买|장바구니|купить|купити|kup teraz|koupit|kúpiť|köp|køb|kjøp|osta|satın al`)
)
