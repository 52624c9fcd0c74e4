//go:build dist && linux

package packaging_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

var payments = []string{"Pay own@example.com Peru", "Pay named@example.com Peru", "Pay server@example.com Peru"}

func TestPackageForPythonWorksWhereverItsBrowserIs(t *testing.T) {
	s, python := withWheel(t)
	site, binary := openSite(t), filepath.Join(filepath.Dir(python), "porthole")
	t.Cleanup(func() { _ = s.command(binary, "kill", "work").Run() }) // It is left only by a failure.
	s.take("testdata/packages/scenario.py")
	s.write("pyrightconfig.json", `{"typeCheckingMode": "strict", "include": ["scenario.py"]}`)
	s.run(inRepo("node_modules", ".bin", "pyright"), "--pythonpath", python)
	s.with("SERVER_KEY="+serverKey).run(python, "-W", "error", "scenario.py", site.url, s.serve(binary+"-browser"))
	site.wantReceived(t, append(payments, "Pay Peru")...)
}

func TestPackageForTypeScriptWorksWhereverItsBrowserIs(t *testing.T) {
	s, site := withNPMPackage(t), openSite(t)
	binary := filepath.Join(s.dir, "node_modules", ".bin", "porthole")
	t.Cleanup(func() { _ = s.command(binary, "kill", "work").Run() }) // It is left only by a failure.
	s.take("testdata/packages/scenario.mts")
	s.run(inRepo("node_modules", ".bin", "tsc"), "--strict", "--target", "es2022", "--module", "nodenext",
		"--typeRoots", inRepo("node_modules", "@types"), "--types", "node", "scenario.mts")
	s.with("SERVER_KEY="+serverKey).run("node", "scenario.mjs", site.url, s.serve(binary))
	site.wantReceived(t, payments...)
}

func TestPackageEndsItsBrowserWhenTheScriptIsKilled(t *testing.T) {
	site := openSite(t)
	t.Run("Python", func(t *testing.T) {
		s, python := withWheel(t)
		// The forked child holds porthole's input open, and outlives the script.
		s.killWhenReady(python, "-c", `
import os, sys
from porthole import Porthole
browser = Porthole(allow_local=True)
browser.map(sys.argv[1])
if child := os.fork():
    print(child, flush=True)
    browser.wait("Never", timeout=3000)
sys.stdin.read()`, site.url)
	})
	t.Run("TypeScript", func(t *testing.T) {
		withNPMPackage(t).killWhenReady("node", "--input-type=module", "-e", `
import { Porthole } from "porthole-browser";
const browser = await Porthole.start({ allow_local: true });
await browser.map({ url: process.argv[1] });
console.log("0");
await browser.wait("Never", { timeout: 3000 });`, site.url)
	})
}

// killWhenReady kills a script once it prints a process's id, and waits until all others that it started have ended.
func (s shell) killWhenReady(line ...string) {
	script := s.command(line...)
	input, held, err := os.Pipe()
	check(s.t, err)
	defer input.Close()
	defer held.Close()
	script.Stdin, script.Stderr = input, os.Stderr
	output := must(script.StdoutPipe())
	check(s.t, script.Start())
	spared, err := bufio.NewReader(output).ReadString('\n')
	check(s.t, err)
	started := slices.DeleteFunc(descendants(strconv.Itoa(script.Process.Pid)), func(id string) bool { return id+"\n" == spared })
	check(s.t, script.Process.Kill())
	_ = script.Wait() // It says that it was killed.
	if len(started) < 3 {
		s.t.Fatalf("porthole and a browser should be among %q", started)
	}
	eventually(s.t, "porthole and its browser have ended", func() bool {
		return !slices.ContainsFunc(started, func(id string) bool { return parentOf(id) != "" })
	})
}

// parentOf returns "" for a process that has ended.
func parentOf(id string) string {
	stat, _ := os.ReadFile("/proc/" + id + "/stat") // There is none once it has.
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	if len(fields) < 2 || fields[0] == "Z" {
		return ""
	}
	return fields[1]
}

func descendants(id string) (found []string) {
	for _, folder := range must(filepath.Glob("/proc/[0-9]*")) {
		if child := filepath.Base(folder); parentOf(child) == id {
			found = append(append(found, child), descendants(child)...)
		}
	}
	return found
}

func TestPackageServesMCPByUvx(t *testing.T) {
	s := project(t)
	uvx := []string{inRepo("bin", "tools", "uv"), "tool", "run", "--from", hostWheel(t), "porthole-browser"}
	s.useMCP(s.command(append(uvx, "mcp", "--allow-local")...))
	wantAll(t, s.fail(append(uvx, "setup", "cursor", "--print")...), "uv tool install")
}

func TestPackageServesMCPByNpx(t *testing.T) {
	s := project(t).with(openRegistry(t, inRepo("dist", "packages"))...)
	s.useMCP(s.command("npx", "-y", "porthole-browser", "mcp", "--allow-local"))
	setup := s.command("npx", "-y", "porthole-browser", "setup", "cursor", "--print")
	refusal, err := setup.CombinedOutput()
	if wantAll(t, string(refusal), "npm install -g"); setup.ProcessState.ExitCode() != 2 {
		t.Errorf("a refused command ended with %v", err)
	}
}

func (s shell) useMCP(server *exec.Cmd) {
	server.Stderr = os.Stderr
	client, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(s.t.Context(), &sdk.CommandTransport{Command: server}, nil)
	check(s.t, err)
	defer client.Close()
	result := must(client.CallTool(s.t.Context(), &sdk.CallToolParams{Name: "map", Arguments: map[string]string{"url": openSite(s.t).url}}))
	wantAll(s.t, result.Content[0].(*sdk.TextContent).Text, "button Pay]")
}
