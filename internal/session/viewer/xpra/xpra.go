// Package xpra runs an X display whose pixels xpra's own HTML client shows.
//
// xpra gets no port: it listens on a socket in an owner-only folder, so the viewer's token is the only way to it.
package xpra

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/janitor"
	"example.com/porthole/internal/wait"
)

const (
	startTime = time.Minute
	stopTime  = 5 * time.Second
	// exitTime is how long xpra may need its folder after this process was killed.
	exitTime  = 15 * time.Second
	retryTime = 50 * time.Millisecond
	// logTailBytes is how much of xpra's log, in bytes, an error quotes.
	logTailBytes = 600

	// debiansJQuery is a link into a package on which Debian's xpra does not depend. Its client shows nothing without it.
	debiansJQuery = "/usr/share/xpra/www/js/lib/jquery.js"

	installHint = "On Debian or Ubuntu: apt-get install xpra xvfb xauth python3-pil libjs-jquery. Or leave out --transport."
)

// switches leave xpra nothing to do but show windows. Distributions turn much of this on.
var switches = []string{
	"--daemon=no", "--html=on", "--readonly=yes", "--sharing=yes", "--resize-display=no", "--exit-with-children=yes",
	"--mdns=no", "--start-new-commands=no", "--systemd-run=no", "--start-via-proxy=no", "--dbus-launch=", "--dbus-proxy=no", "--dbus-control=no",
	"--pulseaudio=no", "--speaker=disabled", "--microphone=disabled", "--webcam=no", "--printing=no", "--file-transfer=no",
	"--open-files=no", "--open-url=no", "--clipboard=no", "--notifications=no", "--bell=no", "--system-tray=no", "--cursors=no",
	"--mmap=no", "--opengl=no", "--remote-logging=no", "--ssh-upgrade=no", "--ssl=off",
}

// Display is a running xpra with its X server.
type Display struct {
	// Env and Args make a browser open its windows there, where there is no window manager to decorate them.
	Env, Args []string

	folder  string
	command *exec.Cmd
	exited  chan struct{}
	// lifePipe is closed when this process ends, however it ends, and xpra then follows.
	lifePipe []*os.File
	// stopJanitor ends what would remove the folder after a SIGKILL.
	stopJanitor func()
}

// Find returns an error that says how to install xpra, unless it is there.
func Find() error {
	if runtime.GOOS != "linux" {
		return fault.New(fault.BadRequest, "--transport xpra needs Linux").WithHint("Leave out --transport.")
	}
	for _, program := range []string{"xpra", "Xvfb", "xauth"} {
		if _, err := exec.LookPath(program); err != nil {
			return fault.New(fault.NoBrowser, "--transport xpra needs %s, which is not installed", program).WithHint(installHint)
		}
	}
	if _, notLinked := os.Readlink(debiansJQuery); notLinked == nil {
		if _, err := os.Stat(debiansJQuery); err != nil {
			return fault.New(fault.NoBrowser, "xpra's client needs jQuery, which is not installed").WithHint(installHint)
		}
	}
	return nil
}

// Start runs a display of that size, and waits until it can be watched.
func Start(ctx context.Context, width, height int) (*Display, error) {
	if err := Find(); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "ph-xpra")
	if err != nil {
		return nil, home.WriteError(os.TempDir(), err)
	}
	d := &Display{folder: folder, exited: make(chan struct{})}
	d.Args = []string{"--kiosk", "--ozone-platform=x11", "--window-position=0,0", fmt.Sprintf("--window-size=%d,%d", width, height), "--test-type"}
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	if err := d.run(ctx, width, height); err != nil {
		log, _ := os.ReadFile(d.path("log")) // Without one, the error stands alone.
		said := strings.TrimSpace(string(log[max(0, len(log)-logTailBytes):]))
		return nil, errors.Join(fault.New(fault.NoBrowser, "xpra did not start (%w): %s", err, said).WithHint(installHint), d.Close())
	}
	return d, nil
}

func (d *Display) path(name string) string { return filepath.Join(d.folder, name) }

