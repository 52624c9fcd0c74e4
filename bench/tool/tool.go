// Package tool drives porthole, Playwright MCP and agent-browser as an agent does: by their MCP tools or
// their command line, seeing only the text that comes back.
package tool

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"

	"github.com/tiktoken-go/tokenizer/codec"

	"example.com/porthole/bench/isolate"
)

// Setup says where the programs are.
type Setup struct {
	// Porthole and Browser are executables, and Modules is the node_modules that holds the peers.
	Porthole, Browser, Modules string
	// Scratch is a folder for each tool's home.
	Scratch string
	// StandIn is a loopback URL that takes the place of download hosts, search engines and model endpoints.
	StandIn string
}

// Home is a fresh home and working folder for one tool.
type Home struct {
	Dir string
	env []string
}

// NewHome refuses if there is any network beside loopback. Nothing of the user's settings is passed on.
func (s Setup) NewHome() (Home, error) {
	if err := isolate.Check(); err != nil {
		return Home{}, err
	}
	dir, err := os.MkdirTemp(s.Scratch, "")
	return Home{Dir: dir, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir,
		"PORTHOLE_HOME=" + dir, "PORTHOLE_BROWSER=" + s.Browser, "PORTHOLE_VIEWPORT=1280x720",
		"PORTHOLE_ALLOW_LOCAL=true", "PORTHOLE_SEARXNG_URL=" + s.StandIn,
		"PLAYWRIGHT_DOWNLOAD_HOST=" + s.StandIn, "PLAYWRIGHT_MCP_EXECUTABLE_PATH=" + s.Browser,
		"AGENT_BROWSER_EXECUTABLE_PATH=" + s.Browser, "AGENT_BROWSER_NO_VERSION_CHECK=1", "AI_GATEWAY_URL=" + s.StandIn,
		// Its daemon would otherwise outlive a killed benchmark by an hour.
		"AGENT_BROWSER_IDLE_TIMEOUT_MS=180000",
	}}, err
}

// Command prepares a program to run in the home.
func (h Home) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Env = h.Dir, h.env
	return command
}

// ErrRefused marks an error that the tool itself reported.
var ErrRefused = errors.New("the tool reported an error")

// Call is one turn of an agent: what it wrote, and what it read.
type Call struct{ Request, Answer string }

// Transcript keeps a tool's calls.
type Transcript struct{ calls []Call }

func (t *Transcript) record(request, answer string) { t.calls = append(t.calls, Call{request, answer}) }

// TakeCalls returns the calls since it was last called.
func (t *Transcript) TakeCalls() []Call {
	calls := t.calls
	t.calls = nil
	return calls
}

var o200k = sync.OnceValue(codec.NewO200kBase)

// Tokens counts text in o200k_base, by the tokenizer library and not by porthole's own counter.
func Tokens(text string) (int, error) { return o200k().Count(text) }

// controlRoles are the roles in the peers' snapshots that can be acted on.
const controlRoles = `(?:button|link|textbox|searchbox|checkbox|radio|combobox|spinbutton|option|menuitem)`

// firstGroup returns what the pattern's group holds at its first match after within.
func firstGroup(shown, within, pattern string) string {
	_, rest, found := strings.Cut(shown, within)
	if match := regexp.MustCompile(pattern).FindStringSubmatch(rest); found && match != nil {
		return match[1]
	}
	return ""
}

// snapshotRef finds a control in either peer's snapshot. Quotes are escaped where a delta holds the line.
func snapshotRef(shown, name, within string) string {
	return firstGroup(shown, within, controlRoles+` \\?"`+regexp.QuoteMeta(name)+` ?\\?"[^\n]*?ref=(\w+)`)
}
