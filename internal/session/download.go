package session

import (
	"context"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
)

// isDownloaded reports whether a tab of this session has saved a file at path. Even a caller who may name no other path may read it.
func (s *Session) isDownloaded(path string) bool {
	browser := s.Chromium.Started()
	return browser != nil && slices.ContainsFunc(browser.All(), func(t *tab.Tab) bool {
		return slices.Contains(downloadsSince(t, 0), path)
	})
}

// orDownload turns a source whose URL is the path of a download into that file.
func (s *Session) orDownload(source Source) Source {
	if path := strings.TrimPrefix(source.URL, "file://"); path != "" && source.contents() == 0 && s.isDownloaded(path) {
		return Source{File: path}
	}
	return source
}

func downloadsSince(t *tab.Tab, cursor tab.Cursor) (paths []string) {
	for _, event := range t.Since(cursor) {
		if event.Kind == tab.Download && event.Path != "" {
			paths = append(paths, event.Path)
		}
	}
	return paths
}

// openPDF reads an address that a browser would not show, and returns its refusal if that is no PDF.
// saved is what the browser downloaded with its cookies. If it kept nothing, the address is fetched over plain HTTP.
func (s *Session) openPDF(ctx context.Context, url string, saved []string, refusal error) (*Page, error) {
	source := Source{URL: url, NoRender: true}
	if len(saved) > 0 {
		source = Source{URL: url, File: saved[len(saved)-1]}
	}
	body, err := s.Loader.load(ctx, source, s.Loader.checkFor(ctx, nil))
	if fault.Is(err, fault.TooLarge) && fault.From(err).Details.Reason == fetch.ReasonLargePDF {
		return nil, err
	}
	if err != nil || body.Kind != fetch.PDF {
		return nil, refusal
	}
	return s.openBody(ctx, body)
}

// meansPDF reports whether the source is the PDF that the last call read. No tab shows a PDF,
// so it stands for the current page until one is used.
func (s Source) meansPDF(last *Saved, laterPart bool) bool {
	return last.Doc.IsPDF() && s.contents() == 0 && s.Tab == "" && (s.URL == "" && !s.NoRender || laterPart && s.URL == last.Doc.URL)
}
