//nolint:misspell // The words are of many languages.
package lexicon

// The words that tell whether a product can be had.
var (
	// InStock says that a product can be bought, wherever it stands in a short text.
	InStock = &Concept{words: words{
		en: "in stock|instock|ready to ship", fr: "en stock", de: "auf lager|sofort lieferbar|sofort verfügbar|sofort versandfertig|vorrätig|lagernd",
		es: "hay existencias|en existencia", it: "disponibilità immediata|in magazzino", pt: "em estoque|em stock|pronta entrega",
		nl: "op voorraad|direct leverbaar", zh: "有货|有貨|现货|現貨|有库存", ja: "在庫あり|在庫有り", ko: "재고 있음|구매 가능", ru: "в наличии|на складе",
		uk: "в наявності", bg: "в наличност", pl: "w magazynie|na stanie", cs: "skladem", sk: "skladom|na sklade", sl: "na zalogi", hr: "na zalihi|na stanju",
		hu: "raktáron|készleten", ro: "în stoc", sv: "i lager", da: "på lager", fi: "varastossa", tr: "stokta var|stokta", el: "σε απόθεμα|άμεσα διαθέσιμο",
		he: "במלאי", th: "มีสินค้า", vi: "còn hàng", id: "stok tersedia",
	}}
	// BareInStock means InStock only as the whole text, since it is said of much else.
	BareInStock = &Concept{words: words{
		en: "available|available now|available online", fr: "disponible", de: "verfügbar|lieferbar", it: "disponibile", pt: "disponível",
		nl: "beschikbaar|leverbaar", pl: "dostępny", ro: "disponibil", ar: "متوفر",
	}}
	// OutOfStock says that a product cannot be bought, wherever it stands in a short text.
	OutOfStock = &Concept{words: words{
		en: `out of stock|sold out|soldout|not in stock|no longer available|no longer in stock|currently unavailable|temporarily unavailable
			currently not available|no longer for sale|no longer sold|not available for purchase|item is unavailable|product is unavailable|item is not available
			product is not available|has been discontinued|product is discontinued|product discontinued|no stock|stock unavailable|not currently available
			not available online|unavailable online|has been sold|item has sold|listing has ended|listing was ended|listing ended|bidding has ended
			auction has ended|auction ended|ad has expired|ad is no longer|posting has expired|0 in stock`,
		fr: `rupture de stock|en rupture|épuisé|épuisée|hors stock|plus disponible|plus en stock|pas en stock|actuellement indisponible|produit indisponible
			temporairement indisponible|victime de son succès|vente est terminée|enchères sont terminées`,
		de: `ausverkauft|nicht auf lager|nicht mehr verfügbar|nicht mehr lieferbar|nicht mehr erhältlich|nicht lieferbar|nicht vorrätig
			derzeit nicht verfügbar|zur zeit nicht verfügbar|momentan nicht verfügbar|leider nicht verfügbar|vergriffen|nicht zur verfügung|angebot wurde beendet
			nicht lagernd`,
		es: `agotado|agotada|sin stock|sin existencias|fuera de stock|no hay stock|ya no está disponible|producto no disponible|no disponible por el momento
			publicación finalizada`,
		it: `esaurito|esaurita|non più disponibile|non è più disponibile|attualmente non disponibile|al momento non disponibile|prodotto non disponibile
			inserzione è stata chiusa`,
		pt: "esgotado|esgotada|fora de estoque|sem estoque|sem stock|fora de stock|produto indisponível|não está mais disponível|indisponível no momento",
		nl: "uitverkocht|niet op voorraad|niet meer leverbaar|niet leverbaar|niet meer beschikbaar|niet meer verkrijgbaar|geen voorraad",
		zh: "缺货|缺貨|无货|無貨|售罄|已售完|售完|已下架|没有库存|暂无库存|無庫存|補貨中",
		ja: "在庫切れ|在庫なし|在庫がありません|在庫がございません|売り切れ|売切れ|品切れ|完売|販売終了|入荷待ち|現在お取り扱いできません",
		ko: "품절|재고 없음|재고가 없습니다|판매 종료|판매 중지|매진",
		ru: "нет в наличии|не в наличии|нет на складе|нет в продаже|распродано|товар закончился|снят с продажи|снят с производства", uk: "немає в наявності",
		bg: "няма наличност|изчерпан", pl: "brak w magazynie|brak na stanie|brak towaru|produkt niedostępny|chwilowo niedostępny|wyprzedane|wyprzedany",
		cs: "vyprodáno|není skladem", sk: "vypredané|nie je skladom|nie je na sklade", sl: "ni na zalogi|razprodano",
		hr: "nema na zalihi|nema na stanju|rasprodano", hu: "elfogyott|nincs raktáron|nincs készleten",
		ro: "stoc epuizat|nu este în stoc|nu mai este disponibil", sv: "slut i lager|slutsåld|ej i lager|tillfälligt slut", da: "udsolgt|ikke på lager",
		no: "utsolgt", fi: "loppuunmyyty|ei varastossa|tilapäisesti loppu", tr: "tükendi|stokta yok", el: "εξαντλήθηκε|εξαντλημένο",
		he: "אזל מהמלאי|אזל המלאי", ar: "نفذت الكمية|نفدت الكمية|غير متوفر|ناموجود", th: "สินค้าหมด", vi: "hết hàng", id: "stok habis",
	}}
	// BareOutOfStock means OutOfStock only as the whole text.
	BareOutOfStock = &Concept{words: words{
		en: "unavailable|not available|discontinued|sold|ended|expired", fr: "indisponible|non disponible|vendu", de: "nicht verfügbar|verkauft",
		es: "no disponible|vendido", it: "non disponibile|venduto", pt: "indisponível|não disponível", nl: "niet beschikbaar|verkocht",
		ru: "продано|недоступен", pl: "niedostępny", cs: "nedostupné", ro: "indisponibil",
	}}
	// LowStock says that few are left.
	LowStock = &Concept{words: words{
		en: `low stock|low in stock|limited stock|limited availability|left in stock|few left|last one|almost gone|almost sold out|nearly sold out
			last items in stock`,
		fr: "stock limité|stock faible|derniers articles|presque épuisé|bientôt épuisé", de: "nur noch wenige|fast ausverkauft|geringer bestand",
		es: "últimas unidades|pocas unidades|casi agotado", it: "ultimi pezzi|quasi esaurito|disponibilità limitata", pt: "estoque limitado|quase esgotado",
		nl: "beperkte voorraad|bijna uitverkocht", zh: "库存紧张|即将售罄", ja: "残りわずか|在庫わずか", ko: "품절 임박", ro: "stoc limitat",
	}}
	// Remaining makes a short text with a number a count of what is left.
	Remaining = &Concept{words: words{
		en: "left", fr: "plus que", de: "nur noch", es: "quedan", it: "rimasti", pt: "restam", nl: "nog maar", zh: "仅剩|僅剩", ja: "残り", ko: "남음",
	}}
	// Duration makes a number a time, and so no count of what is left.
	Duration = &Concept{words: words{
		en: "day|days|hour|hours|min|minutes", fr: "jour|jours", de: "tag|tage|stunden", es: "días", it: "giorni", nl: "dagen", zh: "日|天", ja: "時間",
		ko: "일",
	}}
	// PreOrder says that a product is sold before it can be sent.
	PreOrder = &Concept{words: words{
		en: "pre-order|preorder|on backorder|on back order", fr: "précommande|précommander", de: "vorbestellen|vorbestellbar|vorbestellung", es: "preventa",
		it: "preordine|preordina", pt: "pré-venda|pré-encomenda", nl: "voorbestellen", zh: "预售|預購", ja: "予約受付中|予約する|予約注文",
		ko: "예약 판매|예약 구매", ru: "предзаказ", pl: "przedsprzedaż",
	}}
	// AnyStock lets one search pass over the texts that say nothing of stock.
	AnyStock = &Concept{includes: []*Concept{InStock, BareInStock, OutOfStock, BareOutOfStock, LowStock, Remaining, PreOrder}}
	// StockHedge marks a text that speaks of stock without stating it: a condition, an offer to notify, a filter.
	StockHedge = &Concept{words: words{
		en: `if|when|once|until|unless|may|might|notify|alert|back in stock|exclude|include|hide|show|in stock only|before|check|times|items are|some|whether`,
		fr: "si|lorsque|quand|dès que|jusqu'à|prévenez", de: "ob|wann|wenn|falls|sobald|solange|benachrichtigen", es: "cuando|avísame|hasta",
		it: "quando|avvisami", pt: "avise", nl: "als|zodra|zolang", zh: "通知|如果", ja: "場合|次第|除く", ko: "경우|알림|제외",
		ru: "если|когда|сообщить|уточняйте", pl: "powiadom",
	}}
	// PartOfOffer makes a notice that of one size, store or way of delivery.
	PartOfOffer = &Concept{words: words{
		en: "size|sizes|colour|color|variant|combination|selection|option|store|stores|pickup|pick up|collect|delivery|shipping",
		fr: "taille|magasin|retrait", de: "größe|filiale|markt|abholung", es: "talla|tienda|retiro|despacho", it: "taglia|negozio", pt: "tamanho|loja",
		nl: "maat|winkel", zh: "尺码|门店", ja: "サイズ|店舗", ko: "사이즈|매장", ru: "размер|магазине",
	}}
	// NotifyMe offers to tell the reader when the product is back.
	NotifyMe = &Concept{words: words{
		en: "notify me|email me when|email when available|tell me when|let me know when|join the waitlist|join waitlist",
		fr: "prévenez-moi|me prévenir|m'avertir|m'alerter", de: "benachrichtigen sie mich|benachrichtige mich|bei verfügbarkeit", es: "avísame|avisadme",
		it: "avvisami", pt: "avise-me", nl: "houd mij op de hoogte", zh: "到货通知|貨到通知", ja: "再入荷|入荷お知らせ", ko: "재입고 알림",
		ru: "сообщить о поступлении", pl: "powiadom o dostępności",
	}}
)
