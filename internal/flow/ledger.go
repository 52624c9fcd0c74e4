package flow

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/gofrs/flock"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/plainjson"
)

// lineVersion is that of the format of a Line.
const lineVersion = 1

// The values of a Line's Status.
const (
	Done   = "ok"
	Failed = "failed"
	// Unknown is for a row that was cut off, and so may have been done.
	Unknown = "unknown"
)

// Line is what came of one row.
type Line struct {
	Version int `json:"v"`
	// Key stands for the row's values, so that a row is known again after the table has been sorted or added to.
	Key  string `json:"key"`
	Flow string `json:"flow"`
	// Row counts from 1, without the heading.
	Row int `json:"row"`
	// Status is "ok", "failed", or "unknown" for a row that was cut off and may have been done.
	Status string `json:"status"`
	OK     bool   `json:"ok"`
	// Values are the row's, but for those of secret parameters.
	Values map[string]string `json:"values"`
	// Step is the one that failed, and Error why.
	Step  int          `json:"step,omitempty"`
	Error *fault.Error `json:"error,omitempty"`
	// Events are what happened in a row that stopped and the page does not show, such as an alert or a failed request.
	Events []string `json:"events,omitempty"`
	// Untouched is true for a row that failed before it did anything, and so is tried again unasked.
	Untouched bool     `json:"untouched,omitempty"`
	Healed    []string `json:"healed,omitempty"`
	// Result is that of the read or extract that the flow ends with.
	Result json.RawMessage `json:"result,omitempty"`
}

// Lines returns the line of each row as it stands while the row runs.
func (f *Flow) Lines(name string, rows []Row) []Line {
	lines, times := make([]Line, len(rows)), map[string]int{}
	for i, row := range rows {
		shown := map[string]string{}
		for param, text := range row.Values {
			if !f.param(param).Secret {
				shown[param] = text
			}
		}
		values := fmt.Sprintf("%q", shown)
		times[values]++
		digest := sha256.Sum256(fmt.Appendf(nil, "%s %d", values, times[values]))
		lines[i] = Line{Version: lineVersion, Key: fmt.Sprintf("%x", digest[:8]), Flow: name, Row: row.Number, Status: Unknown, Values: shown}
	}
	return lines
}

// Ledger is the output of a run over rows, and all the state that it has. A row's line is on the disk before
// its first step, as unknown, and is overwritten with its outcome. A nil Ledger keeps nothing.
type Ledger struct {
	file *os.File
	lock *flock.Flock
	// known has the latest line of each key.
	known map[string]Line
	// start and end bound the file's last line.
	start, end int64
}

// tornLine matches the start of a line that a crash cut short, if enough is left to know its row.
var tornLine = lazy.Regexp(`^\{"v":1,"key":"([0-9a-f]{16})"`)

// OpenLedger takes a file, and learns what it has of the named flow.
func OpenLedger(path, name string) (_ *Ledger, err error) {
	l := &Ledger{known: map[string]Line{}, lock: flock.New(path)}
	if runtime.GOOS == "windows" {
		l.lock = flock.New(path + ".lock") // There a lock keeps even its holder's other handles from writing.
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fault.New(fault.BadRequest, "%s is not a file", path).WithHint("Name a file, or leave the output out.")
	}
	if l.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600); err != nil {
		return nil, home.WriteError(path, err)
	}
	defer func() {
		if err != nil {
			_ = l.Close() // Nothing was written.
		}
	}()
	if held, err := l.lock.TryLock(); err != nil {
		return nil, home.WriteError(path, err)
	} else if !held {
		return nil, fault.New(fault.BadRequest, "another run is writing to %s", path).WithHint("Wait until it has ended.")
	}
	data, err := io.ReadAll(l.file)
	if err != nil {
		return nil, home.WriteError(path, err)
	}
	return l, l.learn(data, name)
}

func (l *Ledger) learn(data []byte, name string) error {
	number := 0
	for text := range bytes.Lines(data) {
		number++
		var line Line
		err := json.Unmarshal(text, &line)
		isLast := l.end+int64(len(text)) == int64(len(data))
		start := bytes.TrimRight(text, "\x00")
		switch torn := tornLine().FindSubmatch(text); {
		case len(bytes.TrimSpace(text)) == 0:
		case line.Version > lineVersion:
			return home.NewerFormat(l.file.Name(), line.Version, lineVersion)
		case err != nil && isLast && torn != nil:
			l.start, l.end = l.end, int64(len(data))
			return l.Finish(Line{Version: lineVersion, Key: string(torn[1]), Flow: name, Status: Unknown})
		case err != nil && isLast && (bytes.HasPrefix(start, []byte(`{"v":1,"key"`)) || bytes.HasPrefix([]byte(`{"v":1,"key"`), start)):
			return l.failed(l.file.Truncate(l.end)) // Its row had not begun.
		case err != nil || line.Key == "":
			return fault.New(fault.BadRequest, "line %d of %s is not the output of a flow", number, l.file.Name()).WithHint("It was left as it is. Name another output file.")
		case line.Flow != name:
			return fault.New(fault.BadRequest, "%s holds the rows of the flow %s", l.file.Name(), line.Flow).WithHint("It was left as it is. Name another output file.")
		default:
			l.known[line.Key] = line
		}
		l.end += int64(len(text))
	}
	if len(data) > 0 && data[len(data)-1] != '\n' {
		_, err := l.file.WriteAt([]byte("\n"), l.end)
		l.end++
		return l.failed(err)
	}
	return nil
}

// Known returns what an earlier run made of a row.
func (l *Ledger) Known(key string) (Line, bool) {
	if l == nil {
		return Line{}, false
	}
	line, ok := l.known[key]
	return line, ok
}

// Begin adds a line, and returns once it is on the disk.
func (l *Ledger) Begin(line Line) error {
	if l == nil {
		return nil
	}
	l.start = l.end
	if err := l.Finish(line); err != nil {
		return err
	}
	return l.failed(l.file.Sync())
}

// Finish overwrites the line that Begin added, in one write, so that at no moment is the row missing from the file.
func (l *Ledger) Finish(line Line) error {
	if l == nil {
		return nil
	}
	text, err := plainjson.Marshal(line)
	if err != nil {
		return err
	}
	text = fmt.Appendf(nil, "%s%*s\n", text, max(0, int(l.end-l.start)-len(text)-1), "")
	_, err = l.file.WriteAt(text, l.start)
	l.end, l.known[line.Key] = l.start+int64(len(text)), line
	return l.failed(err)
}

// Withdraw takes back the line that Begin added, for a row that was not begun after all.
func (l *Ledger) Withdraw() error {
	if l == nil {
		return nil
	}
	l.end = l.start
	return l.failed(l.file.Truncate(l.end))
}

// Close frees the file.
func (l *Ledger) Close() error {
	if l == nil {
		return nil
	}
	return l.failed(errors.Join(l.file.Sync(), l.lock.Close(), l.file.Close()))
}

func (l *Ledger) failed(err error) error {
	if err == nil {
		return nil
	}
	return home.WriteError(l.file.Name(), err)
}
