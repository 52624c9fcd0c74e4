package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/surface/op"
)

func TestStepCommandsReadTheirWords(t *testing.T) {
	commands := op.StepKinds()
	for line, want := range map[string]string{
		"click 12":        `{"do":"click","target":"12"}`,
		"type Email a@b":  `{"do":"type","target":"Email","value":"a@b"}`,
		"select Days a b": `{"do":"select","target":"Days","values":["a","b"]}`,
		"press Enter":     `{"do":"press","value":"Enter"}`,
		"press @3 Enter":  `{"do":"press","target":"@3","value":"Enter"}`,
		"scroll 300":      `{"do":"scroll","value":"300"}`,
		"scroll -300":     `{"do":"scroll","value":"-300"}`,
		"type Low -1.5":   `{"do":"type","target":"Low","value":"-1.5"}`,
		"scroll Footer":   `{"do":"scroll","target":"Footer"}`,
		"drag @1 Done":    `{"do":"drag","target":"@1","to":"Done"}`,
		"dialog accept A": `{"do":"dialog","value":"accept","text":"A"}`,
		"wait Ready":      `{"do":"wait","value":"Ready"}`,
		"type hello":      `{"do":"type","value":"hello"}`,
		"type @3":         "",
		"click Add it":    "",
		"back 2":          "",
	} {
		words := shieldNegatives((&app{}).rootCommand(), strings.Fields(line))
		step, got := porthole.Step{Do: words[0]}, []byte(nil)
		if stepCommand(commands[slices.IndexFunc(commands, func(c op.StepKind) bool { return c.Name == step.Do })]).fill(&step, words[1:]) {
			got, _ = json.Marshal(step)
		}
		if string(got) != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestOnlyAStepsOwnNegativeNumbersAreKeptFromTheFlagParser(t *testing.T) {
	got := shieldNegatives((&app{}).rootCommand(), strings.Fields("scroll -t work --x -5 --json -300"))
	if want := "scroll -t work --x -5 --json " + shield + "-300"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
