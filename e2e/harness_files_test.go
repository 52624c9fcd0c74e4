package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// writeFile returns the path of a new file in a folder of its own.
func writeFile[Content string | []byte](t *testing.T, name string, content Content) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, elem ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(elem...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// inHome makes a command take a scratch folder for every place where a client keeps settings.
func inHome(cmd *exec.Cmd, home string) *exec.Cmd {
	for _, variable := range []string{"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "VSCODE_PORTABLE"} {
		cmd.Env = append(cmd.Env, variable+"="+home)
	}
	cmd.Dir = home
	return cmd
}
