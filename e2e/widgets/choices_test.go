//go:build widgets

package widgets

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func choose(target string, values ...string) string { return choiceStep("select", target, values) }

func choiceStep(do, target string, values []string) string {
	given := `"value":"` + values[0] + `"`
	if len(values) > 1 {
		given = `"values":["` + strings.Join(values, `","`) + `"]`
	}
	return `{"do":"` + do + `","target":"` + target + `",` + given + `}`
}

// noOptionLeft matches a map without a closed list's options.
const noOptionLeft = `!@\d+ \w+ (Apple|Mango)`

// The jobs for each kind of example. The options are in pages/kit/choices.js.
var (
	// The field Fruit holds Banana.
	oneFruit = []job{
		{name: "choose", steps: choose("Fruit", "Grape"), want: `"Grape"`, after: []string{noOptionLeft}},
		{name: "held", steps: choose("Fruit", "Banana"), want: `"Banana"`, before: []string{`\[@\d+ [^\]]*Banana`}},
		{name: "missing", steps: choose("Fruit", "Cherry pie"), want: `"Banana"`, fails: "not_found"},
	}
	severalFruits = []job{
		{name: "add", steps: choose("Fruit", "Banana", "Cherry", "Lemon"), want: `["Banana","Cherry","Lemon"]`},
		{name: "swap", steps: choose("Fruit", "Grape") + "," + choiceStep("unselect", "Fruit", []string{"Banana"}), want: `["Grape"]`},
		{name: "one missing", steps: choose("Fruit", "Kiwi", "Mango"), want: `["Banana","Mango"]`, fails: "not_found"},
	}
	// The field holds Banana, and takes values that it does not offer.
	newFruit = []job{
		{name: "create", steps: choose("Fruit", "Kiwi", "Lemon", "Star fruit"), want: `["Banana","Kiwi","Lemon","Star fruit"]`},
		{name: "create the first", steps: choiceStep("unselect", "Fruit", []string{"Fig", "Banana"}) + "," + choose("Fruit", "Kiwi"), want: `["Kiwi"]`},
	}
	firstFruit = []job{{name: "create", steps: choose("Fruit", "Kiwi"), want: `"Kiwi"`}}
	// The field holds Banana, Cherry and Lemon, and does not name them all.
	summedFruits = []job{
		{name: "held", steps: choose("Fruit", "Lemon", "Mango"), want: `["Banana","Cherry","Lemon","Mango"]`},
		{name: "take out", steps: choiceStep("unselect", "Fruit", []string{"Cherry", "Apple"}), want: `["Banana","Lemon"]`},
	}
	describedFruit = []job{
		{name: "by title", steps: choose("Fruit", "Grape"), want: `"Grape"`},
		{name: "disabled", steps: choose("Fruit", "Lemon"), want: `"Banana"`, fails: "not_actionable"},
	}
	pageSize = []job{{name: "with a slash", steps: choose("Size", "10 / page"), want: `"10 / page"`}}
	// The other options read like the button that ends a choice.
	status = []job{{name: "only that", steps: choose("Status", "Closed"), want: `["Closed"]`}}
	// The field holds Tokyo.
	furtherPlace = []job{{name: "add", steps: choose("Place", "Europe / France / Paris", "Asia / Japan / Tokyo"), want: `["Tokyo","Paris"]`}}
	farCountry   = []job{{name: "far down", steps: choose("Country", "Samoa"), want: `"Samoa"`}}
	wholePath    = []job{
		{name: "path", steps: choose("Place", "Europe / France / Paris"), want: `["Europe","France","Paris"]`},
		{name: "values", steps: choose("Place", "Europe", "Italy", "Rome"), want: `["Europe","Italy","Rome"]`},
		{name: "wrong path", steps: choose("Place", "Europe / Spain / Madrid"), want: `null`, fails: "not_found"},
	}
	endOfPath = []job{{name: "path", steps: choose("Place", "Europe / France / Paris"), want: `"Paris"`}}
	// The page lists the actions that were done.
	menuItem    = []job{{name: "item", steps: choose("Export", "PDF"), want: `["PDF"]`}}
	submenuItem = append([]job{{name: "submenu", steps: choose("Export", "Image / PNG"), want: `["PNG"]`}}, menuItem...)
)

type examples map[string][]job

