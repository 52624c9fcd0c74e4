package launch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"example.com/porthole/internal/browser/cdp"
)

// spawn starts the browser. Go cannot hand a child numbered descriptors here, so the connection is a websocket.
func (p *Process) spawn(ctx context.Context, profile string) error {
	if p.options.DebugPort == 0 {
		p.command.Args = append(p.command.Args, "--remote-debugging-port=0")
	}
	if err := p.run(); err != nil {
		return err
	}
	return p.await(ctx, func() bool { return p.connect(ctx, filepath.Join(profile, "DevToolsActivePort")) })
}

// run starts the command in a job that Windows ends with this process.
func (p *Process) run() error {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	// The headless shell is a console program. The flag leaves a browser's own windows alone.
	p.command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if err := p.command.Start(); err != nil {
		return errors.Join(err, windows.CloseHandle(job))
	}
	p.release = func() {
		_ = windows.CloseHandle(job)
		_ = p.command.Process.Kill() // It fails only when the job has ended it already.
	}
	err = confine(job, p.PID())
	go p.reap()
	return err
}

func confine(job windows.Handle, pid int) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	return errors.Join(windows.AssignProcessToJobObject(job, process), windows.CloseHandle(process))
}

// connect reports whether the browser could be reached yet.
func (p *Process) connect(ctx context.Context, portFile string) bool {
	if address := p.debuggingAddress(portFile); address != "" {
		if conn, err := cdp.Dial(ctx, address); err == nil {
			p.Conn = conn
		}
	}
	return p.Conn != nil
}

// debuggingAddress is empty until the browser has chosen a port.
func (p *Process) debuggingAddress(portFile string) string {
	if p.options.DebugPort != 0 {
		return "127.0.0.1:" + strconv.Itoa(p.options.DebugPort)
	}
	content, _ := os.ReadFile(portFile)
	if port, _, complete := strings.Cut(string(content), "\n"); complete {
		return "127.0.0.1:" + strings.TrimSpace(port)
	}
	return ""
}
