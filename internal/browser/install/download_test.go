package install

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const (
	shellFolder = "chrome-headless-shell-linux64"
	shellFile   = shellFolder + "/chrome-headless-shell"
	goodScript  = "#!/bin/sh\necho Google Chrome for Testing " + PinnedVersion
	// childRoot tells the test binary to be an install that a test is about to kill.
	childRoot = "INSTALL_TEST_CHILD_ROOT"
)

// archiveOf zips names and contents. A content that starts with "->" makes a link.
func archiveOf(t *testing.T, namesAndContents ...string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(namesAndContents); i += 2 {
		header := &zip.FileHeader{Name: namesAndContents[i]}
		header.SetMode(0o755)
		content, isLink := strings.CutPrefix(namesAndContents[i+1], "->")
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(entry, content)
	}
	archive.Close()
	return out.Bytes()
}

func useMirrors(t *testing.T, handlers ...http.HandlerFunc) (bases []string) {
	for _, handler := range handlers {
		mirror := httptest.NewServer(handler)
		t.Cleanup(mirror.Close)
		bases = append(bases, mirror.URL)
	}
	t.Setenv(mirrorVariable, strings.Join(bases, "/,"))
	return bases
}

func serving(archive []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(archive))
	}
}

func stalling(archive []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(archive[:20])
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
}

// stored lists the downloads folder.
func stored() string {
	dir, _ := downloadsDir()
	entries, _ := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func TestInstallsAtTheSameTimeDownloadOnce(t *testing.T) {
	m, archive := bareMachine(t, "linux"), archiveOf(t, shellFile, goodScript)
	var requests atomic.Int32
	useMirrors(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.URL.Path == "/"+PinnedVersion+"/linux64/"+shellFolder+".zip" {
			serving(archive)(w, r)
		}
	})
	var installs sync.WaitGroup
	for range 4 {
		installs.Go(func() {
			if installed, err := m.install(t.Context(), Options{}, false); err != nil || !installed.Shell || installed.Version != PinnedVersion {
				t.Errorf("%+v, %v", installed, err)
			}
		})
	}
	installs.Wait()
	if requests.Load() != 1 || stored() != ".lock "+shellFolder {
		t.Errorf("%d requests left %q", requests.Load(), stored())
	}
}

func TestHeadedWorkGetsTheFullBrowserWithItsLinksAndShowsProgress(t *testing.T) {
	m, contents := bareMachine(t, "darwin"), "chrome-mac-x64/Google Chrome for Testing.app/Contents/"
	useMirrors(t, serving(archiveOf(t, contents+"MacOS/Google Chrome for Testing", goodScript, contents+"Versions/156/lib", "x", contents+"Versions/Current", "->156")))
	var progress bytes.Buffer
	browser, err := m.ensure(t.Context(), Options{Headed: true, Progress: &progress})
	if err != nil || browser.Shell || !home.Exists(filepath.Join(browser.Path, "../../Versions/Current/lib")) || !strings.Contains(progress.String(), "100%") {
		t.Errorf("%+v, %v after:\n%s", browser, err, &progress)
	}
}

func TestFastestWorkingMirrorIsUsed(t *testing.T) {
	m, archive := bareMachine(t, "linux"), archiveOf(t, shellFile, goodScript)
	bases := useMirrors(t, http.NotFound, serving([]byte("<html>sign in")), stalling(archive), serving(archive))
	var progress bytes.Buffer
	_, err := m.ensure(t.Context(), Options{Progress: &progress})
	if first, _, _ := strings.Cut(progress.String(), "\n"); err != nil || !strings.HasSuffix(first, strings.TrimPrefix(bases[3], "http://")) {
		t.Errorf("%v after:\n%s", err, &progress)
	}
}

func TestNextMirrorIsTriedWhenTheBestOneIsWrong(t *testing.T) {
	m, good := bareMachine(t, "linux"), archiveOf(t, shellFile, goodScript)
	var triedWrong atomic.Int32
	useMirrors(t, func(w http.ResponseWriter, r *http.Request) {
		triedWrong.Add(1)
		serving(archiveOf(t, shellFile, "#!/bin/sh\necho 1.2.3.4"))(w, r)
	}, func(w http.ResponseWriter, r *http.Request) {
		if triedWrong.Load() == 2 {
			serving(good)(w, r)
		}
	})
	if installed, err := m.install(t.Context(), Options{}, false); err != nil || installed.Version != PinnedVersion {
		t.Errorf("%+v, %v", installed, err)
	}
}

func TestBadDownloadSaysWhyAndLeavesNothing(t *testing.T) {
	good := archiveOf(t, shellFile, goodScript)
	forbidden := httptest.NewServer(serving(good))
	defer forbidden.Close()
	for want, handler := range map[string]http.HandlerFunc{
		"HTTP 404":            http.NotFound,
		"not a complete zip":  serving(good[:len(good)-30]),
		"checksum":            serving(bytes.Replace(good, []byte("Google"), []byte("Goggle"), 1)),
		"does not hold":       serving(archiveOf(t, "readme", "")),
		"version 1.2.3.4":     serving(archiveOf(t, shellFile, "#!/bin/sh\necho Chrome 1.2.3.4")),
		"--with-deps":         serving(archiveOf(t, shellFile, "#!/bin/sh\necho 'x: error while loading shared libraries: libnss3.so: no' >&2; exit 127")),
		`"../../escaped"`:     serving(archiveOf(t, shellFile, goodScript, "../../escaped", "x")),
		`"out": zip: insecur`: serving(archiveOf(t, shellFile, goodScript, "out", "->../..", "out/escaped", "x")),
		`"b/escaped"`:         serving(archiveOf(t, shellFile, goodScript, "a", "->.", "a/a/b", "->../..", "b/escaped", "x")),
		"loopback address":    http.RedirectHandler(forbidden.URL, http.StatusFound).ServeHTTP,
	} {
		m := bareMachine(t, "linux")
		useMirrors(t, handler)
		if _, err := m.ensure(t.Context(), Options{}); !fault.Is(err, fault.NoBrowser) || !strings.Contains(err.Error(), want) || stored() != ".lock" {
			t.Errorf("want %s: %v, leaving %q", want, err, stored())
		}
	}
}

