package report

import (
	"encoding/xml"
	"math"
	"slices"
	"testing"
)

func TestQuantilesInterpolateAndLeaveTheirInputAlone(t *testing.T) {
	values := []float64{40, 10, 30, 20}
	got := []float64{Quantile(values, 0), Median(values), Quantile(values, 1), Median(values[:3]), Mean(values), values[0]}
	if want := []float64{10, 25, 40, 30, 25, 40}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoContestantIsFavouredByItsPlaceOrItsForerunner(t *testing.T) {
	for n := 2; n <= 7; n++ {
		places, follows := map[[2]int]int{}, map[[2]int]int{}
		for round := range 2 * n {
			order := Turns(n, round)
			for place, who := range order {
				places[[2]int{place, who}]++
				if place > 0 {
					follows[[2]int{order[place-1], who}]++
				}
			}
		}
		if len(places) != n*n || len(follows) != n*(n-1) {
			t.Errorf("%d contestants: %d places, %d pairs", n, len(places), len(follows))
		}
		for _, counts := range []map[[2]int]int{places, follows} {
			for pair, count := range counts {
				if count != 2 {
					t.Errorf("%d contestants: %v came %d times", n, pair, count)
				}
			}
		}
	}
}

func TestWhatWasNotMeasuredIsNeverMet(t *testing.T) {
	got := Verdicts([]Bound{{"a", 0.8, 0.8, "times"}, {"b", 12345.6, 2500, "tokens"}, {"c", Median(nil), 1, ""}}).String()
	want := `| Figure | Measured | At most |  |
|---|---|---|---|
| a | 0.8 times | 0.8 times | met |
| b | 12,346 tokens | 2,500 tokens | **missed** |
| c | NaN | 1 | not measured |
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestBarsAreToScaleAndLabelsStayText(t *testing.T) {
	var svg struct {
		Bars []struct {
			Texts []string `xml:"text"`
			Rect  struct {
				Width float64 `xml:"width,attr"`
			} `xml:"rect"`
		} `xml:"g"`
	}
	chart := Chart("a & b", Panel{"<t>", Millis, []Bar{{"<x>", 50, true}, {"y", 200, false}, {"z", math.NaN(), false}}})
	if err := xml.Unmarshal(chart, &svg); err != nil {
		t.Fatal(err)
	}
	x, y, z := svg.Bars[0], svg.Bars[1], svg.Bars[2]
	if x.Rect.Width*4 != y.Rect.Width || y.Rect.Width == 0 || !slices.Equal(x.Texts, []string{"<x>", "50 ms"}) || z.Texts[1] != "not measured" {
		t.Errorf("got %+v", svg)
	}
}
