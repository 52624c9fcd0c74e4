//go:build dist && linux

package packaging_test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
)

// confined gives the command that runs binary under a seccomp profile.
func (s shell) confined(profile, binary string) []string {
	return []string{"/usr/bin/python3", s.take("testdata/confine.py"), s.take(profile), binary}
}

// dockersDefault is our profile without its first rule.
func dockersDefault(t *testing.T) string {
	var profile map[string]json.RawMessage
	var rules []json.RawMessage
	check(t, json.Unmarshal([]byte(read("seccomp.json")), &profile))
	check(t, json.Unmarshal(profile["syscalls"], &rules))
	profile["syscalls"] = must(json.Marshal(rules[1:]))
	path := filepath.Join(t.TempDir(), "default.json")
	check(t, os.WriteFile(path, must(json.Marshal(profile)), 0o600))
	return path
}

// instruction returns the list that follows name in the Dockerfile.
func instruction(t *testing.T, name string) (words []string) {
	list := regexp.MustCompile(`(?m)^` + name + ` [^[]*(\[.*\])$`).FindStringSubmatch(read("Dockerfile"))
	check(t, json.Unmarshal([]byte(list[1]), &words))
	return words
}

func TestSandboxThatCannotStartNamesTheProfileAndTheFlag(t *testing.T) {
	user := newUser(t)
	binary := user.unpackBinary()
	porthole := user.confined(dockersDefault(t), binary)
	page := browsertest.Serve(t, browsertest.Page("<p>Hello"))
	for _, full := range []bool{false, true} {
		user := user.with("PORTHOLE_BROWSER="+browsertest.LaunchOptions(t, full).Path, "PORTHOLE_TIMEOUT=3m")
		wantAll(t, user.fail(append(porthole, "map", "--allow-local", page)...), "no_browser", "seccomp.json", "--no-sandbox")
		wantAll(t, user.run(append(porthole, "info")...), "seccomp.json", "--no-sandbox", "Not ready")
	}
	wantAll(t, user.run(append(porthole, "info", "--no-sandbox")...), "Ready to open pages")
	user.mainJob(binary, append(porthole, "new", "--no-sandbox")...)
}

func TestImagesCommandServesWithTheSandboxUnderOurProfile(t *testing.T) {
	const key = "a-key-for-this-test-only"
	if !regexp.MustCompile(`(?m)^USER [1-9]`).MatchString(read("Dockerfile")) {
		t.Error("the image runs as root")
	}
	user := newUser(t)
	user.run("sh", "-c", "echo "+key+" > keys")
	line := user.confined("seccomp.json", user.unpackBinary())
	for _, word := range instruction(t, "CMD") {
		line = append(line, strings.NewReplacer("0.0.0.0", "127.0.0.1", "/run/secrets/porthole_keys", "keys").Replace(word))
	}
	server := user.command(append(line, "--port", "0", "--allow-local", "--timeout", "3m")...)
	log := bufio.NewReader(must(server.StderrPipe()))
	check(t, server.Start())
	defer func() {
		check(t, server.Process.Signal(syscall.SIGTERM))
		rest := must(io.ReadAll(log))
		if err := server.Wait(); err != nil {
			t.Errorf("%v: %s", err, rest)
		}
	}()
	var listening struct{ Address string }
	if first, _ := log.ReadString('\n'); json.Unmarshal([]byte(first), &listening) != nil {
		t.Fatalf("the server said %q", first)
	}

	call := func(operation, body string) string {
		return user.run("curl", "--silent", "-H", "Authorization: Bearer "+key, "-d", body, listening.Address+"/v1/"+operation+"?session=job")
	}
	wantAll(t, call("map", `{"url":"`+openShop(t)+`"}`), mapped)
	wantAll(t, call("act", `{"steps":[{"do":"click","target":"Add to cart"}]}`), changed)
	probe := instruction(t, "HEALTHCHECK")
	probe[len(probe)-1] = strings.Replace(probe[len(probe)-1], "127.0.0.1:8000", listening.Address, 1)
	user.run(probe...)
}

func TestComposeFileIsValidAndItsCommandsExist(t *testing.T) {
	s := developer(t).with("SERVER_KEYS=key")
	var project struct {
		Services map[string]struct {
			Build       *struct{ Context, Dockerfile string }
			Command     []string
			SecurityOpt []string `json:"security_opt"`
		}
	}
	config := s.run(inRepo("bin/tools/docker-compose"), "--file", inRepo("packaging/compose.yaml"), "config", "--format", "json")
	check(t, json.Unmarshal([]byte(config), &project))
	wantAll(t, config, "/run/secrets/porthole_keys")
	binary := s.unpackBinary()
	for _, name := range []string{"server", "worker"} {
		service := project.Services[name]
		wantAll(t, read(service.Build.Context, service.Build.Dockerfile), "ENTRYPOINT")
		if !slices.Contains(service.SecurityOpt, "seccomp=./seccomp.json") {
			t.Errorf("%s has the options %v", name, service.SecurityOpt)
		}
		if service.Command == nil {
			service.Command = instruction(t, "CMD")
		}
		// An unknown flag is refused before help is given.
		wantAll(t, s.run(slices.Concat([]string{binary}, service.Command, []string{"--help"})...), "porthole "+service.Command[0])
	}
}
