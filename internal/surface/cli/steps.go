package cli

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// stepCommand is one kind of step as a command of its own.
type stepCommand struct {
	do, summary string
	// usage names the command's words. One in brackets may be left out, and the last may repeat.
	usage   string
	example string
	// flags are the step's keys that have no word.
	flags []string
}

func allStepCommands() []stepCommand {
	return []stepCommand{
		{"goto", "Open a URL", "URL", "https://example.com", nil},
		{"click", "Click an element", "ELEMENT", "Delete --within Bob", nil},
		{"double_click", "Click an element twice", "ELEMENT", "@12", nil},
		{"right_click", "Open an element's context menu", "ELEMENT", "@12", nil},
		{"hover", "Rest the pointer on an element", "ELEMENT", "Products", nil},
		{"check", "Turn a checkbox, radio or switch on", "ELEMENT", `"Remember me"`, nil},
		{"uncheck", "Turn a checkbox or switch off", "ELEMENT", `"Remember me"`, nil},
		{"type", "Replace a field's text", "ELEMENT VALUE", "Email a@example.com", nil},
		{"select", "Choose from a list or dropdown", "ELEMENT OPTION...", "Country France", nil},
		{"press", "Press a key or chord", "[ELEMENT] KEY", "Enter", nil},
		{"scroll", "Scroll a pane, or bring an element into view", "[ELEMENT] [DIRECTION]", "down", nil},
		{"drag", "Drag an element to a ref, a text or x,y", "ELEMENT TO", "@12 Done", nil},
		{"upload", "Give files to a field or its button", "ELEMENT PATH...", "Photo photo.png", nil},
		{"dialog", "Accept or dismiss the page's question", "ANSWER [TEXT]", "accept", []string{"text"}},
		{"wait", "Wait for text, an element or an address", "[ELEMENT] [VALUE]", `"Order placed"`, []string{"url", "gone"}},
		{"back", "Go to the previous page", "", "", nil},
		{"forward", "Go to the next page", "", "", nil},
		{"reload", "Load the page again", "", "", nil},
		{"pdf", "Print the page to a file", "PATH", "page.pdf", nil},
		{"eval", "Run JavaScript and print its result", "[ELEMENT] SCRIPT", "document.title", nil},
	}
}

// waitMargin lets a call outlast its wait, so that it can still say what the page shows.
const waitMargin = 10 * time.Second

func (a *app) stepCommands() []*cobra.Command {
	var commands []*cobra.Command
	for _, step := range allStepCommands() {
		commands = append(commands, a.stepCommand(step))
	}
	return commands
}

func (a *app) stepCommand(kind stepCommand) *cobra.Command {
	request := &porthole.ActRequest{Steps: []porthole.Step{{Do: kind.do}}}
	step := &request.Steps[0]
	name := strings.ReplaceAll(kind.do, "_", "-")
	example := strings.TrimSpace("porthole " + name + " -t work " + kind.example)
	command := &cobra.Command{
		Use: strings.TrimSpace(name + " " + kind.usage), Short: kind.summary, Example: examples([]string{example}), GroupID: groupSteps,
		RunE: func(command *cobra.Command, words []string) error {
			if !kind.fill(step, words) {
				return fault.New(fault.BadRequest, "the usage is: %s", command.Use).WithHint("For example: %s", example)
			}
			// There is one --timeout, which here is the wait's.
			if flag := command.Flag("timeout"); kind.do == "wait" && flag != nil && flag.Changed {
				step.Timeout = a.options.Timeout.Seconds()
				a.options.Timeout += waitMargin
			}
			return a.run(command, op.Named("act"), reflect.ValueOf(request).Elem())
		},
	}
	if strings.Contains(kind.usage, "ELEMENT") {
		command.Long = kind.summary + ". ELEMENT is a ref, such as @12, or visible text."
	}
	if name != kind.do {
		command.Aliases = []string{kind.do}
	}
	bindFlags(command.Flags(), reflect.ValueOf(request).Elem(), "steps")
	bindFlags(command.Flags(), reflect.ValueOf(step).Elem(), kind.keysWithoutFlag()...)
	return command
}

func (s stepCommand) keysWithoutFlag() []string {
	flags := s.flags
	if strings.Contains(s.usage, "ELEMENT") {
		flags = append([]string{"within", "css", "x", "y"}, flags...)
	}
	var keys []string
	for _, argument := range op.Arguments(reflect.TypeFor[porthole.Step]()) {
		if !slices.Contains(flags, argument.Name) {
			keys = append(keys, argument.Name)
		}
	}
	return keys
}

// fill puts the command's words into the step, and reports whether they fit its usage.
func (s stepCommand) fill(step *porthole.Step, words []string) bool {
	slots := strings.Fields(s.usage)
	if len(slots) > 0 && strings.Contains(slots[0], "ELEMENT") && (step.CSS != "" || step.X != nil || slots[0] != "ELEMENT" && !s.startsWithElement(words)) {
		slots = slots[1:]
	}
	for _, slot := range slots {
		if len(words) == 0 {
			return strings.HasPrefix(slot, "[")
		}
		word := strings.TrimPrefix(words[0], shield)
		switch slot = strings.Trim(slot, "[]"); {
		case strings.HasSuffix(slot, "...") && len(words) > 1:
			for _, value := range words {
				step.Values = append(step.Values, strings.TrimPrefix(value, shield))
			}
			return true
		case slot == "ELEMENT":
			step.Target = word // A step reads "@12" there as a ref.
		case slot == "TO":
			step.To = word
		case slot == "TEXT":
			step.Text = &word
		default:
			step.Value = word
		}
		words = words[1:]
	}
	return len(words) == 0
}

// startsWithElement tells, where the element may be left out, whether the first word is one.
func (s stepCommand) startsWithElement(words []string) bool {
	if len(words) != 1 {
		return len(words) > 1
	}
	isDirection := slices.Contains([]string{"down", "up", "left", "right", "top", "bottom"}, words[0]) || strings.Trim(words[0], shield+"+-0123456789") == ""
	return s.do == "scroll" && !isDirection || s.do == "wait" && strings.HasPrefix(words[0], "@")
}

// shield hides a word's minus sign from the flag parser. No real argument can hold it.
const shield = "\x00"

// shieldNegatives keeps a step's negative numbers, as in `scroll -300`, from being read as flags.
func shieldNegatives(root *cobra.Command, args []string) []string {
	command, _, err := root.Find(args)
	if err != nil || command.GroupID != groupSteps {
		return args
	}
	shielded := slices.Clone(args)
	for i := 1; i < len(args); i++ {
		flag := command.Flag(strings.TrimPrefix(args[i-1], "--"))
		isFlagValue := strings.HasPrefix(args[i-1], "--") && flag != nil && flag.NoOptDefVal == ""
		if len(args[i]) > 1 && args[i][0] == '-' && strings.Contains("0123456789.", args[i][1:2]) && !isFlagValue {
			shielded[i] = shield + args[i]
		}
	}
	return shielded
}
