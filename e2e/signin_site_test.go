package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
)

const (
	privateText = "The quarterly figures are in, and the harbour office has beaten every forecast."
	// tokenScript shows what local storage holds, which the sign-in put there.
	tokenScript = `<p id=token></p><script>token.textContent = "Token " + localStorage.token</script>`
)

// intranet is a site whose pages want a sign-in at an identity provider on another host.
// The sign-in takes a password, then a code, and lands on /home whatever was asked for.
type intranet struct {
	url string
	// person lets the forms be sent.
	person atomic.Bool
	// laterFormsOnly keeps the person away from the first form shown, which is in a browser that they cannot see.
	laterFormsOnly atomic.Bool
	forms, signIns atomic.Int32
}

func newIntranet(t *testing.T) *intranet {
	t.Helper()
	s := &intranet{}
	app, provider := http.NewServeMux(), http.NewServeMux()
	s.url = serve(t, app)
	providerURL := browsertest.CrossSite(serve(t, provider))
	address, _ := url.Parse(s.url)
	cookie := "sid" + address.Port()
	provider.HandleFunc("/person", s.answerPerson)
	provider.HandleFunc("/login", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!DOCTYPE html><title>Sign in</title><h1>Sign in</h1><form method=post action="%s/step">`+
			`<input name=user><input type=password name=password><button>Sign in</button></form>`, s.url)
		if s.forms.Add(1) > 1 || !s.laterFormsOnly.Load() {
			fmt.Fprint(w, whenPersonActs("document.forms[0].submit()"))
		}
	})
	app.Handle("/step", site{"/step": `<h1>Almost there</h1><form method=post action=/finish><input name=otp><button>Go</button></form>` +
		`<script>setTimeout(() => document.forms[0].submit(), 1500)</script>`})
	app.HandleFunc("/finish", func(w http.ResponseWriter, _ *http.Request) {
		s.signIns.Add(1)
		http.SetCookie(w, &http.Cookie{Name: cookie, Value: "ada", Path: "/", HttpOnly: true})
		fmt.Fprint(w, `<!DOCTYPE html><script>localStorage.token = "t-42"; location.replace("/home")</script>`)
	})
	app.HandleFunc("/robots.txt", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "User-agent: *\nDisallow: /private\n") })
	app.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if given, err := r.Cookie(cookie); err != nil || given.Value != "ada" {
			http.Redirect(w, r, providerURL+"/login", http.StatusFound)
			return
		}
		fmt.Fprintf(w, "<!DOCTYPE html><title>Intranet</title><main><h1>Page %s</h1><p>%s</p>%s</main>", r.URL.Path, privateText, tokenScript)
	})
	return s
}

// whenPersonActs plays the person: it runs a script once the test lets it.
func whenPersonActs(script string) string {
	return `<script>(async () => { while (!(await fetch("/person")).ok) await new Promise(r => setTimeout(r, 200)); ` + script + ` })()</script>`
}

func (s *intranet) answerPerson(w http.ResponseWriter, _ *http.Request) {
	if !s.person.Load() {
		w.WriteHeader(http.StatusConflict)
	}
}
