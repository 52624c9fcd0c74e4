package install

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// meter shows a download's progress: a bar on a terminal, and a line now and then in a log.
// It never fails, because a closed log is no reason to give up a download.
type meter struct {
	out io.Writer
	// bar is nil unless out is a terminal and the size is known.
	bar                   *progressbar.ProgressBar
	total, done, reported int64
}

// unknownSizeStep is how many bytes pass between lines when the size is not known.
const unknownSizeStep = 10 << 20

// newMeter starts from the bytes that are done already. left is negative when unknown.
func newMeter(out io.Writer, done, left int64) *meter {
	var total int64
	if left >= 0 {
		total = done + left
	}
	m := &meter{out: out, total: total, done: done}
	if file, ok := out.(*os.File); ok && total > 0 && term.IsTerminal(int(file.Fd())) {
		m.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(out), progressbar.OptionShowBytes(true), progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(24), progressbar.OptionThrottle(100*time.Millisecond))
		_ = m.bar.Set64(done)
	}
	return m
}

func (m *meter) Write(p []byte) (int, error) {
	m.done += int64(len(p))
	switch {
	case m.bar != nil:
		_ = m.bar.Add(len(p))
	case m.total > 0 && m.done*10/m.total > m.reported:
		m.reported = m.done * 10 / m.total
		fmt.Fprintf(m.out, "%4d%% of %.1f MB\n", m.done*100/m.total, float64(m.total)/1e6)
	case m.total <= 0 && m.done/unknownSizeStep > m.reported:
		m.reported = m.done / unknownSizeStep
		fmt.Fprintf(m.out, "%5.0f MB\n", float64(m.done)/1e6)
	}
	return len(p), nil
}

func (m *meter) finish() {
	if m.bar != nil {
		fmt.Fprintln(m.out)
	}
}
