package barrier

import "example.com/porthole/internal/page/text/locale"

// regionNotices refuse a country.
var regionNotices = locale.NewPhrases(
	"not available in your country", "not available in your region", "not available in your location",
	"not available in your area", "unavailable in your country", "unavailable in your region", "unavailable in your location",
	"unavailable from your location", "isn't available in your country", "isn't available in your region",
	"available in your country yet", "blocked in your country", "restricted in your region", "restricted in your country",
	"unavailable in most European countries", "banned the country or region", "block access from your country",
	"unavailable for legal reasons",
	"所在的地区不可用", "所在地区不可用", "所在的地区无法", "所在地区无法", "所在的国家或地区", "当前地区不可用", "지역에서는 이용할 수 없", "국가에서는 이용할 수 없", "지역에서는 사용할 수 없",
	"국가에서는 사용할 수 없", "お住まいの地域ではご利用", "お住まいの国ではご利用", "お住まいの地域からは", "日本国外からは",
	"pas disponible dans votre pays", "pas disponible dans votre région", "in Ihrem Land nicht verfügbar",
	"in deinem Land nicht verfügbar", "in Ihrer Region nicht verfügbar", "in deiner Region nicht verfügbar",
	"no está disponible en tu país", "no está disponible en su país", "no está disponible en tu región",
	"no está disponible en su región", "non è disponibile nel tuo paese", "non è disponibile nella tua regione",
	"non è disponibile nella tua area",
	"não está disponível no seu país", "não está disponível em seu país", "não está disponível na sua região",
	"niet beschikbaar in jouw land", "niet beschikbaar in uw land", "niet beschikbaar in je land",
	"niet beschikbaar in uw regio", "niet beschikbaar in jouw regio",
)

// ageQuestions ask for the visitor's age.
var ageQuestions = locale.NewPhrases(
	"verify your age", "confirm your age", "age verification", "are you 18", "are you 19", "are you 21", "are you over",
	"are you at least", "old enough to", "legal drinking age", "of legal age", "must be 18", "must be 21",
	"must be at least 18", "must be at least 21", "must be over 18", "must be over 21", "years of age or older",
	"years or older", "I am over 18", "I am over 21",
	"年龄验证", "年满18", "已满18", "연령 확인", "성인 인증", "성인인증", "19세 이상", "年齢確認", "18歳以上", "20歳以上",
	"avez-vous plus de 18 ans", "avez-vous 18 ans", "âge légal", "vérification de l'âge", "êtes-vous majeur", "Altersprüfung",
	"Altersverifikation", "mindestens 18 Jahre", "über 18", "18 Jahre oder älter", "bereits 18",
	"mayor de edad", "mayor de 18", "verificación de edad", "sei maggiorenne", "almeno 18 anni", "più di 18 anni",
	"verifica dell'età", "maior de idade", "maior de 18", "mais de 18 anos", "verificação de idade", "18 jaar of ouder",
	"ouder dan 18", "leeftijdscontrole",
)

// ageAnswers name the buttons of an age gate.
var ageAnswers = locale.NewPhrases(
	"yes", "no", "enter", "I am", "I'm", "confirm", "verify", "continue", "submit", "agree", "18", "21",
	"是", "确认", "进入", "예", "네", "확인", "인증", "はい", "いいえ", "oui", "entrer", "confirmer", "ja", "nein", "bestätigen", "sí",
	"entrar", "confirmar", "entra", "conferma", "sim", "nee", "bevestig",
)

// errorNames are the whole title of an error page.
var errorNames = locale.NewPhrases(
	"404", "403", "500", "502", "503", "error", "not found", "forbidden", "access denied", "server error", "application error",
	"错误", "오류", "エラー", "erreur", "Fehler", "errore", "erro", "fout",
)

// errorNotices are what an error page says.
var errorNotices = locale.NewPhrases(
	"page not found", "404 not found", "error 404", "404 error", "403 forbidden", "internal server error", "bad gateway",
	"service unavailable", "service temporarily unavailable", "gateway timeout", "gateway time-out", "page could not be found",
	"page cannot be found", "page can't be found", "page does not exist", "page doesn't exist", "can't find that page",
	"couldn't find that page", "can't find the page", "couldn't find the page", "something went wrong",
	"client-side exception has occurred", "down for maintenance",
	"页面不存在", "页面未找到", "找不到页面", "找不到网页", "服务器错误", "페이지를 찾을 수 없습니다", "존재하지 않는 페이지", "서버 오류", "ページが見つかりません", "ページは見つかりません",
	"サーバーエラー",
	"page introuvable", "page non trouvée", "erreur 404", "page n'existe pas", "erreur interne du serveur",
	"Seite nicht gefunden", "Seite wurde nicht gefunden", "Fehler 404", "interner Serverfehler",
	"página no encontrada", "página no existe", "error interno del servidor", "pagina non trovata", "errore 404",
	"errore interno del server", "página não encontrada", "erro 404", "erro interno do servidor", "pagina niet gevonden",
	"pagina bestaat niet", "interne serverfout",
)

// emptyNotices say that a search found nothing.
var emptyNotices = locale.NewPhrases(
	"no results", "0 results", "no search results", "no matches found", "no matching results", "no matching products",
	"no matching records", "no products found", "no products were found", "no products match", "no items found",
	"no items match", "nothing found", "nothing matched", "did not match any", "didn't match any", "couldn't find any",
	"could not find any",
	"没有找到", "未找到相关", "暂无结果", "没有结果", "无搜索结果", "검색 결과가 없습니다", "검색결과가 없습니다", "결과를 찾을 수 없습니다", "見つかりませんでした", "検索結果はありません",
	"検索結果がありません", "該当する商品がありません", "該当する商品はありません",
	"aucun résultat", "aucun produit trouvé", "0 résultat", "0 résultats", "keine Ergebnisse", "keine Treffer",
	"keine Suchergebnisse", "keine Produkte gefunden", "0 Ergebnisse", "0 Treffer",
	"sin resultados", "no se encontraron resultados", "no se han encontrado resultados", "no hay resultados",
	"ningún resultado", "0 resultados", "nessun risultato", "nessun prodotto trovato", "0 risultati",
	"nenhum resultado", "sem resultados", "nenhum produto encontrado", "geen resultaten", "geen zoekresultaten",
	"geen producten gevonden", "0 resultaten",
)

// searchNames name a page of search results.
var searchNames = locale.NewPhrases(
	"search results", "results for", "you searched for", "no results",
	"搜索结果", "검색 결과", "검색결과", "検索結果", "résultats de recherche", "résultats pour", "Suchergebnisse", "resultados de búsqueda",
	"resultados para", "risultati della ricerca", "risultati per", "resultados da pesquisa", "resultados da busca",
	"zoekresultaten",
)
