package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/porthole/bench/report"
)

// clicks holds one tool's clicks. Only those whose answer showed the result are timed.
type clicks struct {
	series
	tried int
}

// scriptedClicks times a click whose result is drawn at once, and one whose result waits for a request.
func (b *bench) scriptedClicks(ctx context.Context) (err error) {
	f, err := b.startField(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()
	atOnce, err := b.clickRounds(ctx, f, "Add to cart", "Cart: %d items", false)
	if err != nil {
		return err
	}
	later, err := b.clickRounds(ctx, f, "Reserve in store", "Reserved: %d items", true)
	if err != nil {
		return err
	}
	fmt.Println(clickTable("Click and see a script's result", atOnce))
	fmt.Println(clickTable("Click and see the result of a request of "+fetchTime.String(), later))
	b.clickBounds("Click on the scripted page", atOnce)
	return nil
}

// clickRounds has each tool click a button that counts. With late, a tool is told what to wait for.
func (b *bench) clickRounds(ctx context.Context, f field, button, counter string, late bool) ([]clicks, error) {
	refs, results := make([]string, len(f)), make([]clicks, len(f))
	for i, d := range f {
		shown, err := d.Open(ctx, b.site.URL+"/shop")
		if err == nil {
			refs[i], err = d.Locate(ctx, shown, button)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", toolNames[i], err)
		}
	}
	for round := range b.rounds {
		want, await := fmt.Sprintf(counter, round+1), ""
		if late {
			await = want
		}
		for _, i := range report.Turns(len(f), round) {
			l, err := timeLook(func() (string, error) { return f[i].Click(ctx, refs[i], await) })
			if err != nil {
				return nil, fmt.Errorf("%s: %w", toolNames[i], err)
			}
			b.trace("%s, %s: %.1f ms", button, toolNames[i], l.millis)
			results[i].tried++
			// agent-browser's wait echoes its text, which it does only once the page has it.
			if strings.Contains(l.shown, want) {
				results[i].add(l)
			}
		}
	}
	return results, nil
}

func clickTable(title string, results []clicks) report.Table {
	table := report.Table{{title, "Median", "p90", "Over Playwright MCP", "Tokens", "Result seen"}}
	for i, r := range results {
		table.Add(toolNames[i], report.Millis(r.median()), report.Millis(report.Quantile(r.millis, 0.9)),
			fmt.Sprintf("%.2f", r.median()/results[playwright].median()),
			report.Count(report.Median(r.tokens)), fmt.Sprintf("%d of %d", len(r.millis), r.tried))
	}
	return table
}

func (b *bench) clickBounds(what string, results []clicks) {
	own := results[ours]
	b.bound(what+", over Playwright MCP", own.median()/results[playwright].median(), 0.1, "times")
	b.bound(what+", over agent-browser's faster way (an aim)", own.median()/min(results[agentBrowser].median(), results[agentBrowserControls].median()), 1, "times")
	b.bound(what+", results that porthole did not show", float64(own.tried-len(own.millis)), 0, "")
}
