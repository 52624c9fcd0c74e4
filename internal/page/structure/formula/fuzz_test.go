package formula

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
)

func FuzzCutLosesNoTextAroundAFormula(f *testing.F) {
	f.Add(`For $5 or $6, \(a^2\) and $$\frac{1}{2}$$ in \begin{align*}x &= |y|\end{align*} \[`)
	f.Fuzz(func(t *testing.T, text string) {
		before, found, after := Cut(text)
		taken := len(text) - len(before) - len(after)
		if !strings.HasPrefix(text, before) || !strings.HasSuffix(text, after) || taken < 0 || (taken == 0) != (found.TeX == "") {
			t.Fatalf("%q, %q, %q", before, found, after)
		}
	})
}

func FuzzAnyDrawingGivesTeXThatFitsACell(f *testing.F) {
	f.Add(`<math><mfrac><msubsup><mi>x</mi><mn>1</mn></msubsup><mroot><mo>|</mo></mroot></mfrac><mtable><mtr><mtd><mover><mtext>a $</mtext></mover></math>`)
	f.Add(`<math><mmultiscripts><mi>C</mi><mprescripts/><none/></mmultiscripts><mfenced open=[><munderover><mo>∑</mo></munderover></mfenced></math>`)
	f.Add(`<span class=katex><span class=katex-html><span class="mord"><span class=mfrac><span class=vlist><span style="top:-3em">1</span></span></span><span class=msupsub>2`)
	f.Add(`<mjx-container><mjx-math><mjx-msup><mjx-mi><mjx-c class=mjx-c1D465></mjx-c></mjx-mi><mjx-script></mjx-container><script type="math/tex; mode=display">\|a\|</script>`)
	f.Fuzz(func(t *testing.T, markup string) {
		for _, n := range domtest.Parse(t, "<p>a</p>"+markup).Nodes {
			if found, ok := At(n); ok && (Face(n) == nil || strings.ContainsAny(found.InCell().TeX, "|\n")) {
				t.Fatalf("%q in a cell is %q", found, found.InCell())
			}
		}
	})
}
