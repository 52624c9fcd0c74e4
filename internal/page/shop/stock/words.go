//nolint:misspell // The words are of many languages.
package stock

import (
	"sync"

	"example.com/porthole/internal/page/text/locale"
)

var (
	outWords, outAlone           = locale.SplitPhrases(outList), locale.SplitPhrases(outAloneList)
	inWords, inAlone             = locale.SplitPhrases(inList), locale.SplitPhrases(inAloneList)
	limitedWords, remainderWords = locale.SplitPhrases(limitedList), locale.SplitPhrases(remainderList)
	preOrderWords, hedgeWords    = locale.SplitPhrases(preOrderList), locale.SplitPhrases(hedgeList)
	timeWords                    = locale.SplitPhrases(`day|days|hour|hours|min|minutes|tag|tage|stunden|jour|jours|días|giorni|dias|dagen|日|時間|天|일`)
	// anyWords lets one search pass over the texts that say nothing of stock.
	anyWords = locale.SplitPhrases(outList, outAloneList, inList, inAloneList, limitedList, remainderList, preOrderList)
)

// The words of outList say that a product cannot be bought, wherever they stand in a short text.
const outList = `out of stock|sold out|soldout|not in stock|no longer available|no longer in stock|currently unavailable
temporarily unavailable|currently not available|no longer for sale|no longer sold|not available for purchase|item is unavailable
product is unavailable|item is not available|product is not available|has been discontinued|product is discontinued|product discontinued|no stock|stock unavailable|not currently available|not available online|unavailable online|has been sold|item has sold|listing has ended
listing was ended|listing ended|bidding has ended|auction has ended|auction ended|ad has expired|ad is no longer|posting has expired|0 in stock
ausverkauft|nicht auf lager|nicht mehr verfügbar|nicht mehr lieferbar|nicht mehr erhältlich|nicht lieferbar|nicht vorrätig|derzeit nicht verfügbar
zur zeit nicht verfügbar|momentan nicht verfügbar|leider nicht verfügbar|vergriffen|nicht zur verfügung|angebot wurde beendet|nicht lagernd
rupture de stock|en rupture|épuisé|épuisée|hors stock|plus disponible|plus en stock|pas en stock|actuellement indisponible|produit indisponible
temporairement indisponible|victime de son succès|vente est terminée|enchères sont terminées
agotado|agotada|sin stock|sin existencias|fuera de stock|no hay stock|ya no está disponible|producto no disponible|no disponible por el momento|publicación finalizada
esaurito|esaurita|non più disponibile|non è più disponibile|attualmente non disponibile|al momento non disponibile|prodotto non disponibile|inserzione è stata chiusa
esgotado|esgotada|fora de estoque|sem estoque|sem stock|fora de stock|produto indisponível|não está mais disponível|indisponível no momento
uitverkocht|niet op voorraad|niet meer leverbaar|niet leverbaar|niet meer beschikbaar|niet meer verkrijgbaar|geen voorraad
在庫切れ|在庫なし|在庫がありません|在庫がございません|売り切れ|売切れ|品切れ|完売|販売終了|入荷待ち|現在お取り扱いできません
缺货|缺貨|无货|無貨|售罄|已售完|售完|已下架|没有库存|暂无库存|無庫存|補貨中
품절|재고 없음|재고가 없습니다|판매 종료|판매종료|판매 중지|매진
нет в наличии|не в наличии|нет на складе|нет в продаже|распродано|товар закончился|снят с продажи|снят с производства|немає в наявності|няма наличност|изчерпан
brak w magazynie|brak na stanie|brak towaru|produkt niedostępny|chwilowo niedostępny|wyprzedane|wyprzedany|vyprodáno|není skladem|vypredané|nie je skladom|nie je na sklade
stoc epuizat|nu este în stoc|nu mai este disponibil|elfogyott|nincs raktáron|nincs készleten|ni na zalogi|razprodano|nema na zalihi|nema na stanju|rasprodano
slut i lager|slutsåld|ej i lager|tillfälligt slut|udsolgt|ikke på lager|utsolgt|loppuunmyyty|ei varastossa|tilapäisesti loppu
tükendi|stokta yok|εξαντλήθηκε|εξαντλημένο|stok habis|hết hàng|สินค้าหมด|نفذت الكمية|نفدت الكمية|غير متوفر|ناموجود|אזל מהמלאי|אזל המלאי`

