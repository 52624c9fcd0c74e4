package report

import (
	"bytes"
	"fmt"
	"html"
)

// Panel is a titled group of bars on one scale, which starts at zero.
type Panel struct {
	Title  string
	Format func(float64) string
	Bars   []Bar
}

// Bar is one contestant's figure. Ours is drawn in colour.
type Bar struct {
	Label string
	Value float64
	Ours  bool
}

// An image cannot know the theme of the page around it, so the chart has a card of its own to stand on.
const chartStyle = `text{font:14px system-ui,sans-serif;fill:#1f2328}.title,.ours text{font-weight:600}.caption{font-size:12px}` +
	`rect{fill:#8c959f}.ours rect{fill:#1f7ae0}.card{fill:#fff;stroke:#8c959f66}` +
	`@media(prefers-color-scheme:dark){text{fill:#e6edf3}.card{fill:#0d1117}}`

const (
	chartWidth = 680
	margin     = 20
	barStart   = 150
	longestBar = 430
	rowHeight  = 24
)

// Chart draws panels of horizontal bars as SVG.
func Chart(caption string, panels ...Panel) []byte {
	var body bytes.Buffer
	y := 8
	for _, panel := range panels {
		y += rowHeight
		fmt.Fprintf(&body, "<text class=\"title\" x=\"%d\" y=\"%d\">%s</text>\n", margin, y, html.EscapeString(panel.Title))
		most := 0.0
		for _, bar := range panel.Bars {
			if bar.Value > most {
				most = bar.Value
			}
		}
		for _, bar := range panel.Bars {
			y += rowHeight
			bar.draw(&body, y, most, panel.Format)
		}
		y += rowHeight / 2
	}
	y += rowHeight
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img">
<title>%[3]s</title>
<style>%[4]s</style>
<rect class="card" x="0.5" y="0.5" width="%[5]d" height="%[6]d" rx="6"/>
%[7]s<text class="caption" x="%[8]d" y="%[9]d">%[3]s</text>
</svg>
`, chartWidth, y+margin, html.EscapeString(caption), chartStyle, chartWidth-1, y+margin-1, &body, margin, y)
}

func (b Bar) draw(svg *bytes.Buffer, y int, most float64, format func(float64) string) {
	class, length, figure := "peer", 0.0, "not measured"
	if b.Ours {
		class = "ours"
	}
	if b.Value > 0 {
		length, figure = longestBar*b.Value/most, format(b.Value)
	}
	fmt.Fprintf(svg, `<g class="%s"><text x="%d" y="%d">%s</text><rect x="%d" y="%d" width="%.1f" height="16" rx="2"/><text x="%.1f" y="%d">%s</text></g>`+"\n",
		class, margin, y, html.EscapeString(b.Label), barStart, y-13, length, barStart+length+8, y, html.EscapeString(figure))
}
