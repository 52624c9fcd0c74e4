package launch

import (
	"net"
	"strconv"
	"strings"
	"sync"

	"example.com/porthole/internal/fault"
)

// tailBytes is how much of the browser's output is kept to explain a failed start.
const tailBytes = 8 << 10

const sandboxHint = "Its sandbox needs user namespaces. In Docker, add `--security-opt seccomp=seccomp.json`, the profile that comes with porthole; " +
	"on Ubuntu, allow them in an AppArmor profile (see docs/docker.md). Or pass --no-sandbox, if you trust the pages."

const profileHint = "Close the browser that uses this profile, or name another profile."

// symptoms map what a browser prints as it fails to start to what mends it.
var symptoms = []struct {
	output string
	code   fault.Code
	hint   string
}{
	{"error while loading shared libraries", fault.NoBrowser, "Run `porthole install --with-deps` to add the libraries that it needs."},
	{"ProcessSingleton", fault.ProfileInUse, profileHint},
	{"profile appears to be in use", fault.ProfileInUse, profileHint},
	{"Missing X server", fault.NoBrowser, "There is no display: leave out --headed."},
	{"sandbox", fault.NoBrowser, sandboxHint},
	{"Failed to move to new namespace", fault.NoBrowser, sandboxHint},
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

func (p *Process) explain(cause error) error {
	output := strings.TrimSpace(p.output.String())
	for _, symptom := range symptoms {
		for line := range strings.Lines(output) {
			if strings.Contains(line, symptom.output) {
				return fault.New(symptom.code, "%s did not start: %s", p.options.Path, strings.TrimSpace(line)).WithHint("%s", symptom.hint)
			}
		}
	}
	reason := output[strings.LastIndexByte(output, '\n')+1:]
	if reason == "" && fault.Is(cause, fault.BrowserGone) {
		reason = "it exited without a word"
	} else if reason == "" {
		reason = cause.Error()
	}
	return fault.New(fault.NoBrowser, "%s did not start: %s", p.options.Path, reason).
		WithHint("Run `porthole info` to see what is missing, or name another browser with --browser.")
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
