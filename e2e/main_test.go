// Package e2e holds scenarios on real Chromium, through the Go API, the built command and MCP.
package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/leaks"
)

// scratch lasts for the whole run: it holds the built command and porthole's home.
var scratch string

// atExit holds what shared fixtures must undo after the last test.
var atExit struct {
	sync.Mutex
	steps []func()
}

func afterAllTests(step func()) {
	atExit.Lock()
	defer atExit.Unlock()
	atExit.steps = append(atExit.steps, step)
}

func TestMain(m *testing.M) {
	if err := prepare(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := m.Run()
	for _, step := range atExit.steps {
		step()
	}
	if err := errors.Join(leaks.Find(), commandRaces()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.RemoveAll(scratch)
	os.Exit(status)
}

// underRaceDetector is true with `go test -race`. The command is then built with it too.
func underRaceDetector() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// commandRaces returns what the race detector reported in the commands that the tests ran.
func commandRaces() error {
	reports, err := filepath.Glob(filepath.Join(scratch, "race.*"))
	for _, path := range reports {
		report, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr, errors.New(string(report)))
	}
	return err
}

func prepare() error {
	// The browser is found before the home moves, since one that was downloaded lives in the real home.
	browser, err := install.Find(install.Options{Browser: os.Getenv("PORTHOLE_BROWSER")})
	if err != nil {
		return fmt.Errorf("the tests need a browser; run `make test`: %w", err)
	}
	browserPath = browser.Path
	if scratch, err = os.MkdirTemp("", "e2e"); err != nil {
		return err
	}
	// Whatever a test asks of the command, no query may leave this machine.
	for _, engine := range []string{"BRAVE", "BRAVE_API", "DUCKDUCKGO"} {
		if err := os.Setenv("PORTHOLE_"+engine+"_URL", noEngine()); err != nil {
			return err
		}
	}
	return errors.Join(
		os.Setenv("PORTHOLE_BROWSER_MIRROR", noEngine()),
		os.Setenv("PORTHOLE_HOME", filepath.Join(scratch, "home")),
		os.Setenv("GORACE", "atexit_sleep_ms=0 log_path="+filepath.Join(scratch, "race")),
	)
}

var browserPath string

// noEngine is the address of a search engine that has nothing at any path.
var noEngine = sync.OnceValue(func() string {
	server := httptest.NewServer(http.NotFoundHandler())
	afterAllTests(server.Close)
	return server.URL
})

var buildCommand = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "porthole")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	output, err := exec.Command("go", "build", fmt.Sprint("-race=", underRaceDetector()), "-o", path, "../cmd/porthole").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building the command: %w\n%s", err, output)
	}
	return path, nil
})
