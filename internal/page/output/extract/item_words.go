//nolint:misspell // The words are in ten languages.
package extract

import "example.com/porthole/internal/page/text/locale"

// namingAttributes hold the names that an author gives to an element.
var namingAttributes = []string{"class", "id", "itemprop", "rel", "data-testid"}

// Parts of those names.
var (
	titleHints    = []string{"title", "name", "headline", "heading"}
	notTitleHints = []string{"subtitle", "sub-title", "brand", "vendor", "user", "author", "site", "category", "price", "color", "badge"}
	snippetHints  = []string{"snippet", "description", "excerpt", "summary"}
	pagerHints    = []string{"pagin", "pager", "paging", "page-nav", "pagenav", "page-numbers"}
	carouselHints = []string{"carousel", "slick", "swiper", "slider", "splide", "flickity", "owl-", "gallery", "calendar"}
	filterHints   = []string{"filter", "facet", "refine"}
	currentHints  = []string{"active", "current", "selected"}
	nextHints     = []string{"next"}
)

var (
	nextPageWords = locale.NewPhrases(
		"next page", "older posts", "older entries", "nächste seite", "nächsten seite", "ältere beiträge", "page suivante", "página siguiente", "siguiente página",
		"pagina successiva", "prossima pagina", "próxima página", "página seguinte", "volgende pagina", "下一页", "下一頁", "次のページ", "다음 페이지",
	)
	nextWords = locale.NewPhrases(
		"next", "older", "weiter", "nächste", "vor", "suivant", "suivante", "siguiente", "successiva", "successivo", "avanti",
		"próxima", "próximo", "seguinte", "volgende", "下页", "后页", "次へ", "次", "다음",
	)
	nextArrows = locale.NewPhrases("›", "»", ">", "→", "❯", "〉")

	// loadMoreWords can only be about the listing; showMoreWords are also said of a text or a filter.
	loadMoreWords = locale.NewPhrases(
		"load more", "more results", "more products", "more items", "more posts", "more articles", "more stories",
		"mehr laden", "weitere laden", "weitere produkte", "weitere ergebnisse", "weitere artikel", "mehr ergebnisse", "mehr produkte",
		"charger plus", "plus de résultats", "plus de produits", "plus d'articles", "cargar más", "más resultados", "más productos",
		"carica altri", "carica altro", "carica di più", "altri risultati", "altri prodotti", "carregar mais", "mais resultados", "mais produtos",
		"meer laden", "laad meer", "meer resultaten", "meer producten", "加载更多", "載入更多", "更多结果", "さらに読み込む", "もっと読み込む", "더 불러오기",
	)
	showMoreWords = locale.NewPhrases(
		"show more", "view more", "see more", "load next", "show next", "mehr anzeigen", "weitere anzeigen", "voir plus", "afficher plus",
		"ver más", "mostrar más", "mostra altri", "mostra altro", "mostra di più", "vedi altri", "ver mais", "mostrar mais",
		"toon meer", "meer tonen", "meer weergeven", "bekijk meer", "查看更多", "显示更多", "もっと見る", "さらに表示", "더 보기",
	)

	advertLabels = locale.NewPhrases(
		"ad", "sponsored", "promoted", "advertisement", "anzeige", "gesponsert", "annonce", "sponsorisé", "anuncio", "patrocinado",
		"annuncio", "sponsorizzato", "advertentie", "gesponsord", "广告", "広告", "スポンサー", "광고",
	)

	// cardLabels are on many cards and are the title of none.
	cardLabels = locale.NewPhrases(
		"read more", "learn more", "more", "view", "details", "view details", "view product", "quick view", "quick shop", "quick add", "shop now", "buy now",
		"add to cart", "add to bag", "add to basket", "choose options", "compare", "new", "sale", "sold out", "best seller", "bestseller", "from", "regular price", "sale price",
		"weiterlesen", "mehr erfahren", "in den warenkorb", "neu", "ab", "lire la suite", "en savoir plus", "ajouter au panier", "nouveau",
		"leer más", "añadir al carrito", "nuevo", "desde", "leggi tutto", "aggiungi al carrello", "nuovo", "leia mais", "adicionar ao carrinho", "novo",
		"lees meer", "in winkelwagen", "nieuw", "vanaf", "阅读更多", "加入购物车", "続きを読む", "カートに入れる", "자세히 보기", "장바구니",
	)

	ratingWords = locale.NewPhrases("out of 5", "of 5 stars", "von 5", "sur 5", "de 5 estrellas", "su 5", "de 5 estrelas", "van 5", "5つ星", "颗星", "별 5개")
)
