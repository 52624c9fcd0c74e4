package e2e

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
)

// inn is a site with a form and a list of guests, which knows what it was asked to do.
type inn struct {
	url string

	mu     sync.Mutex
	guests []string
	done   []string
	// redesigned gives it other ids, classes, wrappers and order, and rewords a label.
	redesigned bool
	// question, if set, replaces the word with which it asks before a guest is removed.
	question string
	// arrived, if set, is told of each booking before it is answered.
	arrived func(guest string)
}

func newInn(t *testing.T, guests ...string) *inn {
	site := &inn{guests: guests}
	site.url = serve(t, site)
	return site
}

func (s *inn) change(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// wantDone checks what has been done since it was last called.
func (s *inn) wantDone(t *testing.T, want ...string) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.done, want) {
		t.Errorf("the site did %q, want %q", s.done, want)
	}
	s.done = nil
}

func (s *inn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	guest := r.FormValue("guest")
	s.mu.Lock()
	arrived := s.arrived
	page := s.answer(w, r, guest)
	s.mu.Unlock()
	if r.URL.Path == "/book" && arrived != nil {
		arrived(guest)
	}
	fmt.Fprint(w, page)
}

func (s *inn) answer(w http.ResponseWriter, r *http.Request, guest string) string {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	switch r.URL.Path {
	case "/book":
		if guest == "Full" {
			return "<h1>Inn</h1><p>No room for Full"
		}
		s.done = append(s.done, strings.TrimSpace("book "+guest+" "+r.FormValue("room")+" "+r.FormValue("pin")))
		return fmt.Sprintf("<h1>Inn</h1><p>Booking %d is made for %s</p><table><tr><th>Guest<th>Room<tr><td>%[2]s<td>%s</table>",
			100+len(s.done), html.EscapeString(guest), r.FormValue("room"))
	case "/remove":
		s.done = append(s.done, "remove "+guest)
		s.guests = slices.DeleteFunc(s.guests, func(other string) bool { return other == guest })
		// A pattern that backtracks never gets through so long a text.
		return "<h1>Inn</h1><p>" + strings.Repeat("House rules. ", 2000) + "<p role=status>1 guest has left"
	case "/guests":
		if r.URL.Query().Has("hover") {
			return "<style>tr:not(:hover) button { visibility: hidden }</style>" + s.list()
		}
		return s.list()
	}
	if s.redesigned {
		return `<h1>Inn</h1><div class=x1><form method=post action=/book><div class=x2><div><label>Room <select id=q1 name=room><option>Single<option>Double</select></label></div></div>
			<div><label for=q2>Full name</label><span><input id=q2 name=guest></span></div><label>PIN <input type=password name=pin></label><div><button id=q3 class=x3>Book</button></div></form></div>`
	}
	return `<h1>Inn</h1><form method=post action=/book><label for=guest>Guest</label> <input id=guest name=guest>
		<label>Room <select id=room name=room><option>Single<option>Double</select></label> <label>PIN <input type=password name=pin></label> <button id=book class=main>Book</button></form>`
}

// list has a column of hosts, in which a name may stand that is also a guest's.
func (s *inn) list() string {
	page := "<h1>Guests</h1><table><tr><th>No.<th>Guest<th>Host<th>"
	for i, guest := range s.guests {
		name := html.EscapeString(guest)
		page += fmt.Sprintf(`<tr><td>%d<td>%s<td>Cy<td><form method=post action=/remove onsubmit="return confirm('%[3]s %[2]s?')">
			<input type=hidden name=guest value="%[2]s"><button id=remove-%[1]d>Remove</button></form>`, 41+i, name, cmp.Or(s.question, "Remove"))
	}
	return page + "</table>"
}
