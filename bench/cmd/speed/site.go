package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"time"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/isolate"
	"example.com/porthole/internal/page/htmlfile"
)

//go:embed shop.html
var shopPage []byte

// probe is a checkbox, added to each real page: these may run no script, and have no control in common.
//
//go:embed probe.html
var probe []byte

const (
	probeName = "Keep this leaflet"
	// fetchTime is how long the scripted page's server takes to answer a click.
	fetchTime = 100 * time.Millisecond
)

// site serves the sample of real pages, and the scripted one.
type site struct {
	*httptest.Server
	sample []*corpus.Page
}

func newSite(o options) (*site, error) {
	s, mux := &site{}, http.NewServeMux()
	if o.corpus != "" {
		pages, err := corpus.Load(o.corpus)
		if err != nil {
			return nil, err
		}
		rand.New(rand.NewPCG(o.seed, 0)).Shuffle(len(pages), func(i, j int) { pages[i], pages[j] = pages[j], pages[i] })
		s.sample = pages[:min(o.pages, len(pages))]
	}
	for _, page := range s.sample {
		data, err := page.HTML()
		if err != nil {
			return nil, err
		}
		mux.HandleFunc("/saved/"+page.ID, serveHTML(append(htmlfile.Decode(data, ""), probe...)))
	}
	mux.HandleFunc("/blank", serveHTML([]byte("<title>Blank</title><p>Nothing is here.")))
	mux.HandleFunc("/shop", serveHTML(shopPage))
	mux.HandleFunc("POST /shop/reserve", func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(fetchTime)
		fmt.Fprint(w, 1)
	})
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/shop" {
			w.Header().Set("Content-Security-Policy", isolate.Policy)
		}
		mux.ServeHTTP(w, r)
	}))
	return s, nil
}

func serveHTML(page []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(page) // a failure shows in the tool's answer
	}
}

// pageURL is that of the sample's page n, going round. Without a corpus it is the scripted page's.
func (s *site) pageURL(n int) string {
	if len(s.sample) == 0 {
		return fmt.Sprintf("%s/shop?visit=%d", s.URL, n)
	}
	return fmt.Sprintf("%s/saved/%s?visit=%d", s.URL, s.sample[n%len(s.sample)].ID, n)
}

// pagesName says what pageURL gives.
func (s *site) pagesName() string {
	if len(s.sample) == 0 {
		return "the scripted page"
	}
	return "real pages"
}
