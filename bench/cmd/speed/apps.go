package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/porthole/bench/apps"
	"example.com/porthole/bench/bare"
	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
)

// appTools are compared on the applications. The peer's snapshot without text cannot show that content is in hand.
var appTools = []int{ours, playwright, playwrightHasty, agentBrowser}

// viewResults holds the visits to one view. The arrays are indexed by tool.
type viewResults struct {
	name   string
	floor  series
	opens  [agentBrowser + 1]series
	whole  [agentBrowser + 1]int
	clicks [agentBrowser + 1]clicks
}

// realApps times each view of the applications until its content is in hand, and a click in some.
// A view on which any tool fails is left out for all, and fails the part once the others are reported.
func (b *bench) realApps(ctx context.Context) (err error) {
	chosen, err := apps.Named(b.apps)
	if err != nil {
		return err
	}
	floor, err := bare.Start(ctx, b.setup.Browser)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, floor.Close()) }()
	f, err := b.startField(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()
	var results []*viewResults
	var failures []error
	for _, app := range chosen {
		running, err := app.Start(ctx, b.installed)
		if err != nil {
			return err
		}
		for _, view := range app.Views {
			r := &viewResults{name: app.Name + " `" + view.Path + "`"}
			if err := b.timeView(ctx, floor, f, running.URL+view.Path, view, r); err != nil {
				failures = append(failures, fmt.Errorf("%s is left out: %w", r.name, err))
			} else {
				results = append(results, r)
			}
		}
		if err := errors.Join(ctx.Err(), running.Close()); err != nil {
			return err
		}
	}
	if len(results) > 0 {
		b.reportApps(results)
	}
	return errors.Join(failures...)
}

// timeView throws away the first round, which fills the server's and the browsers' caches.
func (b *bench) timeView(ctx context.Context, floor *bare.Browser, f field, url string, view apps.View, results *viewResults) (err error) {
	for round := range b.visits + 1 {
		r := results
		if round == 0 {
			r = &viewResults{}
		}
		for _, turn := range report.Turns(len(appTools)+1, round) {
			if turn == len(appTools) {
				err = b.showBare(ctx, floor, url, view, r)
			} else {
				err = b.visitView(ctx, f, appTools[turn], url, view, r)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) showBare(ctx context.Context, floor *bare.Browser, url string, view apps.View, r *viewResults) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	l, err := timeLook(func() (string, error) { return "", floor.Show(ctx, url, view.Text) })
	r.floor.add(l)
	return errors.Join(err, floor.Load(ctx, b.site.URL+"/blank"))
}

// visitView has a tool wait for the view's text only if its first look lacks it.
func (b *bench) visitView(ctx context.Context, f field, i int, url string, view apps.View, r *viewResults) error {
	d := f[i]
	opened, err := timeLook(func() (string, error) {
		shown, err := d.Open(ctx, url)
		if err != nil || strings.Contains(shown, view.Text) {
			r.whole[i]++
			return shown, err
		}
		return d.Await(ctx, view.Text)
	})
	r.opens[i].add(opened)
	b.trace("%s, %s: open %.0f ms", url, toolNames[i], opened.millis)
	if err == nil && view.Click != "" {
		err = clickInView(ctx, d, opened.shown, view, &r.clicks[i])
	}
	if peer, ok := d.(*tool.Playwright); ok && err == nil {
		err = peer.LetGo(ctx)
	}
	if err == nil {
		_, err = d.Open(ctx, b.site.URL+"/blank")
	}
	d.TakeCalls()
	if err != nil {
		return fmt.Errorf("%s: %w", toolNames[i], err)
	}
	return nil
}

func clickInView(ctx context.Context, d driver, shown string, view apps.View, c *clicks) error {
	c.tried++
	ref, err := d.Locate(ctx, shown, view.Click)
	if err != nil || ref == "" {
		return err
	}
	clicked, err := timeLook(func() (string, error) { return d.Click(ctx, ref, view.Result) })
	if strings.Contains(clicked.shown, view.Result) {
		c.add(clicked)
	}
	return err
}

func (b *bench) reportApps(results []*viewResults) {
	opens, clicked := report.Table{{"Open until the content is in hand", "Bare browser"}}, report.Table{{"Click and see the result"}}
	for _, i := range appTools {
		opens[0], clicked[0] = append(opens[0], toolNames[i]), append(clicked[0], toolNames[i])
	}
	var overPeers, overBare, clickOverPeers []float64
	notWhole, notShown := 0, 0
	for _, r := range results {
		open, click := []string{r.name, report.Millis(r.floor.median())}, []string{r.name}
		fastestOpen, fastestClick := math.Inf(1), math.Inf(1)
		for _, i := range appTools {
			open = append(open, fmt.Sprintf("%s; %d of %d whole", report.Millis(r.opens[i].median()), r.whole[i], b.visits))
			click = append(click, fmt.Sprintf("%s; %d of %d seen", report.Millis(r.clicks[i].median()), len(r.clicks[i].millis), r.clicks[i].tried))
			if i != ours {
				fastestOpen = min(fastestOpen, r.opens[i].median())
			}
			if i != ours && len(r.clicks[i].millis) > 0 {
				fastestClick = min(fastestClick, r.clicks[i].median())
			}
		}
		opens.Add(open...)
		overPeers, overBare = append(overPeers, r.opens[ours].median()/fastestOpen), append(overBare, r.opens[ours].median()/r.floor.median())
		notWhole += b.visits - r.whole[ours]
		if own := r.clicks[ours]; own.tried > 0 {
			clicked.Add(click...)
			clickOverPeers, notShown = append(clickOverPeers, own.median()/fastestClick), notShown+own.tried-len(own.millis)
		}
	}
	fmt.Println(opens)
	fmt.Println(clicked)
	b.bound("Open an application's view, over the fastest peer", report.GeometricMean(overPeers), 0.85, "times")
	b.bound("Open an application's view, over a bare browser", report.GeometricMean(overBare), 1.35, "times")
	b.bound("Visits that porthole's first map did not show whole", float64(notWhole), 0, "")
	b.bound("Click in an application, over the fastest peer (an aim)", report.GeometricMean(clickOverPeers), 1, "times")
	b.bound("Click in an application, results that porthole did not show", float64(notShown), 0, "")
}
