//go:build widgets

package widgets

import "testing"

func TestNaming(t *testing.T) {
	run(t, []job{
		{library: "swiper", name: "a later slide", page: "swiper-naming.html", steps: `{"do":"click","target":"Buy","within":"Whisk"}`,
			want: `{"bought":["Whisk"],"scrolled":0}`, after: []string{`Next slide`}},
		{library: "antd", name: "carousel arrow", page: "antd-grids.jsx?carousel", steps: `{"do":"click","target":"next"}`, want: `1`},
		{library: "antd", name: "menu that opens on hover", page: "antd-grids.jsx?menu", steps: `{"do":"hover","target":"Account"},{"do":"click","target":"Sign out"}`,
			want: `"out"`, before: []string{`\[@\d+ button Account`}},
		{library: "chart.js", name: "canvas", page: "chart-naming.html", steps: `{"do":"click","target":"Export"}`, want: `"exported"`, before: []string{`canvas`, `screenshot`}},
		{library: "leaflet", name: "label over a shape", page: "leaflet-naming.html", steps: `{"do":"click","target":"North field"}`, want: `"field"`},
		{library: "quill1", name: "icon button", page: "quill1-naming.html", steps: `{"do":"click","target":"italic"}`, want: `{"italic":true}`,
			before: []string{`button bold`, `button link`, `button image`, `!button\]`}},
		{library: "quill1", name: "icon buttons of one class", page: "quill1-naming.html", steps: `{"do":"click","target":"bullet"}`, want: `{"list":"bullet"}`},
		{library: "codemirror5", name: "word in highlighted code", page: "codemirror5-naming.html", steps: `{"do":"double_click","target":"size"}`, want: `"size"`},
	})
}
