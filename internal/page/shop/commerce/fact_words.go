//nolint:misspell // The words are of many languages.
package commerce

import "example.com/porthole/internal/page/text/locale"

// Words and names that make a notice that of one part of the offer, or a template.
var partWords = locale.SplitPhrases(`size|sizes|colour|color|variant|combination|selection|option|store|stores|pickup|pick up|collect|delivery|shipping|größe|filiale|markt|abholung|taille|magasin|retrait
talla|tienda|retiro|despacho|taglia|negozio|tamanho|loja|maat|winkel|サイズ|店舗|尺码|门店|사이즈|매장|размер|магазине`)

const (
	partNames     = "swatch| size|variant|option|pickup|pick up|store avail|store stock|click collect|legend|filter|facet|review|description"
	templateNames = " hide |hidden|template|modal|popup|tooltip|price badge|back in stock|notify"
)

// restockWords offer to tell the reader when the product is back.
var restockWords = locale.SplitPhrases(`notify me|email me when|email when available|tell me when|let me know when|join the waitlist|join waitlist|benachrichtigen sie mich|benachrichtige mich|bei verfügbarkeit
prévenez-moi|me prévenir|m'avertir|m'alerter|avísame|avisadme|avvisami|avise-me|houd mij op de hoogte|再入荷|入荷お知らせ|到货通知|貨到通知|재입고 알림|сообщить о поступлении|powiadom o dostępności`)

var soldOutClasses = [...]string{
	"outofstock", "out-of-stock", "sold-out", "soldout", "is-sold-out", "is-out-of-stock", "product--sold-out", "product-sold-out", "product--out-of-stock",
}

// skuLabels name the shop's own code for a product, and modelLabels the maker's, which serves when there is no other.
var (
	skuLabels = locale.SplitPhrases(`sku|sku code|sku number|sku no|item|item no|item number|item code|item id|product code|product number|product no|product id|article|article no|article number|article code|art no|art
stock code|stock no|stock number|catalog number|catalogue number|cat no|code|web code|web id|ref|ref no|reference|reference number|style|style no|style number|style code|asin|id|ad|ad id|ad number|post id|listing id
artikelnummer|artikel-nr|artikelnr|art-nr|artnr|bestellnummer|bestell-nr|produktnummer|anzeige|anzeigen-id|référence|réf|référence produit|code produit|code article|numéro de l'objet|numéro d'article|n° d'article
referencia|código|cód|código de producto|código del producto|número de artículo|codice|codice articolo|codice prodotto|cod art|numero oggetto|riferimento|referência|código do produto|artikelcode|productcode|objectnummer
商品番号|商品コード|品番|商品管理番号|商品编号|商品編號|货号|貨號|상품번호|상품코드|품번|артикул|арт|код|код товара|код товару|kod produktu|kod|indeks|nr katalogowy|kód produktu|kód zboží|kód tovaru|katalogové číslo|obj číslo
cod produs|cikkszám|šifra|šifra artikla|šifra proizvoda|varenummer|varenr|tuotenumero|tuotekoodi|ürün kodu|stok kodu|κωδικός|κωδικός προϊόντος|mã sản phẩm|رمز المنتج|מק"ט`)
	codeWords = locale.SplitPhrases(`id|code|no|nr|number|num|ref|reference|nummer|numéro|número|código|cod|codice|codi|kod|kód|koda|číslo|broj|šifra|szám|код|номер`)
	itemWords = locale.SplitPhrases(`product|item|article|ad|advert|listing|produkt|artikel|anzeige|produit|annonce|producto|artículo|anuncio|publicación|prodotto|articolo|annuncio
produto|artigo|advertentie|produktu|towaru|ogłoszenia|výrobku|zboží|tovaru|produs|anunt|izdelka|proizvoda|artikla|termék|товара|товару|продукта|объявления`)
	// skuEndings end a longer label, as in "eBay item number".
	skuEndings  = locale.SplitPhrases(`sku|item number|product code|artikelnummer|numéro de l'objet|numero oggetto|número de artículo|objectnummer|nr przedmiotu`)
	modelLabels = locale.SplitPhrases(`model|model no|model number|item model number|mpn|part number|part no|mfr part|modell|modellnummer|herstellernummer|modèle|modelo|modello|型番|型号|모델명|модель`)
	gtinLabels  = locale.SplitPhrases(`gtin|ean|upc|isbn|isbn-13|ean code|code ean|ean-code|barcode|jan|janコード|штрихкод`)
	brandLabels = locale.SplitPhrases(`brand|brand name|manufacturer|vendor|marke|hersteller|marque|fabricant|marca|fabricante|produttore|merk|ブランド|メーカー|品牌|브랜드|제조사|бренд|производитель|producent|výrobce|výrobca|proizvajalec`)
	reviewWords = locale.SplitPhrases(`review|reviews|ratings|bewertung|bewertungen|rezensionen|sternebewertungen|avis|évaluations|opiniones|reseñas|valoraciones|recensioni|voti|avaliações|beoordelingen|レビュー|個の評価|评价|评论|리뷰|상품평|отзывов|отзыва|opinii`)
	// scaleWords stand between a rating and the top of its scale.
	scaleWords = locale.SplitPhrases(`/|out of|of|von|sur|de|su|van|из|z`)
	starWords  = locale.SplitPhrases(`star|stars|rated|rating|sterne|sternen|étoiles|estrellas|stelle|estrelas|sterren|星|별점|평점|评分`)
)

