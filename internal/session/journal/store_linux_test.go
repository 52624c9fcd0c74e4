package journal

import (
	"strings"
	"syscall"
	"testing"
)

func TestFullDiskLosesNoEntryAndIsReported(t *testing.T) {
	folder := t.TempDir()
	j := open(t, folder)
	j.Append(click("first"))
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	// The limit cuts the next line short, as a disk that fills up does.
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 200, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	j.Append(click("second"))
	live := j.Report(Query{})
	stored, err := Recall(folder, Query{})
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err != nil || len(stored.Entries) != 1 || len(stored.Notes) > 0 || len(live.Entries) != 2 || !strings.Contains(live.Text, "only in memory") {
		t.Fatalf("with the disk full: %v\n%+v\n%s", err, stored, live.Text)
	}

	j.Append(click("third"))

	if after := recall(t, folder); len(after.Entries) != 3 {
		t.Errorf("with room again:\n%s", after.Text)
	}
}
