package lexicon

// The words that tell which record a row shows, and which of its words may change.
var (
	// RecordNoun makes the number after it an id.
	RecordNoun = &Concept{words: words{
		en: `invoice|order|ticket|id|no|nr|number|ref|reference|account|customer|client|user|member|employee|patient|case|issue|record|row|item|product
			message|email|task|job|document|file|bill|payment|transaction|booking|reservation|contract|claim|shipment|receipt|quote|request|report|post|question
			entry`,
		fr: "facture|commande|numéro|compte|dossier", de: "rechnung|bestellung|nummer|konto|kunde|auftrag", es: "factura|pedido|cuenta|cliente",
		it: "fattura|ordine|conto", pt: "fatura|conta", nl: "factuur|bestelling|klant|rekening", zh: "发票|订单|订单号|编号|账单|工单|用户",
		ja: "請求書|注文|注文番号|番号", ko: "청구서|주문|주문번호|번호",
	}}
	// CountLabel makes the number after it a quantity.
	CountLabel = &Concept{includes: []*Concept{Quantity, Cart}, words: words{
		en: `x|count|counter|total|subtotal|sum|clicks|clicked|likes|liked|votes|score|points|views|stock|left|bag|page|of|value|level|volume|zoom|tick|ticks
			uptime|elapsed|in`,
		fr: "sur", de: "summe|seite|von", es: "página|de", it: "di", nl: "van", zh: "合计|共|第", ja: "合計", ko: "합계",
	}}
	// Total heads the last row of a table, which sums the others.
	Total = &Concept{words: words{
		en: "total|totals|grand total|sum", fr: "total général", de: "summe|gesamt|gesamtergebnis", es: "total general", it: "totale", nl: "totaal", zh: "合计|总计", ja: "合計", ko: "합계",
	}}
	// Step names a button that raises or lowers the number beside it.
	Step = &Concept{words: words{
		en: "increase|decrease|increment|decrement|plus|minus", fr: "augmenter|diminuer", de: "erhöhen|verringern", es: "aumentar|disminuir",
		it: "aumenta|diminuisci", pt: "diminuir", nl: "verhogen|verlagen", zh: "增加|减少", ja: "増やす|減らす", ko: "증가|감소", signs: "+|-|−|–|＋|－",
	}}
	// Switch names a button that stays on once it is pressed, even where it has no like beside it.
	Switch = &Concept{words: words{
		en: "like|love|heart|star|favorite|favourite|bookmark|wishlist|follow|subscribe|watch|pin|upvote|downvote|thumbs up|thumbs down|mute|bold|italic|underline",
		fr: "j'aime|favori|suivre", de: "gefällt mir|merken|folgen", es: "me gusta|favorito|seguir", it: "mi piace|preferito|segui", pt: "curtir", nl: "volgen",
		zh: "点赞|收藏|关注", ja: "いいね|お気に入り|フォロー", ko: "좋아요", signs: "♡|♥|☆|★|👍|👎",
	}}
	// None stands for a count of nothing, and NoneFiller for the other words of such a sentence: "There are no messages yet".
	None = &Concept{includes: []*Concept{No}, words: words{
		en: "empty|nothing|none", fr: "vide|aucun|aucune", de: "leer|kein|keine", es: "vacío|vacía|ningún", it: "vuoto|nessun", pt: "vazio|nenhum", nl: "leeg|geen",
	}}
	NoneFiller = &Concept{words: words{en: "is|are|there|yet|currently|still", fr: "est", de: "ist|noch", es: "está|hay", it: "è", nl: "nog"}}
	// One stands for a number before a unit: "an hour ago".
	One = &Concept{words: words{en: "a|an"}}
	// DateMark follows a part of a date.
	DateMark = &Concept{words: words{zh: "年|月|日", ko: "년|월|일"}}
	// Unit follows a quantity, or tells how long ago something was.
	Unit = &Concept{words: words{
		en: `ms|s|m|h|d|w|sec|secs|second|seconds|min|mins|minute|minutes|hr|hrs|hour|hours|day|days|week|weeks|ago|just|now|few|moments|am|pm|times|items
			results|kb|mb|gb|k|usd|eur|gbp`,
		fr: "seconde|secondes|heure|heures|jour|jours|instant", de: "sekunde|sekunden|minuten|stunde|stunden|tagen|vor|gerade|eben",
		es: "segundo|segundos|minuto|minutos|hora|horas|día|días|hace|ahora", it: "secondi|minuti|ora|ore|giorni|adesso", pt: "atrás|agora",
		nl: "seconden|minuut|uur|dagen|geleden|zojuist", zh: "秒|秒前|秒钟前|分|分前|分钟|分钟前|小时|小时前|天前|刚刚|件|个|元",
		ja: "時間前|日前|たった今|個|円", ko: "초|분|시간|전|방금|개|원",
	}}
	// Status says how a record is, not which it is.
	Status = &Concept{words: words{
		en: `active|inactive|online|offline|away|busy|idle|ready|pending|queued|waiting|running|paused|playing|stopped|started|done|complete|completed
			finished|failed|succeeded|loading|saving|saved|unsaved|sending|sent|processing|enabled|disabled|suspended|approved|rejected|paid|unpaid|overdue
			shipped|delivered|cancelled|canceled|closed|unread|selected|added|copied|updated|edited|connected|disconnected`,
		fr: "actif|inactif|terminé|payé|enregistré|chargement", de: "aktiv|inaktiv|fertig|bezahlt|gespeichert|ausstehend|lädt",
		es: "activo|inactivo|pendiente|pagado|guardado|cargando", it: "attivo|inattivo|pagato|salvato|caricamento",
		pt: "ativo|inativo|pendente|salvo|carregando", nl: "actief|inactief|betaald|opgeslagen", zh: "在线|离线|已完成|进行中|已支付|未支付|加载中|已保存",
		ja: "完了|処理中|読み込み中|オンライン|オフライン", ko: "완료|진행중|대기|온라인|오프라인",
	}}
	// MissingValue stands in a column for a value that there is not.
	MissingValue = &Concept{words: words{
		en: "n/a|na|none|null|undefined|unknown|tbd|tba", fr: "n/d|n.c.", de: "k. a.|n. v.", es: "s/d", nl: "n.v.t.", zh: "无|暂无", ja: "なし|不明",
		ko: "없음",
	}}
)

