//go:build !windows

package janitor

import (
	_ "embed"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"time"
)

//go:embed janitor.sh
var script string

// Start has folder removed if this process ends before it calls stop. pid, unless 0, is a process that writes
// there: it gets grace to end, and then the group that it leads is killed. Without a shell, nothing is done.
func Start(folder string, pid int, grace time.Duration) (stop func()) {
	janitor := exec.Command("/bin/sh", "-c", script, "porthole-janitor", strconv.Itoa(pid), folder, strconv.Itoa(int(grace.Seconds())))
	janitor.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := janitor.StdinPipe(); err != nil || janitor.Start() != nil {
		return func() {}
	}
	return sync.OnceFunc(func() {
		_ = janitor.Process.Kill()
		_ = janitor.Wait() // It reports the signal just sent.
	})
}
