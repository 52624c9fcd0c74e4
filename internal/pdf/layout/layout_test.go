package layout

import (
	"fmt"
	"strings"
	"testing"
)

// line sets text at ten points, with characters five points wide.
func line(left, baseline float64, text string) Span {
	s := Span{Style: Style{Size: 10}, Baseline: baseline, Hyphenated: strings.HasSuffix(text, "-")}
	for word := range strings.FieldsSeq(text) {
		right := left + 5*float64(len(word))
		s.Words, left = append(s.Words, Word{Text: word, Left: left, Right: right}), right+3
	}
	return s
}

func wantMarkup(t *testing.T, d Document, wanted ...string) string {
	t.Helper()
	got := strings.ReplaceAll(string(d.HTML()), "\n<", "<")
	for _, text := range wanted {
		if !strings.Contains(got, text) {
			t.Errorf("%q is missing from\n%s", text, got)
		}
	}
	return got
}

func onePage(spans ...Span) Document { return Document{Pages: []Page{{Spans: spans}}} }

func TestColumnsAreReadOneAfterTheOtherHoweverTheyAreDrawn(t *testing.T) {
	left := []string{"The tide comes in twice on each", "day and goes out twice as well", "because the moon pulls the sea"}
	right := []string{"towards itself as the earth is", "turning under it from the west", "to the east without any pause."}
	var a, b, across []Span
	for i := range left {
		y := 100 + 12*float64(i)
		a, b = append(a, line(50, y, left[i])), append(b, line(220, y, right[i]))
		across = append(across, a[i], b[i])
	}
	for _, spans := range [][]Span{append(a, b...), append(b, a...), across} {
		wantMarkup(t, onePage(spans...), "<p>"+strings.Join(append(left, right...), " ")+"</p>")
	}
}

func TestValuesStayBesideTheirLabelsWhenDrawnAfterThem(t *testing.T) {
	wantMarkup(t, onePage(line(50, 100, "Net"), line(50, 112, "Tax"), line(200, 100, "40.00"), line(200, 112, "8.00")),
		"<tr><td>Net</td><td>40.00</td></tr><tr><td>Tax</td><td>8.00</td></tr>")
}

func TestBrokenWordsAreMadeWholeButCompoundsKeepTheirHyphen(t *testing.T) {
	wantMarkup(t, onePage(line(50, 100, "A well-known and impor-"), line(50, 112, "tant rule is well-"), line(50, 124, "known <here>.")),
		"<p>A well-known and important rule is well-known &lt;here&gt;.</p>")
}

func TestRunningHeadIsGivenOnceAndRowsOfFiguresAreKept(t *testing.T) {
	var d Document
	for page := range 4 {
		d.Pages = append(d.Pages, Page{Spans: []Span{
			line(50, 30, "Harbour report"), line(50, 100, fmt.Sprint("Berth ", 7*page)), line(50, 700, "Closed"), line(50, 712, "Total 12"), line(300, 760, fmt.Sprint(page+41)),
		}})
	}
	got := wantMarkup(t, d, `<div id="page=4"><p>(Page 4)</p><p>Berth 21</p>`)
	if strings.Count(got, "Harbour report") != 1 || strings.Count(got, "Total 12") != 4 || strings.Contains(got, "42") {
		t.Errorf("got %s", got)
	}
}

func TestOutlineMakesHeadingsOfLinesInPlainType(t *testing.T) {
	d := onePage(line(50, 100, "1 Fees"), line(50, 130, "1.1 Late fees"), line(50, 142, "are due at once."))
	d.Outline = []Bookmark{{Title: "Fees", Depth: 1}, {Title: "Late fees", Depth: 2}, {Title: "Lost", Depth: 1, Page: 9}}
	wantMarkup(t, d, "<h1>1 Fees</h1><h2>1.1 Late fees</h2><p>are due at once.</p>")
}
