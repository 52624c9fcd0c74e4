// Package sandbox tells when a failure comes from a sandbox around porthole itself, such as the one in which
// a coding agent runs its commands, and says what to allow.
package sandbox

import (
	"errors"
	"io/fs"
	"net"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"

	"example.com/porthole/internal/fault"
)

// Reason is that of an error which a sandbox certainly caused.
const Reason = "sandbox"

// Advice says what to allow.
const Advice = "porthole needs the network, loopback and Unix sockets, a browser process, and to write in its data folder. " +
	"Run it outside the sandbox (Codex: ask for escalated permissions; Claude Code: list it in sandbox.excludedCommands), " +
	"or as an MCP server, which clients start outside it: see `porthole setup`."

// variables are set for the commands that Codex, Claude Code and Cursor confine.
var variables = []string{"CODEX_SANDBOX", "CODEX_SANDBOX_NETWORK_DISABLED", "SANDBOX_RUNTIME", "CURSOR_SANDBOX"}

// Denied reports whether the system forbade what a socket was asked to do.
func Denied(err error) bool {
	const windowsDenied = syscall.Errno(10013)
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, windowsDenied)
}

// Refusal is the error for a socket that was Denied. attempt completes "porthole may not".
func Refusal(attempt string, cause error) error {
	if errno, ok := errors.AsType[syscall.Errno](cause); ok {
		cause = errno
	}
	return fault.New(fault.Forbidden, "porthole runs in a sandbox and may not %s (%w)", attempt, cause).
		WithHint("%s", Advice).WithDetails(fault.Details{Reason: Reason})
}

// Suspect adds the advice to a failure that a sandbox can cause, if there are signs of one.
func Suspect(failure *fault.Error) *fault.Error {
	if !present() {
		return failure
	}
	return failure.WithHint("%s This command runs in a sandbox, which may be the cause: %s", failure.Hint, Advice).WithRetryable(false)
}

// SuspectOffline is Suspect for a failure to reach another machine. Some sandboxes show only in having no network.
func SuspectOffline(failure *fault.Error) *fault.Error {
	if present() || !onlyLoopback() {
		return Suspect(failure)
	}
	return failure.WithHint("%s This process has no network but loopback. If a sandbox is the cause, allow it the network, or run porthole outside it.", failure.Hint)
}

// SuspectReadOnly is Suspect for a read-only file system, which may be the only sign of a sandbox.
func SuspectReadOnly(failure *fault.Error) *fault.Error {
	if present() {
		return Suspect(failure)
	}
	return failure.WithHint("%s If a sandbox made it read-only, allow that folder, or run porthole outside the sandbox.", failure.Hint)
}

func present() bool {
	return slices.ContainsFunc(variables, func(name string) bool { return os.Getenv(name) != "" }) || EndsProcesses() || socketsDenied()
}

// EndsProcesses reports whether a sandbox will end all that this command starts, when the command ends.
// Codex sets no variable on Linux once it allows the network, but it is still the first process that a command sees.
func EndsProcesses() bool {
	first, _ := os.ReadFile("/proc/1/cmdline")
	return isSandboxInit(string(first))
}

// isSandboxInit takes a command line whose words end in NUL. A Flatpak's bwrap lasts as long as its application, and does not count.
func isSandboxInit(commandLine string) bool {
	words := strings.Split(commandLine, "\x00")
	program := path.Base(words[0])
	return program == "codex-linux-sandbox" || program == "bwrap" && slices.Contains(words, "--die-with-parent")
}

var socketsDenied = sync.OnceValue(func() bool {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err == nil {
		listener.Close()
	}
	return Denied(err)
})

func onlyLoopback() bool {
	devices, err := net.Interfaces()
	return err == nil && !slices.ContainsFunc(devices, func(device net.Interface) bool {
		return device.Flags&net.FlagUp != 0 && device.Flags&net.FlagLoopback == 0
	})
}
