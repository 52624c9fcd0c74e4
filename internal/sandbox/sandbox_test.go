package sandbox

import (
	"strings"
	"testing"
)

func TestSandboxThatEndsWithItsCommandIsToldByItsFirstProcess(t *testing.T) {
	for line, want := range map[string]bool{
		"codex-linux-sandbox --sandbox-policy-cwd /home/ada/shop":         true,
		"/usr/bin/bwrap --new-session --die-with-parent --unshare-net sh": true,
		"/usr/bin/bwrap --args 41 -- code":                                false,
		"/sbin/init splash":                                               false,
		"":                                                                false,
	} {
		if got := isSandboxInit(strings.ReplaceAll(line, " ", "\x00")); got != want {
			t.Errorf("%q: %v", line, got)
		}
	}
}