var choiceExamples = []struct {
	library string
	examples
}{
	{"antd", examples{"single": oneFruit, "multiple": severalFruits, "dialog": severalFruits[:1], "long": farCountry, "searchable": farCountry,
		"cascade": wholePath, "filled": wholePath[:1], "tree": endOfPath, "ticked": furtherPlace, "menu": submenuItem,
		"summed": summedFruits, "described": describedFruit, "sizes": pageSize, "statuses": status}},
	{"blueprint", examples{"single": oneFruit[:2], "multiple": severalFruits[:2], "searchable": farCountry, "menu": submenuItem[:1]}},
	{"bootstrap", examples{"menu": menuItem}},
	{"bootstrap-select", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"chakra", examples{"single": oneFruit[:2], "multiple": severalFruits[:2], "searchable": farCountry, "menu": menuItem}},
	{"choices", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"chosen", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"cmdk", examples{"single": oneFruit, "long": farCountry}},
	{"downshift", examples{"single": oneFruit, "long": farCountry}},
	{"element-plus", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "collapsed": severalFruits[:2], "long": farCountry, "searchable": farCountry,
		"cascade": wholePath, "filled": wholePath[:1], "tree": endOfPath, "ticked": furtherPlace, "menu": menuItem, "summed": summedFruits, "statuses": status}},
	{"fluent", examples{"single": oneFruit[:1], "multiple": severalFruits[:2], "long": farCountry, "menu": submenuItem[:1]}},
	{"fomantic", examples{"single": oneFruit, "multiple": severalFruits[:2], "long": farCountry, "menu": submenuItem[:1]}},
	{"headlessui", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry, "menu": menuItem}},
	{"ionic", examples{"single": oneFruit, "multiple": severalFruits[:2]}},
	{"jquery-ui", examples{"single": oneFruit, "remote": farCountry}},
	{"mantine", examples{"tags": newFruit, "single": oneFruit[:2], "multiple": severalFruits[:2], "searchable": farCountry, "menu": submenuItem[:1]}},
	{"material-web", examples{"single": oneFruit}},
	{"mui", examples{"single": oneFruit, "typed": oneFruit, "multiple": severalFruits, "chips": severalFruits, "long": farCountry, "menu": menuItem,
		"summed": summedFruits, "dialog": severalFruits[:1]}},
	{"naive-ui", examples{"tags": newFruit, "single": oneFruit[:2], "multiple": severalFruits[:2], "long": farCountry, "searchable": farCountry,
		"cascade": endOfPath, "menu": submenuItem[:1]}},
	{"primereact", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry, "remote": farCountry, "cascade": endOfPath, "tree": endOfPath}},
	{"primevue", examples{"single": oneFruit[:1], "multiple": severalFruits[:2], "searchable": farCountry, "menu": submenuItem[:1]}},
	{"quasar", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry, "menu": menuItem}},
	{"radix", examples{"single": oneFruit, "multiple": severalFruits, "long": farCountry, "menu": submenuItem}},
	{"react-aria", examples{"single": oneFruit, "typed": oneFruit, "multiple": severalFruits, "long": farCountry, "menu": submenuItem}},
	{"react-bootstrap", examples{"single": oneFruit[:1], "menu": menuItem}},
	{"react-select", examples{"tags": newFruit, "unset": firstFruit, "single": oneFruit, "plain": oneFruit[:1], "creatable": oneFruit[2:], "multiple": severalFruits, "long": farCountry, "remote": farCountry}},
	{"select2", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"selectize", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"shoelace", examples{"single": oneFruit, "multiple": severalFruits, "menu": submenuItem}},
	{"slim-select", examples{"single": oneFruit, "multiple": severalFruits[:2], "long": farCountry}},
	{"tagify", examples{"tags": newFruit[:1], "multiple": severalFruits}},
	{"tom-select", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"vue-multiselect", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"vue-select", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry}},
	{"vuetify", examples{"tags": newFruit, "single": oneFruit, "multiple": severalFruits, "long": farCountry, "searchable": farCountry, "menu": menuItem}},
}

func TestChoices(t *testing.T) {
	var jobs []job
	for _, entry := range choiceExamples {
		for _, example := range slices.Sorted(maps.Keys(entry.examples)) {
			for _, j := range entry.examples[example] {
				j.library, j.name, j.page = entry.library, example+" "+j.name, pageOf(t, entry.library, "choices")+"?"+example
				jobs = append(jobs, j)
			}
		}
	}
	run(t, jobs)
}
