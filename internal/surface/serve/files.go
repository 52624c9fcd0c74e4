package serve

import (
	"context"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/surface/httpapi"
)

// fileName returns the name in a request's path, if it is that of a file right in a folder.
func fileName(r *http.Request) (string, error) {
	name := r.PathValue("file")
	if name == "." || !filepath.IsLocal(name) || strings.ContainsAny(name, "/\\\x00") {
		return "", fault.New(fault.BadRequest, "that is not a file's name").WithHint("Give one without a folder, such as report.pdf.")
	}
	return name, nil
}

func (s *server) getFile(w http.ResponseWriter, r *http.Request, a *account) error {
	name, err := fileName(r)
	if err != nil {
		return err
	}
	hs, err := s.named(r, a)
	if err != nil {
		return err
	}
	missing := fault.New(fault.NotFound, "this session has no file %q", name).WithHint("Give the last part of the path that act reported.")
	file, err := os.OpenInRoot(hs.files, name)
	if err != nil {
		return missing
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return missing
	}
	// A site chose these bytes, so no browser may take them for a page of this origin.
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	http.ServeContent(w, r, "", time.Time{}, file)
	return nil
}

func (s *server) putFile(w http.ResponseWriter, r *http.Request, a *account) error {
	name, err := fileName(r)
	if err != nil {
		return err
	}
	data, err := httpapi.ReadBody(w, r, s.settings.MaxBody)
	if err != nil {
		return err
	}
	err = s.run(r.Context(), call{a, "put_file", r.PathValue("session")}, func(_ context.Context, hs *hostedSession) error {
		return home.WriteFile(filepath.Join(hs.files, name), data)
	})
	if err == nil {
		httpapi.WriteJSON(w, http.StatusOK, acknowledgement{true})
	}
	return err
}
