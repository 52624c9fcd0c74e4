package formula

import "strings"

// The names that typesetters give to what they draw.
const (
	containerTag = "mjx-container"
	previewClass = "MathJax_Preview"
	displayClass = "katex-display"
)

var (
	// drawings hold one formula, often twice: for the eye and for a screen reader.
	drawings = []string{"katex", "mwe-math-element", "MathJax", "MathJax_CHTML", "MathJax_SVG", "MathJax_MathML"}
	// sourcedDrawings are followed by a script that holds their TeX.
	sourcedDrawings = []string{
		"MathJax", "MathJax_CHTML", "MathJax_SVG", "MathJax_MathML", "MathJax_PHTML",
		"MathJax_Display", "MathJax_SVG_Display", "MathJax_PHTML_Display", "MJXc-display",
	}
	// pictureClasses mark an image whose alt is TeX.
	pictureClasses = []string{
		"math", "tex", "latex", "formulaInl", "formulaDsp", "equation_image", "texrender", "ql-img-inline-formula", "ql-img-displayed-equation",
	}
)

var delimiters = []struct {
	open, close string
	display     bool
}{{`\(`, `\)`, false}, {`\[`, `\]`, true}, {"$$", "$$", true}, {"$", "$", false}}

// mayBeDrawing rules out nearly every class list quickly, since each span and div of a page is asked.
func mayBeDrawing(classes string) bool {
	return strings.Contains(classes, "katex") || strings.Contains(classes, "J") || strings.Contains(classes, "-math-")
}
