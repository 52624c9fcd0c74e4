package session

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

func TestReadThatWaitsForFirefoxKeepsItsOwnTimeLimit(t *testing.T) {
	s, err := New(Config{Policy: guard.Policy{AllowLocal: true}, RobotsScope: RobotsNever, Browser: install.Options{Browser: "firefox"}})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	site := httptest.NewServer(http.NotFoundHandler())
	defer site.Close()
	s.Firefox.reading.Lock() // as another read does
	defer s.Firefox.reading.Unlock()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()

	if _, err := s.OpenToRead(ctx, Source{URL: site.URL}, false); !fault.Is(err, fault.Timeout) {
		t.Errorf("got %v, want a timeout", err)
	}
}
