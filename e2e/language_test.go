package e2e

import (
	"net/http"
	"testing"

	"example.com/porthole"
)

func TestLocaleIsAskedForWithoutABrowserToo(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site{"/": "<h1>Asked for " + r.Header.Get("Accept-Language") + "</h1>"}.ServeHTTP(w, r)
	}))
	for locale, want := range map[string]string{"": "en-US,en", "de_de": "de-DE,de"} {
		page, err := newClient(t, porthole.Options{Locale: locale}).Map(t.Context(), porthole.MapRequest{Source: porthole.Source{URL: url, NoRender: true}})
		if err != nil {
			t.Fatal(err)
		}
		wantText(t, page.Text, "Asked for "+want)
	}
}
