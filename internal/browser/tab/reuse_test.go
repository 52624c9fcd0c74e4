package tab_test

import (
	"testing"

	"example.com/porthole/internal/browser/browsertest"
)

func TestOnlyAnUnchangedPageKeepsItsAnalysis(t *testing.T) {
	page := browsertest.HTML(t, `<style></style><p id=p>One</p><input id=field><input id=box type=checkbox><div id=host></div><div style="height:3000px"></div>
		<script>window.shadow = host.attachShadow({mode: "closed"}); shadow.innerHTML = "<b>In</b>"</script>`)
	ctx := browsertest.Deadline(t)
	before := must(page.Capture(ctx))(t)
	for _, change := range []string{
		`p.firstChild.data = "Two"`, `p.title = "Tip"`, `p.replaceWith(p.cloneNode(true))`, `field.value = "typed"`, `box.checked = true`,
		`shadow.firstChild.firstChild.data = "On"`, `document.styleSheets[0].insertRule("p { visibility: hidden }")`,
		`scrollTo(0, 500)`, `history.pushState(null, "", "/other")`,
	} {
		eval(t, page, "void ("+change+")")
		after := must(page.Capture(ctx))(t)
		if after == before {
			t.Errorf("%s went unseen", change)
		}
		if before = must(page.Capture(ctx))(t); before != after {
			t.Errorf("after %s, an unchanged page was analysed again", change)
		}
	}
}