// These say so only when they are the whole text, since they are said of much else.
const (
	outAloneList = `unavailable|not available|discontinued|sold|ended|expired|nicht verfügbar|verkauft|indisponible|non disponible|vendu
no disponible|vendido|non disponibile|venduto|indisponível|não disponível|niet beschikbaar|verkocht|niedostępny|nedostupné|indisponibil|продано|недоступен`
	inAloneList = `available|available now|available online|verfügbar|lieferbar|disponible|disponibile|disponível|beschikbaar|leverbaar|dostępny|disponibil|متوفر`
)

const inList = `in stock|instock|ready to ship|auf lager|sofort lieferbar|sofort verfügbar|sofort versandfertig|vorrätig|lagernd|en stock|hay existencias|en existencia
disponibilità immediata|in magazzino|em estoque|em stock|pronta entrega|op voorraad|direct leverbaar|在庫あり|在庫有り|有货|有貨|现货|現貨|有库存|재고 있음|재고있음|구매 가능
в наличии|на складе|в наявності|в наличност|w magazynie|na stanie|skladem|skladom|na sklade|în stoc|raktáron|készleten|na zalogi|na zalihi|na stanju
i lager|på lager|varastossa|stokta var|stokta|σε απόθεμα|άμεσα διαθέσιμο|còn hàng|stok tersedia|มีสินค้า|במלאי`

const limitedList = `low stock|low in stock|limited stock|limited availability|left in stock|few left|last one|almost gone|almost sold out|nearly sold out
last items in stock|nur noch wenige|fast ausverkauft|geringer bestand|stock limité|stock faible|derniers articles|presque épuisé|bientôt épuisé|últimas unidades|pocas unidades
casi agotado|ultimi pezzi|quasi esaurito|disponibilità limitata|estoque limitado|quase esgotado|beperkte voorraad|bijna uitverkocht|残りわずか|在庫わずか|库存紧张|即将售罄|품절 임박|품절임박|stoc limitat`

// The words of remainderList make a short text with a number a count of what is left.
const remainderList = `left|nur noch|plus que|quedan|rimasti|restam|nog maar|残り|仅剩|僅剩|남음`

const preOrderList = `pre-order|preorder|on backorder|on back order|vorbestellen|vorbestellbar|vorbestellung|précommande|précommander|preventa|preordine|preordina
pré-venda|pré-encomenda|voorbestellen|予約受付中|予約する|予約注文|预售|預購|예약 판매|예약판매|예약 구매|предзаказ|przedsprzedaż`

// The words of hedgeList mark a text that speaks of stock without stating it: a condition, an offer to notify, a filter.
const hedgeList = `if|when|once|until|unless|may|might|notify|alert|back in stock|exclude|include|hide|show|in stock only|before|check|times|items are|some
whether|ob|wann|wenn|falls|sobald|solange|benachrichtigen|si|lorsque|quand|dès que|jusqu'à|prévenez|cuando|avísame|hasta|quando|avvisami|avise|als|zodra|zolang
場合|次第|除く|通知|如果|경우|알림|제외|если|когда|сообщить|уточняйте|powiadom`

// terms are the words of schema.org, OpenGraph and product feeds, in lower case with letters only.
var terms = sync.OnceValue(func() map[string]State {
	return map[string]State{
		"instock": InStock, "instoreonly": InStock, "onlineonly": InStock, "available": InStock, "madetoorder": InStock, "availablefororder": InStock,
		"limitedavailability": Limited, "lowstock": Limited, "lowonstock": Limited, "limitedstock": Limited,
		"preorder": PreOrder, "presale": PreOrder, "backorder": PreOrder, "onbackorder": PreOrder,
		"outofstock": OutOfStock, "oos": OutOfStock, "soldout": OutOfStock, "discontinued": OutOfStock, "reserved": OutOfStock,
		"unavailable": OutOfStock, "notavailable": OutOfStock, "nostock": OutOfStock,
	}
})
