package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// hastyAgent sends MCP calls without waiting for their answers.
type hastyAgent struct {
	*testing.T
	in      io.Writer
	out     *bufio.Scanner
	sent    int
	answers map[int]string
}

func newHastyAgent(t *testing.T, args ...string) *hastyAgent {
	server := command(t, append([]string{"mcp", "--allow-local", "--timeout", "60"}, args...)...)
	in, err := server.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		in.Close()
		_ = server.Wait()
	})
	a := &hastyAgent{T: t, in: in, out: bufio.NewScanner(out), answers: map[int]string{}}
	a.answer(a.send("initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"hasty","version":"1"}}`))
	fmt.Fprintln(in, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return a
}

func (a *hastyAgent) send(method, params string) (id int) {
	a.sent++
	fmt.Fprintf(a.in, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", a.sent, method, params)
	return a.sent
}

func (a *hastyAgent) call(tool, arguments string, args ...any) (id int) {
	return a.send("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, fmt.Sprintf(arguments, args...)))
}

// answer returns the whole line that answers a call.
func (a *hastyAgent) answer(id int) string {
	a.Helper()
	for a.answers[id] == "" {
		var message struct{ ID int }
		if !a.out.Scan() || json.Unmarshal(a.out.Bytes(), &message) != nil {
			a.Fatalf("call %d got no answer", id)
		}
		a.answers[message.ID] = a.out.Text()
	}
	return a.answers[id]
}

func TestAgentsOnOneConnectionKeepToTheirTabsAndTheirOrder(t *testing.T) {
	t.Parallel()
	released := make(chan struct{})
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	mux := http.NewServeMux()
	mux.Handle("/", site{"/": `<input aria-label=Note>`})
	mux.HandleFunc("/held", func(http.ResponseWriter, *http.Request) { <-released })
	url, agent := serve(t, mux), newHastyAgent(t, "--files", t.TempDir())
	wantNoText(t, agent.answer(agent.call("map", `{"url":%q}`, url)), "Tab: ")
	wantText(t, agent.answer(agent.call("tabs", `{"action":"open","url":%q}`, url)), "t2*")

	// The current tab is the same one whether or not a call names it, and a refused call holds up none.
	for i, tab := range []string{"t2", "", "2", "", "", "t2", "", "t2"} {
		agent.call("act", `{"tab":%q,"steps":[{"do":"type","target":"Note","append":true,"value":"%d"}]}`, tab, i)
		agent.call("no_such_tool", `{}`)
	}
	wantText(t, agent.answer(agent.call("map", `{}`)), "01234567", "Tab: t2 (2 open)")

	// Each saves its own steps, whatever the other does or saves meanwhile.
	agent.answer(agent.call("act", `{"tab":"t1","steps":[{"do":"hover","target":"Note"}]}`))
	theirs := agent.answer(agent.call("flow", `{"action":"save","name":"theirs.yaml","tab":"t2"}`))
	wantText(t, theirs, "9 steps")
	wantNoText(t, theirs, "hover")
	agent.answer(agent.call("act", `{"tab":"t1","steps":[{"do":"click","target":"Note"}]}`))
	wantText(t, agent.answer(agent.call("flow", `{"action":"save","name":"mine.yaml","tab":"1"}`)), "3 steps", "2 hover Note")

	held := agent.call("map", `{"url":"%s/held"}`, url)
	first := agent.answer(agent.call("map", `{"tab":"t1"}`))
	wantText(t, first, "textbox Note", "Tab: t1 (2 open)")
	wantNoText(t, first, "01234567")
	release()
	wantText(t, agent.answer(held), "Tab: t2")
}

func TestAgentIsToldWhichSecretsFitAndTypesAnAuthenticatorsCode(t *testing.T) {
	t.Parallel()
	s := newStage(t, site{"/": `<title>Sign in</title><form onsubmit="tell(code.value); out.textContent = 'Got ' + code.value; return false">
		<input type=password aria-label=Password><input id=code aria-label=Code autocomplete=one-time-code><button>Sign in</button></form><p id=out></p>`})
	secrets := writeFile(t, "secrets.json", fmt.Sprintf(`{"SHOP_PASSWORD":{"value":"plum-tree-41","origins":[%q]},
		"SHOP_CODE":{"totp":"JBSW Y3DP EHPK 3PXP","origins":[%[1]q]}, "BANK_PIN":{"value":"90817263","origins":["https://bank.example"]}}`, s.url))
	agent := newHastyAgent(t, "-t", newSession(t, "--secrets", secrets).ID)

	wantText(t, agent.answer(1), "double braces", "{{SHOP_PASSWORD}} at "+s.url, "{{BANK_PIN}} at https://bank.example")
	page := agent.answer(agent.call("map", `{"url":%q}`, s.url))
	wantText(t, page, "login_required", "{{SHOP_CODE}} (an authenticator's current code), {{SHOP_PASSWORD}}.")
	wantNoText(t, page, "BANK_PIN")
	answer := agent.answer(agent.call("act", `{"steps":[{"do":"type","target":"Code","value":"{{SHOP_CODE}}"},{"do":"press","value":"Enter"}]}`))

	wantText(t, answer, "ok: type", "Got {{SHOP_CODE}}")
	eventually(t, "the site has a code", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return regexp.MustCompile(`^\d{6}$`).MatchString(strings.Join(s.told, " "))
	})
}
