package extract

import "example.com/porthole/internal/page/text/locale"

const (
	noteMarks = "*†‡§"
	// headerMarks stand around a column's name without being part of it.
	headerMarks = noteMarks + "▲▼△▽▴▾▵▿↑↓↕⇅⇵⬆⬇⬍⏶⏷\uFE0E\uFE0F \t\r\n\u00A0"
)

var (
	// iconFontHints are the classes of fonts that draw a word as an icon.
	iconFontHints = []string{"material-icons", "material-symbols"}

	headerTools = locale.NewPhrases(
		"sort", "filter", "menu", "sortieren", "filtern", "trier", "filtrer", "ordenar", "filtrar", "ordina", "filtra",
		"sorteren", "filteren", "排序", "筛选", "並べ替え", "並び替え", "絞り込み", "정렬", "필터",
	)

	loadingWords = locale.NewPhrases(
		"loading", "lädt", "wird geladen", "laden", "chargement", "cargando", "caricamento", "carregando", "加载中", "読み込み中", "로딩", "불러오는 중",
	)

	// missingValues stand in a column for a value that there is not.
	missingValues = locale.NewPhrases(
		"n/a", "na", "none", "null", "undefined", "unknown", "tbd", "tba", "k. a.", "n. v.", "n/d", "n.d.", "n.c.", "s/d", "n.v.t.", "无", "暂无", "なし", "不明", "없음",
	)
)
