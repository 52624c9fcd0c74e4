package home

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
)

func TestEverythingIsUnderPortholeHomeWhenSet(t *testing.T) {
	root := t.TempDir()
	t.Setenv(Variable, root)
	for _, area := range []Area{Data, Cache} {
		dir, err := MakeDir(area, "a", "b")
		if err != nil || dir != filepath.Join(root, "a", "b") {
			t.Errorf("MakeDir = %q, %v", dir, err)
		}
	}
}

func TestPlatformFoldersAreUsedOtherwise(t *testing.T) {
	root := t.TempDir()
	for name, value := range map[string]string{Variable: "", "XDG_DATA_HOME": "", "XDG_CACHE_HOME": "", "HOME": root, "LocalAppData": root} {
		t.Setenv(name, value)
	}
	for _, area := range []Area{Data, Cache} {
		if dir, err := Path(area); err != nil || !strings.HasPrefix(dir, root) || filepath.Base(dir) != "porthole" {
			t.Errorf("Path = %q, %v", dir, err)
		}
	}
}

func TestWriteFileReplacesPrivatelyAndClearsWhatAKilledWriterLeft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "state.json")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	left, longAgo := filepath.Join(filepath.Dir(path), tempPrefix+"1"), time.Now().Add(-2*abandonedAfter)
	if err := os.WriteFile(left, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(left, longAgo, longAgo); err != nil {
		t.Fatal(err)
	}
	swept.Clear() // as in the next process
	if err := WriteFile(path, []byte("new")); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if string(data) != "new" || len(entries) != 1 {
		t.Errorf("content %q among %v", data, entries)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
}

func TestFailedWriteSaysHowToMendItAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	occupied := filepath.Join(dir, "folder")
	if err := os.MkdirAll(filepath.Join(occupied, "child"), 0o700); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(occupied, []byte("x"))
	if !fault.Is(err, fault.StorageFailed) || !strings.Contains(err.Error(), Variable) {
		t.Errorf("error %v", err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}
