package section_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/section"
)

const manual = `<h2>Text</h2><dl><dt id=a>bytes.split()<dt id=b>array.split()<dd>Cuts it up.</dl>
	<details><summary>More</summary><div style="display:none"><h3>Limits</h3><p>Ninety.</p></div></details>
	<div role=tablist><b role=tab aria-selected=true>Apple</b><b role=tab aria-selected=false>Pear</b></div><div role=tabpanel>Red.</div>`

func TestASectionIsNamedByTheHeadingsAboveIt(t *testing.T) {
	for name, want := range map[string]string{"array.split": `"Text > array.split()"`, "Limits": `"Text > Limits"`} {
		if found, err := section.Find(domtest.Parse(t, manual), name); err != nil || found.Name != want {
			t.Errorf("%s gave %+v, %v", name, found, err)
		}
	}
}

func TestATabWithoutContentSaysToClickIt(t *testing.T) {
	if _, err := section.Find(domtest.Parse(t, manual), "Pear"); err == nil || !strings.Contains(err.Error(), "until it is clicked") {
		t.Errorf("got %v", err)
	}
}