func TestStalledDownloadGivesUp(t *testing.T) {
	defer func(usual time.Duration) { stallTimeout = usual }(stallTimeout)
	stallTimeout = 200 * time.Millisecond
	m := bareMachine(t, "linux")
	useMirrors(t, stalling(archiveOf(t, shellFile, goodScript)))
	if _, err := m.ensure(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), "sent nothing") {
		t.Errorf("error %v", err)
	}
}

func TestKilledInstallLeavesNoHalfBrowserAndTheNextOneWorks(t *testing.T) {
	if root := os.Getenv(childRoot); root != "" {
		_, err := machine{goos: "linux", goarch: "amd64", root: root}.ensure(t.Context(), Options{})
		t.Fatalf("the install ended before it was killed: %v", err)
	}
	m, archive := bareMachine(t, "linux"), archiveOf(t, shellFile, goodScript)
	downloading := make(chan struct{})
	useMirrors(t, func(w http.ResponseWriter, r *http.Request) {
		close(downloading)
		stalling(archive)(w, r)
	})
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childRoot+"="+m.root)
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	<-downloading
	if err := child.Process.Kill(); err != nil || child.Wait() == nil {
		t.Fatalf("the install was not killed: %v", err)
	}
	if browser, err := m.find(Options{}); err == nil || stored() != ".lock .partial" {
		t.Fatalf("found %+v among %q", browser, stored())
	}
	useMirrors(t, serving(archive))
	if _, err := m.ensure(t.Context(), Options{}); err != nil || stored() != ".lock "+shellFolder {
		t.Errorf("%v, leaving %q", err, stored())
	}
}

func TestNothingIsDownloadedWhenItCouldNotBeUsed(t *testing.T) {
	m := bareMachine(t, "linux")
	useMirrors(t, func(http.ResponseWriter, *http.Request) { t.Error("a download was started") })
	if _, err := m.ensure(t.Context(), Options{Browser: "msedge"}); !fault.Is(err, fault.NoBrowser) {
		t.Errorf("another browser was named: %v", err)
	}
	if _, err := (machine{goos: "linux", goarch: "riscv64", root: m.root}).ensure(t.Context(), Options{}); !fault.Is(err, fault.NoBrowser) {
		t.Errorf("no build exists: %v", err)
	}
	t.Setenv(home.Variable, m.put(t, "a-file", ""))
	if _, err := m.ensure(t.Context(), Options{}); !fault.Is(err, fault.StorageFailed) {
		t.Errorf("home cannot be written: %v", err)
	}
}

func TestDownloadGoesOnFromWhereItStopped(t *testing.T) {
	m, archive := bareMachine(t, "linux"), archiveOf(t, shellFile, goodScript)
	asked := make(chan string, 8)
	// It breaks off after 100 bytes, then fails, then works.
	store := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch asked <- r.Header.Get("Range"); len(asked) {
		case 1:
			w.Header().Set("Content-Length", strconv.Itoa(len(archive)))
			_, _ = w.Write(archive[:100])
		case 2:
			w.WriteHeader(http.StatusBadGateway)
		default:
			serving(archive)(w, r)
		}
	}))
	defer store.Close()
	useMirrors(t, http.RedirectHandler(store.URL, http.StatusFound).ServeHTTP)
	options := Options{AllowHosts: []string{"127.0.0.0/8"}}
	if _, err := m.ensure(t.Context(), options); !fault.Is(err, fault.NoBrowser) {
		t.Fatalf("the first install gave %v", err)
	}
	if _, err := m.ensure(t.Context(), options); err != nil || stored() != ".lock "+shellFolder {
		t.Fatalf("%v, leaving %q", err, stored())
	}
	if ranges := []string{<-asked, <-asked, <-asked}; !slices.Equal(ranges, []string{"", "bytes=100-", "bytes=100-"}) || len(asked) > 0 {
		t.Errorf("the mirror was asked for %q and %d more", ranges, len(asked))
	}
}

func TestPartOfAnotherArchiveIsThrownAway(t *testing.T) {
	for _, part := range []string{"short", strings.Repeat("longer than the archive", 100)} {
		m := bareMachine(t, "linux")
		m.put(t, "porthole/browsers/"+PinnedVersion+"/.partial/"+shellFolder+".zip", part)
		useMirrors(t, serving(archiveOf(t, shellFile, goodScript)))
		if _, err := m.ensure(t.Context(), Options{}); err != nil || stored() != ".lock "+shellFolder {
			t.Errorf("%v, leaving %q", err, stored())
		}
	}
}
