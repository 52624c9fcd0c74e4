package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// logEvery is how often progress is written where a bar cannot be drawn.
const logEvery = 10 * time.Second

// progress shows a rate and the time left: as a bar in a terminal, else as a line now and then.
type progress struct {
	out *os.File
	// unit is what it counts.
	unit string
	bar  *progressbar.ProgressBar
	// before is what was done when it started, which must not count towards the rate.
	before          int
	started, logged time.Time
}

func (p *progress) show(done, total int, message string) {
	if p.started.IsZero() {
		p.before, p.started, p.logged = done, time.Now(), time.Now()
		if term.IsTerminal(int(p.out.Fd())) && done < total {
			p.bar = progressbar.NewOptions(total-done,
				progressbar.OptionSetWriter(p.out), progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString(p.unit),
				progressbar.OptionSetPredictTime(true), progressbar.OptionSetWidth(20),
				progressbar.OptionSetRenderBlankState(true))
		}
	}
	if p.bar != nil {
		p.bar.Describe(message)
		_ = p.bar.Set(done - p.before) // A bar that cannot be drawn is no reason to stop.
	} else if time.Since(p.logged) >= logEvery {
		p.logged = time.Now()
		rate := float64(done-p.before) / time.Since(p.started).Seconds()
		left := time.Duration(float64(total-done)/rate) * time.Second
		fmt.Fprintf(p.out, "%d of %d, %s, %.1f/s, %s left\n", done, total, message, rate, left)
	}
}

// clear frees the bar's line for other text.
func (p *progress) clear() {
	if p.bar != nil {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
