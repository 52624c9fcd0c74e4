package viewer

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/janitor"
)

// maxUpload bounds the files of one choice, in bytes.
const maxUpload = 1 << 30

// countFiles counts at the input event, since a page often empties its field at the change event that follows.
const countFiles = `function () { return new Promise((resolve) => {
	for (const type of ["input", "cancel"]) this.addEventListener(type, () => resolve(this.files.length), { once: true, capture: true });
}); }`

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
	paths, err := v.receive(parts, q.Folder)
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
	if q.Folder {
		err = giveFolder(r.Context(), q, paths[0])
	} else {
		err = q.tab.Await(r.Context(), setFiles(q.chooser, paths), nil)
	}
	if tab.IsDialogOpen(err) {
		err = nil // The page has the files, and asks something about them.
	}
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

func setFiles(chooser *tab.FileChooser, paths []string) *cdp.Pending {
	return chooser.Session.Send("DOM.setFileInputFiles", cdp.Params{"files": paths, "backendNodeId": chooser.BackendID})
}

// wantsFolder reports whether a chooser's field takes a folder, and then nothing else.
func wantsFolder(ctx context.Context, chooser *tab.FileChooser) bool {
	var field struct{ Node struct{ Attributes []string } }
	err := chooser.Session.Call(ctx, "DOM.describeNode", cdp.Params{"backendNodeId": chooser.BackendID}, &field)
	for pair := range slices.Chunk(field.Node.Attributes, 2) {
		if pair[0] == "webkitdirectory" {
			return err == nil
		}
	}
	return false
}

// giveFolder waits until the page has the folder's files, which the browser lists only after its reply.
func giveFolder(ctx context.Context, q *question, folder string) error {
	ctx, cancel := context.WithTimeout(ctx, navigationTime)
	defer cancel()
	session := q.chooser.Session
	var field struct{ Object struct{ ObjectID string } }
	if err := q.tab.Await(ctx, session.Send("DOM.resolveNode", cdp.Params{"backendNodeId": q.chooser.BackendID}), &field); err != nil {
		return err
	}
	defer session.Send("Runtime.releaseObject", cdp.Params{"objectId": field.Object.ObjectID})
	counted := session.Send("Runtime.callFunctionOn", cdp.Params{"objectId": field.Object.ObjectID, "functionDeclaration": countFiles, "awaitPromise": true})
	if err := q.tab.Await(ctx, setFiles(q.chooser, []string{folder}), nil); err != nil {
		return err
	}
	var count struct{ Result struct{ Value int } }
	err := q.tab.Await(ctx, counted, &count)
	if err == nil && count.Result.Value == 0 {
		return fault.New(fault.ValueRejected, "the page got none of the folder's files")
	}
	return err
}

// receive returns the paths of the files, or that of the one folder which holds them all.
// A file in a folder has its escaped path as the name of its part.
func (v *Viewer) receive(parts *multipart.Reader, asFolder bool) (paths []string, err error) {
	holder := ""
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fault.New(fault.BadRequest, "the files did not arrive whole: %w", err)
		}
		name := part.FileName()
		if asFolder {
			name, _ = url.PathUnescape(part.FormName()) // One that is not well escaped is empty, and refused.
		}
		if !filepath.IsLocal(name) {
			return nil, fault.New(fault.BadRequest, "%q cannot be a file's name", name)
		}
		if holder == "" || !asFolder {
			if holder, err = v.uploadFolder(); err != nil {
				return nil, home.WriteError(os.TempDir(), err)
			}
		}
		path := filepath.Join(holder, name)
		if err := save(path, part); err != nil {
			return nil, errors.Join(home.WriteError(path, err), err, os.RemoveAll(holder))
		}
		top, _, isInside := strings.Cut(filepath.ToSlash(filepath.Clean(name)), "/")
		if paths = slices.Compact(append(paths, filepath.Join(holder, top))); asFolder && (!isInside || len(paths) > 1) {
			return nil, fault.New(fault.BadRequest, "the page asks for one folder, not for files")
		}
	}
	if len(paths) == 0 {
		return nil, fault.New(fault.BadRequest, "no file came; a folder must hold at least one")
	}
	return paths, nil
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
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
