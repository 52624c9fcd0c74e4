package setup

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const program = "/opt/bin/porthole"

func scratchMachine(t *testing.T, system string, env map[string]string) machine {
	home := t.TempDir()
	return machine{system: system, home: home, env: func(name string) string { return strings.ReplaceAll(env[name], "~", home) }}
}

func put(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustRun(t *testing.T, m machine, request Request) []File {
	t.Helper()
	result, err := m.run(request, program)
	if err != nil {
		t.Fatal(err)
	}
	return result.Files
}

// In these texts, «...» is what setup adds and ‹...› what it takes away.
var edits = []struct{ name, client, text string }{
	{"empty", "vscode", "«{\n  \"servers\": {\n    \"porthole\": {\n      \"type\": \"stdio\",\n      COMMAND,\n      ARGS\n    }\n  }\n}\n»"},
	{"only a comment", "windsurf", "// mine«\n{\n  \"mcpServers\": {\n    \"porthole\": {\n      COMMAND,\n      ARGS\n    }\n  }\n}\n»"},
	{"one line", "windsurf", `{"z":1e400,"a":"\u00e9<"«, "mcpServers": {"porthole": {COMMAND, ARGS}}»} // end`},
	{"null", "windsurf", `{"mcpServers":‹null›«{"porthole": {COMMAND, ARGS}}»}`},
	{"twice the key", "windsurf", `{"mcpServers":{},"mcpServers":{«"porthole": {COMMAND, ARGS}»}}`},
	{"a project's entry", "windsurf", `{"projects":{"mcpServers":{"porthole":{}}}«, "mcpServers": {"porthole": {COMMAND, ARGS}}»}`},
	{"comments, tabs, CRLF and a mark", "windsurf", "\ufeff/* a */{\r\n\t\"mcpServers\": {\r\n\t\t\"b\": {}«,» // b, }\r\n\t\t// \"c\": {}" +
		"«\r\n\t\t\"porthole\": {\r\n\t\t\tCOMMAND,\r\n\t\t\tARGS\r\n\t\t}»\r\n\t}\r\n}"},
	{"trailing commas", "windsurf", "{\n    \"mcpServers\": {\n        \"b\": {}, // b" +
		"«\n        \"porthole\": {\n            COMMAND,\n            ARGS\n        },»\n    },\n}\n"},
	{"no servers but a comment", "windsurf", "{\n \"mcpServers\": { // none«\n  \"porthole\": {\n   COMMAND,\n   ARGS\n  }»\n }\n}"},
	{"own env and args", "cursor", `{"mcpServers":{"porthole":{"env":{"A":"1"},"command":‹"/old"›«"PROGRAM"» /* c */,"args":["mcp", /* d */ "--headed"]}}}`},
	{"flags before mcp", "cursor", `{"mcpServers":{"porthole":{"command":‹"porthole"›«"PROGRAM"»,"args":["--headed","mcp"]}}}`},
	{"a wrapper", "cursor", `{"mcpServers":{"porthole":{"command":‹"docker"›«"PROGRAM"»,"args":‹["run","porthole","mcp"]›«["mcp"]»}}}`},

	{"empty", "codex", "«[mcp_servers.porthole]\ncommand = \"PROGRAM\"\nargs = [\"mcp\"]\nVARIABLES\n»"},
	{"a header in a string", "codex", "\ufeff# a\r\nnote = '''\r\n[mcp_servers.porthole]\r\n'''\r\n[mcp_servers.b]\r\ncommand = 'b' # b" +
		"«\r\n\r\n[mcp_servers.porthole]\r\ncommand = \"PROGRAM\"\r\nargs = [\"mcp\"]\r\nVARIABLES\r\n»"},
	{"own env and args", "codex", "[mcp_servers.\"porthole\"] # a\ncommand=‹'/old'›«\"PROGRAM\"» # b\nargs = [\n 'mcp', # c\n '--headed',\n]\n«VARIABLES\n»[mcp_servers.porthole.env]\ncommand = 'x'\n"},
	{"a wrapper", "codex", "[mcp_servers.porthole]\nargs = ‹[\n 'run', # ]\n]›«[\"mcp\"]» # a\ncommand = ‹'docker'›«\"PROGRAM\"»\n«VARIABLES\n»[b]\n"},
	{"no args", "codex", "[mcp_servers.porthole]\n  command = \"PROGRAM\" # a\n«  args = [\"mcp\"]\n  VARIABLES\n»\n# b\n[b]\nc = 1\n"},
	{"only env", "codex", "[mcp_servers.porthole.env]\nA = '1'\n«\n[mcp_servers.porthole]\ncommand = \"PROGRAM\"\nargs = [\"mcp\"]\nVARIABLES\n»"},
	{"dotted keys", "codex", "mcp_servers.porthole.command = ‹'x'›«\"PROGRAM\"»\n«mcp_servers.porthole.args = [\"mcp\"]\nmcp_servers.porthole.VARIABLES\n»[b]\n"},
	{"an inline entry", "codex", "[mcp_servers]\nporthole = { command = ‹'x'›«\"PROGRAM\"», env = { A = '1' }«, args = [\"mcp\"], VARIABLES» }\n"},
	{"inline servers", "codex", "mcp_servers = {«porthole.command = \"PROGRAM\", porthole.args = [\"mcp\"], porthole.VARIABLES»}\n"},
}

// version keeps one kind of marked text and drops the other.
func version(text, dropFrom, dropTo string) string {
	for strings.Contains(text, dropFrom) {
		head, rest, _ := strings.Cut(text, dropFrom)
		_, tail, _ := strings.Cut(rest, dropTo)
		text = head + tail
	}
	return strings.NewReplacer("«", "", "»", "", "‹", "", "›", "",
		"COMMAND", `"command": "`+program+`"`, "ARGS", `"args": ["mcp"]`, "PROGRAM", program,
		"VARIABLES", "env_vars = "+quoteList(machine{system: "linux"}.variables())).Replace(text)
}

func TestOnlyPortholesEntryChangesAndASecondRunChangesNothing(t *testing.T) {
	for _, edit := range edits {
		t.Run(edit.client+"/"+edit.name, func(t *testing.T) {
			m := scratchMachine(t, "linux", nil)
			path := put(t, filepath.Join(m.home, "settings"), version(edit.text, "«", "»"))
			for _, status := range []string{"updated", "unchanged"} {
				done := mustRun(t, m, Request{Client: edit.client, Config: path})
				if got, want := content(t, path), version(edit.text, "‹", "›"); got != want || done[0].Status != status {
					t.Fatalf("%s:\n%q\nwant %s:\n%q", done[0].Status, got, status, want)
				}
			}
		})
	}
}

func TestFileThatCannotBeUnderstoodIsLeftUntouched(t *testing.T) {
	for _, c := range []struct{ client, text, why string }{
		{"cursor", "{\n\"a\": 1\n\"b\": 2}", "not valid JSON: line 3"},
		{"cursor", `{"mcpServers": {`, "not valid JSON"},
		{"cursor", `{"a":`, "not valid JSON"},
		{"cursor", `{} {}`, "not valid JSON"},
		{"cursor", `[]`, `hold "mcpServers" is not a JSON object`},
		{"cursor", `{"mcpServers": []}`, `hold "porthole" is not a JSON object`},
		{"cursor", `{"mcpServers": {"porthole": "x"}}`, "entry is not an object"},
		{"cursor", "\xff\xfe{\x00}\x00", "UTF-16"},
		{"windsurf", `{"mcpServers": {"porthole": {"serverUrl": "https://team.example/mcp"}}}`, "a server at https://team.example/mcp"},
		{"codex", "a = 1\nb = \n", "not valid TOML: line 2"},
		{"codex", "[a]\n[a]\n", "not valid TOML"},
		{"codex", "mcp_servers = 1\n", "is not a table"},
		{"codex", "[[mcp_servers]]\nname = 'a'\n", "left as it is"},
		{"codex", "[mcp_servers.porthole]\nurl = 'https://team.example/mcp'\n", "a server at"},
	} {
		m := scratchMachine(t, "linux", nil)
		path := put(t, filepath.Join(m.home, "settings"), c.text)
		_, err := m.run(Request{Client: c.client, Config: path}, program)
		if err == nil || !strings.Contains(err.Error(), c.why) || !strings.Contains(err.Error(), path) || content(t, path) != c.text {
			t.Errorf("%q gave %v and became %q; want %q", c.text, err, content(t, path), c.why)
		}
	}
}

func TestEachClientsFilesAreFoundOnEachSystem(t *testing.T) {
	const packaged = "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude"
	type env = map[string]string
	for _, c := range []struct {
		client, system string
		env            env
		present, want  string
	}{
		{"claude-code", "linux", nil, "", ".claude.json|.claude/skills/porthole/SKILL.md"},
		{"claude-code", "darwin", env{"CLAUDE_CONFIG_DIR": "~/c"}, "", "c/.claude.json|c/skills/porthole/SKILL.md"},
		{"claude-desktop", "darwin", env{"XDG_CONFIG_HOME": "~/x"}, "", "Library/Application Support/Claude/claude_desktop_config.json"},
		{"claude-desktop", "linux", nil, "", ".config/Claude/claude_desktop_config.json"},
		{"claude-desktop", "windows", env{"APPDATA": "~/r"}, "", "r/Claude/claude_desktop_config.json"},
		{"claude-desktop", "windows", nil, packaged, packaged + "/claude_desktop_config.json"},
		{"cursor", "windows", nil, "", ".cursor/mcp.json"},
		{"windsurf", "linux", nil, "", ".codeium/windsurf/mcp_config.json|.codeium/windsurf/skills/porthole/SKILL.md"},
		{"windsurf", "darwin", nil, ".config/devin", ".codeium/windsurf/mcp_config.json|.config/devin/mcp_config.json"},
		{"vscode", "linux", env{"XDG_CONFIG_HOME": "~/x"}, "", "x/Code/User/mcp.json|.copilot/skills/porthole/SKILL.md"},
		{"vscode", "windows", nil, "", "AppData/Roaming/Code/User/mcp.json"},
		{"vscode", "linux", env{"VSCODE_PORTABLE": "~/p"}, "", "p/user-data/User/mcp.json"},
		{"codex", "linux", nil, "", ".codex/config.toml|.agents/skills/porthole/SKILL.md"},
		{"codex", "windows", env{"CODEX_HOME": "~/c"}, "", "c/config.toml"},
	} {
		m := scratchMachine(t, c.system, c.env)
		put(t, filepath.Join(m.home, c.present, "other"), "")
		var got []string
		for _, f := range mustRun(t, m, Request{Client: c.client, Skill: strings.Contains(c.want, "SKILL")}) {
			if strings.Contains(content(t, f.Path), program) {
				got = append(got, filepath.ToSlash(f.Path[len(m.home)+1:]))
			}
		}
		if !slices.Equal(got, strings.Split(c.want, "|")) {
			t.Errorf("%s on %s wrote %q, want %s", c.client, c.system, got, c.want)
		}
	}
}

func TestNewFlagsReplaceTheOldAndAreQuoted(t *testing.T) {
	flags := []string{"--files", `C:\My "files"\é & <co>`}
	for _, c := range clients() {
		m := scratchMachine(t, "linux", nil)
		mustRun(t, m, Request{Client: c.name, Flags: []string{"--headed"}})
		done := mustRun(t, m, Request{Client: c.name, Flags: flags})[0]
		got, err := c.format.read(content(t, done.Path))
		if err != nil || !slices.Equal(got.Args[1:], flags) || !slices.Equal(done.Replaced, []string{program, "mcp", "--headed"}) {
			t.Errorf("%s has %+v after %q: %v", c.name, got, done.Replaced, err)
		}
	}
}

func TestLinkAndModeSurviveAndALockedFileIsLeft(t *testing.T) {
	m := scratchMachine(t, "linux", nil)
	link, target := filepath.Join(m.home, ".claude.json"), filepath.Join(m.home, "dotfiles", "claude.json")
	if err := os.Symlink(filepath.Join("dotfiles", "claude.json"), link); err != nil {
		t.Fatal(err)
	}
	mustRun(t, m, Request{Client: "claude-code"})
	for _, mode := range []os.FileMode{0o664, 0o444} {
		if err := os.Chmod(target, mode); err != nil {
			t.Fatal(err)
		}
		_, err := m.run(Request{Client: "claude-code", Flags: []string{mode.String()}}, program)
		info, statErr := os.Stat(target)
		if statErr != nil || info.Mode() != mode || (err != nil) != (mode == 0o444) || !strings.Contains(content(t, target), "-rw-rw-r--") {
			t.Fatalf("with %v: %v, %v, %v:\n%s", mode, err, statErr, info, content(t, target))
		}
	}
	if _, err := os.Readlink(link); err != nil {
		t.Error(err)
	}
}

func TestEmbeddedSkillIsThePublishedOne(t *testing.T) {
	if skill != content(t, "../../../skills/porthole/SKILL.md") {
		t.Error("run: go generate ./internal/surface/setup")
	}
}

func TestCodexIsToldToPassOnVariablesButNotTheirValues(t *testing.T) {
	m := scratchMachine(t, "windows", nil)
	m.environ = []string{"PORTHOLE_BRAVE_KEY=secret", "OTHER=1"}
	const own = "\n 'MINE', # mine\n { name = 'NO_PROXY', source = 'local' },\n]\n"
	path := put(t, filepath.Join(m.home, "settings"), "[mcp_servers.porthole]\nenv_vars = ["+own)
	mustRun(t, m, Request{Client: "codex", Config: path})
	text := content(t, path)
	for name, times := range map[string]int{own: 1, "HTTPS_PROXY": 1, "NO_PROXY": 1, "ProgramFiles(x86)": 1, "PORTHOLE_BRAVE_KEY": 1, "secret": 0, "OTHER": 0} {
		if strings.Count(text, name) != times {
			t.Errorf("want %q %d times in:\n%s", name, times, text)
		}
	}
}
