package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/porthole/internal/home"
)

func TestRecordThatCannotBeReadHidesNoOtherSession(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(home.Variable, folder)
	for id, record := range map[string]string{
		"broken": `{"version":1,`,
		"newer":  `{"version":2,"pid":"of another type"}`,
		"work":   `{"version":1,"id":"work","pid":7,"port":7900,"started":"2026-01-02T03:04:05Z","socket":"gone"}`,
	} {
		if err := home.WriteFile(filepath.Join(folder, "sessions", id, "session.json"), []byte(record)); err != nil {
			t.Fatal(err)
		}
	}
	var listed, told strings.Builder
	root := Commands()
	root.SetOut(&listed)
	root.SetErr(&told)
	root.SetArgs([]string{"ls"})

	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}

	const rows = "broken unreadable - - - newer unreadable - - - work dead 7900 7"
	if !strings.Contains(strings.Join(strings.Fields(listed.String()), " "), rows) {
		t.Errorf("ls printed:\n%s", &listed)
	}
	if !strings.Contains(told.String(), "session broken cannot be read") || !strings.Contains(told.String(), "written by a newer porthole") {
		t.Errorf("ls said: %s", &told)
	}
}
