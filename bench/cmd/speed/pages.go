package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"slices"
	"time"

	"example.com/porthole/bench/bare"
	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
)

// probeChecked matches the checked probe in each tool's notation, and not "unchecked" or "checked=false".
var probeChecked = regexp.MustCompile(probeName + `[^\n\]]*\bchecked(?:\]|=true)`)

// visit is what one tool made of one page.
type visit struct {
	open, click     look
	opened, clicked bool
}

// pageResults has an entry for each tool, except in floor.
type pageResults struct {
	floor  series
	opens  []series
	kept   [][]float64
	clicks []clicks
}

// realPages times opening each page of the sample, and a click on it.
func (b *bench) realPages(ctx context.Context) (err error) {
	floor, err := bare.Start(ctx, b.setup.Browser)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, floor.Close()) }()
	if err := floor.Load(ctx, b.site.URL+"/shop"); err != nil {
		return err
	}
	f, err := b.startField(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()
	r := &pageResults{opens: make([]series, len(f)), kept: make([][]float64, len(f)), clicks: make([]clicks, len(f))}
	for n, page := range b.site.sample {
		visits, load := make([]visit, len(f)), look{}
		for _, i := range report.Turns(len(f)+1, n) {
			if i == len(f) {
				load, err = b.load(ctx, floor, n)
			} else {
				visits[i], err = b.visit(ctx, f, i, n)
			}
			if err != nil {
				return fmt.Errorf("page %s: %w", page.ID, err)
			}
		}
		r.add(page, load, visits)
	}
	fmt.Printf("%d of %d pages (seed %d), %s, %d cores.\n\n", len(r.floor.millis), len(b.site.sample), b.seed, floor.Product(), runtime.NumCPU())
	return b.reportPages(ctx, f, r)
}

func (b *bench) load(ctx context.Context, floor *bare.Browser, n int) (look, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	l, err := timeLook(func() (string, error) { return "", floor.Load(ctx, b.site.pageURL(n)) })
	b.trace("%s, bare: load %.0f ms", b.site.sample[n].ID, l.millis)
	return l, errors.Join(err, floor.Load(ctx, b.site.URL+"/blank"))
}

// visit leaves the tool on a blank page, where it takes no time from the others.
func (b *bench) visit(ctx context.Context, f field, i, n int) (v visit, err error) {
	d, id := f[i], b.site.sample[n].ID
	v.open, err = timeLook(func() (string, error) { return d.Open(ctx, b.site.pageURL(n)) })
	v.opened = err == nil
	var ref string
	if err == nil {
		ref, err = d.Locate(ctx, v.open.shown, probeName)
	}
	if ref != "" {
		v.click, err = timeLook(func() (string, error) { return d.Click(ctx, ref, "") })
		v.clicked = err == nil
	}
	b.trace("%s, %s: open %.0f ms, click %.0f ms", id, toolNames[i], v.open.millis, v.click.millis)
	if errors.Is(err, tool.ErrRefused) {
		log.Printf("%s, %s: %.300v", id, toolNames[i], err)
	} else if err != nil {
		return v, err
	} else if ref == "" {
		log.Printf("%s, %s: the checkbox is not shown", id, toolNames[i])
	}
	_, err = d.Open(ctx, b.site.URL+"/blank")
	d.TakeCalls()
	return v, err
}

// add counts a page only where every tool got through, so that all medians are of the same pages.
func (r *pageResults) add(page *corpus.Page, load look, visits []visit) {
	if slices.ContainsFunc(visits, func(v visit) bool { return !v.opened }) {
		return
	}
	r.floor.add(load)
	allClicked := !slices.ContainsFunc(visits, func(v visit) bool { return !v.clicked })
	for i, v := range visits {
		r.opens[i].add(v.open)
		if share, ok := corpus.SnippetsKept(v.open.shown, page.With); ok {
			r.kept[i] = append(r.kept[i], share)
		}
		if allClicked {
			r.clicks[i].tried++
			if probeChecked.MatchString(v.click.shown) {
				r.clicks[i].add(v.click)
			}
		}
	}
}

func (b *bench) reportPages(ctx context.Context, f field, r *pageResults) error {
	table := report.Table{{"Open a page and see it", "Median", "p90", "Over a bare load", "Tokens: median", "p90", "Key snippets kept", "Tokens of the tool list or guide"}}
	table.Add("Bare load", report.Millis(r.floor.median()), report.Millis(report.Quantile(r.floor.millis, 0.9)), "1.00", "", "", "", "")
	fastestPeer := r.opens[playwright].median()
	for i, s := range r.opens {
		manual, err := f[i].Manual(ctx)
		if err != nil {
			return err
		}
		size, err := tool.Tokens(manual)
		if err != nil {
			return err
		}
		table.Add(toolNames[i], report.Millis(s.median()), report.Millis(report.Quantile(s.millis, 0.9)), fmt.Sprintf("%.2f", s.median()/r.floor.median()),
			report.Count(report.Median(s.tokens)), report.Count(report.Quantile(s.tokens, 0.9)), fmt.Sprintf("%.3f", report.Mean(r.kept[i])), report.Count(float64(size)))
		if i == ours {
			b.bound("porthole's `tools/list`", float64(size), 2800, "tokens")
		} else {
			fastestPeer = min(fastestPeer, s.median())
		}
	}
	fmt.Println(table)
	fmt.Println(clickTable("Click on a real page and see the result", r.clicks))
	b.bound("Open and see, over the fastest peer", r.opens[ours].median()/fastestPeer, 0.8, "times")
	b.bound("Open and see, over a bare load (an aim)", r.opens[ours].median()/r.floor.median(), 1.15, "times")
	b.clickBounds("Click on a real page", r.clicks)
	if b.chart == "" {
		return nil
	}
	return os.WriteFile(b.chart, r.chart(), 0o644)
}

// chart shows each peer with its defaults, by which it gives the page's text as well as its controls.
func (r *pageResults) chart() []byte {
	open := report.Panel{Title: "Open a page and see it", Format: report.Millis}
	click := report.Panel{Title: "Click and see the result", Format: report.Millis}
	tokens := report.Panel{Title: "Tokens to see a page", Format: report.Count}
	for _, i := range []int{ours, agentBrowser, playwright} {
		bar := func(value float64) report.Bar { return report.Bar{Label: toolNames[i], Value: value, Ours: i == ours} }
		open.Bars = append(open.Bars, bar(r.opens[i].median()))
		click.Bars = append(click.Bars, bar(r.clicks[i].median()))
		tokens.Bars = append(tokens.Bars, bar(report.Median(r.opens[i].tokens)))
	}
	open.Bars = append(open.Bars, report.Bar{Label: "Bare page load", Value: r.floor.median()})
	caption := fmt.Sprintf("Medians of %d real pages, in one build of Chromium. The peers give their full snapshot. Less is better.", len(r.floor.millis))
	return report.Chart(caption, open, click, tokens)
}
