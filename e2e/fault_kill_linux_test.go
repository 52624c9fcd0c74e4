package e2e

import (
	"strings"
	"syscall"
	"testing"
)

// block holds the page's thread until the server answers, which it never does.
const block = `const request = new XMLHttpRequest(); request.open('GET', '/held', false); request.send()`

func TestCallFailsClearlyWhenChromiumIsKilledUnderItAndTheNextWorks(t *testing.T) {
	t.Parallel()
	for victim, code := range map[string]string{"browser": "browser_gone", "renderer": "tab_gone"} {
		t.Run(victim, func(t *testing.T) {
			url, held := trapSite(t, site{
				"/loading": `<script src="/held"></script>`,
				"/form":    `<h1>Form</h1><button onclick="` + block + `">Send</button>`,
			})
			s := newSufferer(t).start()
			killUnder := func(args ...string) {
				_, end := s.begin(args...)
				await(t, held)
				s.signal(victim, syscall.SIGKILL)
				wantText(t, end(), code+":")
			}

			s.call("map", url+"/form")
			killUnder("click", "Send")
			wantText(t, s.call("map"), "# Form", "loaded again")

			// The click's caller leaves, and the blocked page holds up the next capture.
			clicker, clicked := s.begin("click", "Send")
			await(t, held)
			killProcess(t, clicker.Pid)
			clicked()
			_, end := s.begin("map")
			s.call("log") // By its answer the map is most likely under way; if not, it finds the page loaded again.
			s.signal(victim, syscall.SIGKILL)
			if answer := end(); !strings.Contains(answer, "loaded again") && !strings.Contains(answer, "restarted") {
				wantText(t, answer, code+":")
			}
			wantText(t, s.call("map", url+"/ok"), "# Fine")

			killUnder("map", url+"/loading")
			wantText(t, s.call("map", url+"/ok"), "# Fine")
		})
	}
}

func TestFrozenProcessIsFoundOutAndReplaced(t *testing.T) {
	t.Parallel()
	url, _ := trapSite(t, site{"/": "<h1>Front</h1>"})
	opened := func(t *testing.T) *sufferer {
		s := newSufferer(t).start()
		s.call("map", url)
		return s
	}
	together(t, map[string]func(*testing.T){
		"browser": func(t *testing.T) {
			s := opened(t)
			s.signal("browser", syscall.SIGSTOP)
			wantText(t, s.try("map", "--timeout", "2m"), "browser_gone: the browser stopped answering")
			wantText(t, s.call("map"), "# Front", "restarted")
		},
		"renderer": func(t *testing.T) {
			s := opened(t)
			s.signal("renderer", syscall.SIGSTOP)
			wantText(t, s.try("map", "--timeout", "4s"), "timeout: the page has stopped answering")
			wantText(t, s.call("map", url+"/ok"), "# Fine")
		},
		"session": func(t *testing.T) {
			s := opened(t)
			if err := syscall.Kill(s.pid, syscall.SIGSTOP); err != nil {
				t.Fatal(err)
			}
			awaitFrozen(t, s.pid)
			wantText(t, s.try("map"), "timeout: session x runs but does not answer", "porthole kill")
			s.call("kill")
			s.left.waitUntilGone(t)
			wantText(t, s.start().call("log"), url)
		},
	})
}
