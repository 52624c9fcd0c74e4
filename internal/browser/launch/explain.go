package launch

import (
	"errors"
	"net"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
)

// tailBytes is how much of the browser's output is kept to explain a failed start.
const tailBytes = 8 << 10

// The Reasons of a no_browser error from a browser that is installed.
const (
	reasonOwnSandbox = "browser_sandbox"
	reasonPolicy     = "policy"
)

// PolicyHint is for a browser that its administrator does not let be driven.
const PolicyHint = "The browser's page chrome://policy shows what its administrator has set. Ask them to allow it, or name a browser that you may automate " +
	"with --browser; `porthole install --browser headless-shell` downloads one."

const (
	namespacesHint = "Its sandbox needs user namespaces. In Docker, add `--security-opt seccomp=seccomp.json`, the profile that comes with porthole; " +
		"on Ubuntu, allow them in an AppArmor profile (see docs/docker.md), or install Chrome or Edge, which have one. Or pass --no-sandbox, if you trust the pages."
	profileHint      = "Close the browser that uses this profile, or name another profile."
	outerSandboxHint = "A sandbox around porthole keeps the browser from starting. " + sandbox.Advice
)

// symptoms map what a browser prints as it fails to start to what mends it. The first that is found counts.
var symptoms = []struct {
	// output is a regular expression.
	output       string
	code         fault.Code
	reason, hint string
}{
	{`error while loading shared libraries`, fault.NoBrowser, "", "Run `porthole install --with-deps` to add the libraries that it needs."},
	{`disallowed by the system admin`, fault.NoBrowser, reasonPolicy, PolicyHint},
	{`(sandbox_host_linux|process_singleton_posix).*not permitted|bootstrap_check_in.*Permission denied`, fault.NoBrowser, sandbox.Reason, outerSandboxHint},
	{`ProcessSingleton|profile appears to be in use`, fault.ProfileInUse, "", profileHint},
	{`Missing X server`, fault.NoBrowser, "", "There is no display: leave out --headed."},
	// A browser that fails for another reason may warn of its sandbox too.
	{`No usable sandbox|SUID sandbox|without --no-sandbox|Failed to move to new namespace|FATAL.*(sandbox|zygote_host)`, fault.NoBrowser, reasonOwnSandbox, namespacesHint},
}

func check(options Options) error {
	if options.Headed && options.Shell {
		return fault.New(fault.NoBrowser, "the headless shell cannot show a window").
			WithHint("Name a full browser with --browser, or leave out --headed.")
	}
	if options.DebugPort == 0 {
		return nil
	}
	// Chromium would run on without the port, and only say so in its log.
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(options.DebugPort)))
	if err != nil {
		return fault.New(fault.PortInUse, "debugging port %d cannot be used: %w", options.DebugPort, err).WithHint("Choose another port.")
	}
	return listener.Close()
}

// Explain ends a browser that failed as it started, and says why: from its output if it can, else from cause.
func (p *Process) Explain(cause error) error {
	_ = p.Close() // Its last words are read by then. Close gives the same error to its next caller.
	if known := p.knownFailure(); known != nil {
		return known
	}
	// A stack trace follows the line that says why the browser gave up.
	lines := strings.Split(strings.TrimSpace(p.output.String()), "\n")
	why := lines[len(lines)-1]
	if at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "FATAL") }); at >= 0 {
		why = lines[at]
	} else if errors.Is(cause, cdp.ErrFrozen) {
		why = strings.TrimSuffix("it hung without answering, and was ended: "+why, ": ")
	} else if why == "" && fault.Is(cause, fault.BrowserGone) {
		why = "it exited without a word"
	} else if why == "" || cdp.Refused(cause) {
		why = cause.Error()
	}
	return sandbox.Suspect(p.notStarted(fault.NoBrowser, why).WithHint("Run `porthole info` to see what is missing, or name another browser with --browser."))
}

// Forbidden is the error of a browser that runs, but is set up so that it cannot be used.
func (p *Process) Forbidden(why, hint string) error {
	return fault.New(fault.NoBrowser, "%s cannot be used: %s", p.options.Path, why).WithHint("%s", hint).WithDetails(fault.Details{Reason: reasonPolicy})
}

// knownFailure returns nil unless the browser's output has one of the symptoms.
func (p *Process) knownFailure() *fault.Error {
	output := p.output.String()
	for _, symptom := range symptoms {
		line := regexp.MustCompile(`.*(` + symptom.output + `).*`).FindString(output)
		if line == "" {
			continue
		}
		switch {
		case symptom.reason == reasonPolicy:
			line = "a policy forbids it: " + line
		case symptom.reason == reasonOwnSandbox && appArmorRestrictsNamespaces():
			line = "AppArmor forbids its sandbox, as on Ubuntu since 23.10: " + line
		}
		return p.notStarted(symptom.code, line).WithHint("%s", symptom.hint).WithDetails(fault.Details{Reason: symptom.reason})
	}
	return nil
}

func (p *Process) notStarted(code fault.Code, why string) *fault.Error {
	return fault.New(code, "%s did not start: %.300s", p.options.Path, strings.TrimRight(why, ". \r"))
}

func appArmorRestrictsNamespaces() bool {
	setting, _ := os.ReadFile("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
	return strings.TrimSpace(string(setting)) == "1"
}

// tail keeps the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-tailBytes):]
	return len(data), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.kept)
}
