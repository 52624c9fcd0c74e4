package layout

import (
	"slices"
	"strings"
	"testing"
)

func FuzzAnyPlacingKeepsEachWordAsText(f *testing.F) {
	f.Add([]byte("\x10\x10\x0a\x00\x60\x10\x0a\x01\x10\x13\x0a\x02\x60\x13\x0a\x13\x10\x16\x14\x24\x10\x19\x0a\x45"))
	texts := []string{"zebra", "• zebra <i>one", "1. zebra and more words to fill a line of a column", "zebra 12.50", "zebra <script>", "2.1 zebra", "A zebra.", "7 zebra"}
	f.Fuzz(func(t *testing.T, placing []byte) {
		const spanBytes, maxSpans = 4, 200
		var spans []Span
		for at := range slices.Chunk(placing[:min(len(placing)/spanBytes, maxSpans)*spanBytes], spanBytes) {
			s := line(3*float64(at[0]), 4*float64(at[1]), texts[int(at[3])%len(texts)])
			s.Style = Style{Size: float64(at[2] % 32), Bold: at[3]&16 != 0, Mono: at[3]&32 != 0}
			s.Words[0].Shift = Shift(at[3] >> 6 % 3)
			spans = append(spans, s)
		}
		d := onePage(spans...)
		markup := string(d.HTML())
		_, body, _ := strings.Cut(markup, "page=1")
		if count := strings.Count(body, "zebra"); count != len(spans) || strings.Contains(markup, "<script") {
			t.Fatalf("%d of %d spans are in\n%s", count, len(spans), markup)
		}
	})
}
