package tasks

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	referenceCue = "Your reference"
	slowTime     = 1500 * time.Millisecond
)

//go:embed pages
var pageFiles embed.FS

// site is a shop. Like a real one it confirms whatever it is sent, right or wrong.
type site struct {
	*httptest.Server
	pages *template.Template
	// mail tells the open inbox of a new message, and mailShown comes back once that is drawn.
	mail, mailShown chan struct{}

	mutex    sync.Mutex
	evidence Evidence
}

func newSite() *site {
	s := &site{pages: template.Must(template.ParseFS(pageFiles, "pages/*.html")), mail: make(chan struct{}), mailShown: make(chan struct{}, 1)}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{page}", s.show)
	mux.HandleFunc("POST /{action}", s.receive)
	mux.Handle("GET /pages/", http.FileServerFS(pageFiles))
	mux.HandleFunc("GET /mail/events", s.streamMail)
	mux.HandleFunc("GET /mail/shown", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNoContent)
		select {
		case s.mailShown <- struct{}{}:
		default:
		}
	})
	s.Server = httptest.NewServer(mux)
	return s
}

func (s *site) close() {
	s.CloseClientConnections()
	s.Close()
}

func (s *site) show(w http.ResponseWriter, r *http.Request) {
	page := s.pages.Lookup(r.PathValue("page") + ".html")
	if page == nil {
		http.NotFound(w, r)
		return
	}
	n, _ := strconv.Atoi(r.FormValue("n")) // none is the first
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := page.Execute(w, view{N: max(n, 1), OtherSite: strings.Replace(s.URL, "127.0.0.1", "localhost", 1)}); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

// receive logs a form, and answers with the line that the page then shows.
func (s *site) receive(w http.ResponseWriter, r *http.Request) {
	if err := readForm(r); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mutex.Lock()
	reference := fmt.Sprint("REF", 10000+rand.IntN(90000))
	s.evidence = Evidence{append(s.evidence.Log, r.URL.Path+" "+r.PostForm.Encode()), reference}
	s.mutex.Unlock()
	if r.URL.Path == "/quote" {
		time.Sleep(slowTime)
	}
	if r.URL.Path == "/register" && r.PostFormValue("user") != freeUser {
		fmt.Fprintf(w, "That username is taken. You could have %s.", freeUser)
		return
	}
	fmt.Fprintf(w, "Thank you. %s is %s.", referenceCue, reference)
}

// readForm gives an uploaded file as the value NAME:CONTENT.
func readForm(r *http.Request) error {
	if err := r.ParseMultipartForm(1 << 20); errors.Is(err, http.ErrNotMultipart) {
		return nil
	} else if err != nil {
		return err
	}
	for field := range r.MultipartForm.File {
		file, header, err := r.FormFile(field)
		if err != nil {
			return err
		}
		content, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		r.PostForm.Set(field, header.Filename+":"+string(content))
	}
	return nil
}

func (s *site) seen() Evidence {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.evidence
}

func (s *site) streamMail(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for http.NewResponseController(w).Flush() == nil {
		select {
		case <-s.mail:
			fmt.Fprint(w, "data: Ines Roy\n\n")
		case <-r.Context().Done():
			return
		}
	}
}

// deliverMail returns once the open inbox shows a new message, as may happen while a model thinks.
func (s *site) deliverMail(ctx context.Context) error {
	select {
	case s.mail <- struct{}{}:
	case <-ctx.Done():
	}
	select {
	case <-s.mailShown:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("the inbox did not draw its new message: %w", ctx.Err())
	}
}
