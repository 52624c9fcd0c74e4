package install

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// aptMachine has stand-ins for apt's commands that offer the given packages, and returns a reader of apt-get's log.
func aptMachine(t *testing.T, release string, offered []string) (machine, func() string) {
	m := bareMachine(t, "linux")
	t.Setenv("ROOT", m.root)
	t.Setenv("OFFERED", " "+strings.Join(offered, " ")+" ")
	m.put(t, "etc/os-release", release)
	m.put(t, "installed", "")
	m.put(t, "bin/sudo", `shift; exec "$@"`)
	m.put(t, "bin/dpkg-query", `while read -r name; do echo "installed $name"; done < "$ROOT/installed"`)
	m.put(t, "bin/apt-cache", `for name; do case "$OFFERED" in *" $name "*) v=1.0;; *) v="(none)";; esac; printf '%s:\n  Candidate: %s\n' "$name" "$v"; done`)
	m.put(t, "bin/apt-get", `echo "$@" >> "$ROOT/log"; printf '%s\n' "$@" >> "$ROOT/installed"
case "$*" in *chromium-headless-shell*) /bin/cp "$ROOT/packaged" "$ROOT/bin/chromium-headless-shell";; esac`)
	m.put(t, "packaged", "echo Chromium 150.0.1.2")
	return m, func() string {
		log, _ := os.ReadFile(filepath.Join(m.root, "log"))
		return string(log)
	}
}

func installTwice(t *testing.T, m machine, wantVersion string) {
	t.Helper()
	for range 2 {
		if installed, err := m.install(t.Context(), Options{}, true); err != nil || installed.Version != wantVersion {
			t.Fatalf("%+v, %v", installed, err)
		}
	}
}

func TestWithDepsOnDebianUsesItsBrowserAndRunsAptOnce(t *testing.T) {
	m, log := aptMachine(t, "ID=debian", slices.Concat(browserPackages, supportPackages))
	useMirrors(t, func(http.ResponseWriter, *http.Request) { t.Error("a download was started") })
	installTwice(t, m, "150.0.1.2")
	if strings.Count(log(), "\n") != 2 || !strings.HasPrefix(log(), "update\ninstall") || !strings.Contains(log(), "fonts-noto-cjk") {
		t.Errorf("apt-get ran as:\n%s", log())
	}
}

func TestWithDepsOnUbuntuGetsLibrariesAndThenDownloads(t *testing.T) {
	offered := slices.Clone(supportPackages)
	offered[slices.Index(offered, "libasound2")] += "t64"
	m, log := aptMachine(t, "ID=pop\nID_LIKE=\"ubuntu debian\"", offered)
	useMirrors(t, serving(archiveOf(t, shellFile, goodScript)))
	installTwice(t, m, PinnedVersion)
	if strings.Count(log(), "\n") != 2 || !strings.Contains(log(), " libasound2t64 ") || strings.Contains(log(), "chromium") {
		t.Errorf("apt-get ran as:\n%s", log())
	}
}

func TestWithDepsSaysSoWhenAptOffersNothing(t *testing.T) {
	m, _ := aptMachine(t, "ID=debian", nil)
	if _, err := m.install(t.Context(), Options{}, true); err == nil || !strings.Contains(err.Error(), "apt-get update") {
		t.Errorf("error %v", err)
	}
}
