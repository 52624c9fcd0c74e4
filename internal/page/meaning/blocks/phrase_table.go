package blocks

// Each kind has a line for each of: English; French; German; Spanish; Italian; Portuguese; Dutch;
// Chinese; Japanese; Korean.
//
//nolint:misspell // ten languages
var stockPhrases = map[Phrase]string{
	SaysRelated: `related|you may also|you might also|recommended for you|more from|read next|most popular|most read|recent posts|latest posts|similar|also bought|also viewed|recently viewed|trending|keep reading|popular posts
		articles similaires|à lire aussi|lire aussi|sur le même sujet|vous aimerez|produits similaires|les plus lus|articles récents
		ähnliche|mehr zum thema|auch interessieren|auch gefallen|meistgelesen|neueste beiträge|weitere artikel|kauften auch
		relacionados|relacionadas|te puede interesar|más leído|entradas recientes|también te puede
		correlati|potrebbe interessarti|potrebbe piacerti|leggi anche|più letti|articoli recenti
		leia também|veja também|mais lidas|também pode gostar|posts recentes
		gerelateerd|gerelateerde|lees ook|meest gelezen|ook interessant|recente berichten
		相关文章|相关推荐|相关阅读|相关新闻|猜你喜欢|推荐阅读|热门文章|最新文章|相關文章|延伸閱讀
		関連記事|関連商品|おすすめ記事|人気記事|人気の記事|あわせて読みたい|最近の投稿
		관련 기사|관련기사|관련 글|관련 상품|추천 기사|추천 상품|많이 본|인기 글`,
	SaysComments: `comments|comment|leave a reply|responses|thoughts on
		commentaires|commentaire
		kommentare|kommentar
		comentarios|comentario
		commenti|commento
		comentários
		reacties|reactie
		评论|評論|留言
		コメント
		댓글`,
	SaysShare: `share|follow us|copy link
		partager|suivez-nous
		teilen|folgen sie uns
		compartir|síguenos
		condividi|seguici
		compartilhar|compartilhe|partilhar
		delen|deel dit|volg ons
		分享|关注我们
		シェア|共有
		공유|공유하기`,
	SaysSubscribe: `subscribe|newsletter|advertisement|sponsored
		abonnez-vous|s'abonner|publicité
		abonnieren|anzeige|werbung
		suscríbete|suscribirse|boletín|publicidad
		iscriviti|abbonati|pubblicità
		assine|inscreva-se|publicidade
		nieuwsbrief|abonneer|advertentie
		订阅|訂閱|广告|廣告
		購読|メルマガ|広告
		구독|구독하기|뉴스레터|광고`,
	SaysMore: `read more|learn more|view all|see all|show more|load more|continue reading|back to top|skip to
		lire la suite|en savoir plus|voir tout|voir plus|aller au contenu
		weiterlesen|mehr erfahren|alle anzeigen|mehr anzeigen|zum inhalt
		leer más|más información|ver todo|ver más|saltar al contenido
		leggi tutto|scopri di più|vedi tutti|mostra altro|vai al contenuto
		leia mais|saiba mais|ver tudo|ver mais
		lees meer|lees verder|meer informatie|bekijk alle|toon meer
		阅读全文|阅读更多|了解更多|查看更多|查看全部|加载更多|返回顶部
		続きを読む|もっと見る|詳しく見る|すべて見る
		더보기|더 보기|자세히 보기|전체보기`,
	SaysAccount: `log in|login|sign in|sign up|register|my account
		se connecter|connexion|s'inscrire|mon compte
		anmelden|registrieren|mein konto
		iniciar sesión|regístrate|mi cuenta
		accedi|registrati
		entrar|cadastre-se|minha conta
		inloggen|registreren|mijn account
		登录|注册|登入
		ログイン|会員登録
		로그인|회원가입`,
	SaysLegal: `all rights reserved|privacy policy|terms of service|terms of use|cookies|cookie
		tous droits réservés|mentions légales|politique de confidentialité
		alle rechte vorbehalten|impressum|datenschutz
		todos los derechos reservados|aviso legal|política de privacidad
		tutti i diritti riservati|note legali
		todos os direitos reservados|política de privacidade|termos de uso
		alle rechten voorbehouden|privacybeleid|algemene voorwaarden
		版权所有|版權所有|隐私政策
		無断転載|プライバシーポリシー|利用規約
		무단 전재|개인정보처리방침|이용약관`,
	SaysReply: `reply|replies|quote|joined|posts|messages|member|upvote|answered|thread|wrote
		répondre|réponses|citer|inscrit|membre|a écrit
		antworten|zitieren|beiträge|mitglied|registriert|schrieb
		responder|respuestas|citar|mensajes|miembro|escribió
		rispondi|risposte|cita|messaggi|iscritto|ha scritto
		respostas|mensagens|membro|escreveu
		beantwoorden|reageer|citeer|berichten|lid sinds|schreef
		回复|回覆|引用|帖子|楼主|发表于
		返信|投稿数|スレッド
		답글|답변|인용|게시글`,
	SaysBuy: `add to cart|add to bag|add to basket|buy now|buy it now|in stock|out of stock|sold out|quantity
		ajouter au panier|acheter maintenant|en stock|rupture de stock|quantité
		in den warenkorb|in den einkaufswagen|jetzt kaufen|auf lager|ausverkauft|menge
		añadir al carrito|añadir a la cesta|agregar al carrito|comprar ahora|agotado|cantidad
		aggiungi al carrello|acquista ora|esaurito|quantità
		adicionar ao carrinho|comprar agora|em estoque|esgotado|quantidade
		in winkelwagen|in winkelmand|aan winkelwagen|nu kopen|op voorraad|uitverkocht
		加入购物车|加入購物車|立即购买|立即購買|库存
		カートに入れる|カートに追加|今すぐ購入|今すぐ買う|在庫
		장바구니 담기|장바구니에 담기|구매하기|바로구매|품절`,
	SaysSort: `sort by|filter|filters|low to high|results|per page|next page|clear all
		trier par|filtrer|filtres|prix croissant|résultats|page suivante
		sortieren|sortierung|filtern|aufsteigend|ergebnisse|nächste seite
		ordenar por|filtrar|filtros|resultados|página siguiente
		ordina per|filtra|filtri|risultati|pagina successiva
		classificar por|menor preço|próxima página
		sorteer op|sorteren|resultaten|volgende pagina
		排序|筛选|篩選|下一页|下一頁
		並び替え|並べ替え|絞り込み|次のページ
		정렬|필터|낮은 가격순|다음 페이지`,
	SaysDetails: `description|specifications|specs|product details|customer reviews|write a review|sku|in the box|about this item
		caractéristiques|fiche technique|avis clients|détails du produit
		beschreibung|produktbeschreibung|technische daten|produktdetails|artikelnummer|kundenbewertungen
		descripción|especificaciones|detalles del producto
		descrizione|specifiche|scheda tecnica|dettagli prodotto
		descrição|especificações|detalhes do produto
		beschrijving|productomschrijving|specificaties|productinformatie
		商品详情|商品介绍|规格参数|商品评价
		商品説明|商品詳細|商品情報|仕様
		상품정보|상품 정보|상세정보|상품평`,
	SaysPitch: `get started|free trial|for free|a demo|get a quote|free quote|contact sales|why choose|our services|trusted by|our clients|how it works|consultation|book now|get in touch
		essai gratuit|essayer gratuitement|une démo|un devis|nos services|pourquoi nous|nos clients|comment ça marche
		kostenlos testen|jetzt starten|demo anfordern|angebot anfordern|unsere leistungen|unsere kunden|so funktioniert
		prueba gratis|prueba gratuita|una demo|presupuesto|nuestros servicios|por qué elegirnos|nuestros clientes|cómo funciona
		prova gratis|prova gratuita|inizia ora|preventivo|i nostri servizi|perché sceglierci|come funziona
		teste grátis|comece agora|orçamento|nossos serviços|nossos clientes
		gratis proberen|probeer gratis|aan de slag|offerte|onze diensten|onze klanten|hoe het werkt
		免费试用|立即开始|立即咨询|预约演示|我们的服务|为什么选择
		無料トライアル|無料で始める|資料請求|導入事例|選ばれる理由
		무료 체험|무료로 시작|시작하기|도입 문의|상담 신청`,
	SaysManual: `on this page|edit this page|documentation|docs|api reference|parameters|syntax|see also|prerequisites|installation|page helpful|examples|return value
		sur cette page|modifier cette page|paramètres|syntaxe|voir aussi|prérequis
		auf dieser seite|seite bearbeiten|dokumentation|parameter|siehe auch|voraussetzungen
		en esta página|editar esta página|documentación|parámetros|sintaxis|requisitos previos|instalación
		in questa pagina|modifica questa pagina|documentazione|parametri|sintassi|prerequisiti|installazione
		nesta página|documentação|sintaxe|pré-requisitos|instalação
		op deze pagina|pagina bewerken|documentatie|syntaxis|zie ook|installatie
		本页内容|编辑此页|文档|参数|语法|返回值
		このページの内容|このページを編集|ドキュメント|引数|構文|戻り値
		이 페이지에서|페이지 편집|매개변수|구문|반환 값`,
	SaysByline: `min read|minute read|written by|posted by|posted on|published|updated|about the author|author|table of contents
		min de lecture|écrit par|publié|mis à jour|auteur|sommaire
		lesezeit|veröffentlicht|aktualisiert|autor|inhaltsverzeichnis
		min de lectura|escrito por|publicado|actualizado
		tempo di lettura|scritto da|pubblicato|aggiornato|autore
		min de leitura|atualizado
		leestijd|geschreven door|gepubliceerd|bijgewerkt|inhoudsopgave
		作者|发布时间|来源|责任编辑
		著者|公開日|更新日|目次
		기자|작성자|작성일|목차`,
}
