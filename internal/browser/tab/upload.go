package tab

import (
	"context"
	_ "embed"
	"errors"
	"io"
	"os"
	"path/filepath"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

//go:embed upload.js
var uploadScript string

// Readable returns the paths under which the browser can read these files. A page that is given any other
// is shown a file of the right name, and finds out only when it sends it.
func (t *Tab) Readable(ctx context.Context, paths []string) ([]string, error) {
	readable := make([]string, len(paths))
	for i, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if readable[i], err = t.context.browser.handOver(path, info.IsDir()); err != nil {
			return nil, err
		}
		if info.IsDir() {
			continue // A folder has no size to try. The browser lists it, so one that it cannot read arrives empty.
		}
		size, err := t.sizeInBrowser(ctx, readable[i])
		if err != nil {
			return nil, err
		}
		if size < 0 || size == 0 && info.Size() > 0 {
			return nil, fault.New(fault.NotFound, "the browser cannot read %s, so the page was not given it", path).
				WithHint("It is confined, as a snap or a Flatpak is, or runs on another machine. Put the file where it can read, such as ~/Downloads, or use another browser.").
				WithDetails(fault.Details{Reason: "confined_browser"})
		}
	}
	return readable, nil
}

// sizeInBrowser tries the file on a field that the page cannot see. It returns -1 for one that cannot be read.
func (t *Tab) sizeInBrowser(ctx context.Context, path string) (int64, error) {
	var world struct{ ExecutionContextID int }
	if err := t.Call(ctx, "Page.createIsolatedWorld", cdp.Params{"frameId": t.targetID, "worldName": "porthole"}, &world); err != nil {
		return 0, err
	}
	var field struct{ Result struct{ ObjectID string } }
	if err := t.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": uploadScript, "contextId": world.ExecutionContextID}, &field); err != nil {
		return 0, err
	}
	object := field.Result.ObjectID
	defer t.session.Send("Runtime.releaseObject", cdp.Params{"objectId": object})
	if err := t.Call(ctx, "DOM.setFileInputFiles", cdp.Params{"objectId": object, "files": []string{path}}, nil); err != nil {
		return 0, err
	}
	var size struct{ Result struct{ Value float64 } }
	err := t.Call(ctx, "Runtime.callFunctionOn", cdp.Params{
		"objectId": object, "functionDeclaration": "function () { return this.readableSize(); }", "awaitPromise": true,
	}, &size)
	return int64(size.Result.Value), err
}

// exchange is the folder through which a confined browser's files pass, or "".
func (b *Browser) exchange() string {
	if b.process == nil {
		return ""
	}
	return b.process.Exchange()
}

// handOver gives a confined browser a copy, which stays until it ends: a file is read only when its form is sent.
func (b *Browser) handOver(path string, isFolder bool) (string, error) {
	if b.exchange() == "" {
		return path, nil
	}
	dir, err := os.MkdirTemp(b.exchange(), "upload")
	copied := filepath.Join(dir, filepath.Base(path))
	if err == nil && isFolder {
		err = os.CopyFS(copied, os.DirFS(path))
	} else if err == nil {
		err = copyFile(path, copied)
	}
	if err != nil {
		return "", home.WriteError(b.exchange(), err)
	}
	return copied, nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
