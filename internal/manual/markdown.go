// Package manual keeps the manual true: it writes the reference pages from the registry, and finds
// the commands and links in the other pages so that tests can try them. The binary does not hold it.
package manual

import (
	"fmt"
	"strings"
)

const generatedNote = "<!-- Written from the code by `make docs`. Change the code, not this page. -->\n\n"

// page is Markdown being written.
type page struct{ strings.Builder }

func (p *page) paragraph(format string, args ...any) { fmt.Fprintf(p, format+"\n\n", args...) }

func (p *page) code(language string, lines ...string) {
	p.paragraph("```%s\n%s\n```", language, strings.Join(lines, "\n"))
}

// table writes nothing if there are no rows.
func (p *page) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(p, "| %s |\n%s|\n", strings.Join(header, " | "), strings.Repeat("|---", len(header)))
	for _, row := range rows {
		for _, cell := range row {
			p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		p.WriteString("|\n")
	}
	p.WriteString("\n")
}

func (p *page) text() string { return strings.TrimRight(p.String(), "\n") + "\n" }

// prose keeps help that was written for a terminal from being read as HTML or emphasis.
func prose(help string) string {
	parts := strings.Split(help, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("<", `\<`, "*", `\*`).Replace(parts[i])
	}
	return strings.Join(parts, "`")
}

func link(heading string) string { return fmt.Sprintf("[`%s`](#%s)", heading, anchorOf(heading)) }
