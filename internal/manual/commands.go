package manual

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// notRun says why the tests leave out the examples of some commands.
var notRun = map[string]string{
	"worker":  "it runs until it is stopped; the queue's scenarios start it",
	"install": "it installs system packages; `make test` runs it first",
}

// CommandReference returns the page that describes every command under root.
func CommandReference(root *cobra.Command) string {
	var p page
	p.WriteString(generatedNote)
	p.paragraph("# Commands")
	p.paragraph("`porthole NAME --help` says the same. [Using porthole](usage.md) has what the commands share: sources, output, errors and limits.")
	for _, group := range root.Groups() {
		var links []string
		for _, command := range root.Commands() {
			if command.GroupID == group.ID && !command.Hidden {
				links = append(links, link(command.Name()))
			}
		}
		p.paragraph("%s %s", group.Title, strings.Join(links, ", "))
	}
	p.paragraph("## Flags of every command")
	p.paragraph("Each is also a variable: `--allow-local` is `PORTHOLE_ALLOW_LOCAL=1`.")
	p.flags(root.PersistentFlags())
	p.commands(root, "##")
	return p.text()
}

func (p *page) commands(parent *cobra.Command, level string) {
	for _, command := range parent.Commands() {
		if command.Hidden {
			continue
		}
		p.paragraph("%s %s", level, strings.TrimPrefix(command.CommandPath(), command.Root().Name()+" "))
		usage := "`" + parent.CommandPath() + " " + command.Use + "`"
		if command.Long == "" {
			p.paragraph("%s: %s.", usage, prose(command.Short))
		} else {
			p.paragraph("%s: %s", usage, prose(command.Long))
		}
		if reason := notRun[command.Name()]; reason != "" {
			p.WriteString("<!-- not run: " + reason + " -->\n")
		}
		p.code("sh", examples(command)...)
		p.flags(command.LocalFlags())
		p.commands(command, level+"#")
	}
}

func examples(command *cobra.Command) (lines []string) {
	for line := range strings.Lines(command.Example) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func (p *page) flags(flags *pflag.FlagSet) {
	var rows [][]string
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		value, help := pflag.UnquoteUsage(flag)
		rows = append(rows, []string{"`" + strings.TrimSpace(name+" "+value) + "`", prose(help)})
	})
	p.table([]string{"Flag", "Meaning"}, rows)
}
