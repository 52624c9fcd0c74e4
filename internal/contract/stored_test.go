package contract

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/flow"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/session/profile"
)

// The page and the selector of the stored files.
const storedPage, storedSelector = "http://127.0.0.1:18741/", "#ship-1041"

// storedFormat is one kind of file in a PORTHOLE_HOME, which is also the working folder.
type storedFormat struct {
	name, path string
	// open returns what porthole reads from the file: a value for each line or document.
	open func(*testing.T) ([]any, error)
	// write does what would change the file. It is nil where a writer always opens the file first.
	write func(*testing.T) error
}

var storedFormats = []storedFormat{
	{"profile", "profiles/work/state.json", openProfile, importLogins},
	{"session record", "sessions/work/session.json", func(*testing.T) ([]any, error) {
		record, err := named.Find("work")
		return []any{record}, err
	}, nil},
	{"journal", "sessions/work/journal.jsonl", openJournal, func(*testing.T) error {
		return journal.New(func(text string) string { return text }).KeepIn("sessions/work")
	}},
	{"selector cache", "heal/7bd684377f3f7bd2c5ae2e9b.json", func(*testing.T) ([]any, error) {
		entry, err := heal.NewCache("heal").Get(storedPage, storedSelector)
		return []any{entry}, err
	}, func(*testing.T) error {
		return heal.NewCache("heal").Put(storedPage, storedSelector, heal.Entry{Proposed: "#ship"}, bytes.Clone)
	}},
	{"batch output", "batch.jsonl", resumeBatch, nil},
}

func TestFilesOfTheFirstReleaseAreOpenedWhole(t *testing.T) {
	for _, format := range storedFormats {
		t.Run(format.name, func(t *testing.T) {
			enterHome(t)
			stored := readFile(t, format.path)
			values, err := format.open(t)
			if err != nil {
				t.Fatal(err)
			}
			var read []byte
			for _, value := range values {
				read = append(read, encode(t, value)...)
			}
			if got, want := canonical(t, read), canonical(t, stored); got != want {
				t.Errorf("porthole read\n%s\nfrom a file that holds\n%s", got, want)
			}
		})
	}
}

