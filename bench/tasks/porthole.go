package tasks

import (
	"context"
	"regexp"
	"strings"

	"example.com/porthole/bench/tool"
)

// portholePlayer follows the server's instructions: map, then several steps in one act, whose answer says what changed.
type portholePlayer struct{ *tool.Porthole }

func startPorthole(ctx context.Context, setup tool.Setup) (player, string, error) {
	p, err := tool.StartPorthole(ctx, setup)
	if err != nil {
		return nil, "", err
	}
	return portholePlayer{p}, p.Dir, nil
}

func (p portholePlayer) later(ctx context.Context, name string, args tool.Args) func() error {
	return func() error {
		_, err := p.Call(ctx, name, args)
		return err
	}
}

func (p portholePlayer) open(ctx context.Context, url string) error {
	_, err := p.Open(ctx, url)
	return err
}

func (p portholePlayer) openRow(ctx context.Context, url, key string) error {
	return p.later(ctx, "find", tool.Args{"url": url, "query": key})()
}

func (p portholePlayer) search(ctx context.Context, s step) error {
	return p.later(ctx, "find", tool.Args{"query": strings.TrimSpace(s.within + " " + s.name)})()
}

var portholeTab = regexp.MustCompile(`\bt\d+\b`)

func (p portholePlayer) perform(ctx context.Context, steps []step, g goal, reached func() bool) error {
	var list []tool.Args
	for _, s := range steps {
		switch s.do {
		case accept:
			list = append(list, tool.Args{"do": accept, "value": "accept"})
		case click, check:
			list = append(list, tool.Args{"do": s.do, "ref": s.ref})
		case submit:
			list = append(list, tool.Args{"do": fill, "ref": s.ref, "value": s.value}, tool.Args{"do": "press", "value": "Enter"})
		default:
			list = append(list, tool.Args{"do": s.do, "ref": s.ref, "value": s.value})
		}
	}
	answer, err := p.Call(ctx, "act", tool.Args{"steps": list})
	if err != nil {
		return err
	}
	if g.where == inPopup {
		return until(reached, p.later(ctx, "tabs", tool.Args{"action": "switch", "tab": portholeTab.FindString(answer)}), p.later(ctx, "map", tool.Args{}))
	}
	return until(reached,
		p.later(ctx, "act", tool.Args{"steps": []tool.Args{{"do": "wait", "value": g.cue}}}),
		p.later(ctx, "find", tool.Args{"query": append(g.controls, g.cue)[0]}))
}
