//go:build widgets

package widgets

import "testing"

func TestGrids(t *testing.T) {
	sort := func(library, page string) job {
		return job{library: library, name: "sort", page: page, steps: `{"do":"click","target":"Qty"}`,
			want: `["Anchor","Clamp","Bolt"]`, answer: []string{`Qty.*ascending`}, before: []string{`!sorted ascending`}}
	}
	tick := func(library, page, want string) job {
		return job{library: library, name: "tick", page: page, steps: `{"do":"check","target":"Clamp"}`, want: want}
	}
	edit := func(library, page, want string) job {
		return job{library: library, name: "edit", page: page, want: want, after: []string{`Turku`},
			steps: `{"do":"double_click","target":"Graz"},{"do":"press","value":"Control+a"},{"do":"type","value":"Turku"},{"do":"press","value":"Enter"}`}
	}
	turn := func(library, page string) job {
		return job{library: library, name: "second page", page: page, steps: `{"do":"click","target":"2"}`, want: `2`, answer: []string{`Clamp`}}
	}
	const towns = `["Leeds","Porto","Turku"]`
	run(t, []job{
		sort("ag-grid", "ag-grid-grids.html?sort"),
		tick("ag-grid", "ag-grid-grids.html?tick", `["Clamp"]`),
		edit("ag-grid", "ag-grid-grids.html?edit", towns),
		{library: "ag-grid", name: "widen a column", page: "ag-grid-grids.html?resize", steps: `{"do":"drag","target":"resize Name","to":"Town"}`, want: `true`},
		sort("handsontable", "handsontable-grids.html?sort"),
		tick("handsontable", "handsontable-grids.html?tick", `[false,false,true]`),
		edit("handsontable", "handsontable-grids.html?edit", towns),
		sort("tabulator", "tabulator-grids.html?sort"),
		tick("tabulator", "tabulator-grids.html?tick", `["Clamp"]`),
		edit("tabulator", "tabulator-grids.html?edit", towns),
		sort("datatables", "datatables-grids.html?sort"),
		{library: "datatables", name: "sort descending", page: "datatables-grids.html?sort", steps: `{"do":"click","target":"Qty"},{"do":"click","target":"Qty"}`,
			want: `["Bolt","Clamp","Anchor"]`, after: []string{`Qty.*descending`}},
		{library: "datatables", name: "cell", page: "datatables-grids.html?cell", steps: `{"do":"click","target":"12","within":"Clamp"}`, want: `"12"`},
		sort("mui", "mui-grids.jsx?sort"),
		tick("mui", "mui-grids.jsx?tick", `[3]`),
		edit("mui", "mui-grids.jsx?edit", `["Clamp","Turku"]`),
		sort("antd", "antd-grids.jsx?sort"),
		tick("antd", "antd-grids.jsx?tick", `["Clamp"]`),
		sort("element-plus", "element-plus-grids.js?sort"),
		tick("element-plus", "element-plus-grids.js?tick", `["Clamp"]`),
		sort("primereact", "primereact-grids.jsx?table"),
		sort("vuetify", "vuetify-grids.js?sort"),
		tick("vuetify", "vuetify-grids.js?tick", `["Clamp"]`),
		sort("gridjs", "gridjs-grids.js?sort"),
		{library: "gridjs", name: "cell", page: "gridjs-grids.js?cell", steps: `{"do":"click","target":"Graz"}`, want: `"Graz"`},
		{library: "naive-ui", name: "sort", page: "naive-ui-fields.js?sort", steps: `{"do":"click","target":"Qty"}`, want: `["Bolt","Clamp","Anchor"]`,
			answer: []string{`Qty.*descending`}, before: []string{`!sorted`}},
		tick("naive-ui", "naive-ui-fields.js?tick", `["Clamp"]`),
		sort("carbon", "carbon-grids.jsx?sort"),
		tick("carbon", "carbon-grids.jsx?tick", `["Clamp"]`),
		sort("fluent8", "fluent8-grids.jsx?sort"),
		tick("fluent8", "fluent8-grids.jsx?tick", `["Clamp"]`),
		sort("semi", "semi-grids.jsx?sort"),
		tick("semi", "semi-grids.jsx?tick", `["Clamp"]`),
		sort("cloudscape", "cloudscape-grids.jsx?sort"),
		tick("cloudscape", "cloudscape-grids.jsx?tick", `["Clamp"]`),
		sort("buefy", "buefy-grids.js?sort"),
		tick("buefy", "buefy-grids.js?tick", `["Clamp"]`),
		sort("layui", "layui-grids.html?sort"),
		tick("layui", "layui-grids.html?tick", `["Clamp"]`),
		edit("cloudscape", "cloudscape-grids.jsx?edit", towns),
		edit("layui", "layui-grids.html?edit", towns),
		sort("view-ui", "view-ui-form.js?sort"),
		tick("view-ui", "view-ui-form.js?tick", `["Clamp"]`),
		edit("jspreadsheet", "jspreadsheet-grids.js?edit", towns),
		tick("jspreadsheet", "jspreadsheet-grids.js?tick", `[false,false,true]`),
		edit("vxe-table", "vxe-table-grids.js?edit", towns),
		tick("vxe-table", "vxe-table-grids.js?tick", `["Clamp"]`),
		sort("grommet", "grommet-grids.jsx?sort"),
		tick("grommet", "grommet-grids.jsx?tick", `["Clamp"]`),
		sort("spectrum", "spectrum-grids.jsx?sort"),
		tick("spectrum", "spectrum-grids.jsx?tick", `["Clamp"]`),
		sort("bootstrap-vue", "bootstrap-vue-grids.js?sort"),
		turn("bootstrap-vue", "bootstrap-vue-grids.js?page"),
		sort("vuestic", "vuestic-grids.js?sort"),
		tick("vuestic", "vuestic-grids.js?tick", `["Clamp"]`),
		sort("bootstrap-table", "bootstrap-table-grids.html?sort"),
		tick("bootstrap-table", "bootstrap-table-grids.html?tick", `["Clamp"]`),
		turn("bootstrap-table", "bootstrap-table-grids.html?page"),
		{library: "tui-grid", name: "sort by the button beside the title", page: "tui-grid-grids.js?sort", steps: `{"do":"click","target":"sort","within":"Qty"}`,
			want: `["Anchor","Clamp","Bolt"]`, answer: []string{`Qty.*ascending`}, before: []string{`!sorted`}},
		tick("tui-grid", "tui-grid-grids.js?tick", `["Clamp"]`),
		edit("tui-grid", "tui-grid-grids.js?edit", towns),
		sort("slickgrid", "slickgrid-grids.js?sort"),
		tick("slickgrid", "slickgrid-grids.js?tick", `["Clamp"]`),
		edit("slickgrid", "slickgrid-grids.js?edit", towns),
		sort("oruga", "oruga-grids.js?sort"),
		tick("oruga", "oruga-grids.js?tick", `["Clamp"]`),
		turn("oruga", "oruga-grids.js?page"),
		sort("react-data-table", "react-data-table-grids.jsx?sort"),
		tick("react-data-table", "react-data-table-grids.jsx?tick", `["Clamp"]`),
		{library: "react-data-table", name: "next page", page: "react-data-table-grids.jsx?page", steps: `{"do":"click","target":"Next page"}`, want: `2`, answer: []string{`Clamp`}},
		sort("revogrid", "revogrid-grids.js?sort"),
		edit("revogrid", "revogrid-grids.js?edit", towns),
		sort("w2ui", "w2ui-grids.js?sort"),
		tick("w2ui", "w2ui-grids.js?tick", `["Clamp"]`),
		edit("w2ui", "w2ui-grids.js?edit", towns),
	})
}
