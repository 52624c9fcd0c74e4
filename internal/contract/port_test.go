package contract

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
)

func TestSessionPortOnlyGrows(t *testing.T) {
	t.Setenv(home.Variable, t.TempDir())
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	display := session.Display{Pixels: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
	hosted, err := (*engine.Engine)(client).Hosted(session.Hosting{Display: display})
	if err != nil {
		t.Fatal(err)
	}
	defer hosted.Session().Close()
	gate, port := hosted.Session().Viewer.Gate, daemon.PortRoutes((*porthole.Client)(hosted), daemon.Settings{})
	gate.Publish(access.Address{URL: "http://localhost/"})
	defer gate.Close()

	asked := []string{"GET /", "GET /api/view", "GET /xpra/", "GET /nothing", "POST /v1/nothing"}
	for _, operation := range op.All() {
		asked = append(asked, "POST /v1/"+operation.Name, "POST /api/"+operation.Name)
	}
	var routes facts
	for holder, link := range map[string]access.Link{"the owner's": gate.Own(), "a writable": gate.Share(true, time.Hour), "a read-only": gate.Share(false, time.Hour)} {
		for _, route := range asked {
			method, path, _ := strings.Cut(route, " ")
			answer := httptest.NewRecorder()
			// The body is no JSON, so an operation that is let in is refused before it can do anything.
			port.ServeHTTP(answer, httptest.NewRequest(method, strings.Replace(link.URL, "/?", path+"?", 1), strings.NewReader("[")))
			if !slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}, answer.Code) {
				routes.add("%s answers %s link", route, holder)
			}
		}
	}
	routes.compare(t, "port")
}
