//go:build dist && linux

package packaging_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/porthole/internal/browser/browsertest"
)

const framework = "Chromium.app/Contents/Frameworks/Chromium Framework.framework/Versions/Current"

func zipOf(t *testing.T, files fstest.MapFS) *fstest.MapFile {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, file := range files {
		header := &zip.FileHeader{Name: name}
		header.SetMode(file.Mode)
		must(must(archive.CreateHeader(header)).Write(file.Data))
	}
	check(t, archive.Close())
	return &fstest.MapFile{Data: out.Bytes()}
}

func serve(t *testing.T, files fs.FS) string {
	server := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(server.Close)
	return server.URL
}

// snapshots has the real layout. Its Linux browser leaves a mark and then runs this machine's Chromium.
func snapshots(t *testing.T) fstest.MapFS {
	script := "#!/bin/sh\ntouch \"$0.ran\"\nexec '" + browsertest.LaunchOptions(t, true).Path + "' \"$@\"\n"
	program := &fstest.MapFile{Data: []byte(script), Mode: 0o755}
	mac := zipOf(t, fstest.MapFS{
		"chrome-mac/Chromium.app/Contents/MacOS/Chromium": program,
		"chrome-mac/" + framework:                         {Data: []byte("156.0"), Mode: fs.ModeSymlink},
	})
	windows := zipOf(t, fstest.MapFS{"chrome-win/chrome.exe": program, "chrome-win/interactive_ui_tests.exe": program})
	mirror := fstest.MapFS{
		"Linux_x64/77/chrome-linux.zip": zipOf(t, fstest.MapFS{"chrome-linux/chrome": program}),
		"Mac/77/chrome-mac.zip":         mac, "Mac_Arm/77/chrome-mac.zip": mac,
		"Win_x64/77/chrome-win.zip": windows, "Win_Arm64/77/chrome-win.zip": windows,

		"Linux_x64/1/chrome-linux.zip": zipOf(t, fstest.MapFS{"chrome-linux64/chrome": program}),
		"Linux_x64/2/chrome-linux.zip": zipOf(t, fstest.MapFS{"chrome-linux/chrome": program, "chrome-linux/../../x": program}),
		"Linux_x64/3/chrome-linux.zip": {Data: []byte("<h1>Sign in</h1>")},
	}
	for _, platform := range []string{"Linux_x64", "Mac", "Mac_Arm", "Win_x64", "Win_Arm64"} {
		mirror[platform+"/LAST_CHANGE"] = &fstest.MapFile{Data: []byte("77")}
	}
	return mirror
}

// bundler works on a copy of dist/, so that no stand-in browser can end up in a release.
func bundler(t *testing.T) (s shell, line []string) {
	s = offline(t).with("CHROMIUM_MIRROR="+serve(t, snapshots(t)), "CHROMIUM_REVISION=", "PLATFORMS=")
	for _, path := range must(filepath.Glob(inRepo("dist", "*.*"))) {
		if !strings.Contains(filepath.Base(path), "-full") && !must(os.Stat(path)).IsDir() {
			s.take(path)
		}
	}
	return s, []string{"make", "-C", inRepo(), "--assume-old=dist", "dist-full", "BUNDLE_FLAGS=-dist " + s.dir}
}

func TestFullArchiveRunsTheMainJobInItsOwnBrowser(t *testing.T) {
	s, bundle := bundler(t)
	s.run(bundle...)
	s.run(append(bundle, "PLATFORMS=linux_amd64")...)
	if verified := s.run("sha256sum", "--check", "checksums.txt"); strings.Count(verified, "porthole-full_") != 5 {
		t.Errorf("verified:\n%s", verified)
	}

	mac := unpack(t, filepath.Join(s.dir, "porthole-full_darwin_arm64.tar.gz"))
	wantAll(t, must(os.Readlink(filepath.Join(mac, "chromium", framework))), "156.0")
	windows := unpack(t, filepath.Join(s.dir, "porthole-full_windows_amd64.zip"))
	if got := s.run("ls", filepath.Join(windows, "chromium")); len(strings.Fields(got)) != 2 || !strings.Contains(got, "chrome.exe") {
		t.Errorf("the browser's folder holds:\n%s", got)
	}
	for _, dir := range []string{mac, windows} {
		wantAll(t, read(dir, "chromium", "LICENSE.chromium.txt"), "revision 77", "The Chromium Authors", "Redistribution and use")
		wantAll(t, read(dir, "LICENSE"), "Apache License")
	}

	user := newUser(t)
	user.run("sh", user.take("install.sh"), "--full", serve(t, os.DirFS(s.dir)))
	user.mainJob(filepath.Join(user.dir, ".local/bin/porthole"))
	must(os.Stat(filepath.Join(user.dir, ".local/lib/porthole/chromium/chrome.ran")))
}

func TestWrongDownloadMakesNoFullArchive(t *testing.T) {
	s, bundle := bundler(t)
	before := s.run("ls", "-A") + read(s.dir, "checksums.txt")
	for setting, complaint := range map[string]string{
		"CHROMIUM_REVISION=1":           "not a Chromium snapshot",
		"CHROMIUM_REVISION=2":           "outside chrome-linux",
		"CHROMIUM_REVISION=3":           "not a complete zip",
		"CHROMIUM_REVISION=4":           "HTTP 404",
		"CHROMIUM_REVISION=156.0":       "is a number",
		"CHROMIUM_MIRROR=" + closedPort: "check CHROMIUM_MIRROR",
		"PLATFORMS=linux_arm64":         "no Chromium build",
	} {
		wantAll(t, s.fail(append(bundle, setting)...), complaint)
	}
	if after := s.run("ls", "-A") + read(s.dir, "checksums.txt"); after != before {
		t.Errorf("left:\n%s", after)
	}
}
