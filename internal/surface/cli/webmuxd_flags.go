package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/fault"
)

// webmuxdFlag is a flag of webmuxd that porthole's command of the same name lacks.
type webmuxdFlag struct {
	// commands is empty for a flag of them all.
	commands, names string
	// words take its place. Among them "=" stands for its value, and "=0" and "=1" for the parts on each side of a comma.
	words []string
	// hint names what replaces it, where no words do.
	hint string
}

var webmuxdFlags = []webmuxdFlag{
	{names: "--target", words: []string{"--session", "="}},
	{names: "-H --host", hint: "Run the command on that machine, or call the session's port: POST /api/NAME with the token of its link."},
	{names: "-L --socket-name", hint: "Set PORTHOLE_HOME to keep sessions apart."},
	{names: "--note", hint: "The journal takes no notes; --user names who acts."},

	{commands: "new", names: "-s", words: []string{"--id", "="}},
	{commands: "new", names: "-p", words: []string{"--port", "="}},
	{commands: "new", names: "-v --window-size", words: []string{"--viewport", "="}},
	{commands: "new", names: "--bind", words: []string{"--host", "="}},
	{commands: "new", names: "-d"},
	{commands: "new", names: "-u --url", hint: "Open the page afterwards, with `porthole goto -t ID URL`."},
	{commands: "new", names: "--runtime", hint: "Leave it out: --cdp alone makes the browser a remote one."},
	{commands: "new", names: "--quality --min-quality --format --dsf", hint: "Leave it out: the viewer fits its pictures to the connection."},
	{commands: "install", names: "--mirror", hint: "Set PORTHOLE_BROWSER_MIRROR to that address."},
	{commands: "install", names: "--force", hint: "Delete the folder browsers/ of the cache that `porthole info` names, and run `porthole install`."},

	{commands: "tabs", names: "-F --format", hint: "Use `porthole tabs --json`."},
	{commands: "new-tab", names: "-n --no-switch", hint: "Go back afterwards, with `porthole tabs switch ID`."},
	{commands: "dialog", names: "--dismiss", words: []string{"dismiss"}},
	{commands: "dialog", names: "--accept", words: []string{"accept"}},

	{commands: "click type", names: "--name --label", words: []string{"="}},
	{commands: "click type", names: "--at", words: []string{"--x", "=0", "--y", "=1"}},
	{commands: "click type", names: "--role --nth", hint: "Give the element's text, with --within for its row, or its ref from `porthole find`."},
	{commands: "scroll", names: "--dy", words: []string{"="}},
	{commands: "wait", names: "--text", words: []string{"="}},
	{commands: "wait", names: "--url-contains", words: []string{"--url", "="}},
	{commands: "observe", names: "--shot", words: []string{"--output", "="}},

	{commands: "log", names: "-n", words: []string{"--limit", "="}},
	{commands: "log", names: "--failed", words: []string{"--errors"}},
	{commands: "log", names: "--kind", hint: "Use --filter with a step's name, such as click or open_tab."},
}

// translateFlags puts porthole's spelling in the place of webmuxd's flags. A flag that the command has is never touched.
func translateFlags(root *cobra.Command, args []string) ([]string, error) {
	command, _, err := root.Find(args)
	if err != nil || command.DisableFlagParsing {
		return args, nil //nolint:nilerr // cobra finds the same fault, and tells of it.
	}
	var translated []string
	// named are the words that were a flag's value. They come before the command's other words, as an element does.
	var named []string
	for at := 0; at < len(args); at++ {
		name, value, hasValue := strings.Cut(args[at], "=")
		if name == "--" {
			translated = append(translated, args[at:]...)
			break
		}
		known, takesValue := ownFlag(command, name)
		theirs := slices.IndexFunc(webmuxdFlags, func(f webmuxdFlag) bool { return f.is(command, name) })
		if known || theirs < 0 {
			if translated = append(translated, args[at]); takesValue && !hasValue && at+1 < len(args) {
				at++
				translated = append(translated, args[at])
			}
			continue
		}
		flag := webmuxdFlags[theirs]
		if flag.hint != "" {
			return nil, fault.New(fault.BadRequest, "%s has no flag %s", command.Name(), name).WithHint("%s", flag.hint)
		}
		if flag.takesValue() && !hasValue {
			if at++; at == len(args) {
				return nil, fault.New(fault.BadRequest, "%s needs a value", name)
			}
			value = args[at]
		}
		if slices.Equal(flag.words, []string{"="}) {
			named = append(named, shield+value)
		} else {
			translated = append(translated, flag.with(value)...)
		}
	}
	if len(named) == 0 {
		return translated, nil
	}
	return slices.Insert(translated, slices.Index(translated, command.Name())+1, named...), nil
}

func ownFlag(command *cobra.Command, word string) (known, takesValue bool) {
	flag := command.Flag(strings.TrimPrefix(word, "--"))
	if !strings.HasPrefix(word, "--") {
		if flag = nil; len(word) == 2 && word[0] == '-' {
			if flag = command.Flags().ShorthandLookup(word[1:]); flag == nil {
				flag = command.Root().PersistentFlags().ShorthandLookup(word[1:])
			}
		}
	}
	return flag != nil, flag != nil && flag.NoOptDefVal == ""
}

func (f webmuxdFlag) is(command *cobra.Command, name string) bool {
	return (f.commands == "" || slices.Contains(strings.Fields(f.commands), command.Name())) && slices.Contains(strings.Fields(f.names), name)
}

func (f webmuxdFlag) takesValue() bool {
	return slices.ContainsFunc(f.words, func(word string) bool { return strings.HasPrefix(word, "=") })
}

func (f webmuxdFlag) with(value string) []string {
	first, second, _ := strings.Cut(value, ",")
	parts := map[string]string{"=": value, "=0": first, "=1": second}
	words := slices.Clone(f.words)
	for i, word := range words {
		if part, isValue := parts[word]; isValue {
			words[i] = part
		}
	}
	return words
}
