//go:build widgets

package widgets

import "testing"

// TestForms sets one field among others that are like it. The page's state is the fields that have changed.
func TestForms(t *testing.T) {
	fill := func(target, value string) string {
		return `{"do":"type","target":"` + target + `","value":"` + value + `"}`
	}
	common := []job{
		{name: "single", steps: choose("Fruit", "Grape"), want: `{"Fruit":"Grape"}`},
		{name: "second of two", steps: choose("Snack", "Lemon"), want: `{"Snack":"Lemon"}`},
		{name: "held", steps: choose("Snack", "Banana"), want: `{}`},
		{name: "missing", steps: choose("Snack", "Kiwi"), want: `{}`, fails: "not_found"},
		{name: "add", steps: choose("Markets", "Peru", "Samoa"), want: `{"Markets":["Peru","Chad","Samoa"]}`},
		{name: "take out", steps: choiceStep("unselect", "Markets", []string{"Peru"}), want: `{"Markets":["Chad"]}`},
		{name: "number", steps: fill("Price", "1250.5"), want: `{"Price":1250.5}`},
	}
	size := job{name: "radios", steps: choose("Size", "Large"), want: `{"Size":"l"}`}
	speed := job{name: "row of buttons", steps: choose("Speed", "Fast"), want: `{"Speed":"Fast"}`}
	var jobs []job
	add := func(library, page string, own ...job) {
		for _, j := range append(own, common...) {
			j.library, j.page = library, page
			jobs = append(jobs, j)
		}
	}
	add("mantine", "mantine-form.jsx", size, speed,
		job{name: "suggestion", steps: choose("Origin", "Samoa"), want: `{"Origin":"Samoa"}`},
		job{name: "checkboxes", steps: choose("Extras", "Bag", "Card"), want: `{"Extras":["bag","card"]}`})
	add("naive-ui", "naive-ui-form.js",
		job{name: "tree", steps: choose("Place", "Europe / France / Paris"), want: `{"Place":"Paris"}`},
		job{name: "time", steps: fill("Start", "14:30"), want: `{"Start":"14:30"}`},
		job{name: "date and time", steps: fill("Pickup", "2025-05-20 14:30:00"), want: `{"Pickup":"2025-05-20 14:30:00"}`})
	run(t, jobs)
}
