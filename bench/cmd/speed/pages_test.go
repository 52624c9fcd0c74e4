package main

import (
	"slices"
	"testing"

	"example.com/porthole/bench/corpus"
)

func TestAClickCountsOnlyIfItsResultWasShown(t *testing.T) {
	for shown, want := range map[string]bool{
		`~ [@9 checkbox Keep this leaflet checked] (was unchecked)`:  true,
		`- checkbox "Keep this leaflet" [checked] [active] [ref=e9]`: true,
		`"- checkbox \"Keep this leaflet\" [checked=true, ref=e9]"`:  true,
		`~ [@9 checkbox Keep this leaflet] (was checked)`:            false,
		`[@9 checkbox Keep this leaflet] [@10 radio Red checked]`:    false,
		`- checkbox "Keep this leaflet" [active] [ref=e9]`:           false,
		`- checkbox "Keep this leaflet" [checked=false, ref=e9]`:     false,
	} {
		if probeChecked.MatchString(shown) != want {
			t.Errorf("%s: want %v", shown, want)
		}
	}
}

func TestAPageThatOneToolFailsOnIsLeftOutForAll(t *testing.T) {
	r := &pageResults{opens: make([]series, 2), kept: make([][]float64, 2), clicks: make([]clicks, 2)}
	page := &corpus.Page{Truth: corpus.Truth{With: []string{"red kettle", "blue pan"}}}
	seen := visit{open: look{millis: 5, shown: "a red kettle"}, click: look{shown: probeName + " checked]"}, opened: true, clicked: true}
	r.add(page, look{millis: 1}, []visit{seen, {}})
	r.add(page, look{millis: 2}, []visit{seen, {opened: true}})
	r.add(page, look{millis: 3}, []visit{seen, {opened: true, clicked: true}})
	if !slices.Equal(r.floor.millis, []float64{2, 3}) || !slices.Equal(r.kept[0], []float64{0.5, 0.5}) {
		t.Errorf("opens: %+v", r)
	}
	if r.clicks[0].tried != 1 || len(r.clicks[0].millis) != 1 || r.clicks[1].tried != 1 || len(r.clicks[1].millis) != 0 {
		t.Errorf("clicks: %+v", r.clicks)
	}
}
