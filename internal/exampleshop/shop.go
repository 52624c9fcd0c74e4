// Package exampleshop is a small shop that the demo, the examples and the tests open on loopback.
package exampleshop

import (
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"slices"
	"sync"
)

//go:embed pages
var pages embed.FS

// Shop serves one product page at "/" and keeps one cart.
type Shop struct {
	http.Handler

	mu   sync.Mutex
	cart []Line
}

// Line is one thing that was added to the cart.
type Line struct {
	Product  string `json:"product"`
	Size     string `json:"size,omitempty"`
	Quantity int    `json:"quantity"`
}

// New returns a shop with an empty cart.
func New() *Shop {
	routes := http.NewServeMux()
	shop := &Shop{Handler: routes}
	product := template.Must(template.ParseFS(pages, "pages/product.html"))
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		if err := product.Execute(w, catalogue()); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	routes.Handle("GET /pages/", http.FileServerFS(pages))
	routes.HandleFunc("POST /cart", shop.add)
	return shop
}

// Cart returns what the shop has received.
func (s *Shop) Cart() []Line {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.cart)
}

func (s *Shop) add(w http.ResponseWriter, r *http.Request) {
	var line Line
	if err := json.NewDecoder(r.Body).Decode(&line); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cart = append(s.cart, line)
	count := 0
	for _, held := range s.cart {
		count += held.Quantity
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]int{"count": count})
}
