package e2e

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"example.com/porthole/internal/surface/daemon"
)

// sufferer is a named session with a home and a temporary folder of its own. Once its test has ended it, nothing may be left.
type sufferer struct {
	t    *testing.T
	home string
	left traces
	pid  int
}

func newSufferer(t *testing.T) *sufferer {
	t.Helper()
	s := &sufferer{t: t, home: t.TempDir(), left: trace(t, &exec.Cmd{})}
	kill := s.command("kill", "-t", "x")
	t.Cleanup(func() {
		_ = kill.Run() // The test may have ended it already.
		s.left.waitUntilGone(t)
		if sockets, _ := filepath.Glob(filepath.Join(s.home, "sessions", "*", "socket")); len(sockets) > 0 {
			t.Errorf("it left %v", sockets)
		}
	})
	return s
}

func (s *sufferer) command(args ...string) *exec.Cmd {
	cmd := command(s.t, args...)
	cmd.Env = append(cmd.Env, "TMPDIR="+s.left.folder, "PORTHOLE_HOME="+s.home, "PORTHOLE_ALLOW_LOCAL=1")
	return cmd
}

func (s *sufferer) start(flags ...string) *sufferer {
	s.t.Helper()
	status, _, _ := strings.Cut(s.succeed(s.command(append([]string{"new", "--id", "x", "--json"}, flags...)...)), "\n")
	s.pid = decode[daemon.Status](s.t, status).PID
	return s
}

func (s *sufferer) succeed(cmd *exec.Cmd) string {
	s.t.Helper()
	result := finish(s.t, cmd)
	if result.status != 0 {
		s.t.Fatalf("%q exited with %d: %.2000s%.2000s", cmd.Args[1:], result.status, result.stdout, result.stderr)
	}
	return result.stdout + result.stderr
}

// call returns all that a command in the session wrote. It must succeed.
func (s *sufferer) call(args ...string) string {
	s.t.Helper()
	return s.succeed(s.command(append(args, "-t", "x")...))
}

// begin starts a command in the session. end returns all that it wrote.
func (s *sufferer) begin(args ...string) (process *os.Process, end func() string) {
	s.t.Helper()
	var output bytes.Buffer
	cmd := s.command(append(args, "-t", "x")...)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	return cmd.Process, func() string {
		_ = cmd.Wait() // What it wrote tells more.
		return output.String()
	}
}

func (s *sufferer) try(args ...string) string {
	s.t.Helper()
	_, end := s.begin(args...)
	return end()
}

// signal sends a signal to the session's own "browser", or to its "renderer"s.
func (s *sufferer) signal(victim string, signal syscall.Signal) {
	s.t.Helper()
	const parent, group = 1, 2
	victims := processesWith(parent, []int{s.pid}, "--remote-debugging-pipe")
	if victim == "renderer" {
		victims = processesWith(group, victims, "--type=renderer")
	}
	if len(victims) == 0 {
		s.t.Fatalf("the session has no %s", victim)
	}
	for _, pid := range victims {
		_ = syscall.Kill(pid, signal) // A spare one may have gone by itself.
		if signal == syscall.SIGSTOP {
			awaitFrozen(s.t, pid)
		}
	}
}

// awaitFrozen waits for SIGSTOP to take hold: a process works on until one of its threads is given a core and takes the signal.
func awaitFrozen(t *testing.T, pid int) {
	t.Helper()
	eventually(t, "every thread has stopped", func() bool {
		threads, _ := filepath.Glob("/proc/" + strconv.Itoa(pid) + "/task/*/stat")
		return !slices.ContainsFunc(threads, func(thread string) bool {
			status, _ := os.ReadFile(thread)
			state := strings.Fields(string(status[bytes.LastIndexByte(status, ')')+1:]))
			return len(state) > 0 && (state[0] == "R" || state[0] == "S" || state[0] == "D")
		})
	})
}

// processesWith returns those with one of ids in a field of their status, and an argument in their command line.
func processesWith(field int, ids []int, argument string) (found []int) {
	listed, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range listed {
		status, _ := os.ReadFile(process + "/stat")
		fields := strings.Fields(string(status[bytes.LastIndexByte(status, ')')+1:]))
		commandLine, _ := os.ReadFile(process + "/cmdline")
		if len(fields) <= field || !bytes.Contains(commandLine, []byte(argument)) {
			continue
		}
		if id, _ := strconv.Atoi(fields[field]); slices.Contains(ids, id) {
			pid, _ := strconv.Atoi(filepath.Base(process))
			found = append(found, pid)
		}
	}
	return found
}

// trapSite serves pages, and /held, which says that it was asked and never answers.
func trapSite(t *testing.T, pages site) (url string, held <-chan struct{}) {
	t.Helper()
	asked := make(chan struct{}, 100)
	pages["/ok"] = "<h1>Fine</h1>"
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/held" {
			pages.ServeHTTP(w, r)
			return
		}
		asked <- struct{}{}
		_, _ = io.Copy(io.Discard, r.Body)
		select {
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	})), asked
}

func await(t *testing.T, signal <-chan struct{}) {
	t.Helper()
	eventually(t, "the server is asked", func() bool { return len(signal) > 0 })
	<-signal
}

// together runs subtests that mostly wait all at once, however few the cores.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() { t.Run(name, test) })
	}
	running.Wait()
}
