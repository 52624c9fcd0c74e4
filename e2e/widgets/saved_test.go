//go:build widgets

package widgets

import (
	"slices"
	"testing"
)

// on gives jobs their library and its page.
func on(library, page string, jobs ...job) []job {
	jobs = slices.Clone(jobs)
	for i := range jobs {
		jobs[i].library, jobs[i].page = library, page
	}
	return jobs
}

// TestSavedFields sets one field of a form and presses Save. The page's state is the fields that have changed.
func TestSavedFields(t *testing.T) {
	set := func(name, label, value, stored string) job {
		return job{name: name, steps: fill(label, value) + save, want: `{"` + label + `":` + stored + `}`}
	}
	var (
		date   = set("date", "Delivery", "2025-05-06", `"2025-05-06"`)
		empty  = set("empty date", "Return", "2025-05-06", `"2025-05-06"`)
		moment = set("date and time", "Pickup", "2025-05-20 14:30", `"2025-05-20 14:30"`)
		stay   = set("range", "Stay", "2025-05-20 - 2025-06-03", `["2025-05-20","2025-06-03"]`)
		clock  = set("time", "Start", "14:30", `"14:30"`)
		price  = set("amount", "Price", "1250.5", `1250.5`)
		weight = set("decimal comma", "Weight", "1250.5", `1250.5`)
		guests = set("counter", "Guests", "7", `7`)
		volume = set("slider", "Volume", "35", `35`)
		heat   = set("long slider", "Heat", "640", `640`)
		trip   = set("empty range", "Trip", "2025-05-20 - 2025-06-03", `["2025-05-20","2025-06-03"]`)
		month  = set("month", "Period", "2025-07", `"2025-07"`)
		late   = job{name: "day that is not offered", steps: date.steps, want: `{}`, fails: "value_rejected"}
		wrap   = job{name: "switch", steps: `{"do":"check","target":"Gift wrap"}` + save, want: `{"Gift wrap":true}`}
		card   = job{name: "untick", steps: `{"do":"uncheck","target":"Card"}` + save, want: `{"Card":false}`}
	)
	pickers := []job{stay, trip, moment, clock, month, late}
	run(t, slices.Concat(
		on("spectrum", "spectrum-fields.jsx", date, moment, stay, price, volume, wrap),
		on("ant-design-vue", "ant-design-vue-fields.js", date, stay, clock, price, volume, wrap),
		on("vuestic", "vuestic-fields.js", date, stay, clock, guests, volume, wrap, card),
		on("react-widgets", "react-widgets-fields.jsx", date, moment, clock, price),
		on("primer", "primer-fields.jsx", wrap, card),
		on("bootstrap-vue", "bootstrap-vue-fields.js", clock, guests, volume, wrap),
		on("react-datetime", "react-datetime-fields.jsx", date, moment, clock),
		on("vanilla-calendar", "vanilla-calendar-fields.js", date, stay),
		on("duet", "duet-fields.js", date, empty),
		on("react-number-format", "react-number-format-fields.jsx", price, weight, set("phone", "Phone", "2025550123", `"2025550123"`)),
		on("cleave", "cleave-fields.html", price, date, set("card", "Number", "4242424242424242", `"4242424242424242"`)),
		on("react-slider", "react-slider-fields.jsx", volume, heat,
			job{name: "two handles", steps: fill("Highest", "60") + save, want: `{"Budget":[10,60]}`}),
		on("joy", "joy-fields.jsx", price, volume, wrap, card),
		on("evergreen", "evergreen-fields.jsx", price, wrap, card),
		on("reka", "reka-fields.js", date, clock, stay, price, volume, wrap),
		on("oruga", "oruga-fields.js", date, stay, moment, clock, volume, wrap),
		on("antd-mobile", "antd-mobile-fields.jsx", guests, volume, wrap, card),
		on("w2ui", "w2ui-fields.js", date, clock, price, wrap),
		on("multi-date-picker", "multi-date-picker-fields.jsx", date, stay, moment),
		on("v-calendar", "v-calendar-fields.js", date, empty, moment),
		on("autonumeric", "autonumeric-fields.html", price, weight, set("negative", "Refund", "-40", `-40`)),
		on("vueform-slider", "vueform-slider-fields.js", volume, heat),
		on("react-toggle", "react-toggle-fields.jsx", wrap, card),
		on("element-plus", "element-plus-pickers.js", pickers...),
		on("naive-ui", "naive-ui-pickers.js", stay, trip, moment, clock, month),
		on("arco", "arco-pickers.js", pickers...),
		on("tdesign", "tdesign-pickers.js", stay, trip, moment, clock, late),
		on("antd", "antd-pickers.jsx", pickers...),
		on("rsuite", "rsuite-pickers.jsx", stay, trip, moment, clock, late),
		on("react-datepicker", "react-datepicker-pickers.jsx", pickers...),
		on("primevue", "primevue-pickers.js", stay, moment, clock, month, late),
		on("mui", "mui-pickers.jsx", moment, clock, month),
	))
}