func TestProfileOfTheFirstVersionLosesNothingAsItBecomesTheSecond(t *testing.T) {
	enterHome(t)
	type profileFile struct {
		Version int
		state.State
	}
	read := func() (file profileFile) {
		if err := json.Unmarshal(readFile(t, "profiles/work/state.json"), &file); err != nil {
			t.Fatal(err)
		}
		file.Cookies = slices.DeleteFunc(file.Cookies, func(c state.Cookie) bool { return c.Expired() })
		return file
	}
	before := read()
	if err := importLogins(t); err != nil {
		t.Fatal(err)
	}
	after := read()
	if after.IsSignedIn(storedPage) || !after.IsSignedIn("https://example.com/") {
		t.Errorf("a visitor's cookies and an imported login left it signed in at %q", after.SignedIn)
	}
	after.Cookies = slices.DeleteFunc(after.Cookies, func(c state.Cookie) bool { return c.Name == "a" })
	if after.Version != 2 || !reflect.DeepEqual(after.Cookies, before.Cookies) || !reflect.DeepEqual(after.Origins, before.Origins) {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestProfileOfTheSecondVersionIsOpenedWhole(t *testing.T) {
	stored := readFile(t, "testdata/profile-v2/state.json")
	enterHome(t)
	if err := os.WriteFile("profiles/work/state.json", stored, 0o600); err != nil {
		t.Fatal(err)
	}
	work, err := profile.Named("work")
	if err != nil {
		t.Fatal(err)
	}
	logins, err := work.Load()
	read := encode(t, map[string]any{"version": 2, "cookies": logins.Cookies, "origins": logins.Origins, "signed_in": logins.SignedIn})
	if got, want := canonical(t, read), canonical(t, stored); got != want || err != nil {
		t.Errorf("porthole read\n%s\nfrom a file that holds\n%s\n%v", got, want, err)
	}
}

// The formats of flows came after the first release. Their first version is in testdata/flows-v1.
func TestFlowFilesOfTheFirstVersionAreOpenedWhole(t *testing.T) {
	stored := string(readFile(t, "testdata/flows-v1/stay.yaml"))
	f, err := flow.Parse(stored, "stay")
	if err != nil {
		t.Fatal(err)
	}
	if written, err := f.YAML(); written != stored || err != nil {
		t.Errorf("porthole read\n%s\nfrom a file that holds\n%s\n%v", written, stored, err)
	}

	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/flows-v1")); err != nil {
		t.Fatal(err)
	}
	ledger, err := flow.OpenLedger(filepath.Join(folder, "done.jsonl"), "stay")
	if err != nil {
		t.Fatal(err)
	}
	defer ledger.Close()
	rows := []flow.Row{{Values: map[string]string{"guest": "Bo"}}, {Values: map[string]string{"guest": "Cy"}}}
	for i, line := range f.Lines("stay", rows) {
		if known, _ := ledger.Known(line.Key); known.Status != []string{flow.Done, flow.Unknown}[i] {
			t.Errorf("the row %+v is known as %+v", line, known)
		}
	}

	steps, err := journal.RecallSteps(filepath.Join(folder, "session"), nil, "")
	if err != nil {
		t.Fatal(err)
	}
	text, _, err := flow.FileOf(steps, []string{"guest=Ada"}, strings.Clone)
	if !strings.Contains(text, "within: ${guest}") || !strings.Contains(text, "sent: POST /remove 200") || err != nil {
		t.Errorf("the stored steps gave\n%s\n%v", text, err)
	}
}

func TestJournalOfTheFirstReleaseSaysThatItCannotBeSaved(t *testing.T) {
	for _, since := range []*int{nil, new(0)} {
		if _, err := journal.RecallSteps("testdata/v1/sessions/work", since, ""); err == nil || !strings.Contains(err.Error(), "holds too little") {
			t.Errorf("got %v", err)
		}
	}
}

func TestFilesOfANewerReleaseAreRefusedUntouched(t *testing.T) {
	version := regexp.MustCompile(`"(v|version)": ?1,`)
	// A newer format may also give an old key another type.
	const retyped = `"$1":99,"cookies":7,"pid":"a","seq":"a","print":7,"op":7,`
	for _, format := range storedFormats {
		for shape, replacement := range map[string]string{"same keys": `"$1":99,`, "other types": retyped} {
			t.Run(format.name+", "+shape, func(t *testing.T) {
				enterHome(t)
				newer := version.ReplaceAll(readFile(t, format.path), []byte(replacement))
				if err := os.WriteFile(format.path, newer, 0o600); err != nil {
					t.Fatal(err)
				}
				_, err := format.open(t)
				wantNewer(t, err, format.path)
				if format.write != nil {
					wantNewer(t, format.write(t), format.path)
				}
				if after := readFile(t, format.path); !bytes.Equal(after, newer) {
					t.Errorf("the file was changed to %s", after)
				}
			})
		}
	}
}

func wantNewer(t *testing.T, err error, path string) {
	t.Helper()
	if !fault.Is(err, fault.StorageFailed) || !strings.Contains(err.Error(), filepath.Base(path)+" was written by a newer porthole") {
		t.Errorf("got %v, want an error that names the file and its newer writer", err)
	}
}

func openProfile(*testing.T) ([]any, error) {
	work, err := profile.Named("work")
	if err != nil {
		return nil, err
	}
	logins, err := work.Load()
	return []any{map[string]any{"version": 1, "cookies": logins.Cookies, "origins": logins.Origins}}, err
}

func importLogins(t *testing.T) error {
	work, err := profile.Named("work")
	if err == nil {
		err = os.WriteFile("given.json", []byte(`{"cookies":[{"name":"a","value":"b","domain":"example.com","path":"/"}],"origins":[]}`), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = work.Import("given.json")
	return err
}

func openJournal(*testing.T) (entries []any, err error) {
	report, err := journal.Recall("sessions/work", journal.Query{})
	if err != nil {
		return nil, err
	}
	for _, entry := range report.Entries {
		entries = append(entries, entry)
	}
	return entries, nil
}

// resumeBatch runs the file's batch again, which must find nothing left to do, and reads its lines as a caller would.
func resumeBatch(t *testing.T) (lines []any, err error) {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	result, err := client.Batch(t.Context(), porthole.BatchRequest{
		Op: "read", Format: "text", Render: "never", Sources: []string{"orders.html", storedPage, storedPage + "gone"}, Output: "batch.jsonl",
	})
	if err != nil {
		return nil, err
	}
	if want := (porthole.BatchSummary{Total: 3, OK: 2, Failed: 1, Resumed: 3}); result.Summary != want {
		t.Errorf("got %+v, want %+v", result.Summary, want)
	}
	for text := range bytes.Lines(readFile(t, "batch.jsonl")) {
		var line porthole.BatchLine
		if err := json.Unmarshal(text, &line); err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// enterHome makes a copy of the first release's files the working folder and porthole's own.
func enterHome(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	t.Setenv(home.Variable, folder)
	t.Chdir(folder)
}

// canonical spells a series of JSON values with their keys in order.
func canonical(t *testing.T, data []byte) string {
	var values []string
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var value any
		if err := decoder.Decode(&value); err != nil {
			t.Fatal(err)
		}
		values = append(values, string(encode(t, value)))
	}
	return strings.Join(values, "\n")
}

func encode(t *testing.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readFile(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
