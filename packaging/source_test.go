//go:build dist && linux

package packaging_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// offline lets Go reach only the modules that this machine has, and git only its files.
// The compiler's settings are those of `make dist`, whose work is in the build cache.
func offline(t *testing.T) shell {
	s := developer(t)
	downloads := filepath.Join(strings.TrimSpace(s.run("go", "env", "GOMODCACHE")), "cache", "download")
	return s.with("GOPROXY=file://"+downloads, "GOSUMDB=off", "GOTOOLCHAIN=local", "GOWORK=off",
		"GIT_CONFIG_COUNT=2", "GIT_CONFIG_KEY_0=protocol.allow", "GIT_CONFIG_VALUE_0=never", "GIT_CONFIG_KEY_1=protocol.file.allow", "GIT_CONFIG_VALUE_1=always",
		"CGO_ENABLED=0", "GOFLAGS=-trimpath -modcacherw")
}

func TestGoInstallFromACloneRunsTheMainJob(t *testing.T) {
	s := offline(t)
	s.run("git", "clone", "--quiet", inRepo(), "clone")
	s.with("GOBIN="+s.dir).run("go", "-C", "clone", "install", "./cmd/porthole")
	check(t, os.RemoveAll(filepath.Join(s.dir, "clone")))
	user := newUser(t)
	user.mainJob(user.take(filepath.Join(s.dir, "porthole")))
}

func TestAnotherModuleImportsTheLibraryFromAGitURL(t *testing.T) {
	s := offline(t)
	s.run("git", "clone", "--quiet", "--bare", inRepo(), "porthole")
	s.run("git", "-C", "porthole", "tag", "--force", "v0.999.0")
	s = s.with("GOMODCACHE="+t.TempDir(), "GOPRIVATE=git.invalid", "GONOPROXY=git.invalid",
		"GIT_CONFIG_COUNT=3", "GIT_CONFIG_KEY_2=url.file://"+s.dir+"/.insteadOf", "GIT_CONFIG_VALUE_2=https://git.invalid/")
	s.dir = t.TempDir()
	s.take("testdata/consumer/main.go")
	s.run("go", "mod", "init", "example.org/consumer")
	s.run("go", "mod", "edit", "-replace", "example.com/porthole=git.invalid/porthole.git@v0.999.0")
	s.run("go", "get", "example.com/porthole")
	s.run("go", "build")
	user := newUser(t)
	wantAll(t, user.run(user.take(filepath.Join(s.dir, "consumer")), openShop(t)), mapped, changed)
}
