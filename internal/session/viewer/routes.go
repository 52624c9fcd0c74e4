package viewer

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/fault/httpstatus"
	"example.com/porthole/internal/session/access"
)

//go:embed web/*.html web/*.css web/*.js web/*.svg
var web embed.FS

// policy lets the page load nothing but its own files, and lets no string become markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

type grantKey struct{}

func grantOf(r *http.Request) *access.Grant { return r.Context().Value(grantKey{}).(*access.Grant) }

func (v *Viewer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	admitted, grant, err := v.Gate.Admit(w, r)
	if err != nil {
		Refuse(w, r, err)
		return
	}
	v.routes().ServeHTTP(w, admitted.WithContext(context.WithValue(admitted.Context(), grantKey{}, grant)))
}

func (v *Viewer) newRoutes() *http.ServeMux {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, "index.html", http.StatusOK) })
	routes.HandleFunc("GET /web/{name}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, r.PathValue("name"), http.StatusOK) })
	routes.HandleFunc("GET /api/view", func(w http.ResponseWriter, r *http.Request) { v.serveSocket(w, r, grantOf(r)) })
	routes.Handle("POST /api/view/upload/{question}", forDrivers("upload files", v.serveUpload))
	routes.Handle("GET /api/view/download/{id}", forDrivers("take downloads", v.serveDownload))
	routes.HandleFunc("GET /xpra", v.servePixels)
	routes.HandleFunc("GET /xpra/", v.servePixels)
	return routes
}

func forDrivers(what string, serve func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !grantOf(r).Writable {
			Refuse(w, r, access.ErrReadOnly(what))
			return
		}
		// A transfer ends with its link. Setting a deadline fails only on a connection that has closed.
		defer context.AfterFunc(r.Context(), func() {
			connection := http.NewResponseController(w)
			_, _ = connection.SetReadDeadline(time.Now()), connection.SetWriteDeadline(time.Now())
		})()
		if err := serve(w, r); err != nil {
			Refuse(w, r, err)
		}
	}
}

func serveFile(w http.ResponseWriter, r *http.Request, name string, status int) {
	data, err := fs.ReadFile(web, "web/"+name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	kind := mime.TypeByExtension(path.Ext(name))
	if path.Ext(name) == ".js" {
		kind = "text/javascript; charset=utf-8" // Windows may have another type on record, which a module refuses.
	}
	w.Header().Set("Content-Type", kind)
	w.WriteHeader(status)
	_, _ = w.Write(data) // It fails only when the browser has left.
}

// Refuse answers a person whose link has ended with a page, and anything else with the error's JSON.
func Refuse(w http.ResponseWriter, r *http.Request, err error) {
	known := fault.From(err)
	status := httpstatus.Of(known.Code)
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if ended := status == http.StatusUnauthorized || known.Code == fault.SessionNotFound; ended && strings.Contains(r.Header.Get("Accept"), "text/html") {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		serveFile(w, r, "ended.html", status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]*fault.Error{"error": known}) // It fails only when the caller has left.
}
