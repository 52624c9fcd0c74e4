package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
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

func TestBatchWithNoNetworkStopsUnlessTheHostCannotExist(t *testing.T) {
	t.Parallel()
	if err := exec.CommandContext(t.Context(), "unshare", "-rn", "true").Run(); err != nil {
		t.Skip("no network namespace can be made:", err)
	}
	offline := func(url string) ran {
		cmd := command(t, "batch", "--render", "never", "--retries", "0", url)
		cmd.Args, cmd.Env = append([]string{"unshare", "-rn"}, cmd.Args...), append(cmd.Env, "no_proxy=*")
		cmd.Path, cmd.Err = exec.LookPath("unshare")
		return finish(t, cmd)
	}
	got := offline("http://shop.test/")
	if wantText(t, got.stderr, "0 of 1", "could not be resolved"); got.stdout != "" {
		t.Errorf("it wrote %s", got.stdout)
	}
	wantText(t, offline("http://shop.invalid/").stdout, `"ok":false`, "could not be resolved")
}

func TestSlowStartOfTheBrowserIsNotTakenFromThePagesTime(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shellPage) }))
	slow := browserScript(t, fmt.Sprintf(`case "$1" in --version) ;; *) sleep 7;; esac; exec %q "$@"`, browserPath))

	got := run(t, "batch", "--allow-local", "--retries", "0", "--timeout", "6", "--browser", slow, url)

	wantText(t, got.stdout+got.stderr, "Drawn by script")
}
