//nolint:misspell // The words are of many languages.
package lexicon

// What a page says in place of its content.
var (
	// BotNotice is what a bot check says.
	BotNotice = &Concept{words: words{
		en: `verify you are human|verify that you are human|verifying you are human|verify you are a human|confirm you are human|confirm you are a human
			confirm that you are human|prove you are human|prove you're human|prove that you are human|are you a robot|are you a human|not a robot
			checking your browser|checking if the site connection is secure|unusual traffic|automated access|automated requests|automated queries
			you have been blocked|complete the security check|performing security verification|enable javascript and cookies to continue|pardon our interruption
			enter the characters you see|think you were a bot|solve the captcha|complete the captcha`,
		fr: "vous êtes humain|vous êtes un humain|pas un robot|vérification de votre navigateur|trafic exceptionnel|trafic inhabituel",
		de: "sie ein mensch sind|kein roboter|ungewöhnlichen datenverkehr|browser wird überprüft",
		es: "eres humano|eres un ser humano|es un ser humano|no soy un robot|no eres un robot|tráfico inusual|comprobando tu navegador",
		it: "sei umano|sei un essere umano|essere un umano|non sono un robot|non sei un robot|traffico insolito",
		pt: "você é humano|não sou um robô|não é um robô|tráfego incomum|verificando seu navegador",
		nl: "u een mens bent|je een mens bent|geen robot|ongebruikelijk verkeer",
		zh: "人机验证|请完成安全验证|验证您是真人|确认您是真人|不是机器人|异常流量|拖动滑块|正在检查您的浏览器",
		ja: "ロボットではありません|ロボットではないこと|人間であることを確認|通常と異なるトラフィック|ブラウザを確認しています",
		ko: "로봇이 아닙니다|사람인지 확인|비정상적인 트래픽|자동입력 방지|비정상적인 접근",
	}}
	// BotTitle is the whole title of a bot check.
	BotTitle = &Concept{words: words{
		en: "just a moment|attention required|robot check|bot check|human verification|bot verification|captcha", fr: "un instant", de: "nur einen moment",
		es: "un momento", it: "ci siamo quasi", pt: "um momento", nl: "even geduld", zh: "安全验证|请稍候", ja: "しばらくお待ちください",
		ko: "잠시만 기다리십시오",
	}}
	// AccessDenied turns a vendor's error page into a block.
	AccessDenied = &Concept{words: words{
		en: "access denied|you have been blocked|request blocked|request unsuccessful|rate limited|don't have permission to access", fr: "accès refusé",
		de: "zugriff verweigert", es: "acceso denegado", it: "accesso negato", pt: "acesso negado", nl: "toegang geweigerd", zh: "访问被拒绝",
		ja: "アクセスが拒否", ko: "접근이 거부",
	}}
	// RegionNotice refuses a country.
	RegionNotice = &Concept{words: words{
		en: `not available in your country|not available in your region|not available in your location|not available in your area|unavailable in your country
			unavailable in your region|unavailable in your location|unavailable from your location|isn't available in your country|isn't available in your region
			available in your country yet|blocked in your country|restricted in your region|restricted in your country|unavailable in most european countries
			banned the country or region|block access from your country|unavailable for legal reasons`,
		fr: "pas disponible dans votre pays|pas disponible dans votre région",
		de: "in ihrem land nicht verfügbar|in deinem land nicht verfügbar|in ihrer region nicht verfügbar|in deiner region nicht verfügbar",
		es: "no está disponible en tu país|no está disponible en su país|no está disponible en tu región|no está disponible en su región",
		it: "non è disponibile nel tuo paese|non è disponibile nella tua regione|non è disponibile nella tua area",
		pt: "não está disponível no seu país|não está disponível em seu país|não está disponível na sua região",
		nl: `niet beschikbaar in jouw land|niet beschikbaar in uw land|niet beschikbaar in je land|niet beschikbaar in uw regio|niet beschikbaar in jouw regio`,
		zh: "所在的地区不可用|所在地区不可用|所在的地区无法|所在地区无法|所在的国家或地区|当前地区不可用",
		ja: "お住まいの地域ではご利用|お住まいの国ではご利用|お住まいの地域からは|日本国外からは",
		ko: "지역에서는 이용할 수 없|국가에서는 이용할 수 없|지역에서는 사용할 수 없|국가에서는 사용할 수 없",
	}}
	// AgeQuestion asks for the visitor's age.
	AgeQuestion = &Concept{words: words{
		en: `verify your age|confirm your age|age verification|are you 18|are you 19|are you 21|are you over|are you at least|old enough to|legal drinking age
			of legal age|must be 18|must be 21|must be at least 18|must be at least 21|must be over 18|must be over 21|years of age or older|years or older
			i am over 18|i am over 21`,
		fr: "avez-vous plus de 18 ans|avez-vous 18 ans|âge légal|vérification de l'âge|êtes-vous majeur",
		de: "altersprüfung|altersverifikation|mindestens 18 jahre|über 18|18 jahre oder älter|bereits 18",
		es: "mayor de edad|mayor de 18|verificación de edad", it: "sei maggiorenne|almeno 18 anni|più di 18 anni|verifica dell'età",
		pt: "maior de idade|maior de 18|mais de 18 anos|verificação de idade", nl: "18 jaar of ouder|ouder dan 18|leeftijdscontrole",
		zh: "年龄验证|年满18|已满18", ja: "年齢確認|18歳以上|20歳以上", ko: "연령 확인|성인 인증|19세 이상",
	}}
	// AgeAnswer names a button of an age gate.
	AgeAnswer = &Concept{includes: []*Concept{Yes, No, Confirm}, words: words{
		en: "enter|i am|i'm|verify|continue|submit|agree", fr: "entrer", es: "entrar", it: "entra", zh: "进入", ko: "확인|인증", signs: "18|21",
	}}
	// ErrorTitle is the whole title of an error page.
	ErrorTitle = &Concept{words: words{
		en: "error|not found|forbidden|access denied|server error|application error", fr: "erreur", de: "fehler", it: "errore", pt: "erro", nl: "fout",
		zh: "错误", ja: "エラー", ko: "오류", signs: "404|403|500|502|503",
	}}
	// ErrorNotice is what an error page says.
	ErrorNotice = &Concept{words: words{
		en: `page not found|404 not found|error 404|404 error|403 forbidden|internal server error|bad gateway|service unavailable
			service temporarily unavailable|gateway timeout|gateway time-out|page could not be found|page cannot be found|page can't be found|page does not exist
			page doesn't exist|can't find that page|couldn't find that page|can't find the page|couldn't find the page|something went wrong
			client-side exception has occurred|down for maintenance`,
		fr: "page introuvable|page non trouvée|erreur 404|page n'existe pas|erreur interne du serveur",
		de: "seite nicht gefunden|seite wurde nicht gefunden|fehler 404|interner serverfehler",
		es: "página no encontrada|página no existe|error interno del servidor", it: "pagina non trovata|errore 404|errore interno del server",
		pt: "página não encontrada|erro 404|erro interno do servidor", nl: "pagina niet gevonden|pagina bestaat niet|interne serverfout",
		zh: "页面不存在|页面未找到|找不到页面|找不到网页|服务器错误", ja: "ページが見つかりません|ページは見つかりません|サーバーエラー",
		ko: "페이지를 찾을 수 없습니다|존재하지 않는 페이지|서버 오류",
	}}
	// NoResults says that a search found nothing.
	NoResults = &Concept{words: words{
		en: `no results|0 results|no search results|no matches found|no matching results|no matching products|no matching records|no products found
			no products were found|no products match|no items found|no items match|nothing found|nothing matched|did not match any|didn't match any
			couldn't find any|could not find any`,
		fr: "aucun résultat|aucun produit trouvé|0 résultat|0 résultats",
		de: "keine ergebnisse|keine treffer|keine suchergebnisse|keine produkte gefunden|0 ergebnisse|0 treffer",
		es: "sin resultados|no se encontraron resultados|no se han encontrado resultados|no hay resultados|ningún resultado|0 resultados",
		it: "nessun risultato|nessun prodotto trovato|0 risultati", pt: "nenhum resultado|sem resultados|nenhum produto encontrado",
		nl: "geen resultaten|geen zoekresultaten|geen producten gevonden|0 resultaten", zh: "没有找到|未找到相关|暂无结果|没有结果|无搜索结果",
		ja: "見つかりませんでした|検索結果はありません|検索結果がありません|該当する商品がありません|該当する商品はありません",
		ko: "검색 결과가 없습니다|결과를 찾을 수 없습니다",
	}}
	// Loading stands in for content that has not come yet.
	Loading = &Concept{words: words{
		en: "loading|please wait", fr: "chargement", de: "wird geladen|lädt", es: "cargando", it: "caricamento", pt: "carregando", nl: "laden", zh: "加载中",
		ja: "読み込み中", ko: "로딩 중|로딩|불러오는 중", ru: "загрузка",
	}}
)
