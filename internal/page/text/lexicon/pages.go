//nolint:misspell // The words are of many languages.
package lexicon

// What pages and their parts are called.
var (
	// CheckoutTitle names a page of the cart or the checkout.
	CheckoutTitle = &Concept{includes: []*Concept{Cart, Checkout, Payment}, words: words{
		en: "check out|review your order|order summary|shipping address", fr: "votre commande|finaliser la commande", de: "bestellübersicht",
		it: "riepilogo ordine", zh: "确认订单|收银台", ja: "注文手続き|注文確認", ko: "주문서|주문결제",
	}}
	// SettingsTitle names a page of settings.
	SettingsTitle = &Concept{includes: []*Concept{Settings}, words: words{en: "edit profile|configuration"}}
	// DashboardTitle names a dashboard.
	DashboardTitle = &Concept{words: words{
		en: "dashboard|dashboards|control panel|admin panel|admin console|admin", fr: "tableau de bord", de: "kontrollzentrum",
		es: "panel de control|tablero|cuadro de mando", it: "cruscotto|pannello di controllo", pt: "painel", nl: "bedieningspaneel",
		zh: "仪表盘|仪表板|控制台|工作台|儀表板", ja: "ダッシュボード|管理画面", ko: "대시보드",
	}}
	// SearchTitle names a page of search results.
	SearchTitle = &Concept{words: words{
		en: "search results|results for|you searched for", fr: "résultats de recherche|résultats de la recherche|résultats pour",
		de: "suchergebnisse|ergebnisse für|treffer für", es: "resultados de búsqueda|resultados de la búsqueda|resultados para",
		it: "risultati della ricerca|risultati di ricerca|risultati per", pt: "resultados da pesquisa|resultados da busca",
		nl: "zoekresultaten|resultaten voor", zh: "搜索结果|搜尋結果", ja: "検索結果", ko: "검색 결과",
	}}
	// SearchOutcome names a search's page, with results or without.
	SearchOutcome = &Concept{includes: []*Concept{SearchTitle}, words: words{en: "no results"}}
	// SearchPath is a segment of a search's address.
	SearchPath = &Concept{includes: []*Concept{Search}, words: words{en: "results|search results"}}
	// FAQ names a list of common questions.
	FAQ = &Concept{words: words{
		en: "faq|faqs|frequently asked questions|common questions", fr: "foire aux questions|questions fréquentes",
		de: "häufig gestellte fragen|häufige fragen", es: "preguntas frecuentes", it: "domande frequenti", pt: "perguntas frequentes",
		nl: "veelgestelde vragen", zh: "常见问题|常見問題", ja: "よくある質問|よくあるご質問", ko: "자주 묻는 질문|자주하는 질문",
	}}
	// HelpTitle names a page of help.
	HelpTitle = &Concept{includes: []*Concept{FAQ}, words: words{
		en: "help center|help centre|help and support|help & support", fr: "centre d'aide", de: "hilfecenter|hilfe-center", es: "centro de ayuda",
		it: "centro assistenza", pt: "central de ajuda", nl: "helpcentrum", zh: "帮助中心", ja: "ヘルプセンター", ko: "고객센터",
	}}
	// Breadcrumb names the trail to a page.
	Breadcrumb = &Concept{words: words{
		en: "breadcrumb|breadcrumbs|you are here", fr: "fil d'ariane", de: "sie sind hier|brotkrumen", es: "migas de pan|ruta de navegación",
		it: "briciole di pane", pt: "trilha de navegação", nl: "kruimelpad", zh: "面包屑", ja: "パンくず", ko: "현재 위치",
	}}
	// Related heads other pages or products.
	Related = &Concept{includes: []*Concept{OtherProducts}, words: words{
		en: `related|you may also|you might also|more from|read next|most popular|most read|recent posts|latest posts|similar|trending|keep reading
			popular posts`,
		fr: "articles similaires|à lire aussi|lire aussi|sur le même sujet|vous aimerez|les plus lus|articles récents",
		de: "ähnliche|mehr zum thema|auch interessieren|meistgelesen|neueste beiträge|weitere artikel",
		es: "relacionados|relacionadas|te puede interesar|más leído|entradas recientes",
		it: "correlati|potrebbe interessarti|leggi anche|più letti|articoli recenti",
		pt: "leia também|veja também|mais lidas|também pode gostar|posts recentes",
		nl: "gerelateerd|gerelateerde|lees ook|meest gelezen|ook interessant|recente berichten",
		zh: "相关文章|相关推荐|相关阅读|相关新闻|推荐阅读|热门文章|最新文章|相關文章|延伸閱讀",
		ja: "関連記事|おすすめ記事|人気記事|人気の記事|あわせて読みたい|最近の投稿", ko: "관련 기사|관련 글|추천 기사|많이 본|인기 글",
	}}
	// Comments heads the readers' comments.
	Comments = &Concept{words: words{
		en: "comments|comment|leave a reply|responses|thoughts on", fr: "commentaires|commentaire", de: "kommentare|kommentar", es: "comentarios|comentario",
		it: "commenti|commento", nl: "reacties|reactie", pt: "comentários|comentário", zh: "评论|評論|留言", ja: "コメント", ko: "댓글",
	}}
	// Share asks the reader to pass the page on, or to follow the site.
	Share = &Concept{words: words{
		en: "share|follow us|copy link", fr: "partager|suivez-nous", de: "teilen|folgen sie uns", es: "compartir|síguenos", it: "condividi|seguici",
		pt: "compartilhar|compartilhe|partilhar", nl: "delen|deel dit|volg ons", zh: "分享|关注我们", ja: "シェア|共有", ko: "공유",
	}}
	// Advert labels an advertisement.
	Advert = &Concept{words: words{
		en: "advertisement|sponsored", fr: "publicité|sponsorisé", de: "anzeige|werbung|gesponsert", es: "publicidad|patrocinado",
		it: "pubblicità|sponsorizzato", pt: "publicidade", nl: "advertentie|gesponsord", zh: "广告|廣告", ja: "広告", ko: "광고",
	}}
	// BareAdvert labels an advertisement when it is a whole text.
	BareAdvert = &Concept{includes: []*Concept{Advert}, words: words{en: "ad|promoted", fr: "annonce", es: "anuncio", it: "annuncio", ja: "スポンサー"}}
	// Jump leads to the whole of a list, or to another part of the page.
	Jump = &Concept{words: words{
		en: "view all|see all|load more|back to top|skip to", fr: "voir tout|aller au contenu", de: "alle anzeigen|zum inhalt",
		es: "ver todo|saltar al contenido", it: "vedi tutti|vai al contenuto", pt: "ver tudo", nl: "bekijk alle", zh: "查看全部|加载更多|返回顶部",
		ja: "すべて見る", ko: "전체보기",
	}}
	// Legal is the small print of a footer.
	Legal = &Concept{words: words{
		en: "all rights reserved|privacy policy|terms of service|terms of use|cookies|cookie",
		fr: "tous droits réservés|mentions légales|politique de confidentialité", de: "alle rechte vorbehalten|impressum|datenschutz",
		es: "todos los derechos reservados|aviso legal|política de privacidad", it: "tutti i diritti riservati|note legali",
		pt: "todos os direitos reservados|política de privacidade|termos de uso", nl: "alle rechten voorbehouden|privacybeleid|algemene voorwaarden",
		zh: "版权所有|版權所有|隐私政策", ja: "無断転載|プライバシーポリシー|利用規約", ko: "무단 전재|개인정보처리방침|이용약관",
	}}
	// ForumLabel stands around a forum's posts.
	ForumLabel = &Concept{words: words{
		en: "reply|replies|quote|joined|posts|messages|member|upvote|answered|thread|wrote", fr: "répondre|réponses|citer|inscrit|membre|a écrit",
		de: "antworten|zitieren|beiträge|mitglied|registriert|schrieb", es: "responder|respuestas|citar|mensajes|miembro|escribió",
		it: "rispondi|risposte|cita|messaggi|iscritto|ha scritto", pt: "respostas|mensagens|membro|escreveu",
		nl: "beantwoorden|reageer|citeer|berichten|lid sinds|schreef", zh: "回复|回覆|引用|帖子|楼主|发表于", ja: "返信|投稿数|スレッド",
		ko: "답글|답변|인용|게시글",
	}}
	// OfferLabel stands around a product's price.
	OfferLabel = &Concept{includes: []*Concept{AddToCart, BuyNow, InStock, OutOfStock, Quantity}, words: words{en: "buy now", zh: "库存", ja: "在庫"}}
	// ListLabel stands around a list of results.
	ListLabel = &Concept{includes: []*Concept{SortOrFilter, NextPage}, words: words{
		en: "low to high|results|per page|clear all", fr: "filtres|prix croissant|résultats", de: "sortierung|aufsteigend|ergebnisse",
		es: "filtros|resultados", it: "filtri|risultati", pt: "classificar por|menor preço", nl: "sorteer op|resultaten", ko: "낮은 가격순",
	}}
	// ProductSection heads a part of a product's page.
	ProductSection = &Concept{words: words{
		en: "description|specifications|specs|product details|customer reviews|write a review|sku|in the box|about this item",
		fr: "caractéristiques|fiche technique|avis clients|détails du produit",
		de: "beschreibung|produktbeschreibung|technische daten|produktdetails|artikelnummer|kundenbewertungen",
		es: "descripción|especificaciones|detalles del producto", it: "descrizione|specifiche|scheda tecnica|dettagli prodotto",
		pt: "descrição|especificações|detalhes do produto", nl: "beschrijving|productomschrijving|specificaties|productinformatie",
		zh: "商品详情|商品介绍|规格参数|商品评价", ja: "商品説明|商品詳細|商品情報|仕様", ko: "상품정보|상세정보|상품평",
	}}
	// Pitch sells a service.
	Pitch = &Concept{words: words{
		en: `get started|free trial|for free|a demo|get a quote|free quote|contact sales|why choose|our services|trusted by|our clients|how it works
			consultation|book now|get in touch`,
		fr: "essai gratuit|essayer gratuitement|une démo|un devis|nos services|pourquoi nous|nos clients|comment ça marche",
		de: "kostenlos testen|jetzt starten|demo anfordern|angebot anfordern|unsere leistungen|unsere kunden|so funktioniert",
		es: "prueba gratis|prueba gratuita|una demo|presupuesto|nuestros servicios|por qué elegirnos|nuestros clientes|cómo funciona",
		it: "prova gratis|prova gratuita|inizia ora|preventivo|i nostri servizi|perché sceglierci|come funziona",
		pt: "teste grátis|comece agora|orçamento|nossos serviços|nossos clientes",
		nl: "gratis proberen|probeer gratis|aan de slag|offerte|onze diensten|onze klanten|hoe het werkt",
		zh: "免费试用|立即开始|立即咨询|预约演示|我们的服务|为什么选择", ja: "無料トライアル|無料で始める|資料請求|導入事例|選ばれる理由",
		ko: "무료 체험|무료로 시작|시작하기|도입 문의|상담 신청",
	}}
	// ManualLabel stands around documentation.
	ManualLabel = &Concept{words: words{
		en: `on this page|edit this page|documentation|docs|api reference|parameters|syntax|see also|prerequisites|installation|page helpful|examples
			return value`,
		fr: "sur cette page|modifier cette page|paramètres|syntaxe|voir aussi|prérequis",
		de: "auf dieser seite|seite bearbeiten|dokumentation|parameter|siehe auch|voraussetzungen",
		es: "en esta página|editar esta página|documentación|parámetros|sintaxis|requisitos previos|instalación",
		it: "in questa pagina|modifica questa pagina|documentazione|parametri|sintassi|prerequisiti|installazione",
		pt: "nesta página|documentação|sintaxe|pré-requisitos|instalação", nl: "op deze pagina|pagina bewerken|documentatie|syntaxis|zie ook|installatie",
		zh: "本页内容|编辑此页|文档|参数|语法|返回值", ja: "このページの内容|このページを編集|ドキュメント|引数|構文|戻り値",
		ko: "이 페이지에서|페이지 편집|매개변수|구문|반환 값",
	}}
	// ArticleLabel stands around an article.
	ArticleLabel = &Concept{includes: []*Concept{Published}, words: words{
		en: "min read|minute read|written by|posted by|posted on|updated|about the author|author|table of contents",
		fr: "min de lecture|écrit par|mis à jour|auteur|sommaire", de: "lesezeit|aktualisiert|autor|inhaltsverzeichnis",
		es: "min de lectura|escrito por|actualizado", it: "tempo di lettura|scritto da|aggiornato|autore", pt: "min de leitura|atualizado",
		nl: "leestijd|geschreven door|bijgewerkt|inhoudsopgave", zh: "作者|发布时间|来源|责任编辑", ja: "著者|公開日|更新日|目次",
		ko: "기자|작성자|작성일|목차",
	}}
	// Published labels the date on which a page came out.
	Published = &Concept{words: words{
		en: "published|posted", fr: "publié", de: "veröffentlicht", es: "publicado", it: "pubblicato", nl: "gepubliceerd", zh: "发布", ja: "公開", ko: "입력",
	}}
	// Updated labels the date of a page's last change.
	Updated = &Concept{words: words{
		en: "updated|update|modified|edited|revised|reviewed", fr: "mis à jour|mise à jour|modifié", de: "aktualisiert|geändert", es: "actualizado",
		it: "aggiornato", pt: "atualizado", nl: "bijgewerkt|gewijzigd", zh: "更新|修改", ko: "수정|업데이트",
	}}
	// Joined labels the day on which a user signed up.
	Joined = &Concept{words: words{
		en: "joined|join date|registered|member since", fr: "inscrit|inscription|membre depuis", de: "registriert|dabei seit|mitglied seit",
		es: "registrado|miembro desde", it: "iscritto", pt: "registado|membro desde", nl: "lid sinds|geregistreerd", zh: "注册|註冊", ja: "登録日", ko: "가입",
	}}
	// By leads an author's name. "De", "di" and "van" are left out because names start with them.
	By = &Concept{words: words{
		en: "written by|posted by|article by|words by|story by|started by|by|authors|author", fr: "écrit par|par|auteur", de: "geschrieben von|von|autorin",
		es: "autora|autor|escrito por|por", it: "autore|scritto da", nl: "geschreven door|door", zh: "作者|记者", ja: "著者|筆者", ko: "작성자|글쓴이",
	}}
	// NotName is a word of a byline that no name holds.
	NotName = &Concept{includes: []*Concept{Published, Share}, words: words{
		en: "by|author|authors|updated|written|reviewed|edited|follow|read|view|posts|comments|profile|about|subscribe|min|ago|photo|image|log in|sign in",
		de: "aktualisiert", ja: "投稿日",
	}}
)