const (
	skuNames    = " sku |product code|product reference|product number|item number|article number|product id |product ref "
	brandNames  = " brand | vendor |manufacturer"
	ratingNames = "rating|star|review"
	// notPictureNames are parts of the names and addresses of images that are not of the product.
	notPictureNames = "logo|icon|sprite|badge|payment|flag|star|rating|swatch|avatar|placeholder|spinner|loading|pixel|banner| svg | gif "
)

// optionKinds name the choices that a product has, in words and in markup.
var optionKinds = [...]optionKind{
	{"size", locale.SplitPhrases(`size|sizes|größe|grösse|taille|pointure|talla|talle|tamaño|taglia|misura|tamanho|maat|サイズ|尺码|尺寸|尺碼|사이즈|размер|rozmiar|velikost|veľkosť|storlek|størrelse|koko|beden|mărime`), " size| groesse| taille| talla"},
	{"color", locale.SplitPhrases(`color|colour|colors|colours|farbe|couleur|coloris|colore|cor|kleur|カラー|色|颜色|顏色|색상|컬러|цвет|kolor|barva|farba|färg|farve|väri|renk|culoare`), " color| colour| farbe| couleur"},
}

// notOptionWords are on the controls that stand among options and are none.
var notOptionWords = locale.SplitPhrases(`select|choose|please|guide|chart|find|help|more|clear|close|notify|next|previous|sign in|sign up|view|see|show|edit|design|tooltip|account|delivery|shipping|returns|pick up|pickup|wählen|auswählen|größentabelle|größenberater|choisir|choisissez|sélectionner|sélectionnez|elige|selecciona|seleccionar|guía
scegli|seleziona|guida|selecione|escolha|guia|kies|selecteer|maattabel|選択|ガイド|选择|선택|выберите|wybierz`)

// notChoiceWords name the lists that choose something other than a variant.
var notChoiceWords = locale.SplitPhrases(`quantity|qty|sort|country|currency|language|search|filter|rating|menge|anzahl|quantité|cantidad|quantità|quantidade|aantal|数量|수량|количество
text size|font size|page size|schriftgröße|taille du texte|tamaño del texto|dimensione del testo|tamanho do texto|tekstgrootte|文字サイズ|字体大小|글자 크기`)

const (
	variantNames  = "option|variant|variation|attribute|swatch"
	pickerNames   = variantNames + "|select|picker|choose|choice| list | sizes | colors | colours "
	soldOutNames  = "sold out|soldout|out of stock|outofstock|unavailable|not available|no stock|unselectable| oos |crossed"
	selectedNames = " selected | active | checked "
	// styleNames use the words for size and colour to speak of type and paint.
	styleNames = "font|text size|text color|color scheme|background|color accent| bg | a size | a color "
)
