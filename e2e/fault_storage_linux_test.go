package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// counter keeps a count in local storage, beside enough else to make each write of the profile take a moment.
const counter = `<p id=sum></p><button id=add onclick="show(localStorage.n = +localStorage.n + 1)">Add</button>
	<script>localStorage.n ??= 0; localStorage.ballast = "x".repeat(500000);
	const show = n => { sum.textContent = "Count " + n + "." }; show(localStorage.n)</script>`

// killAtWrite kills the session as soon as it writes to a file in folder whose name has that prefix.
func (s *sufferer) killAtWrite(folder, prefix string) {
	s.t.Helper()
	events, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err == nil {
		_, err = unix.InotifyAddWatch(events, folder, unix.IN_MODIFY)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	watched, pid := os.NewFile(uintptr(events), folder), s.pid
	s.t.Cleanup(func() { watched.Close() })
	go func() {
		buffer := make([]byte, 4096)
		for n, err := watched.Read(buffer); err == nil; n, err = watched.Read(buffer) {
			if strings.Contains(string(buffer[:n]), prefix) {
				_ = syscall.Kill(pid, syscall.SIGKILL)
				return
			}
		}
	}()
}

func TestKillDuringAWriteLosesNothingThatWasAnswered(t *testing.T) {
	t.Parallel()
	url, _ := trapSite(t, site{"/": counter})
	s := newSufferer(t)
	count := func() (n int) {
		_, rest, _ := strings.Cut(s.start("--profile", "job").call("map", url), "Count ")
		if _, err := fmt.Sscanf(rest, "%d.", &n); err != nil {
			t.Fatalf("no count in %q", rest)
		}
		return n
	}
	click := func(n int) []string {
		return []string{"act", fmt.Sprintf(`[{"do":"click","css":"#add:not(.k%d)"}]`, n)}
	}
	stored := count()
	for i, write := range [][2]string{{"profiles/job", ".porthole-partial"}, {"heal", ".porthole-partial"}, {"sessions/x", "journal"}} {
		s.call(click(2 * i)...)
		s.killAtWrite(filepath.Join(s.home, write[0]), write[1])
		s.try(click(2*i + 1)...)
		s.left.waitUntilGone(t)

		now := count()
		if now != stored+1 && now != stored+2 {
			t.Errorf("after a kill in %s the count went from %d to %d", write[0], stored, now)
		}
		stored = now
	}

	s.call(click(99)...)
	if log := s.call("log"); strings.Count(log, `button "Add"`) < 4 {
		t.Errorf("the journal lost steps:\n%s", log)
	}
	s.call("kill")
	for _, folder := range []string{"profiles/job", "heal"} {
		halves, _ := filepath.Glob(filepath.Join(s.home, folder, ".porthole-partial*"))
		if len(halves) > 0 {
			t.Errorf("it left %v", halves)
		}
	}
}

func TestFullDiskIsReportedAndNothingIsLostOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	url, _ := trapSite(t, site{"/": counter})
	s := newSufferer(t).start("--profile", "job")
	s.call("map", url)
	var room unix.Rlimit
	limit := func(now, was *unix.Rlimit) {
		if err := unix.Prlimit(s.pid, unix.RLIMIT_FSIZE, now, was); err != nil {
			t.Fatal(err)
		}
	}
	limit(nil, &room)
	limit(&unix.Rlimit{Cur: 1, Max: room.Max}, nil)

	wantText(t, s.call("act", `[{"do":"click","css":"#add"}]`), "Count 1.", "the selector was not cached", "logins were not saved")
	wantText(t, s.call("map"), "logins were not saved")
	wantText(t, s.call("log"), `button "Add"`, "cannot write")

	limit(&room, nil)
	s.call("kill")
	wantText(t, s.call("log"), `button "Add"`)
	wantText(t, s.start("--profile", "job").call("map", url), "Count 1.")
}

func TestResultThatCannotBeWrittenIsAStorageFailure(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	var said strings.Builder
	cmd := command(t, "map", writeFile(t, "a.html", []byte(staticPage)))
	cmd.Stdout, cmd.Stderr = full, &said

	if cmd.Run() == nil {
		t.Error("it exited with 0")
	}
	wantText(t, said.String(), "storage_failed", "no space left")
}

// bound runs a command that file permissions hold for, even as root.
func bound(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output := make(chan string)
	go func() {
		runtime.LockOSThread() // The thread ends with this goroutine, and takes its lesser rights with it.
		if os.Geteuid() == 0 {
			if err := unix.Prctl(unix.PR_CAPBSET_DROP, unix.CAP_DAC_OVERRIDE, 0, 0, 0); err != nil {
				t.Error(err)
			}
		}
		written, _ := cmd.CombinedOutput() // What it wrote tells more than its status.
		output <- string(written)
	}()
	return <-output
}

func TestReadOnlyHomeStopsOnlyWhatMustBeStored(t *testing.T) {
	t.Parallel()
	url, _ := trapSite(t, site{"/": counter + `<a download=a.txt href="data:text/plain,a">Get</a>`})
	s := newSufferer(t)
	if err := os.Chmod(s.home, 0o500); err != nil {
		t.Fatal(err)
	}

	steps := `[{"do":"goto","value":"` + url + `"},{"do":"click","css":"#add"},{"do":"click","target":"Get"}]`
	answer := bound(t, s.command("act", steps))
	wantText(t, answer, "ok: ", "Count 1.", "the selector was not cached", "download of")
	wantNoText(t, answer, "downloaded")
	for _, args := range [][]string{{"new", "--id", "x"}, {"map", url, "--profile", "job"}} {
		wantText(t, bound(t, s.command(args...)), "storage_failed: cannot write "+s.home, "PORTHOLE_HOME")
	}
}
