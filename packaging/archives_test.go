//go:build dist && linux

package packaging_test

import (
	"archive/zip"
	"debug/buildinfo"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// unpack returns a new folder that holds the archive's files.
func unpack(t *testing.T, archive string) string {
	s := developer(t)
	if !strings.HasSuffix(archive, ".zip") && !strings.HasSuffix(archive, ".whl") {
		s.run("tar", "-xzf", archive)
		return s.dir
	}
	files := must(zip.OpenReader(archive))
	defer files.Close()
	check(t, os.CopyFS(s.dir, files))
	return s.dir
}

func TestBinaryAloneRunsTheMainJobForAnOrdinaryUser(t *testing.T) {
	user := newUser(t)
	binary := user.unpackBinary()
	wantAll(t, user.run(binary, "info"), "ok  sandbox", "Ready to open pages")
	user.mainJob(binary)

	var release struct{ Version string }
	check(t, json.Unmarshal([]byte(read(inRepo("dist", "metadata.json"))), &release))
	if got := user.run(binary, "version"); got != "porthole "+release.Version+"\n" || strings.HasPrefix(release.Version, "0.0.0") {
		t.Errorf("release %s says %q", release.Version, got)
	}
}

func TestEachArchiveHasItsBinaryAndTheLicenceOfEveryModuleInIt(t *testing.T) {
	s := developer(t)
	s.dir = inRepo("dist")
	verified := s.run("sha256sum", "--check", "checksums.txt")
	wantAll(t, verified, "install.sh", "install.ps1", "porthole_linux_amd64.deb", "porthole_linux_arm64.deb")
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			archive, binary := "porthole_"+goos+"_"+goarch+".tar.gz", "porthole"
			if goos == "windows" {
				archive, binary = "porthole_windows_"+goarch+".zip", "porthole.exe"
			}
			wantAll(t, verified, archive)
			dir := unpack(t, inRepo("dist", archive))
			build := must(buildinfo.ReadFile(filepath.Join(dir, binary)))
			wantAll(t, build.String(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
			wantInPackages(t, goos, goarch, read(dir, binary))
			notices := read(dir, "THIRD_PARTY_LICENSES.txt")
			wantAll(t, notices, "The Go standard library", "Mozilla Public License", "OpenAI", "Murrough Foley", "Public Suffix List")
			for _, module := range build.Deps {
				wantAll(t, notices, "\n"+module.Path+" "+module.Version+"\n")
			}
			wantAll(t, read(dir, "LICENSE"), "Apache License")
			wantAll(t, read(dir, "seccomp.json"), "unshare")
			wantAll(t, read(dir, "docs", "docker.md"), "seccomp.json")
			for _, extension := range []string{"bash", "zsh", "fish", "ps1"} {
				wantAll(t, read(dir, "completions", "porthole."+extension), "__complete")
			}
		}
	}
}

func TestDebHoldsTheBinaryCompletionsAndLicences(t *testing.T) {
	s, deb := developer(t), inRepo("dist", "porthole_linux_"+runtime.GOARCH+".deb")
	wantAll(t, s.run("dpkg-deb", "--field", deb), "Package: porthole", "Architecture: "+runtime.GOARCH, "chromium-headless-shell")
	contents := s.run("dpkg-deb", "--contents", deb)
	wantAll(t, contents, "/usr/share/doc/porthole/copyright", "/usr/share/doc/porthole/THIRD_PARTY_LICENSES.txt", "/usr/share/porthole/seccomp.json",
		"/usr/share/zsh/vendor-completions/_porthole", "/usr/share/fish/vendor_completions.d/porthole.fish")
	for line := range strings.Lines(contents) {
		if fields := strings.Fields(line); fields[1] != "root/root" || fields[0][7:9] != "r-" {
			t.Errorf("not root's, to be read by all: %s", line)
		}
	}
	s.run("dpkg-deb", "--extract", deb, ".")
	const complete = `. usr/share/bash-completion/completions/porthole && complete -p porthole && usr/bin/porthole __complete ma`
	wantAll(t, s.run("bash", "-c", complete), "__start_porthole", "map\t")
}
