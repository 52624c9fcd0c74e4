package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestClientStartsPortholeFromWhatSetupWrote(t *testing.T) {
	home := t.TempDir()
	first := command(t, "setup", "cursor", "--skill", "--", "--allow-local")
	// As after a package manager's install, the command is a link on PATH.
	link := filepath.Join(home, filepath.Base(first.Path))
	if err := os.Symlink(first.Path, link); err != nil {
		t.Fatal(err)
	}
	again := command(t, "setup", "cursor", "--skill")
	for _, cmd := range []*exec.Cmd{first, again} {
		cmd.Args[0], cmd.Env = "porthole", append(cmd.Env, "PATH="+home)
	}
	wantText(t, finish(t, inHome(first, home)).stdout, "created", "Restart cursor")
	if second := finish(t, inHome(again, home)); strings.Count(second.stdout, "unchanged") != 2 {
		t.Errorf("the second run gave %+v", second)
	}
	wantText(t, readFile(t, home, ".cursor", "rules", "porthole.mdc"), "---\nalwaysApply: false\ndescription: ", "porthole map")

	var settings struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	if err := json.Unmarshal([]byte(readFile(t, home, ".cursor", "mcp.json")), &settings); err != nil {
		t.Fatal(err)
	}
	entry := settings.MCPServers["porthole"]
	if entry.Command != link {
		t.Fatalf("the command is %q, want %q", entry.Command, link)
	}
	server := command(t, entry.Args...)
	server.Path = entry.Command
	wantText(t, mustCallTool(t, connectMCP(t, server), "map", map[string]any{"url": serve(t, site{"/": "<h1>Set up</h1>"})}), "# Set up")
}

func TestSetupWritesNothingWhenItPrintsOrIsCalledWrongly(t *testing.T) {
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"codex --print -- --headed", "[mcp_servers.porthole]\ncommand = \"", 0},
		{"vscode --print --skill --json", `"status":"printed"`, 0},
		{"", "Name one of claude-code, claude-desktop, cursor, windsurf, vscode, codex", 2},
		{"emacs", "Name one of", 2},
		{"claude-desktop --skill", "Leave out --skill", 2},
		{"cursor --allow-local", "Put it after --", 2},
		{"cursor --allow-eval", "Put it after --", 2},
		{"cursor -- --allow-locl", "Did you mean --allow-local", 2},
		{"cursor -- --timeout soon", "not a length of time", 2},
		{"cursor -- --transport=http", "Leave out --transport", 2},
		{"cursor -- --tools pagemaps", "there is no tool set", 2},
		{"cursor --config .", "is not a file", 2},
	} {
		home := t.TempDir()
		result := finish(t, inHome(command(t, strings.Fields("setup "+c.args)...), home))
		wantText(t, result.stdout+result.stderr, c.want)
		if left, err := os.ReadDir(home); result.status != c.status || len(left) > 0 || err != nil {
			t.Errorf("setup %s gave %+v and left %v (%v)", c.args, result, left, err)
		}
	}
}
