package batch

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/plainjson"
)

// lineStart is how every line begins.
const lineStart = `{"v":1,"op":"`

// output is the file of lines, which is all the state that a batch has.
type output struct {
	path, op, settings string
	// written says of each source in the file whether it was ok.
	written map[key]bool
	// retried holds those of them that this run reads again. It is nil unless the run may.
	retried map[key]bool

	file *os.File
	lock *flock.Flock
	// whole is the length of the file without a torn last line, and unended is true if that lacks only its line break.
	whole   int64
	unended bool
}

func newOutput(job Job) *output {
	o := &output{path: job.Output, op: job.Op, settings: job.Settings, written: map[key]bool{}}
	if job.RetryFailed {
		o.retried = map[key]bool{}
	}
	return o
}

// resume takes the file, if there is one yet, and learns what it has. It changes nothing.
func (o *output) resume(ctx context.Context) error {
	if info, err := os.Stat(o.path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // begin makes the file, or says why it cannot.
	}
	if err := o.open(); err != nil {
		return err
	}
	lines := bufio.NewReader(o.file)
	for number := 1; ctx.Err() == nil; number++ {
		text, err := lines.ReadBytes('\n')
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return o.failed(err)
		}
		if last && o.isTorn(text) {
			return nil
		}
		if err := o.learn(text, number); err != nil {
			return err
		}
		if o.whole += int64(len(text)); last {
			o.unended = true
			return nil
		}
	}
	return ctx.Err()
}

// isTorn tells the start of a line of ours from a whole one, and from somebody else's text.
func (o *output) isTorn(text []byte) bool {
	// After a power cut, a file may end in zeros.
	start := strings.TrimRight(string(text), "\x00")
	if len(o.written) > 0 {
		return start == "" || start[0] == '{' && !json.Valid(text)
	}
	return len(text) == 0 || start != "" && !json.Valid(text) && (strings.HasPrefix(start, lineStart) || strings.HasPrefix(lineStart, start))
}

func (o *output) learn(text []byte, number int) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	var line struct {
		V                    int
		Op, Settings, Source string
		OK                   *bool
	}
	refuse := func(format string, args ...any) error {
		return fault.New(fault.BadRequest, format, args...).WithHint("It was left as it is. Name another output file.")
	}
	switch err := json.Unmarshal(text, &line); {
	case line.V > Version:
		return home.NewerFormat(o.path, line.V, Version).WithHint("It was left as it is. Upgrade porthole, or name another output file.")
	case err != nil || line.V < 1 || line.Op == "" || line.OK == nil:
		return refuse("line %d of %s is not the output of a batch", number, o.path)
	case line.Op != o.op || line.Settings != o.settings:
		return refuse("%s holds the results of %q, not of %q", o.path, strings.TrimSpace(line.Op+" "+line.Settings), strings.TrimSpace(o.op+" "+o.settings))
	}
	o.written[keyOf(line.Source)] = *line.OK
	return nil
}

func (o *output) open() (err error) {
	if o.file, err = os.OpenFile(o.path, os.O_RDWR|os.O_CREATE, 0o600); err != nil {
		return o.failed(err)
	}
	info, err := o.file.Stat()
	if err != nil {
		return o.failed(err)
	}
	if !info.Mode().IsRegular() {
		return nil // A pipe or a device is only written to.
	}
	locked := o.path
	if runtime.GOOS == "windows" {
		locked += ".lock" // There a lock keeps even its holder's other handles from writing.
	}
	o.lock = flock.New(locked)
	if held, err := o.lock.TryLock(); err != nil {
		return o.failed(err)
	} else if !held {
		return o.inUse()
	}
	return nil
}

func (o *output) inUse() error {
	return fault.New(fault.BadRequest, "another batch is writing to %s", o.path).WithHint("Wait until it has ended, or name another output file.")
}

// begin readies the file for new lines.
func (o *output) begin(ctx context.Context) error {
	if o.path == "" || ctx.Err() != nil {
		return ctx.Err()
	}
	if len(o.retried) > 0 {
		if err := o.dropRetried(); err != nil {
			return o.failed(err)
		}
		o.written = map[key]bool{}
		if err := o.resume(ctx); err != nil {
			return err
		}
		o.written = nil
	}
	if o.file == nil {
		if err := o.open(); err != nil || o.lock == nil {
			return err
		}
		// Another run may have come and gone while the list was being read.
		if info, err := o.file.Stat(); err == nil && info.Size() > 0 {
			return o.inUse()
		}
	}
	err := o.file.Truncate(o.whole)
	if err == nil {
		_, err = o.file.Seek(o.whole, io.SeekStart)
	}
	if err == nil && o.unended {
		_, err = o.file.WriteString("\n")
	}
	return o.failed(err)
}

func (o *output) add(line Line) error {
	if o.file == nil {
		return nil
	}
	return o.failed(plainjson.Write(o.file, line))
}

func (o *output) close() (err error) {
	if o.lock != nil {
		err = errors.Join(o.file.Sync(), o.lock.Close())
	}
	if o.file != nil {
		err = errors.Join(err, o.file.Close())
	}
	return o.failed(err)
}

func (o *output) failed(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.StorageFailed, "the output file cannot be written: %w", err).
		WithHint("Check its folder and the free space, then run the same command: it keeps the lines that are there.")
}
