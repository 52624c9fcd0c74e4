package tool

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/porthole/internal/wait"
)

// lookAgain leaves a loading page some time between snapshots.
const lookAgain = 100 * time.Millisecond

// Playwright is Playwright MCP.
type Playwright struct{ *server }

// StartPlaywright starts the server with further options. Its profile is in memory, and it leaves
// the code that it ran out of its answers, since both save it time or tokens.
func StartPlaywright(ctx context.Context, setup Setup, options ...string) (*Playwright, error) {
	home, err := setup.NewHome()
	if err != nil {
		return nil, err
	}
	args := []string{filepath.Join(setup.Modules, "@playwright", "mcp", "cli.js"), "--headless", "--isolated", "--codegen", "none", "--viewport-size", "1280x720"}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	s, err := connect(ctx, home, "node", append(args, options...)...)
	return &Playwright{s}, err
}

var snapshotLink = regexp.MustCompile(`\[Snapshot\]\(([^)]+)\)`)

// ReadSnapshot reads the file that an answer links to, which takes an agent a call of its own.
func (p *Playwright) ReadSnapshot(answer string) (string, error) {
	link := snapshotLink.FindStringSubmatch(answer)
	if link == nil {
		return "", fmt.Errorf("no snapshot in %q", answer)
	}
	snapshot, err := os.ReadFile(filepath.Join(p.Dir, link[1]))
	p.record("read "+link[1], string(snapshot))
	return string(snapshot), err
}

func (p *Playwright) callAndSee(ctx context.Context, name string, args Args) (string, error) {
	answer, err := p.Call(ctx, name, args)
	if err != nil {
		return answer, err
	}
	snapshot, err := p.ReadSnapshot(answer)
	return answer + "\n" + snapshot, err
}

// Open navigates and reads the snapshot.
func (p *Playwright) Open(ctx context.Context, url string) (string, error) {
	return p.callAndSee(ctx, "browser_navigate", Args{"url": url})
}

// LetGo keeps the page from asking whether to leave it. At that question browser_navigate fails or hangs.
func (p *Playwright) LetGo(ctx context.Context) error {
	_, err := p.Call(ctx, "browser_evaluate", Args{"function": `() => {
		onbeforeunload = null;
		Object.defineProperties(BeforeUnloadEvent.prototype, {preventDefault: {value() {}}, returnValue: {set() {}}});
	}`})
	return err
}

// Await takes snapshots until one holds the text. browser_wait_for watches only the text's first
// match, which in an application may be hidden, and gives up after five seconds.
func (p *Playwright) Await(ctx context.Context, text string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		shown, err := p.Call(ctx, "browser_snapshot", Args{})
		if err != nil || strings.Contains(shown, text) {
			return shown, err
		}
		if err := wait.Pause(ctx, lookAgain); err != nil {
			return shown, err
		}
	}
}

// Ref returns the ref of the first control with that name after the text within, or "".
func (*Playwright) Ref(shown, name, within string) string { return snapshotRef(shown, name, within) }

// Locate returns the ref of a control in the snapshot, or "".
func (p *Playwright) Locate(_ context.Context, shown, name string) (string, error) {
	return p.Ref(shown, name, ""), nil
}

// Click reads the snapshot that follows the click. It waits for await only if that lacks it.
func (p *Playwright) Click(ctx context.Context, ref, await string) (string, error) {
	shown, err := p.callAndSee(ctx, "browser_click", Args{"target": ref})
	if err != nil || strings.Contains(shown, await) {
		return shown, err
	}
	return p.callAndSee(ctx, "browser_wait_for", Args{"text": await})
}
