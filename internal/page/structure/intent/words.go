//nolint:misspell // The words are not all English.
package intent

import "example.com/porthole/internal/page/text/locale"

// Each table has a row for English, Chinese, Korean, Japanese, French, German, Spanish, Italian,
// Portuguese and Dutch. A word that two languages share stands once.

var loginWords = locale.NewPhrases(
	"log in", "login", "log on", "sign in", "signin", "sign on", "password", "username", "user name", "my account",
	"登录", "登入", "密码", "密碼", "用户名",
	"로그인", "비밀번호", "아이디",
	"ログイン", "サインイン", "パスワード",
	"connexion", "se connecter", "connectez-vous", "s'identifier", "mot de passe", "mon compte",
	"anmelden", "anmeldung", "einloggen", "passwort", "benutzername", "mein konto",
	"iniciar sesión", "inicia sesión", "acceder", "contraseña", "mi cuenta",
	"accedi", "accesso", "il mio account",
	"entrar", "iniciar sessão", "senha", "palavra-passe", "minha conta",
	"inloggen", "aanmelden", "wachtwoord", "mijn account",
)

var searchWords = locale.NewPhrases(
	"search", "find",
	"搜索", "搜尋", "查找",
	"검색",
	"検索", "探す",
	"recherche", "rechercher", "chercher",
	"suche", "suchen",
	"buscar", "búsqueda", "busca",
	"cerca", "ricerca",
	"pesquisar", "pesquisa", "procurar",
	"zoeken", "zoek",
)

var cartWords = locale.NewPhrases(
	"cart", "basket", "shopping bag", "my bag", "your bag", "view bag", "checkout", "check out now",
	"购物车", "購物車", "结算", "结账", "結帳",
	"장바구니", "결제", "주문하기",
	"カート", "買い物かご", "レジに進む", "購入手続き",
	"panier", "passer commande", "passer la commande",
	"warenkorb", "einkaufswagen", "kasse",
	"carrito", "cesta", "finalizar compra", "tramitar pedido",
	"carrello", "cassa", "procedi all'ordine",
	"carrinho", "sacola", "finalizar pedido",
	"winkelwagen", "winkelmand", "winkelmandje", "afrekenen",
)

// bareCartWords mean the cart only when they are the whole name.
var bareCartWords = locale.NewPhrases(
	"bag", "check out",
)

var paymentWords = locale.NewPhrases(
	"pay", "payment", "place order", "place your order", "confirm order", "complete order", "card number", "billing", "shipping", "coupon", "promo code",
	"支付", "付款", "提交订单",
	"카드 번호", "배송지",
	"支払", "注文を確定",
	"payer", "paiement", "commander", "livraison",
	"bezahlen", "zahlung", "bestellen", "bestellung",
	"pagar", "pago", "realizar pedido",
	"paga", "pagamento", "ordina",
	"fazer pedido",
	"betalen", "betaling", "bestelling plaatsen",
)

var buyWords = locale.NewPhrases(
	"buy", "purchase", "add to cart", "add to bag", "add to basket", "add to trolley", "order now", "pre-order", "preorder",
	"购买", "購買", "加入购物车", "加入購物車",
	"구매", "담기",
	"購入", "カートに入れる", "カートに追加", "かごに追加", "今すぐ買う",
	"acheter", "achat", "ajouter au panier", "précommander",
	"kaufen", "in den warenkorb", "in den einkaufswagen", "vorbestellen",
	"comprar", "añadir al carrito", "agregar al carrito", "añadir a la cesta",
	"acquista", "compra", "aggiungi al carrello",
	"adicionar ao carrinho", "adicionar à sacola",
	"kopen", "koop nu", "in winkelwagen", "in winkelmand", "toevoegen aan winkelwagen",
)

var nextWords = locale.NewPhrases(
	"next", "next page", "go to next page", "older posts", "load more", "show more", "more results", "show more results", "load more products",
	"下一页", "下一頁", "加载更多",
	"다음", "다음 페이지", "더보기", "더 보기",
	"次へ", "次のページ", "もっと見る",
	"suivant", "suivante", "page suivante", "voir plus", "afficher plus",
	"weiter", "nächste", "nächste seite", "mehr laden", "mehr anzeigen",
	"siguiente", "página siguiente", "cargar más", "ver más",
	"successivo", "successiva", "pagina successiva", "avanti", "carica altri",
	"próximo", "próxima", "próxima página", "seguinte", "carregar mais", "ver mais",
	"volgende", "volgende pagina", "meer laden", "toon meer",
)

var readWords = locale.NewPhrases(
	"read", "learn more", "show more", "see more", "view more", "details", "expand", "full story", "article",
	"阅读", "閱讀", "详情", "查看更多", "展开",
	"자세히", "더보기", "읽기",
	"続きを読む", "詳細", "もっと見る",
	"lire", "en savoir plus", "voir plus", "détails",
	"lesen", "weiterlesen", "mehr erfahren", "mehr anzeigen",
	"leer", "ver más", "más información", "detalles",
	"leggi", "scopri di più", "dettagli",
	"ler", "leia", "saiba mais", "ver mais", "detalhes",
	"lees", "meer informatie",
)

var dataWords = locale.NewPhrases(
	"download", "export", "csv", "excel", "pdf", "json", "print", "copy", "filter", "filters", "sort", "view all", "show all",
	"下载", "下載", "导出", "筛选", "排序",
	"다운로드", "내보내기", "필터", "정렬",
	"ダウンロード", "エクスポート", "絞り込", "並び替え",
	"télécharger", "exporter", "filtrer", "trier",
	"herunterladen", "exportieren", "filtern", "sortieren",
	"descargar", "exportar", "filtrar", "ordenar",
	"scarica", "esporta", "filtra", "ordina",
	"baixar", "transferir",
	"downloaden", "exporteren", "filteren", "sorteren",
)
