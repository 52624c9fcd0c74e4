package identity

import (
	"strings"
	"sync"

	"example.com/porthole/internal/page/text/locale"
)

var (
	// namingAttrs identify an element; describingAttrs only make it likelier.
	namingAttrs     = []string{"id", "name", "data-testid", "data-test", "data-test-id", "data-cy", "data-qa"}
	describingAttrs = []string{"class", "type", "placeholder", "title", "autocomplete"}
	// keyWords end the name of something that holds a record's id, unless it has one of passingKeyWords.
	keyWords        = []string{"id", "key", "uuid", "guid", "pk", "sku", "slug", "uid"}
	passingKeyWords = []string{"test", "react", "session", "track", "request", "render", "variant", "active", "selected", "focus", "sort", "tooltip"}
)

// recordNouns make the number after them an id.
var recordNouns = locale.NewWordSet(`invoice order ticket id no nr number ref reference account customer client user member employee
	patient case issue record row item product message email task job document file bill payment transaction booking
	reservation contract claim shipment receipt quote request report post question entry
	facture commande numéro compte dossier rechnung bestellung nummer konto kunde auftrag factura pedido número cuenta cliente
	fattura ordine numero conto fatura conta factuur bestelling klant rekening
	发票 订单 订单号 编号 账单 工单 用户 請求書 注文 注文番号 番号 청구서 주문 주문번호 번호`)

// countingWords make the number after them a quantity.
var countingWords = locale.NewWordSet(`qty quantity x count counter total subtotal sum clicks clicked likes liked votes score points views
	stock left cart basket bag page of value level volume zoom tick ticks uptime elapsed in
	quantité panier sur menge anzahl summe seite von warenkorb cantidad página de carrito quantità pagina di carrello
	quantidade carrinho aantal van winkelwagen 数量 合计 共 第 购物车 合計 カート 수량 합계 장바구니`)

// wordsForOne stand for a number before a unit: "an hour ago".
var wordsForOne = locale.NewWordSet(`a an`)

const (
	// pluralEnding comes and goes with the number before its word.
	pluralEnding = "s"
	// pastEnding tells a state, as in "Saved draft", from a command.
	pastEnding = "ed"
)

// dateMarks follow the parts of a date.
var dateMarks = locale.NewWordSet(`年 月 日 년 월 일`)

// unitWords follow a quantity, or tell how long ago something was.
var unitWords = locale.NewWordSet(`ms s m h d w sec secs second seconds min mins minute minutes hr hrs hour hours day days week weeks
	ago just now few moments am pm times items results kb mb gb k usd eur gbp
	seconde secondes heure heures jour jours instant sekunde sekunden minuten stunde stunden tagen vor gerade eben
	segundo segundos minuto minutos hora horas día días hace ahora atrás agora secondi minuti ora ore giorni adesso
	seconden minuut uur dagen geleden zojuist
	秒 秒前 秒钟前 分 分前 分钟 分钟前 小时 小时前 天前 刚刚 時間前 日前 たった今 件 个 個 元 円 초 분 시간 전 방금 개 원`)

// stateWords say how a record is, not which it is.
var stateWords = locale.NewWordSet(`active inactive online offline away busy idle ready pending queued waiting running paused playing stopped
	started done complete completed finished failed succeeded loading saving saved unsaved sending sent processing
	enabled disabled suspended approved rejected paid unpaid overdue shipped delivered cancelled canceled closed
	unread selected added copied updated edited connected disconnected
	actif inactif terminé payé enregistré chargement aktiv inaktiv fertig bezahlt gespeichert ausstehend lädt
	activo inactivo pendiente pagado guardado cargando attivo inattivo pagato salvato caricamento
	ativo inativo pendente salvo carregando actief inactief betaald opgeslagen
	在线 离线 已完成 进行中 已支付 未支付 加载中 已保存 完了 処理中 読み込み中 オンライン オフライン 완료 진행중 대기 온라인 오프라인`)

// toggles lists the labels that one control goes through, a set to a line.
var toggles = sync.OnceValue(func() []*locale.Phrases {
	var sets []*locale.Phrases
	for line := range strings.Lines(`play,pause,resume,replay,start,stop,▶,⏸,lecture,abspielen,reproducir,pausa,pausar,riproduci,reproduzir,afspelen,pauzeren,播放,暂停,再生,一時停止,재생,일시정지
mute,unmute,静音,取消静音,ミュート,음소거
show,hide,reveal,more,less,afficher,masquer,anzeigen,ausblenden,mostrar,ocultar,mostra,nascondi,tonen,verbergen,显示,隐藏,表示,非表示,보기,숨기기
expand,collapse,open,close,ouvrir,fermer,öffnen,schließen,abrir,cerrar,fechar,apri,chiudi,openen,sluiten,展开,收起,開く,閉じる,열기,닫기
follow,following,unfollow,suivre,folgen,seguir,siguiendo,segui,volgen,关注,已关注,フォロー,팔로우
like,liked,unlike,♡,♥,点赞,已赞,いいね,좋아요
star,starred,unstar,☆,★,favorite,favourite,unfavorite,bookmark,bookmarked,收藏,已收藏
subscribe,subscribed,unsubscribe
pin,pinned,unpin
lock,unlock
on,off,enable,disable
light,dark
copy,copied
save,saving,saved
add,adding,added`) {
		sets = append(sets, locale.NewPhrases(strings.Split(strings.TrimSpace(line), ",")...))
	}
	return sets
})

// pagers move between views, so they mean the same in each.
var pagers = locale.NewPhrases("next", "previous", "prev", "back", "forward", "older", "newer", "load more", "show more", "refresh",
	"reload", "menu", "skip", "‹", "›", "«", "»", "←", "→", "suivant", "précédent", "retour", "weiter", "zurück", "nächste",
	"siguiente", "anterior", "avanti", "indietro", "successivo", "precedente", "próximo", "seguinte", "volgende", "vorige", //nolint:misspell // Italian
	"下一", "上一", "返回", "次へ", "前へ", "戻る", "다음", "이전")

// grave names what cannot be taken back, so that any doubt about its object is reason to refuse.
var grave = locale.NewPhrases("delete", "remove", "erase", "destroy", "discard", "pay", "buy", "purchase", "place order", "charge", "refund",
	"transfer", "approve", "reject", "decline", "ban", "block", "revoke", "archive", "confirm", "publish", "merge", "deploy", "terminate", "deactivate",
	"supprimer", "payer", "acheter", "confirmer", "löschen", "entfernen", "bezahlen", "kaufen", "bestätigen", "eliminar", "borrar", "pagar",
	"comprar", "confirmar", "elimina", "paga", "acquista", "conferma", "excluir", "apagar", "verwijderen", "betalen", "kopen", "bevestigen",
	"删除", "支付", "付款", "购买", "确认", "削除", "支払", "購入", "삭제", "결제", "구매")