// Toggles are the labels that one control goes through, a concept for each kind of control.
var Toggles = []*Concept{
	{words: words{
		en: "play|pause|resume|replay|start|stop", fr: "lecture", de: "abspielen", es: "reproducir|pausa|pausar", it: "riproduci", pt: "reproduzir",
		nl: "afspelen|pauzeren", zh: "播放|暂停", ja: "再生|一時停止", ko: "재생|일시정지", signs: "▶|⏸",
	}},
	{words: words{en: "mute|unmute", zh: "静音|取消静音", ja: "ミュート", ko: "음소거"}},
	{words: words{
		en: "show|hide|reveal|more|less", fr: "afficher|masquer", de: "anzeigen|ausblenden", es: "mostrar|ocultar", it: "mostra|nascondi",
		nl: "tonen|verbergen", zh: "显示|隐藏", ja: "表示|非表示", ko: "보기|숨기기",
	}},
	{words: words{
		en: "expand|collapse|open|close", fr: "ouvrir|fermer", de: "öffnen|schließen", es: "abrir|cerrar", it: "apri|chiudi", pt: "fechar",
		nl: "openen|sluiten", zh: "展开|收起", ja: "開く|閉じる", ko: "열기|닫기",
	}},
	{words: words{
		en: "follow|following|unfollow", fr: "suivre", de: "folgen", es: "seguir|siguiendo", it: "segui", nl: "volgen", zh: "关注|已关注", ja: "フォロー", ko: "팔로우",
	}},
	{words: words{en: "like|liked|unlike", zh: "点赞|已赞", ja: "いいね", ko: "좋아요", signs: "♡|♥"}},
	{words: words{en: "star|starred|unstar|favorite|favourite|unfavorite|bookmark|bookmarked", zh: "收藏|已收藏", signs: "☆|★"}},
	{words: words{en: "subscribe|subscribed|unsubscribe"}},
	{words: words{en: "pin|pinned|unpin"}},
	{words: words{en: "lock|unlock"}},
	{words: words{en: "on|off|enable|disable"}},
	{words: words{en: "light|dark"}},
	{words: words{en: "copy|copied"}},
	{words: words{en: "save|saving|saved"}},
	{words: words{en: "add|adding|added"}},
}
