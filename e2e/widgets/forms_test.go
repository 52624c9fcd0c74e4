//go:build widgets

package widgets

import (
	"slices"
	"strings"
	"testing"
)

func fill(target, value string) string {
	return `{"do":"type","target":"` + target + `","value":"` + value + `"}`
}

// TestForms sets one field among others that are like it. The page's state is the fields that have changed.
func TestForms(t *testing.T) {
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
	place := job{name: "path", steps: choose("Place", "Europe / France / Paris"), want: `{"Place":"Paris"}`}
	start := job{name: "time", steps: fill("Start", "14:30"), want: `{"Start":"14:30"}`}
	delivery := job{name: "date", steps: fill("Delivery", "2025-05-20"), want: `{"Delivery":"2025-05-20"}`}
	volume := job{name: "slider", steps: fill("Volume", "35"), want: `{"Volume":35}`}
	wrap := job{name: "switch", steps: `{"do":"check","target":"Gift wrap"}`, want: `{"Gift wrap":true}`}
	shown := job{name: "shown as comboboxes", steps: choose("Fruit", "Banana"), want: `{}`,
		before: []string{`combobox Fruit = Banana`, `combobox Snack = Banana`, `combobox Markets = Peru, ?Chad`, `!loading`}}
	origin := job{name: "suggestion", steps: choose("Origin", "Samoa"), want: `{"Origin":"Samoa"}`}
	export := job{name: "menu", steps: choose("Export", "PDF"), want: `{"Export":"PDF"}`}
	var jobs []job
	add := func(library, page string, own ...job) {
		for _, j := range append(own, common...) {
			j.library, j.page = library, page
			jobs = append(jobs, j)
		}
	}
	add("mantine", "mantine-form.jsx", size, speed, start, origin,
		job{name: "time with AM and PM", steps: fill("End", "21:05"), want: `{"End":"21:05"}`},
		job{name: "date and time behind a button", steps: fill("Pickup", "2025-05-20 14:30"), want: `{"Pickup":"2025-05-20 14:30:00"}`},
		job{name: "range behind a button", steps: fill("Stay", "2025-05-20 - 2025-06-03"), want: `{"Stay":["2025-05-20","2025-06-03"]}`},
		job{name: "checkboxes", steps: choose("Extras", "Bag", "Card"), want: `{"Extras":["bag","card"]}`})
	add("naive-ui", "naive-ui-form.js", size, place, start, shown,
		job{name: "date and time", steps: fill("Pickup", "2025-05-20 14:30:00"), want: `{"Pickup":"2025-05-20 14:30:00"}`})
	add("arco", "arco-form.js", size, place, start, delivery, volume, wrap, shown)
	add("tdesign", "tdesign-form.js", size, place, delivery, volume, wrap, shown)
	add("rsuite", "rsuite-form.jsx", size, place, delivery, volume, wrap, shown)
	add("carbon", "carbon-form.jsx", size, delivery, volume, wrap, export,
		job{name: "add by search", steps: choose("Sources", "Peru", "Samoa"), want: `{"Sources":["Peru","Chad","Samoa"]}`})
	add("cloudscape", "cloudscape-form.jsx", size, speed, origin, start, delivery, volume, wrap, export)
	add("semi", "semi-form.jsx", size, place, start, delivery, volume, wrap, shown,
		job{name: "tree", steps: choose("Branch", "Europe / France / Paris"), want: `{"Branch":"Paris"}`})
	add("vaadin", "vaadin-form.js", size, origin, start, delivery, wrap, export)
	add("semantic-react", "semantic-react-form.jsx", wrap, export, shown)
	add("buefy", "buefy-form.js", size, start, delivery, volume, wrap)
	add("fluent8", "fluent8-form.jsx", size, delivery, volume, wrap, export)
	add("materialize", "materialize-form.js", origin, delivery, wrap, export)
	add("ui5", "ui5-form.js", speed, start, delivery, volume, wrap)
	add("layui", "layui-form.html", size, start, delivery, volume, wrap, export)
	returned := job{name: "read-only date", steps: fill("Return", "2025-05-20"), want: `{"Return":"2025-05-20"}`}
	add("angular-material", "angular-form.js?material", size, speed, origin, start, delivery, returned, volume, wrap, export)
	// Layui has no list of several choices.
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return j.library == "layui" && strings.Contains(j.steps, "Markets") })

	// These libraries have only one kind of field.
	only := func(library, page string, own ...job) {
		for _, j := range own {
			j.library, j.page = library, page
			jobs = append(jobs, j)
		}
	}
	single, lists := common[1:4], common[:6]
	pickup := func(stored string) job {
		return job{name: "date and time", steps: fill("Pickup", "2025-05-20 14:30"), want: `{"Pickup":"` + stored + `"}`}
	}
	card := job{name: "untick", steps: `{"do":"uncheck","target":"Card"}`, want: `{"Card":false}`}
	only("ng-select", "angular-form.js?select", append(lists[:6:6], origin)...)
	only("nice-select", "nice-select-form.html", single...)
	only("bootstrap-multiselect", "bootstrap-multiselect-form.html", lists[1:]...)
	only("datetimepicker", "datetimepicker-form.html", returned, start, pickup("2025/05/20 14:30"),
		job{name: "date", steps: delivery.steps, want: `{"Delivery":"20.05.2025"}`})
	only("vue-datepicker", "vue-datepicker-form.js", delivery, pickup("2025-05-20 14:30"),
		job{name: "typed date", steps: returned.steps, want: returned.want},
		job{name: "range", steps: fill("Stay", "2025-05-20 - 2025-06-03"), want: `{"Stay":["2025-05-20","2025-06-03"]}`})
	only("bootstrap-slider", "bootstrap-slider-form.html", volume)
	only("intl-tel-input", "intl-tel-input-form.html",
		job{name: "national", steps: fill("Phone", "2025550123"), want: `"+12025550123"`},
		job{name: "international", steps: fill("Phone", "+44 20 7946 0958"), want: `"+442079460958"`},
		job{name: "country", steps: choose("country", "Peru"), want: `"pe"`})

	only("sumoselect", "sumoselect-form.html", lists...)
	only("tempus-dominus", "tempus-dominus-form.html", delivery, returned, pickup("2025-05-20 14:30"))
	only("icheck", "icheck-form.html", size, wrap, card)
	only("bootstrap-switch", "bootstrap-switch-form.html", wrap, card)
	only("jquery-mask", "jquery-mask-form.html",
		job{name: "phone", steps: fill("Phone", "2025550123"), want: `{"Phone":"(202) 555-0123"}`},
		job{name: "amount", steps: fill("Price", "1250.50"), want: `{"Price":"1,250.50"}`},
		job{name: "date", steps: delivery.steps, want: `{"Delivery":"20/05/2025"}`})
	only("jquery-timepicker", "timepicker-form.html",
		job{name: "time", steps: start.steps, want: `{"Start":"2:30pm"}`},
		job{name: "time from a list", steps: fill("End", "14:30"), want: `{"End":"2:30pm"}`},
		job{name: "chosen", steps: choose("Start", "2:30pm"), want: `{"Start":"2:30pm"}`})
	only("react-phone-input", "react-phone-input-form.jsx",
		job{name: "international", steps: fill("Phone", "+44 20 7946 0958"), want: `"442079460958"`},
		job{name: "country", steps: choose("United States", "Peru"), want: `"51"`})
	only("tagsinput", "tagsinput-form.html",
		job{name: "new tags", steps: choose("Tags", "blue", "red"), want: `{"Tags":"red,green,blue"}`},
		job{name: "take out", steps: choiceStep("unselect", "Tags", []string{"red"}), want: `{"Tags":"green"}`})
	only("bar-rating", "bar-rating-form.html",
		job{name: "stars", steps: choose("Quality", "4"), want: `{"Quality":"4"}`},
		job{name: "held stars", steps: choose("Quality", "2"), want: `{}`})
	only("base-ui", "base-ui-form.jsx", append(lists[:6:6], volume, wrap, export)...)
	only("grommet", "grommet-form.jsx", append(lists[:6:6], delivery, wrap, export)...)
	only("patternfly", "patternfly-form.jsx", append(lists[:6:6], delivery, start, volume, wrap)...)
	only("view-ui", "view-ui-form.js", append(lists[:6:6], place, delivery, start, volume, wrap, export)...)
	only("virtual-select", "virtual-select-form.html", lists...)
	only("virtual-select", "virtual-select-form.html", job{name: "closed after a search", steps: choose("Snack", "Lemon"), want: `{"Snack":"Lemon"}`,
		after: []string{`combobox Snack = Lemon collapsed`}})
	only("vant", "vant-form.js", common[0], common[6], volume, wrap,
		job{name: "stars", steps: choose("Quality", "4"), want: `{"Quality":4}`})
	only("litepicker", "litepicker-form.html", delivery,
		job{name: "range", steps: fill("Stay", "2025-05-20 - 2025-06-03"), want: `{"Stay":["2025-05-20","2025-06-03"]}`})
	only("react-date-picker", "react-date-picker-form.jsx", delivery,
		job{name: "empty date", steps: returned.steps, want: returned.want, answer: []string{`!unconfirmed`}, after: []string{`!May 2025`}})
	only("react-range", "react-range-form.jsx", volume)
	for _, library := range []string{"antd", "mantine", "mui", "primereact"} {
		only(library, "ratings.jsx?"+library,
			job{name: "stars", steps: choose("Quality", "4"), want: `{"Quality":4}`},
			job{name: "held stars", steps: choose("Quality", "2"), want: `{}`})
	}
	jobs = append(jobs,
		job{library: "fluent8", name: "tags", page: "fluent8-grids.jsx?tags", steps: choose("Markets", "Peru", "Samoa"), want: `["Peru","Samoa"]`},
		job{library: "fluent8", name: "time from a list", page: "fluent8-grids.jsx?time", steps: fill("Start", "14:30"), want: `"14:30"`},
		job{library: "semi", name: "menu that opens on hover", page: "semi-grids.jsx?menu", steps: choose("Export", "PDF"), want: `"PDF"`},
		job{library: "semi", name: "end of a range", page: "semi-grids.jsx?range", steps: fill("Until", "2025-03-20"), want: `["2025-03-10","2025-03-20"]`},
		job{library: "vant", name: "far down a wheel", page: "vant-fields.js?wheel", steps: choose("Country", "Samoa"), want: `"Samoa"`},
		job{library: "vant", name: "near on a wheel", page: "vant-fields.js?wheel", steps: choose("Country", "Chile"), want: `"Chile"`},
		job{library: "vant", name: "held on a wheel", page: "vant-fields.js?wheel", steps: choose("Country", "Chad"), want: `"Chad"`},
		job{library: "vant", name: "menu with a title", page: "vant-fields.js?menu", steps: choose("Fruit", "Grape"), want: `"Grape"`},
		job{library: "vant", name: "checkboxes", page: "vant-fields.js?boxes", steps: choose("Extras", "Bag", "Card"), want: `["bag","card"]`},
		job{library: "view-ui", name: "range", page: "view-ui-fields.js?range", steps: fill("Stay", "2025-05-20 - 2025-06-03"), want: `["2025-05-20","2025-06-03"]`},
		job{library: "view-ui", name: "date and time", page: "view-ui-fields.js?moment", steps: fill("Pickup", "2025-05-20 14:30"), want: `"2025-05-20 14:30"`},
		job{library: "view-ui", name: "stars", page: "view-ui-fields.js?stars", steps: choose("Quality", "4"), want: `4`},
		job{library: "view-ui", name: "summed held", page: "view-ui-fields.js?summed", steps: choose("Markets", "Chad"), want: `["Peru","Chad"]`},
		job{library: "view-ui", name: "summed take out", page: "view-ui-fields.js?summed", steps: choiceStep("unselect", "Markets", []string{"Chad"}), want: `["Peru"]`},
		job{library: "grommet", name: "empty date", page: "grommet-grids.jsx?date", steps: fill("Delivery", "2025-05-06"), want: `"2025-05-06"`},
		job{library: "primevue", name: "row of buttons", page: "primevue-choices.js?buttons", steps: choose("Fruit", "Grape"), want: `["Grape"]`},
		job{library: "primevue", name: "held button", page: "primevue-choices.js?buttons", steps: choose("Fruit", "Banana"), want: `[]`},
		job{library: "primevue", name: "open list", page: "primevue-choices.js?open", steps: choose("Fruit", "Grape"), want: `["Grape"]`},
		job{library: "primevue", name: "held in open list", page: "primevue-choices.js?open", steps: choose("Fruit", "Banana"), want: `[]`})
	run(t, jobs)
}
