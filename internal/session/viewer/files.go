package viewer

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/janitor"
)

// maxUpload bounds the files of one choice, in bytes.
const maxUpload = 1 << 30

// serveUpload gives a person's files to the page that asked. They stay until the session ends,
// since the browser reads them only when the form is sent.
func (v *Viewer) serveUpload(w http.ResponseWriter, r *http.Request) error {
	id, _ := strconv.Atoi(r.PathValue("question")) // No question has the id 0.
	q := v.findQuestion(func(q *question) bool { return q.ID == id && q.chooser != nil })
	if q == nil {
		return fault.New(fault.NotFound, "the page no longer asks for a file")
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
	parts, err := r.MultipartReader()
	if err != nil {
		return fault.New(fault.BadRequest, "the files must come as multipart/form-data")
	}
	paths, err := v.receive(parts)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.TooLarge, "the files are larger than 1 GiB")
	}
	if err != nil {
		return err
	}
	if paths, err = q.tab.Readable(r.Context(), paths); err != nil {
		return err
	}
	defer v.refresh()
	if _, err := v.takeQuestion(id); err != nil {
		return err
	}
	v.person.acted(q.tab)
	call := q.chooser.Session.Send("DOM.setFileInputFiles", cdp.Params{"files": paths, "backendNodeId": q.chooser.BackendID})
	err = q.tab.Await(r.Context(), call, nil)
	var names []string
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	v.record(q.tab, "upload", strings.Join(names, ", "), err)
	if err == nil {
		v.teach(q.tab, action.Step{Do: "upload"}, nil)
	}
	return err
}

func (v *Viewer) receive(parts *multipart.Reader) (paths []string, err error) {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return paths, nil
		}
		if err != nil {
			return nil, fault.New(fault.BadRequest, "the files did not arrive whole: %w", err)
		}
		if !filepath.IsLocal(part.FileName()) {
			return nil, fault.New(fault.BadRequest, "%q cannot be a file's name", part.FileName())
		}
		folder, err := v.uploadFolder()
		if err != nil {
			return nil, home.WriteError(os.TempDir(), err)
		}
		path := filepath.Join(folder, part.FileName())
		if err := save(path, part); err != nil {
			return nil, errors.Join(home.WriteError(path, err), err, os.RemoveAll(folder))
		}
		paths = append(paths, path)
	}
}

// uploadFolder returns a new owner-only folder, so that files of one name keep it.
func (v *Viewer) uploadFolder() (folder string, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.uploads == "" {
		if v.uploads, err = os.MkdirTemp("", "porthole-uploads"); err != nil {
			return "", err
		}
		v.stopJanitor = janitor.Start(v.uploads, 0, 0)
	}
	return os.MkdirTemp(v.uploads, "")
}

func save(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// serveDownload hands over a file that was offered, never as something that a browser would run.
func (v *Viewer) serveDownload(w http.ResponseWriter, r *http.Request) error {
	id, err := strconv.Atoi(r.PathValue("id"))
	v.mu.Lock()
	offered := v.downloads
	v.mu.Unlock()
	if err != nil || id < 0 || id >= len(offered) {
		return fault.New(fault.NotFound, "there is no such download")
	}
	file, err := os.Open(offered[id])
	if err != nil {
		return fault.New(fault.NotFound, "the file is no longer there")
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": info.Name()}))
	http.ServeContent(w, r, "", info.ModTime(), file)
	return nil
}
