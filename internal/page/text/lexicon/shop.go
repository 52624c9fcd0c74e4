//nolint:misspell // The words are of many languages.
package lexicon

// The words of buying, and of what a shop tells of a product.
var (
	// Buy is the verb for buying, alone.
	Buy = &Concept{words: words{
		en: "buy|purchase", fr: "acheter", de: "kaufen", es: "comprar", it: "acquista", nl: "kopen", zh: "购买|購買", ja: "購入", ko: "구매",
	}}
	// AddToCart puts a product in the cart.
	AddToCart = &Concept{words: words{
		en: "add to cart|add to bag|add to basket|add to trolley", fr: "ajouter au panier", de: "in den warenkorb|in den einkaufswagen",
		es: "añadir al carrito|añadir a la cesta|agregar al carrito|agregar al carro|añadir al carro", it: "aggiungi al carrello",
		pt: "adicionar ao carrinho|adicionar à sacola", nl: "in winkelwagen|aan winkelwagen|in winkelmand|in winkelmandje", zh: "加入购物车|加入購物車",
		ja: "カートに入れる|カートに追加|かごに追加|かごに入れる", ko: "장바구니 담기|장바구니에 담기", ru: "в корзину", uk: "до кошика", pl: "do koszyka",
		cs: "do košíku", sk: "do košíka", sl: "v košarico", hr: "u košaricu", hu: "kosárba", ro: "adauga in cos", sv: "i varukorg|i varukorgen", da: "i kurv",
		no: "i handlekurv", fi: "ostoskoriin", tr: "sepete ekle", el: "στο καλάθι", he: "הוסף לסל|הוספה לסל|הוסף לעגלה|הוספה לעגלה|הוסיפו לסל", vi: "thêm vào giỏ",
	}}
	// BuyNow buys at once. It lacks "buy now", which also starts "buy now, pay later".
	BuyNow = &Concept{words: words{
		en: "buy it now", fr: "achat immédiat|acheter maintenant", de: "jetzt kaufen|sofort-kaufen", es: "comprar ahora", it: "compralo subito|acquista ora",
		pt: "comprar agora", nl: "koop nu|nu kopen", zh: "立即购买|立即購買", ja: "今すぐ買う|今すぐ購入", ko: "바로 구매|구매하기",
	}}
	// BuyButton makes a button a product's buy button, wherever it stands in its text.
	BuyButton = &Concept{includes: []*Concept{AddToCart, BuyNow}, words: words{en: "add to shopping|add to my|place bid", ar: "أضف إلى"}}
	// BareBuyButton makes a buy button only when it is the whole text.
	BareBuyButton = &Concept{includes: []*Concept{Buy}, words: words{
		en: "buy now|add|order now", fr: "ajouter|commander", de: "bestellen", es: "añadir", it: "aggiungi", nl: "bestel", ja: "購入する", ko: "장바구니",
		ru: "купить", uk: "купити", pl: "kup teraz", cs: "koupit", sk: "kúpiť", sv: "köp", da: "køb", no: "kjøp", fi: "osta", tr: "satın al",
	}}
	// Purchase names any control that buys.
	Purchase = &Concept{includes: []*Concept{AddToCart, BuyNow, Buy}, words: words{
		en: "order now|pre-order|preorder", fr: "achat|précommander", de: "vorbestellen", it: "compra", ko: "담기",
	}}
	// ForSale stands where a product's buy button does.
	ForSale = &Concept{includes: []*Concept{AddToCart, BuyNow, Buy}, words: words{en: "sold out|out of stock|pre-order"}}
	// Cart names the cart.
	Cart = &Concept{words: words{
		en: "cart|basket|shopping bag|your bag", fr: "panier", de: "warenkorb|einkaufswagen", es: "carrito|cesta", it: "carrello", pt: "carrinho|sacola",
		nl: "winkelwagen|winkelmand|winkelmandje", zh: "购物车|購物車", ja: "カート|買い物かご", ko: "장바구니",
	}}
	// Checkout names the steps from the cart to the order.
	Checkout = &Concept{words: words{
		en: "checkout", de: "kasse", es: "finalizar compra|tramitar pedido", it: "cassa", pt: "finalizar pedido", nl: "afrekenen", zh: "结算|结账|結帳",
		ja: "購入手続き", ko: "결제",
	}}
	// CartLink leads to the cart or the checkout.
	CartLink = &Concept{includes: []*Concept{Cart, Checkout}, words: words{
		en: "my bag|view bag|check out now", fr: "passer commande|passer la commande", it: "procedi all'ordine", ja: "レジに進む", ko: "주문하기",
	}}
	// BareCartLink leads to the cart only when it is the whole name.
	BareCartLink = &Concept{words: words{en: "bag|check out"}}
	// Pay is the verb for giving money.
	Pay = &Concept{words: words{en: "pay", fr: "payer", de: "bezahlen", es: "pagar", it: "paga", nl: "betalen", zh: "支付|付款", ja: "支払"}}
	// Payment names the giving of money.
	Payment = &Concept{words: words{en: "payment", fr: "paiement", de: "zahlung", es: "pago", it: "pagamento", nl: "betaling", ja: "お支払い"}}
	// PlaceOrder names the buttons that end the cart and the checkout.
	PlaceOrder = &Concept{words: words{
		en: "place order|place your order|pay now|complete purchase|complete order|confirm order|proceed to checkout|continue to payment",
		fr: "passer la commande|valider la commande|payer", de: "zahlungspflichtig bestellen|kostenpflichtig bestellen|jetzt bezahlen|zur kasse",
		es: "realizar pedido|confirmar pedido|pagar", it: "conferma ordine|effettua ordine|paga ora", pt: "finalizar compra|finalizar pedido",
		nl: "bestelling plaatsen|plaats bestelling|nu betalen", zh: "提交订单|立即支付|去结算", ja: "注文を確定|レジに進む", ko: "결제하기",
	}}
	// CheckoutControl names a control that is part of paying.
	CheckoutControl = &Concept{includes: []*Concept{Pay, Payment, PlaceOrder}, words: words{
		en: "card number|billing|shipping|coupon|promo code", fr: "commander|livraison", de: "bestellen|bestellung", it: "ordina", pt: "fazer pedido",
		ko: "카드 번호|배송지",
	}}
	// OtherProducts heads a section of other products.
	OtherProducts = &Concept{words: words{
		en: `also like|also bought|also viewed|related products|related items|similar items|similar products|recommended for you|recently viewed
			bought together|complete the look|pairs well with|goes well with|you might like|you may like`,
		fr: "produits similaires|aimerez aussi|ont également acheté|ont aussi acheté|produits associés|articles similaires|récemment consultés|même catégorie", de: "ähnliche artikel|ähnliche produkte|kauften auch|auch gefallen|zuletzt angesehen",
		es: "productos relacionados|productos similares|también te puede", it: "prodotti correlati|prodotti simili|potrebbe piacerti",
		pt: "produtos relacionados|produtos similares", nl: "gerelateerde producten|vergelijkbare producten|anderen bekeken", zh: "相关商品|猜你喜欢|看了又看|相关推荐|同类推荐|为你推荐|热销排行|浏览记录",
		ja: "関連商品|おすすめ商品", ko: "추천 상품|관련 상품", ru: "похожие товары|с этим товаром", pl: "podobne produkty",
		he: "מוצרים דומים|מוצרים נוספים|מוצרים קשורים|אולי יעניין",
	}}
	// CardLabel is on many cards and is the title of none.
	CardLabel = &Concept{includes: []*Concept{ReadMore, AddToCart, BuyNow}, words: words{
		en: `more|view|details|view details|view product|quick view|quick shop|quick add|shop now|buy now|choose options|compare|new|sale|sold out|best seller
			bestseller|from|regular price|sale price`,
		fr: "nouveau", de: "neu|ab", es: "nuevo|desde", it: "nuovo", pt: "novo", nl: "nieuw|vanaf", ko: "장바구니",
	}}
	// Quantity names how many.
	Quantity = &Concept{words: words{
		en: "quantity|qty", fr: "quantité", de: "menge|anzahl", es: "cantidad", it: "quantità", pt: "quantidade", nl: "aantal", zh: "数量", ko: "수량",
		ru: "количество",
	}}
	// Size names the choice of a size.
	Size = &Concept{words: words{
		en: "size|sizes", fr: "taille|pointure", de: "größe", es: "talla|talle|tamaño", it: "taglia|misura", pt: "tamanho", nl: "maat", zh: "尺码|尺寸|尺碼",
		ja: "サイズ", ko: "사이즈", ru: "размер", pl: "rozmiar", cs: "velikost", sk: "veľkosť", ro: "mărime", sv: "storlek", da: "størrelse", fi: "koko",
		tr: "beden",
	}}
	// Color names the choice of a colour.
	Color = &Concept{words: words{
		en: "color|colour|colors|colours", fr: "couleur|coloris", de: "farbe", it: "colore", pt: "cor", nl: "kleur", zh: "颜色|顏色", ja: "カラー|色",
		ko: "색상|컬러", ru: "цвет", pl: "kolor", cs: "barva", sk: "farba", ro: "culoare", sv: "färg", da: "farve", fi: "väri", tr: "renk",
	}}
	// NotOption is on the controls that stand among a product's options and are none.
	NotOption = &Concept{words: words{
		en: `select|choose|please|guide|chart|find|help|more|clear|close|notify|next|previous|sign in|sign up|view|see|show|edit|design|tooltip|account
			delivery|shipping|returns|pick up|pickup`,
		fr: "choisir|choisissez|sélectionner|sélectionnez", de: "wählen|auswählen|größentabelle|größenberater", es: "elige|selecciona|seleccionar|guía",
		it: "scegli|seleziona|guida", pt: "selecione|escolha", nl: "kies|selecteer|maattabel", zh: "选择", ja: "選択|ガイド", ko: "선택", ru: "выберите",
		pl: "wybierz",
	}}
	// NotVariant names a list that chooses something other than a variant.
	NotVariant = &Concept{includes: []*Concept{Quantity}, words: words{
		en: "sort|country|currency|language|search|filter|rating|text size|font size|page size", fr: "taille du texte", de: "schriftgröße",
		es: "tamaño del texto", it: "dimensione del testo", pt: "tamanho do texto", nl: "tekstgrootte", zh: "字体大小", ja: "文字サイズ", ko: "글자 크기",
	}}
	// SKULabel names the shop's own code for a product.
	SKULabel = &Concept{words: words{
		en: `sku|sku code|sku number|sku no|item|item no|item number|item code|item id|product code|product number|product no|product id|article|article no
			article number|article code|art no|art|stock code|stock no|stock number|catalog number|catalogue number|cat no|code|web code|web id|ref|ref no
			reference|reference number|style|style no|style number|style code|asin|id|ad|ad id|ad number|post id|listing id`,
		fr: "référence produit|code produit|code article|numéro de l'objet|numéro d'article|n° d'article",
		de: "artikelnummer|artikel-nr|artikelnr|art-nr|artnr|bestellnummer|bestell-nr|produktnummer|anzeige|anzeigen-id",
		es: "referencia|código|cód|código de producto|código del producto|número de artículo",
		it: "codice|codice articolo|codice prodotto|cod art|numero oggetto|riferimento", pt: "código do produto", nl: "artikelcode|productcode|objectnummer",
		zh: "商品编号|商品編號|货号|貨號", ja: "商品番号|商品コード|品番|商品管理番号", ko: "상품번호|상품코드|품번", ru: "артикул|арт|код|код товара",
		uk: "код товару", pl: "kod produktu|kod|indeks|nr katalogowy", cs: "kód zboží|katalogové číslo|obj číslo", sk: "kód tovaru",
		hr: "šifra|šifra artikla|šifra proizvoda", hu: "cikkszám", ro: "cod produs", da: "varenummer|varenr", fi: "tuotenumero|tuotekoodi",
		tr: "ürün kodu|stok kodu", el: "κωδικός|κωδικός προϊόντος", he: `מק"ט`, ar: "رمز المنتج", vi: "mã sản phẩm",
	}}
	// SKULabelEnd ends a longer SKULabel, as in "shop item number".
	SKULabelEnd = &Concept{words: words{
		en: "sku|item number|product code", fr: "numéro de l'objet", de: "artikelnummer", es: "número de artículo", it: "numero oggetto", nl: "objectnummer",
		pl: "nr przedmiotu",
	}}
	// CodeNoun makes a SKULabel together with an ItemNoun.
	CodeNoun = &Concept{includes: []*Concept{Code}, words: words{
		en: "id|no|nr|number|num|ref|reference", fr: "numéro", de: "nummer", es: "cod", ru: "номер", pl: "kod", cs: "číslo", sl: "koda", hr: "broj|šifra",
		hu: "szám", ca: "codi",
	}}
	// ItemNoun names a thing that is sold.
	ItemNoun = &Concept{words: words{
		en: "product|item|article|ad|advert|listing", fr: "produit|annonce", de: "produkt|artikel|anzeige", es: "producto|artículo|anuncio|publicación",
		it: "prodotto|articolo|annuncio", pt: "produto|artigo", nl: "advertentie", ru: "товара|объявления", uk: "товару", bg: "продукта",
		pl: "produktu|towaru|ogłoszenia", cs: "výrobku|zboží", sk: "tovaru", sl: "izdelka", hr: "proizvoda|artikla", hu: "termék", ro: "produs|anunt",
	}}
	// ModelLabel names the maker's code.
	ModelLabel = &Concept{words: words{
		en: "model|model no|model number|item model number|mpn|part number|part no|mfr part", fr: "modèle", de: "modell|modellnummer|herstellernummer",
		es: "modelo", it: "modello", zh: "型号", ja: "型番", ko: "모델명", ru: "модель",
	}}
	// GTINLabel names a barcode's number.
	GTINLabel = &Concept{words: words{en: "gtin|ean|upc|isbn|isbn-13|ean code|barcode|jan", fr: "code ean", ja: "janコード", ru: "штрихкод"}}
	// BrandLabel names the brand.
	BrandLabel = &Concept{words: words{
		en: "brand|brand name|manufacturer|vendor", fr: "marque|fabricant", de: "marke|hersteller", es: "marca|fabricante", it: "produttore", nl: "merk",
		zh: "品牌", ja: "ブランド|メーカー", ko: "브랜드|제조사", ru: "бренд|производитель", pl: "producent", cs: "výrobce", sk: "výrobca",
		sl: "proizvajalec",
	}}
	// Reviews follows the number of reviews.
	Reviews = &Concept{words: words{
		en: "review|reviews|ratings", fr: "avis|évaluations", de: "bewertung|bewertungen|rezensionen|sternebewertungen", es: "opiniones|reseñas|valoraciones",
		it: "recensioni|voti", pt: "avaliações", nl: "beoordelingen", zh: "评价|评论", ja: "レビュー|個の評価", ko: "리뷰|상품평", ru: "отзывов|отзыва",
		ro: "opinii",
	}}
	// Stars marks a number as a rating.
	Stars = &Concept{words: words{
		en: "star|stars|rated|rating", fr: "étoiles", de: "sterne|sternen", es: "estrellas", it: "stelle", pt: "estrelas", nl: "sterren", zh: "星|评分",
		ko: "별점|평점",
	}}
	// OutOf stands between a rating and the top of its scale.
	OutOf = &Concept{words: words{en: "out of|of", fr: "sur", de: "von", es: "de", it: "su", nl: "van", ru: "из", pl: "z", signs: "/"}}
	// OutOfFive marks a text as a rating.
	OutOfFive = &Concept{words: words{
		en: "out of 5|of 5 stars", fr: "sur 5", de: "von 5", es: "de 5 estrellas", it: "su 5", pt: "de 5 estrelas", nl: "van 5", zh: "颗星", ja: "5つ星",
		ko: "별 5개",
	}}
)
