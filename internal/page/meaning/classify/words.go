package classify

import "example.com/porthole/internal/page/text/locale"

// Each table runs through English, French, German, Spanish, Italian, Portuguese, Dutch, Chinese,
// Japanese and Korean. Names are sought in a page's heading and title, places in its address.
//
//nolint:misspell // ten languages
var (
	checkoutNames = locale.NewPhrases(
		"checkout", "check out", "cart", "basket", "shopping bag", "your bag", "payment", "review your order", "order summary", "shipping address",
		"panier", "paiement", "votre commande", "finaliser la commande",
		"kasse", "warenkorb", "zahlung", "bestellübersicht",
		"carrito", "cesta", "pago", "finalizar compra", "tramitar pedido",
		"carrello", "cassa", "pagamento", "riepilogo ordine",
		"carrinho", "finalizar pedido",
		"afrekenen", "winkelwagen", "winkelmand", "betaling",
		"结算", "结账", "購物車", "购物车", "确认订单", "收银台",
		"カート", "購入手続き", "注文手続き", "お支払い", "注文確認",
		"결제", "장바구니", "주문서", "주문결제",
	)
	orderButtons = locale.NewPhrases(
		"place order", "place your order", "pay now", "complete purchase", "complete order", "confirm order", "proceed to checkout", "continue to payment",
		"passer la commande", "valider la commande", "payer",
		"zahlungspflichtig bestellen", "kostenpflichtig bestellen", "jetzt bezahlen", "zur kasse",
		"realizar pedido", "confirmar pedido", "pagar",
		"conferma ordine", "effettua ordine", "paga ora",
		"finalizar compra", "finalizar pedido",
		"bestelling plaatsen", "plaats bestelling", "nu betalen",
		"提交订单", "立即支付", "去结算",
		"注文を確定", "レジに進む",
		"결제하기",
	)
	buyButtons = locale.NewPhrases(
		"add to cart", "add to bag", "add to basket", "buy now", "buy", "sold out", "out of stock", "pre-order",
		"ajouter au panier", "acheter",
		"in den warenkorb", "in den einkaufswagen", "kaufen",
		"añadir al carrito", "añadir a la cesta", "agregar al carrito", "comprar",
		"aggiungi al carrello", "acquista",
		"adicionar ao carrinho",
		"in winkelwagen", "in winkelmand", "aan winkelwagen", "kopen",
		"加入购物车", "加入購物車", "立即购买",
		"カートに入れる", "カートに追加", "今すぐ購入", "購入する",
		"장바구니 담기", "장바구니에 담기", "구매하기", "바로구매",
	)

	settingsNames = locale.NewPhrases(
		"settings", "preferences", "edit profile", "configuration",
		"paramètres", "réglages", "préférences",
		"einstellungen", "kontoeinstellungen",
		"ajustes", "configuración", "preferencias",
		"impostazioni", "preferenze",
		"configurações", "definições",
		"instellingen", "accountinstellingen", "voorkeuren",
		"设置", "設置", "設定", "설정", "환경설정",
	)
	saveButtons = locale.NewPhrases(
		"save", "apply changes", "enregistrer", "speichern", "guardar", "salva", "salvar", "opslaan", "保存", "저장",
	)

	dashboardNames = locale.NewPhrases(
		"dashboard", "dashboards", "control panel", "admin panel", "admin console", "admin",
		"tableau de bord", "kontrollzentrum", "panel de control", "tablero", "cuadro de mando", "cruscotto", "pannello di controllo",
		"painel", "bedieningspaneel", "仪表盘", "仪表板", "控制台", "工作台", "儀表板", "ダッシュボード", "管理画面", "대시보드",
	)

	searchParameters = []string{"q", "query", "s", "k", "search", "keyword", "keywords", "search_query", "searchTerm", "term", "wd", "kw"}
	searchPlaces     = locale.NewPhrases(
		"search", "results", "search results", "recherche", "suche", "buscar", "busqueda", "cerca", "ricerca", "busca", "pesquisa", "zoeken",
	)
	searchTitles = locale.NewPhrases(
		"search results", "results for", "you searched for",
		"résultats de recherche", "résultats de la recherche", "résultats pour",
		"suchergebnisse", "ergebnisse für", "treffer für",
		"resultados de búsqueda", "resultados de la búsqueda", "resultados para",
		"risultati della ricerca", "risultati di ricerca", "risultati per",
		"resultados da pesquisa", "resultados da busca",
		"zoekresultaten", "resultaten voor",
		"搜索结果", "搜尋結果", "検索結果", "검색 결과", "검색결과",
	)

	helpNames = locale.NewPhrases(
		"faq", "faqs", "frequently asked questions", "help center", "help centre", "common questions", "help and support", "help & support",
		"foire aux questions", "questions fréquentes", "centre d'aide",
		"häufig gestellte fragen", "häufige fragen", "hilfecenter", "hilfe-center",
		"preguntas frecuentes", "centro de ayuda",
		"domande frequenti", "centro assistenza",
		"perguntas frequentes", "central de ajuda",
		"veelgestelde vragen", "helpcentrum",
		"常见问题", "常見問題", "帮助中心",
		"よくある質問", "よくあるご質問", "ヘルプセンター",
		"자주 묻는 질문", "자주하는 질문", "고객센터",
	)
	faqPlaces  = locale.NewPhrases("faq", "faqs", "frequently asked questions", "preguntas frecuentes", "perguntas frequentes", "veelgestelde vragen")
	helpPlaces = locale.NewPhrases("help", "support", "hc", "kb", "help center", "knowledge base", "aide", "hilfe", "ayuda", "aiuto", "ajuda", "hulp")

	videoPlaces  = locale.NewPhrases("watch", "video", "videos", "shorts", "clip", "clips")
	manualPlaces = locale.NewPhrases("docs", "doc", "documentation", "reference", "manual", "api", "wiki", "dokumentation", "documentacion", "documentazione")
	forumPlaces  = locale.NewPhrases("forum", "forums", "thread", "threads", "discussion", "discussions", "viewtopic php", "showthread php", "foro", "foros", "bbs")
	blogPlaces   = locale.NewPhrases("blog", "blogs")
	newsPlaces   = locale.NewPhrases(
		"news", "newsroom", "politics", "actualites", "actualite", "nachrichten", "politik", "noticias", "notizie", "cronaca", "nieuws", "xinwen",
	)
)

// Parts of the address of a frame that plays a video, and of one that only looks so.
var (
	playerAddresses    = []string{"/embed/", "player", "/video"}
	notPlayerAddresses = []string{"map"}
)
