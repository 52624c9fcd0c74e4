package tasks

import (
	"context"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/porthole/bench/tool"
)

// playwrightPlayer fills a form in one call, and reads no snapshot between steps.
type playwrightPlayer struct {
	*tool.Playwright
	// searching looks for a goal with browser_find. Otherwise it reads the snapshot that the last answer links to.
	searching bool
	last      string
}

func startPlaywright(searching bool) func(context.Context, tool.Setup) (player, string, error) {
	return func(ctx context.Context, setup tool.Setup) (player, string, error) {
		p, err := tool.StartPlaywright(ctx, setup)
		if err != nil {
			return nil, "", err
		}
		return &playwrightPlayer{Playwright: p, searching: searching}, p.Dir, nil
	}
}

func (p *playwrightPlayer) call(ctx context.Context, name string, args tool.Args) (err error) {
	p.last, err = p.Call(ctx, "browser_"+name, args)
	return err
}

func (p *playwrightPlayer) open(ctx context.Context, url string) error {
	_, err := p.Open(ctx, url)
	return err
}

// openRow searches in either way of playing: nobody should read a thousand rows for one.
func (p *playwrightPlayer) openRow(ctx context.Context, url, key string) error {
	if err := p.call(ctx, "navigate", tool.Args{"url": url}); err != nil {
		return err
	}
	return p.call(ctx, "find", tool.Args{"text": key})
}

func (p *playwrightPlayer) search(ctx context.Context, _ step) error {
	return p.call(ctx, "snapshot", tool.Args{})
}

var fieldTypes = map[verb]string{fill: "textbox", choose: "combobox", check: "checkbox"}

func (p *playwrightPlayer) perform(ctx context.Context, steps []step, g goal, reached func() bool) error {
	var fields []tool.Args
	for ; len(steps) > 0 && fieldTypes[steps[0].do] != ""; steps = steps[1:] {
		s := steps[0]
		if s.do == check {
			s.value = "true"
		}
		fields = append(fields, tool.Args{"target": s.ref, "name": s.name, "type": fieldTypes[s.do], "value": s.value})
	}
	if len(fields) > 0 {
		if err := p.call(ctx, "fill_form", tool.Args{"fields": fields}); err != nil {
			return err
		}
	}
	for _, s := range steps {
		if err := p.step(ctx, s); err != nil {
			return err
		}
	}
	if g.where == inPopup {
		return p.enterPopup(ctx)
	}
	look := func() error { return p.look(ctx, g) }
	wait := func() error { return p.call(ctx, "wait_for", tool.Args{"text": g.cue}) }
	// Typing returns at once, while a click waits for what it set off.
	if len(steps) == 0 {
		return until(reached, wait, look)
	}
	return until(reached, look, wait, look)
}

func (p *playwrightPlayer) step(ctx context.Context, s step) error {
	switch s.do {
	case accept:
		return p.call(ctx, "handle_dialog", tool.Args{"accept": true})
	case submit:
		return p.call(ctx, "type", tool.Args{"target": s.ref, "text": s.value, "submit": true})
	}
	if err := p.call(ctx, "click", tool.Args{"target": s.ref}); err != nil || s.do != upload {
		return err
	}
	return p.call(ctx, "file_upload", tool.Args{"paths": []string{filepath.Join(p.Dir, s.value)}})
}

var playwrightTab = regexp.MustCompile(`(?m)^- (\d+): \[`)

func (p *playwrightPlayer) enterPopup(ctx context.Context) error {
	if !playwrightTab.MatchString(p.last) {
		if err := p.call(ctx, "tabs", tool.Args{"action": "list"}); err != nil {
			return err
		}
	}
	tab := playwrightTab.FindStringSubmatch(p.last)
	if tab == nil {
		return errNotShown
	}
	index, err := strconv.Atoi(tab[1])
	if err != nil {
		return err
	}
	if err := p.call(ctx, "tabs", tool.Args{"action": "select", "index": index}); err != nil {
		return err
	}
	return p.look(ctx, goal{})
}

// look sees the whole page for a goal with no cue.
func (p *playwrightPlayer) look(ctx context.Context, g goal) error {
	switch {
	case p.searching && len(g.controls) > 0:
		return p.call(ctx, "find", tool.Args{"regex": strings.Join(g.controls, "|")})
	case p.searching && g.cue != "":
		return p.call(ctx, "find", tool.Args{"text": g.cue})
	case strings.Contains(p.last, "[Snapshot]"):
		_, err := p.ReadSnapshot(p.last)
		return err
	}
	return p.call(ctx, "snapshot", tool.Args{})
}
