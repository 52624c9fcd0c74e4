//go:build dist && linux

package packaging_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// checkInstaller installs twice, and then fails in several ways, none of which may harm the install in dir.
func checkInstaller(t *testing.T, s shell, line []string, archive, dir string) {
	wantAll(t, s.fail(line...), "PORTHOLE_RELEASE_URL")
	release := serve(t, os.DirFS(inRepo("dist")))
	s.run(append(line, release+"/")...)
	must(os.Create(filepath.Join(dir, "stale"))).Close()
	s.with("PORTHOLE_RELEASE_URL=" + release).run(line...)
	listing := []string{"find", filepath.Dir(dir), "-type", "f", "-printf", "%i %s %p\n", "-o", "-print"}
	installed := s.run(listing...)
	if strings.Contains(installed, "stale") || strings.Contains(installed, "/.porthole") {
		t.Errorf("left behind:\n%s", installed)
	}

	sums, genuine := &fstest.MapFile{Data: []byte(read(inRepo("dist", "checksums.txt")))}, read(inRepo("dist", archive))
	for complaint, files := range map[string]fstest.MapFS{
		"checksum of":   {"checksums.txt": sums, archive: {Data: []byte(genuine + "\x00")}},
		"does not list": {"checksums.txt": {}, archive: {Data: []byte(genuine)}},
		"checksums.txt": {archive: {Data: []byte(genuine)}},
		"ould not get":  {"checksums.txt": sums},
	} {
		wantAll(t, s.fail(append(line, serve(t, files))...), complaint)
	}
	if now := s.run(listing...); now != installed {
		t.Errorf("a failed install changed the files to:\n%s", now)
	}

	check(t, os.Remove(filepath.Join(dir, "THIRD_PARTY_LICENSES.txt")))
	wantAll(t, s.fail(append(line, release)...), "earlier")
}

func TestShellScriptInstallsOnlyWhatMatchesItsChecksum(t *testing.T) {
	user := newUser(t)
	script, prefix := user.take(inRepo("dist", "install.sh")), filepath.Join(user.dir, "my [tools]")
	checkInstaller(t, user, []string{"sh", script, "--prefix", prefix}, hostArchive, filepath.Join(prefix, "lib", "porthole"))
	wantAll(t, user.run(filepath.Join(prefix, "bin", "porthole"), "version"), "porthole ")
	wantAll(t, user.fail("sh", script, "--prefix", "/proc", closedPort), "cannot write")

	s := developer(t)
	wantAll(t, s.run("sh", script, "--prefix=here", inRepo("dist")), "Add "+s.dir+"/here/bin to your PATH")
	s.run(filepath.Join(s.dir, "here/bin/porthole"), "version")
}

func TestPowerShellScriptInstallsOnlyWhatMatchesItsChecksum(t *testing.T) {
	s := developer(t)
	s = s.with("HOME="+s.dir, "PROCESSOR_ARCHITECTURE=ARM64", "PORTHOLE_RELEASE_URL=",
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	script := []string{inRepo("bin/tools/pwsh"), "-NoProfile", "-NonInteractive", "-File", inRepo("dist", "install.ps1")}
	dir := filepath.Join(s.dir, "my [tools]", "porthole")
	checkInstaller(t, s, append(script, "-Prefix", "my [tools]"), "porthole_windows_arm64.zip", dir)
	wantAll(t, s.run("go", "version", "-m", filepath.Join(dir, "porthole.exe")), "GOOS=windows", "GOARCH=arm64")

	s.run(append(script, "-Prefix", "here", "-Release", inRepo("dist"))...)
	must(os.Stat(filepath.Join(s.dir, "here", "porthole", "porthole.exe")))
}
