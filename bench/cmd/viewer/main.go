// Command viewer measures the viewer's stream beside Chromium's bare screencast of the same tab:
// bandwidth and frame rate while a page of dense text scrolls, and the time from a click to its frame.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"time"

	"example.com/porthole"
	"example.com/porthole/bench/report"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/session"
)

//go:embed page.html
var page []byte

const (
	wheelTime = time.Second / 60
	// restTime lets a stream come to rest between two measurements.
	restTime = 1200 * time.Millisecond
	// clickPause is how long a person takes between two clicks.
	clickPause = 400 * time.Millisecond
)

func main() {
	scrollFor := flag.Duration("scroll", 5*time.Second, "how long to scroll")
	clicks := flag.Int("clicks", 30, "how many clicks to time")
	flag.Parse()
	if err := run(context.Background(), *scrollFor, *clicks); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, scrollFor time.Duration, clicks int) error {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true, IgnoreRobots: true})
	if err != nil {
		return err
	}
	defer client.Close()
	fmt.Println("| Stream | Mbit/s, mean | Mbit/s, worst second | Frames a second | Click to frame, median | Frames at rest |\n|---|---|---|---|---|---|")
	var medians []time.Duration
	for _, open := range []func(context.Context, *session.Session) (*stream, error){openBare, openViewer} {
		if _, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: site.URL}}); err != nil {
			return err
		}
		s, err := open(ctx, (*engine.Engine)(client).Session())
		if err != nil {
			return err
		}
		s.collect(restTime)
		median, err := s.timeClicks(clicks)
		if err != nil {
			return err
		}
		mean, worst, rate := rates(s.scroll(scrollFor), scrollFor)
		s.collect(restTime)
		fmt.Printf("| %s | %.1f | %.1f | %.0f | %.0f ms | %d |\n", s.name, mean, worst, rate, median.Seconds()*1000, len(s.collect(restTime)))
		medians = append(medians, median)
		s.close()
	}
	fmt.Printf("\nClick to frame takes %.2f times the bare screencast's.\n", float64(medians[1])/float64(medians[0]))
	return nil
}

func (s *stream) collect(span time.Duration) (frames []frame) {
	for end := time.After(span); ; {
		select {
		case f := <-s.frames:
			frames = append(frames, f)
		case <-end:
			return frames
		}
	}
}

func (s *stream) scroll(span time.Duration) []frame {
	ctx, cancel := context.WithTimeout(context.Background(), span)
	defer cancel()
	go func() {
		tick := time.NewTicker(wheelTime)
		defer tick.Stop()
		for ; ctx.Err() == nil; <-tick.C {
			s.wheel()
		}
	}()
	return s.collect(span)
}

// timeClicks waits for the frame that shows each click's own colour. Decoding it is not timed.
func (s *stream) timeClicks(count int) (median time.Duration, err error) {
	var times []time.Duration
	for click := 1; click <= count; click++ {
		start := time.Now()
		s.click()
		for shown := false; !shown; {
			select {
			case f := <-s.frames:
				blue, err := f.markIsBlue()
				if err != nil {
					return 0, err
				}
				if shown = blue == (click%2 == 1); shown {
					times = append(times, f.at.Sub(start))
				}
			case <-time.After(10 * time.Second):
				return 0, fmt.Errorf("%s: click %d brought no frame", s.name, click)
			}
		}
		s.collect(clickPause)
	}
	return report.TimeQuantile(times, 0.5, time.Microsecond), nil
}

func rates(frames []frame, span time.Duration) (mean, worst, perSecond float64) {
	for i, first := range frames {
		mean += megabits(first) / span.Seconds()
		second := 0.0
		for _, f := range frames[i:] {
			if f.at.Sub(first.at) < time.Second {
				second += megabits(f)
			}
		}
		worst = max(worst, second)
	}
	return mean, worst, float64(len(frames)) / span.Seconds()
}

func megabits(f frame) float64 { return float64(len(f.jpeg)) * 8 / 1e6 }
