package extract

const (
	noteMarks = "*†‡§"
	// headerMarks stand around a column's name without being part of it.
	headerMarks = noteMarks + "▲▼△▽▴▾▵▿↑↓↕⇅⇵⬆⬇⬍⏶⏷\uFE0E\uFE0F \t\r\n\u00A0"
)

// iconFontHints are the classes of fonts that draw a word as an icon.
var iconFontHints = []string{"material-icons", "material-symbols"}
