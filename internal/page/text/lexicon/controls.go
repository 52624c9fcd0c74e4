//nolint:misspell // The words are of many languages.
package lexicon

// What buttons and links are called.
var (
	// Yes agrees.
	Yes = &Concept{words: words{en: "yes", fr: "oui", de: "ja", es: "sí", pt: "sim", zh: "是", ja: "はい", ko: "예|네"}}
	// No disagrees.
	No = &Concept{words: words{en: "no", fr: "non", de: "nein", pt: "não", nl: "nee", ja: "いいえ", ko: "아니요"}}
	// NoThanks declines an offer.
	NoThanks = &Concept{words: words{
		en: "no thanks|no thank you", fr: "non merci", de: "nein danke", es: "no gracias", it: "no grazie", pt: "não obrigado", nl: "nee bedankt",
		zh: "不用了|不，谢谢", ja: "結構です", ko: "괜찮습니다",
	}}
	// Negation turns the words after it into their opposite.
	Negation = &Concept{words: words{en: "not|don't|dont|never", fr: "non|pas", de: "nicht", pt: "não", nl: "niet", zh: "不|不要|取消"}}
	// Close names a button that closes something or puts it off.
	Close = &Concept{includes: []*Concept{NoThanks}, words: words{
		en: "close|dismiss|not now|maybe later|not interested", fr: "fermer|plus tard", de: "schließen|später", es: "cerrar|ahora no", it: "chiudi|non ora",
		pt: "fechar|agora não", nl: "sluiten|sluit|niet nu", zh: "关闭|關閉|以后再说", ja: "閉じる|後で", ko: "닫기|나중에",
	}}
	// Cross is a close button that is drawn with a character.
	Cross = &Concept{words: words{signs: "x|×|✕|✖|✗|╳"}}
	// BareClose closes something only when it is a button's whole name.
	BareClose = &Concept{includes: []*Concept{Cross}, words: words{en: "skip|hide|continue to site"}}
	// Dismiss names any way out of an overlay.
	Dismiss = &Concept{includes: []*Concept{Close, Cross}}
	// Confirm names a button that confirms.
	Confirm = &Concept{words: words{
		en: "confirm", fr: "confirmer", de: "bestätigen", es: "confirmar", it: "conferma", nl: "bevestig|bevestigen", zh: "确认",
	}}
	// Apply is the whole name of the button that ends a choice in a list.
	Apply = &Concept{includes: []*Concept{Confirm}, words: words{
		en: "ok|apply|done", fr: "appliquer|valider|terminé", de: "anwenden|übernehmen|fertig", es: "aplicar|aceptar|listo", it: "applica|fatto",
		pt: "concluído", nl: "toepassen|klaar", zh: "确定|應用|应用|完成", ja: "適用|完了|決定", ko: "확인|적용|완료",
	}}
	// ApplyDate ends a choice in a calendar.
	ApplyDate = &Concept{includes: []*Concept{Apply}, words: words{en: "select|set", fr: "choisir", de: "auswählen", es: "seleccionar"}}
	// Create is in the line of a list that offers to make an option of what was typed.
	Create = &Concept{words: words{
		en: "create|add|new", fr: "créer|ajouter|nouveau|nouvelle", de: "erstellen|anlegen|hinzufügen|neu", es: "crear|añadir|agregar|nuevo|nueva",
		it: "crea|aggiungi|nuovo", pt: "criar|adicionar|novo", nl: "maak|aanmaken|toevoegen|nieuw", zh: "创建|新建|添加|新增", ja: "作成|追加", ko: "생성|추가",
	}}
	// Tags names a field for any number of words of the user's own.
	Tags = &Concept{words: words{
		en: "tags|add tag|add a tag|keywords", fr: "étiquettes|mots-clés", de: "schlagwörter|stichwörter", es: "etiquetas", it: "parole chiave",
		nl: "trefwoorden", zh: "标签|標籤", ja: "タグ", ko: "태그",
	}}
	// Save names a button that saves.
	Save = &Concept{words: words{
		en: "save|apply changes", fr: "enregistrer|sauvegarder", de: "speichern", es: "guardar", it: "salva", pt: "salvar", nl: "opslaan", zh: "保存",
		ko: "저장",
	}}
	// Settings names settings.
	Settings = &Concept{words: words{
		en: "settings|preferences", fr: "paramètres|réglages", de: "einstellungen|kontoeinstellungen", es: "ajustes|configuración|preferencias",
		it: "impostazioni|preferenze", pt: "configurações|definições", nl: "instellingen|accountinstellingen|voorkeuren", zh: "设置|設置", ja: "設定",
		ko: "설정|환경설정",
	}}
	// Irreversible names what cannot be taken back, so that any doubt about its object is reason to refuse.
	Irreversible = &Concept{includes: []*Concept{Pay, Buy, Confirm}, words: words{
		en: `delete|remove|erase|destroy|discard|place order|charge|refund|transfer|approve|reject|decline|ban|block|revoke|archive|publish|merge|deploy
			terminate|deactivate`,
		fr: "supprimer", de: "löschen|entfernen", es: "eliminar|borrar", it: "elimina", pt: "excluir|apagar", nl: "verwijderen", zh: "删除", ja: "削除",
		ko: "삭제|결제",
	}}
	// Search names a control that searches.
	Search = &Concept{words: words{
		en: "search|find", fr: "recherche|rechercher|chercher", de: "suche|suchen", es: "buscar|búsqueda|busca", it: "cerca|ricerca",
		pt: "pesquisar|pesquisa|procurar", nl: "zoeken|zoek", zh: "搜索|搜尋|查找", ja: "検索|探す", ko: "검색",
	}}
	// SortOrFilter names a control that orders or narrows a list.
	SortOrFilter = &Concept{words: words{
		en: "sort|filter|filters", fr: "trier|filtrer", de: "sortieren|filtern", es: "ordenar|filtrar", it: "ordina|filtra", nl: "sorteren|filteren",
		zh: "排序|筛选|篩選", ja: "並べ替え|並び替え|絞り込", ko: "정렬|필터",
	}}
	// HeaderTool names a button beside a column's name.
	HeaderTool = &Concept{includes: []*Concept{SortOrFilter}, words: words{en: "menu"}}
	// GetData names a control that gets data out, or changes which data is shown.
	GetData = &Concept{includes: []*Concept{SortOrFilter}, words: words{
		en: "download|export|csv|excel|pdf|json|print|copy|view all|show all", fr: "télécharger|exporter", de: "herunterladen|exportieren",
		es: "descargar|exportar", it: "scarica|esporta", pt: "baixar|transferir", nl: "downloaden|exporteren", zh: "下载|下載|导出",
		ja: "ダウンロード|エクスポート", ko: "다운로드|내보내기",
	}}
	// Next leads on, to a page, a slide or a step.
	Next = &Concept{words: words{
		en: "next|older", fr: "suivant|suivante", de: "weiter|nächste", es: "siguiente", it: "successiva|successivo|avanti", pt: "próxima|próximo|seguinte",
		nl: "volgende", ja: "次へ", ko: "다음",
	}}
	// NextLink leads on when it is a link's whole name.
	NextLink = &Concept{includes: []*Concept{Next}, words: words{de: "vor", zh: "下页|后页", ja: "次"}}
	// NextArrow is a link onward that is drawn with a character.
	NextArrow = &Concept{words: words{signs: "›|»|>|→|❯|〉"}}
	// NextPage can only lead to a list's next page.
	NextPage = &Concept{words: words{
		en: "next page|older posts|older entries", fr: "page suivante", de: "nächste seite|nächsten seite|ältere beiträge",
		es: "página siguiente|siguiente página", it: "pagina successiva|prossima pagina", pt: "próxima página|página seguinte", nl: "volgende pagina",
		zh: "下一页|下一頁", ja: "次のページ", ko: "다음 페이지",
	}}
	// LoadMore can only add to a list.
	LoadMore = &Concept{words: words{
		en: "load more|more results|more products|more items|more posts|more articles|more stories",
		fr: "charger plus|plus de résultats|plus de produits|plus d'articles",
		de: "mehr laden|weitere laden|weitere produkte|weitere ergebnisse|weitere artikel|mehr ergebnisse|mehr produkte",
		es: "cargar más|más resultados|más productos", it: "carica altri|carica altro|carica di più|altri risultati|altri prodotti",
		pt: "carregar mais|mais resultados|mais produtos", nl: "meer laden|laad meer|meer resultaten|meer producten", zh: "加载更多|載入更多|更多结果",
		ja: "さらに読み込む|もっと読み込む", ko: "더 불러오기",
	}}
	// ShowMore adds to a list, but is also said of a text or a filter.
	ShowMore = &Concept{words: words{
		en: "show more|view more|see more|load next|show next", fr: "voir plus|afficher plus", de: "mehr anzeigen|weitere anzeigen",
		es: "ver más|mostrar más", it: "mostra altri|mostra altro|mostra di più|vedi altri", pt: "ver mais|mostrar mais",
		nl: "toon meer|meer tonen|meer weergeven|bekijk meer", zh: "查看更多|显示更多", ja: "もっと見る|さらに表示", ko: "더 보기",
	}}
	// MoreItems is the whole name of a control that brings a list's next items.
	MoreItems = &Concept{includes: []*Concept{Next, NextPage, LoadMore, ShowMore}, words: words{
		en: "go to next page|show more results|load more products",
	}}
	// Pager moves between views, and so means the same in each.
	Pager = &Concept{includes: []*Concept{Next}, words: words{
		en: "previous|prev|back|forward|newer|load more|show more|refresh|reload|menu|skip", fr: "précédent|retour", de: "zurück", es: "anterior",
		it: "indietro|precedente", nl: "vorige", zh: "下一|上一|返回", ja: "前へ|戻る", ko: "이전", signs: "‹|›|«|»|←|→",
	}}
	// ReadMore leads from a teaser to the whole.
	ReadMore = &Concept{words: words{
		en: "read more|learn more|continue reading", fr: "lire la suite|en savoir plus", de: "weiterlesen|mehr erfahren", es: "leer más|más información",
		it: "leggi tutto|scopri di più", pt: "leia mais|saiba mais", nl: "lees meer|lees verder|meer informatie", zh: "阅读全文|阅读更多|了解更多",
		ja: "続きを読む|詳しく見る", ko: "자세히 보기",
	}}
	// Read names any control that opens more to read.
	Read = &Concept{includes: []*Concept{ReadMore, ShowMore}, words: words{
		en: "read|details|expand|full story|article", fr: "lire", de: "lesen", es: "leer|detalles", it: "leggi|dettagli", pt: "ler|leia|detalhes", nl: "lees",
		zh: "阅读|閱讀|详情|展开", ja: "詳細", ko: "자세히|읽기",
	}}
)
