package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

func browserScript(t *testing.T, lines string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "browser")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+lines+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBrowserThatHangsAtItsStartIsNoFailureOfThePage(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shellPage) }))

	got := run(t, "batch", "--allow-local", "--retries", "0", "--timeout", "2", "--browser", browserScript(t, "exec sleep 300"), url)

	if wantText(t, got.stderr, "0 of 1", "it hung"); got.stdout != "" {
		t.Errorf("it wrote %s", got.stdout)
	}
}

func TestSlowStartOfTheBrowserIsNotTakenFromThePagesTime(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shellPage) }))
	slow := browserScript(t, fmt.Sprintf(`case "$1" in --version) ;; *) sleep 7;; esac; exec %q "$@"`, browserPath))

	got := run(t, "batch", "--allow-local", "--retries", "0", "--timeout", "6", "--browser", slow, url)

	wantText(t, got.stdout+got.stderr, "Drawn by script")
}
