package tasks

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/porthole/bench/tool"
)

// controlsView is the snapshot that agent-browser's guide prefers: whole the first time, and then only changes.
const controlsView = "snapshot -i --delta"

// agentBrowserPlayer puts the steps, the wait that the guide asks for and the next look into one batch.
type agentBrowserPlayer struct{ *tool.AgentBrowser }

func startAgentBrowser(_ context.Context, setup tool.Setup) (player, string, error) {
	a, err := tool.StartAgentBrowser(setup, controlsView)
	if err != nil {
		return nil, "", err
	}
	return agentBrowserPlayer{a}, a.Dir, nil
}

func (a agentBrowserPlayer) run(ctx context.Context, commands ...string) error {
	_, err := a.Batch(ctx, commands...)
	return err
}

func (a agentBrowserPlayer) open(ctx context.Context, url string) error {
	_, err := a.Open(ctx, url)
	return err
}

// openRow uses eval, as the guide does for tables.
func (a agentBrowserPlayer) openRow(ctx context.Context, url, key string) error {
	return a.run(ctx, "open "+url, "eval '[...document.querySelectorAll(`tr`)].find(r => r.innerText.includes(`"+key+"`)).innerText.split(`\t`)'")
}

func (a agentBrowserPlayer) search(ctx context.Context, _ step) error {
	return a.run(ctx, "snapshot -c")
}

func (a agentBrowserPlayer) commands(s step) []string {
	switch s.do {
	case accept:
		return []string{"dialog accept"}
	case click, check:
		return []string{fmt.Sprint(s.do, " ", s.ref)}
	case upload:
		return []string{fmt.Sprintf("upload %s '%s'", s.ref, filepath.Join(a.Dir, s.value))}
	case choose:
		return []string{fmt.Sprintf("select %s '%s'", s.ref, s.value)}
	case submit:
		return []string{fmt.Sprintf("fill %s '%s'", s.ref, s.value), "press Enter"}
	}
	return []string{fmt.Sprintf("fill %s '%s'", s.ref, s.value)}
}

var agentBrowserTab = regexp.MustCompile(`\[(t\d+)\]`)

func (a agentBrowserPlayer) perform(ctx context.Context, steps []step, g goal, reached func() bool) error {
	var commands []string
	for _, s := range steps {
		commands = append(commands, a.commands(s)...)
	}
	look := []string{fmt.Sprintf("wait --text '%s'", g.cue), fmt.Sprintf("find text '%s' text", g.cue)}
	if len(g.controls) > 0 {
		look[1] = controlsView
	}
	switch g.where {
	case inDialog:
		return a.run(ctx, commands...)
	case inPopup:
		// It moves to a popup by itself, if that has opened by then.
		tabs, err := a.Batch(ctx, append(commands, "tab", controlsView)...)
		if err != nil || reached() {
			return err
		}
		ids := agentBrowserTab.FindAllStringSubmatch(tabs, -1)
		if len(ids) == 0 {
			return errNotShown
		}
		commands = []string{"tab " + ids[len(ids)-1][1]}
	case inOpener:
		// The first tab is always t1.
		commands = append(commands, "tab t1")
	}
	answer, err := a.Batch(ctx, append(commands, look...)...)
	// It says this of a button in a frame of another site, even after scrollintoview. The keyboard gets there.
	if last := steps[len(steps)-1]; last.do == click && strings.Contains(answer, "'"+last.ref+"' is outside the viewport") {
		err = a.run(ctx, append([]string{"focus " + last.ref, "press Enter"}, look...)...)
	}
	if err != nil || reached() {
		return err
	}
	return a.search(ctx, step{})
}
