package batch

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/fault"
)

// Job is one run of a batch.
type Job struct {
	Inputs
	// Op and Settings go on every line.
	Op, Settings string
	// Output is the file that the lines are added to, if any. Sources that it has are not read again.
	Output string
	// RetryFailed reads the sources again whose line in Output is a failure, and replaces that line.
	RetryFailed bool

	// Concurrency bounds the sources that are read at once, PerHost those of one host, and Files those on disk.
	Concurrency, PerHost, Files int
	// Retries is how often a passing fault is tried again.
	Retries int
	// StopAtMachineFault ends the run with such an error, whose line would pass for the page's own failure.
	StopAtMachineFault bool
	// Deadline, unless zero, is when sources that have not been read get a line that says so.
	Deadline time.Time

	// Read is called from many goroutines. Its error ends the run.
	Read func(context.Context, Task) (Line, error)
	// Each and Progress may be nil. They are called from Run's goroutine, after the line is in the file.
	Each     func(Line) error
	Progress func(Summary)
}

// Task is one try at one source, which is either a URL or a path.
type Task struct {
	URL, Path string
	// Limit is how many pages of the URL's host may be open at once.
	Limit int
	// Pace takes the host's Crawl-delay as soon as it is known. Until then, or until a line
	// has a status, the host gets one request at a time.
	Pace func(time.Duration)
}

// Run reads every source once. The summary is nil only if nothing was begun.
func Run(ctx context.Context, job Job) (summary *Summary, err error) {
	out := newOutput(job)
	p := newPlan(out)
	defer func() { err = errors.Join(err, p.texts.close(), out.close()) }()
	if err := out.resume(ctx); err != nil {
		return nil, err
	}
	if err := p.addAll(ctx, job.Inputs); err != nil {
		return nil, err
	}
	if p.summary.Total == 0 {
		return nil, fault.New(fault.BadRequest, "there is no source to read").
			WithHint("Name URLs, files, a folder that holds .html, .mhtml or .pdf files, or a list with one source on each line.")
	}
	if err := out.begin(ctx); err != nil {
		return nil, err
	}
	summary = new(p.summary)
	report := func() {
		if job.Progress != nil {
			job.Progress(*summary)
		}
	}
	report()
	return summary, schedule(ctx, job, p, func(line Line) error {
		line.Version, line.Op, line.Settings = Version, job.Op, job.Settings
		if err := out.add(line); err != nil {
			return err
		}
		if summary.count(line.OK); line.Via == ViaBrowser {
			summary.Rendered++
		}
		defer report()
		if job.Each == nil {
			return nil
		}
		return job.Each(line)
	})
}
