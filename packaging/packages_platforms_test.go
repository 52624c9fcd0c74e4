//go:build dist && linux

package packaging_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// systems has each platform as GoReleaser, uv and npm name it.
var systems = []struct{ folder, binary, uv, os, cpu string }{
	{"porthole_linux_amd64_v1", "porthole", "x86_64-manylinux_2_17", "linux", "x64"},
	{"porthole_linux_amd64_v1", "porthole", "x86_64-unknown-linux-musl", "linux", "x64"},
	{"porthole_linux_arm64_v8.0", "porthole", "aarch64-unknown-linux-gnu", "linux", "arm64"},
	{"porthole_darwin_amd64_v1", "porthole", "x86_64-apple-darwin", "darwin", "x64"},
	{"porthole_darwin_arm64_v8.0", "porthole", "aarch64-apple-darwin", "darwin", "arm64"},
	{"porthole_windows_amd64_v1", "porthole.exe", "x86_64-pc-windows-msvc", "win32", "x64"},
	{"porthole_windows_arm64_v8.0", "porthole.exe", "aarch64-pc-windows-msvc", "win32", "arm64"},
}

// Each binary here is a stand-in that holds its folder's name.
func TestPackageInstallsTheBinaryOfEachPlatformAndNoOther(t *testing.T) {
	s := project(t)
	packer, out := s, filepath.Join(s.dir, "out")
	packer.dir = inRepo()
	pack := []string{"go", "run", "./packaging/pack", "-version", "1.2.3-rc.1", "-notices", "LICENSE", "-binaries", s.dir, "-out", out, "-all"}
	wantAll(t, packer.fail(pack...), "has 0 files porthole_linux_amd64")
	for _, system := range systems {
		check(t, os.MkdirAll(filepath.Join(s.dir, system.folder), 0o755))
		s.write(filepath.Join(system.folder, system.binary), system.folder)
	}
	packer.run(pack...)
	s = s.with(openRegistry(t, out)...)
	for _, system := range systems {
		s.uv("pip", "install", "--no-index", "--find-links", out, "--python-platform", system.uv, "--target", system.uv, "porthole-browser==1.2.3rc1")
		s.run("npm", "install", "--prefix", system.uv, "--os", system.os, "--cpu", system.cpu, "porthole-browser")
		fromNPM := must(filepath.Glob(filepath.Join(s.dir, system.uv, "node_modules", "porthole-browser-*", system.binary)))
		if len(fromNPM) != 1 || read(fromNPM[0]) != system.folder || read(s.dir, system.uv, "bin", system.binary) != system.folder {
			t.Errorf("%s did not get its own binary alone: npm gave %q", system.uv, fromNPM)
		}
		wantAll(t, read(s.dir, system.uv, "node_modules", "porthole-browser", "LICENSE"), "Apache License")
		wantAll(t, read(s.dir, system.uv, "porthole_browser-1.2.3rc1.dist-info", "licenses", "LICENSE"), "Apache License")
	}
}

// openRegistry serves a folder's npm packages, and returns the variables that send npm there.
func openRegistry(t *testing.T, folder string) []string {
	routes := http.NewServeMux()
	routes.Handle("/files/", http.StripPrefix("/files/", http.FileServer(http.Dir(folder))))
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	for _, path := range must(filepath.Glob(filepath.Join(folder, "*.tgz"))) {
		manifest := developer(t).run("tar", "-xzOf", path, "--occurrence", "package/package.json")
		var about struct {
			Name, Version string
			Scripts       map[string]string
		}
		if check(t, json.Unmarshal([]byte(manifest), &about)); about.Scripts != nil {
			t.Errorf("%s has scripts: %v", about.Name, about.Scripts)
		}
		listed := strings.Replace(manifest, "{", fmt.Sprintf(`{"dist": {"tarball": %q},`, server.URL+"/files/"+filepath.Base(path)), 1)
		routes.HandleFunc("/"+about.Name, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"name": %q, "dist-tags": {"latest": %q}, "versions": {%[2]q: %s}}`, about.Name, about.Version, listed)
		})
	}
	return []string{"npm_config_registry=" + server.URL, "npm_config_offline=false", "npm_config_noproxy=127.0.0.1"}
}

// wantInPackages checks that a release's wheel and npm package hold the same binary as its archive.
func wantInPackages(t *testing.T, goos, goarch, binary string) {
	t.Helper()
	tags := map[string]string{
		"linux_amd64": "manylinux*x86_64", "linux_arm64": "manylinux*aarch64", "darwin_amd64": "macosx*x86_64", "darwin_arm64": "macosx*arm64",
		"windows_amd64": "win_amd64", "windows_arm64": "win_arm64",
	}
	wheel := built(t, "*-"+tags[goos+"_"+goarch]+".whl")
	tarball := built(t, "porthole-browser-"+strings.Replace(goos, "windows", "win32", 1)+"-"+cpus[goarch].node+"-*.tgz")
	for archive, pattern := range map[string]string{wheel: "*.data/scripts/porthole*", tarball: "package/porthole*"} {
		if found := must(filepath.Glob(filepath.Join(unpack(t, archive), pattern))); len(found) != 1 || read(found[0]) != binary {
			t.Errorf("%s does not hold the archive's binary: %q", filepath.Base(archive), found)
		}
	}
}
