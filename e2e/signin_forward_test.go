package e2e

import (
	"io"
	"net/http"
	"testing"
)

func TestWallThatForwardsToAPublicPageIsStillAWall(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle("/", site{
		"/welcome": "<h1>Welcome</h1><p>Anyone may read this.",
		"/login":   `<h1>Sign in</h1><script>location.replace("/welcome")</script>`,
	})
	mux.Handle("/plan", http.RedirectHandler("/login", http.StatusFound))
	mux.HandleFunc("/report", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		_, _ = io.WriteString(w, `<!DOCTYPE html><meta http-equiv=refresh content="0;url=/welcome">No entry`)
	})
	address := serve(t, mux)
	for _, path := range []string{"/report", "/plan"} {
		newUser(t).wantFailure(1, "not finished within 1 s", "read", "--login", address+path, "--auth-timeout", "1")
	}
}