func (d *Display) run(ctx context.Context, width, height int) error {
	log, err := os.Create(d.path("log"))
	if err != nil {
		return err
	}
	defer log.Close()
	if err := os.WriteFile(d.path("authority"), nil, 0o600); err != nil {
		return err
	}
	numbers, numberOut, err := os.Pipe()
	if err != nil {
		return err
	}
	defer numbers.Close()
	defer numberOut.Close()
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	d.lifePipe = []*os.File{writeEnd, readEnd}

	screen := fmt.Sprintf("Xvfb +extension Composite -screen 0 %dx%dx24+32 -dpi 96 -nolisten tcp -noreset -auth $XAUTHORITY", width, height)
	command := exec.Command("xpra", append([]string{
		"start-desktop", "--displayfd=3", "--xvfb=" + screen, "--bind=" + d.path("socket"), "--socket-dir=" + d.folder, "--socket-dirs=" + d.folder,
		// The child lasts until this process's end of the pipe closes.
		fmt.Sprintf("--start-child=cat /proc/%d/fd/%d", os.Getpid(), readEnd.Fd()),
	}, switches...)...)
	// With its configuration looked for in an empty folder, it starts no desktop session.
	// It tells its clients its environment, so it gets little of ours.
	command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}, "XAUTHORITY="+d.path("authority"), "XDG_RUNTIME_DIR="+d.folder, "HOME="+d.folder,
		"XPRA_DEFAULT_CONF_DIRS="+d.folder, "XPRA_SYSTEM_CONF_DIRS="+d.folder, "XPRA_USER_CONF_DIRS="+d.folder)
	command.Stdout, command.Stderr, command.ExtraFiles = log, log, []*os.File{numberOut}
	if err := command.Start(); err != nil {
		return err
	}
	d.command, d.stopJanitor = command, janitor.Start(d.folder, command.Process.Pid, exitTime)
	go func() {
		_ = command.Wait() // Its log says more than its status.
		close(d.exited)
	}()
	return d.awaitReady(ctx, numbers)
}

func (d *Display) awaitReady(ctx context.Context, numbers *os.File) error {
	named := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(numbers).ReadString('\n') // It is cut short only when xpra has ended.
		named <- strings.TrimSpace(line)
	}()
	for {
		select {
		case <-d.exited:
			return errors.New("it ended")
		case <-ctx.Done():
			return ctx.Err()
		case number := <-named:
			d.Env = []string{"DISPLAY=:" + number, "XAUTHORITY=" + d.path("authority")}
		case <-time.After(retryTime):
		}
		if d.Env != nil && d.serves(ctx) {
			return nil
		}
	}
}

// Close ends xpra and its X server.
func (d *Display) Close() error {
	for _, end := range d.lifePipe {
		end.Close()
	}
	if d.command != nil {
		defer d.stopJanitor()
		_ = d.command.Process.Signal(syscall.SIGTERM) // It fails only if xpra has ended.
		select {
		case <-d.exited:
		case <-time.After(stopTime):
			_ = d.command.Process.Kill()
			<-d.exited
		}
	}
	return os.RemoveAll(d.folder)
}

// serves reports whether xpra answers, which it does only seconds after it has made its socket.
func (d *Display) serves(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://xpra/index.html", nil)
	if err != nil {
		return false
	}
	response, err := d.transport().RoundTrip(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err == nil && response.StatusCode == http.StatusOK
}

// Handler serves xpra's client and its websocket under /xpra/, to requests that have been admitted.
func (d *Display) Handler() http.Handler {
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.URL.RawQuery, r.Out.URL.RawPath = "http", "xpra", "", ""
			r.Out.URL.Path = "/" + strings.TrimLeft(strings.TrimPrefix(r.In.URL.Path, "/xpra"), "/")
			r.Out.Header.Del("Cookie")
			r.Out.Header.Del("Authorization")
		},
		ModifyResponse: func(response *http.Response) error {
			// The viewer's own headers stand.
			for _, name := range []string{"Content-Security-Policy", "Cache-Control", "Access-Control-Allow-Origin"} {
				response.Header.Del(name)
			}
			return nil
		},
		Transport: d.transport(),
	}
}

func (d *Display) transport() *http.Transport {
	return &http.Transport{DisableKeepAlives: true, DialContext: d.dial}
}

// dial waits its turn, since a Unix socket whose backlog is full refuses at once.
func (d *Display) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	for {
		conn, err := (&net.Dialer{}).DialContext(ctx, "unix", d.path("socket"))
		if !errors.Is(err, syscall.EAGAIN) {
			return conn, err
		}
		if err := wait.Pause(ctx, retryTime); err != nil {
			return nil, err
		}
	}
}
