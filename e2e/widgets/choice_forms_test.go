//go:build widgets

package widgets

import (
	"path/filepath"
	"testing"
)

// pageOf returns a library's one page of a kind.
func pageOf(t *testing.T, library, kind string) string {
	files, err := filepath.Glob("pages/" + library + "-" + kind + ".*")
	if len(files) != 1 {
		t.Fatalf("%s has the pages %q, want one: %v", library, files, err)
	}
	return filepath.Base(files[0])
}

// TestChoiceForms makes one choice in a form of several. The page's state is the fields that have changed;
// what they hold at first is in pages/kit/choices.js.
func TestChoiceForms(t *testing.T) {
	var (
		single   = job{name: "single", steps: choose("Fruit", "Grape"), want: `{"Fruit":"Grape"}`}
		shown    = job{name: "shown with its label", steps: choose("Fruit", "Banana"), want: `{}`, before: []string{`(?i)combobox Fruit = Banana collapsed`}}
		searched = job{name: "searchable", steps: choose("Snack", "Lemon"), want: `{"Snack":"Lemon"}`}
		held     = job{name: "held", steps: choose("Snack", "Banana"), want: `{}`}
		missing  = job{name: "missing", steps: choose("Snack", "Kiwi"), want: `{}`, fails: "not_found"}
		add      = job{name: "add", steps: choose("Markets", "Peru", "Samoa"), want: `{"Markets":["Peru","Chad","Samoa"]}`}
		takeOut  = job{name: "take out", steps: choiceStep("unselect", "Markets", []string{"Peru"}), want: `{"Markets":["Chad"]}`}
		newTag   = job{name: "new tag", steps: choose("Tags", "amber"), want: `{"Tags":["red","blue","amber"]}`}
		dropTag  = job{name: "take out a tag", steps: choiceStep("unselect", "Tags", []string{"red"}), want: `{"Tags":["blue"]}`}
		shortTag = job{name: "new tag that is a part of other words", steps: choose("Tags", "re"), want: `{"Tags":["red","blue","re"]}`}
		firstTag = job{name: "first tag", steps: choiceStep("unselect", "Tags", []string{"red", "blue", "pink"}) + "," + choose("Tags", "amber"), want: `{"Tags":["amber"]}`}
		far      = job{name: "far down", steps: choose("Country", "Samoa"), want: `{"Country":"Samoa"}`}
		origin   = job{name: "suggestion", steps: choose("Origin", "Samoa"), want: `{"Origin":"Samoa"}`}
		branch   = job{name: "tree", steps: choose("Branch", "Europe / France / Paris"), want: `{"Branch":"Paris"}`}
		rebranch = job{name: "only child", steps: branch.steps + "," + choose("Branch", "Europe / Italy / Rome"), want: `{"Branch":"Rome"}`}
		size     = job{name: "radios", steps: choose("Size", "Large"), want: `{"Size":"Large"}`}
		speed    = job{name: "row of buttons", steps: choose("Speed", "Fast"), want: `{"Speed":"Fast"}`}
		export   = job{name: "menu", steps: choose("Export", "PDF"), want: `{"Export":"PDF"}`}
		tab      = job{name: "tab", steps: `{"do":"click","target":"History"}`, want: `{"Tab":"History"}`, after: []string{`(?i)History.*(selected|current)`}}
	)
	var jobs []job
	for _, form := range []struct {
		library string
		jobs    []job
	}{
		{"accessible-autocomplete", []job{single, searched, held, missing, origin}},
		{"antd-mobile", []job{single, size, speed, export, tab}},
		{"antd-vue", []job{single, add, newTag, branch, speed}},
		{"arborist", []job{branch, rebranch}},
		{"ariakit", []job{single, searched, missing, add, takeOut, origin, export}},
		{"autosuggest", []job{searched, held, missing, origin}},
		{"awesomplete", []job{searched, held, missing, origin}},
		{"bootstrap-vue", []job{searched, missing, add, newTag, dropTag, speed, export}},
		{"evergreen", []job{single, searched, held, missing, add, takeOut, newTag, dropTag, export}},
		{"joy", []job{single, searched, missing, add, takeOut, newTag, firstTag, speed, export}},
		{"multiple-select", []job{single, searched, missing, add, takeOut}},
		{"oruga", []job{single, origin, add, takeOut, dropTag, export}},
		{"primer", []job{single, add, takeOut, speed, export, branch}},
		{"react-multi-select", []job{add, takeOut, newTag}},
		{"react-widgets", []job{searched, missing, add, takeOut, newTag, shortTag, firstTag, origin}},
		{"reka", []job{single, searched, missing, add, takeOut, newTag, firstTag, branch}},
		{"spectrum", []job{single, searched, missing, far, size, export, tab}},
		{"typeahead", []job{searched, held, missing, add, takeOut, newTag, origin}},
		{"uikit", []job{single, export, tab}},
		{"vueform", []job{single, searched, held, missing, add, takeOut, newTag, origin}},
		{"vuestic", []job{shown, single, searched, missing, add, takeOut, origin, speed, export}},
		{"w2ui", []job{searched, missing, add, takeOut}},
	} {
		for _, j := range form.jobs {
			j.library, j.page = form.library, pageOf(t, form.library, "choices")
			jobs = append(jobs, j)
		}
	}
	run(t, jobs)
}
