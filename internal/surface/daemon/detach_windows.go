package daemon

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives the process a console of its own that has no window. With none at all, each console program
// that it starts, such as the headless shell, would open one.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP}
}
