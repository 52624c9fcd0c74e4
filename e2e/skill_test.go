package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/page/text/tokens"
)

func TestInstalledSkillIsUnderAThousandTokens(t *testing.T) {
	home := t.TempDir()
	finish(t, inHome(command(t, "setup", "claude-code", "--skill"), home))
	skill := readFile(t, home, "skills", "porthole", "SKILL.md")
	t.Logf("the skill costs %d tokens", tokens.Count(readFile(t, "../skills/porthole/SKILL.md")))
	if cost := tokens.Count(skill); cost >= 1000 || !strings.HasPrefix(skill, "---\nname: porthole\ndescription: ") {
		t.Errorf("%d tokens:\n%s", cost, skill)
	}
}

func TestEveryCommandOfTheSkillWorks(t *testing.T) {
	shop := exampleshop.New()
	engine := serve(t, site{"/search": `{"results":[{"title":"Trail shoes","url":"https://shop.example/"}]}`})
	skill := strings.NewReplacer("https://shop.example", serve(t, shop), " work", " skill-work").Replace(readFile(t, "../skills/porthole/SKILL.md"))
	t.Cleanup(func() { run(t, "kill", "-t", "skill-work") })
	porthole, folder := command(t), t.TempDir()

	for line := range strings.Lines(skill) {
		if !strings.HasPrefix(line, "porthole ") {
			continue
		}
		shell := exec.CommandContext(t.Context(), "sh", "-c", line)
		shell.Dir, shell.Env = folder, append(porthole.Environ(), "PATH="+filepath.Dir(porthole.Path)+string(os.PathListSeparator)+os.Getenv("PATH"))
		if !strings.Contains(line, " -t ") {
			shell.Env = append(shell.Env, "PORTHOLE_ALLOW_LOCAL=1", "PORTHOLE_SEARXNG_URL="+engine)
		}
		if result := finish(t, shell); result.status != 0 || result.stdout+result.stderr == "" {
			t.Fatalf("%sgave %+v", line, result)
		}
	}

	want := []exampleshop.Line{
		{Product: "Trail Runner 3", Size: "42", Quantity: 2}, {Product: "Gaiters", Quantity: 1}, {Product: "Trail Runner 3", Size: "41", Quantity: 2},
	}
	if !slices.Equal(shop.Cart(), want) {
		t.Errorf("the shop received %+v", shop.Cart())
	}
	_, others, _ := strings.Cut(skill, "each also a command:")
	others, _, _ = strings.Cut(others, "\n")
	steps := regexp.MustCompile(`\w+`).FindAllString(others, -1)
	if len(steps) == 0 {
		t.Error("the skill names no other steps")
	}
	for _, step := range steps {
		wantText(t, mustRun(t, step, "--help"), "porthole "+step)
	}
}

func TestNoExampleHasARefThatPowerShellWouldDrop(t *testing.T) {
	bare := regexp.MustCompile(`(?m)^\s*porthole [^#\n]* @\d.*`)
	for _, path := range []string{"../skills/porthole/SKILL.md", "../docs/commands.md"} {
		if lines := bare.FindAllString(readFile(t, path), -1); lines != nil {
			t.Errorf("%s: %q", path, lines)
		}
	}
}

func TestStepsCanBePipedWhereAShellStripsTheirQuotes(t *testing.T) {
	t.Parallel()
	wantText(t, run(t, "act", "[{do:click,target:Add", "to", "cart}]").stderr, "PowerShell", "porthole act -")
	piped := command(t, "act", "-", "--allow-local")
	piped.Stdin = strings.NewReader("\ufeff" + `[{"do":"goto","value":"` + serve(t, site{"/": "<title>It opened</title>"}) + "\"}]\r\n")
	wantText(t, mustFinish(t, piped), "It opened")
}
