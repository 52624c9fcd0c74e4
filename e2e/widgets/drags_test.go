//go:build widgets

package widgets

import (
	"fmt"
	"testing"
)

func drag(item, position, to string) string {
	return fmt.Sprintf(`{"do":"drag","target":%q,"position":%q,"to":%q}`, item, position, to)
}

func TestDrags(t *testing.T) {
	down, up, toEmpty := drag("Overture", "", "Nocturne"), drag("Finale", "", "Ballad"), drag("Apple", "", "Done")
	const (
		wentDown = `["Ballad","Nocturne","Overture","Waltz","Finale"]`
		wentUp   = `["Overture","Finale","Ballad","Nocturne","Waltz"]`
		inDone   = `{"To do":["Banana"],"Doing":["Cherry","Grape"],"Done":["Apple"]}`
	)
	saysDone, saysAfter := []string{`now in "Done"`}, []string{`after "Nocturne"`}
	run(t, []job{
		{library: "sortablejs", name: "down", page: "sortablejs-drags.html", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`, answer: saysAfter},
		{library: "sortablejs", name: "up without native drags", page: "sortablejs-drags.html?pointer", steps: up, want: `"Overture,Finale,Ballad,Nocturne,Waltz"`},
		{library: "sortablejs", name: "by its handle", page: "sortablejs-drags.html?handle", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`},
		{library: "sortablejs", name: "empty column", page: "sortablejs-drags.html?board", steps: toEmpty, want: `"Banana | Cherry,Grape | Apple"`, answer: saysDone},
		{library: "sortablejs", name: "after, in another column", page: "sortablejs-drags.html?board", steps: drag("Apple", "after", "Cherry"), want: `"Banana | Cherry,Apple,Grape | "`},
		{library: "sortablejs", name: "off the screen", page: "sortablejs-drags.html?long", steps: drag("Track 2", "before", "Track 35"), want: `33`},
		{library: "jquery-ui", name: "down", page: "jquery-ui-drags.html", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`, answer: saysAfter},
		{library: "jquery-ui", name: "up, after", page: "jquery-ui-drags.html", steps: drag("Finale", "after", "Overture"), want: `"Overture,Finale,Ballad,Nocturne,Waltz"`},
		{library: "jquery-ui", name: "empty column", page: "jquery-ui-drags.html?board", steps: toEmpty, want: `"Banana | Cherry,Grape | Apple"`, answer: saysDone},
		{library: "jquery-ui", name: "drop zone", page: "jquery-ui-drags.html?bin", steps: drag("Old draft", "", "Bin"), want: `"Old draft"`},
		{library: "jquery-ui", name: "resize", page: "jquery-ui-drags.html?resize", steps: drag("resize corner", "", "420,300"), want: `true`},
		{library: "dnd-kit", name: "down", page: "dnd-kit-drags.jsx?list", steps: down, want: wentDown, answer: saysAfter},
		{library: "dnd-kit", name: "down, before", page: "dnd-kit-drags.jsx?list", steps: drag("Overture", "before", "Waltz"), want: wentDown},
		{library: "dnd-kit", name: "up", page: "dnd-kit-drags.jsx?list", steps: up, want: wentUp},
		{library: "dnd-kit", name: "empty column", page: "dnd-kit-drags.jsx?board", steps: toEmpty, want: inDone, answer: saysDone},
		{library: "hello-pangea", name: "down", page: "hello-pangea-drags.jsx?list", steps: down, want: `{"Songs":` + wentDown + `}`},
		{library: "hello-pangea", name: "up", page: "hello-pangea-drags.jsx?list", steps: up, want: `{"Songs":` + wentUp + `}`},
		{library: "hello-pangea", name: "empty column", page: "hello-pangea-drags.jsx?board", steps: toEmpty, want: inDone, answer: saysDone},
		{library: "hello-pangea", name: "before, in another column", page: "hello-pangea-drags.jsx?board", steps: drag("Apple", "before", "Grape"),
			want: `{"To do":["Banana"],"Doing":["Cherry","Apple","Grape"],"Done":[]}`},
		{library: "react-dnd", name: "down", page: "react-dnd-drags.jsx?list", steps: down, want: wentDown},
		{library: "react-dnd", name: "up", page: "react-dnd-drags.jsx?list", steps: up, want: wentUp},
		{library: "react-aria", name: "down", page: "react-aria-drags.jsx?list", steps: down, want: wentDown},
		{library: "react-aria", name: "up, after", page: "react-aria-drags.jsx?list", steps: drag("Finale", "after", "Overture"), want: wentUp},
		{library: "xyflow", name: "wire", page: "xyflow-drags.jsx?wire", steps: drag("bottom port of Fetch", "", "top port of Store"), want: `[["Fetch","Store"]]`},
		{library: "xyflow", name: "move a node", page: "xyflow-drags.jsx?move", steps: drag("Fetch", "", "600,160"), want: `true`},
		{library: "jstree", name: "into", page: "jstree-drags.html", steps: drag("Letter", "into", "Archive"), want: `["Letter","Deed","Will"]`},
		{library: "jstree", name: "before", page: "jstree-drags.html", steps: drag("Letter", "before", "Will"), want: `["Deed","Letter","Will"]`},
		{library: "element-plus", name: "tree, into", page: "element-plus-grids.js?tree", steps: drag("Letter", "into", "Archive"), want: `["Letter","inner","Archive"]`},
		{library: "element-plus", name: "tree, after", page: "element-plus-grids.js?tree", steps: drag("Letter", "after", "Deed"), want: `["Letter","after","Deed"]`},
		{library: "antd", name: "tree, into", page: "antd-grids.jsx?tree", steps: drag("Finale", "into", "Ballad"), want: `["Finale","Ballad",false]`},
		{library: "gridstack", name: "down", page: "gridstack-drags.html", steps: drag("Sales", "", "Staff"), want: `["Stock","Staff","Sales"]`},
		{library: "tabulator", name: "row", page: "tabulator-grids.html?move", steps: drag("Bolt", "after", "Clamp"), want: `["Anchor","Clamp","Bolt"]`},
		{library: "primereact", name: "row by its handle", page: "primereact-grids.jsx?table", steps: drag("Clamp", "before", "Bolt"), want: `["Clamp","Bolt","Anchor"]`},
		{library: "primereact", name: "splitter", page: "primereact-grids.jsx?splitter", steps: drag("resize", "", "640,180"), want: `true`},
		{library: "leaflet", name: "marker", page: "leaflet-naming.html", steps: drag("Depot", "", "North field"), want: `true`},
		{library: "dragula", name: "down", page: "dragula-drags.html", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`, answer: saysAfter},
		{library: "dragula", name: "up", page: "dragula-drags.html", steps: up, want: `"Overture,Finale,Ballad,Nocturne,Waltz"`},
		{library: "dragula", name: "empty column", page: "dragula-drags.html?board", steps: toEmpty, want: `"Banana | Cherry,Grape | Apple"`, answer: saysDone},
		{library: "dragula", name: "after, in another column", page: "dragula-drags.html?board", steps: drag("Apple", "after", "Cherry"), want: `"Banana | Cherry,Apple,Grape | "`},
		{library: "muuri", name: "down", page: "muuri-drags.js", steps: down, want: wentDown},
		{library: "muuri", name: "up", page: "muuri-drags.js", steps: up, want: wentUp},
		{library: "react-grid-layout", name: "down", page: "react-grid-layout-drags.jsx", steps: drag("Sales", "", "Staff"), want: `["Stock","Staff","Sales"]`},
		{library: "react-grid-layout", name: "up", page: "react-grid-layout-drags.jsx", steps: drag("Staff", "before", "Stock"), want: `["Sales","Staff","Stock"]`},
		{library: "grommet", name: "down", page: "grommet-grids.jsx?list", steps: down, want: wentDown},
		{library: "vuedraggable", name: "down", page: "vuedraggable-drags.js?list", steps: down, want: `{"Songs":` + wentDown + `}`},
		{library: "vuedraggable", name: "up", page: "vuedraggable-drags.js?list", steps: up, want: `{"Songs":` + wentUp + `}`},
		{library: "vuedraggable", name: "empty column", page: "vuedraggable-drags.js?board", steps: toEmpty, want: inDone},
		{library: "pragmatic", name: "down", page: "pragmatic-drags.js", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`},
		{library: "pragmatic", name: "up", page: "pragmatic-drags.js", steps: up, want: `"Overture,Finale,Ballad,Nocturne,Waltz"`},
		{library: "pragmatic", name: "empty column", page: "pragmatic-drags.js?board", steps: toEmpty, want: `"Banana | Cherry,Grape | Apple"`},
		{library: "pragmatic", name: "after, in another column", page: "pragmatic-drags.js?board", steps: drag("Apple", "after", "Cherry"), want: `"Banana | Cherry,Apple,Grape | "`},
		{library: "uikit", name: "down", page: "uikit-drags.html", steps: down, want: `"Ballad,Nocturne,Overture,Waltz,Finale"`},
		{library: "uikit", name: "up", page: "uikit-drags.html", steps: up, want: `"Overture,Finale,Ballad,Nocturne,Waltz"`},
		{library: "uikit", name: "empty column", page: "uikit-drags.html?board", steps: toEmpty, want: `"Banana | Cherry,Grape | Apple"`},
		{library: "uikit", name: "after, in another column", page: "uikit-drags.html?board", steps: drag("Apple", "after", "Cherry"), want: `"Banana | Cherry,Apple,Grape | "`},
		{library: "fullcalendar", name: "to another day", page: "fullcalendar-drags.js", steps: drag("Audit", "", "19"), want: `["2025-03-19","2025-03-13"]`},
		{library: "fullcalendar", name: "to a day that has an event", page: "fullcalendar-drags.js", steps: drag("Audit", "", "13"), want: `["2025-03-13","2025-03-13"]`},
		{library: "fullcalendar", name: "to a day by its name", page: "fullcalendar-drags.js", steps: drag("Launch", "", "March 4, 2025"), want: `["2025-03-10","2025-03-04"]`},
		{library: "resizable-panels", name: "across", page: "resizable-panels-drags.jsx?across", steps: drag("resize", "", "640,280"), want: `true`},
		{library: "resizable-panels", name: "down", page: "resizable-panels-drags.jsx?down", steps: drag("resize", "", "400,420"), want: `true`},
		{library: "interact", name: "drop zone", page: "interact-drags.html", steps: drag("Old draft", "", "Bin"), want: `"bin"`},
		{library: "react-movable", name: "down", page: "react-movable-drags.jsx", steps: down, want: wentDown},
		{library: "react-movable", name: "up", page: "react-movable-drags.jsx", steps: up, want: wentUp},
	})
}
