//go:build !windows

package janitor

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

func TestFolderGoesWhenItsOwnerIsKilled(t *testing.T) {
	const variable = "JANITOR_TEST_FOLDER"
	if folder := os.Getenv(variable); folder != "" {
		defer Start(folder, 0, 0)()
		t.Fatal(syscall.Kill(os.Getpid(), syscall.SIGKILL))
	}
	folder := t.TempDir()
	owner := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	owner.Env = append(os.Environ(), variable+"="+folder)
	if err := owner.Run(); err == nil {
		t.Fatal("the owner was not killed")
	}
	deadline := time.After(time.Minute)
	for _, err := os.Stat(folder); err == nil; _, err = os.Stat(folder) {
		select {
		case <-deadline:
			t.Fatal("the folder is still there")
		case <-time.After(10 * time.Millisecond):
		}
	}
}
