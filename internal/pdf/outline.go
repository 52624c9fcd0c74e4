package pdf

import (
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/pdf/layout"
)

// A damaged outline can lead back to itself.
const maxBookmarks, maxDepth = 10_000, 6

// maxTitle bounds a bookmark's title, in bytes.
const maxTitle = 500

// readProperties leaves out what cannot be read, as readOutline does: the text is of use without it.
func (r *reader) readProperties() {
	for tag, value := range map[string]*string{"Title": &r.Title, "Author": &r.Author} {
		if found, err := r.lib.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: r.file, Tag: tag}); err == nil {
			*value = dom.Collapse(found.Value)
		}
	}
	form, err := r.lib.FPDF_GetFormType(&requests.FPDF_GetFormType{Document: r.file})
	r.hasForm = err == nil && form.FormType != enums.FPDF_FORMTYPE_NONE
}

func (r *reader) readOutline(parent *references.FPDF_BOOKMARK, depth int) {
	first, err := r.lib.FPDFBookmark_GetFirstChild(&requests.FPDFBookmark_GetFirstChild{Document: r.file, Bookmark: parent})
	if err != nil || depth > maxDepth {
		return
	}
	for mark := first.Bookmark; mark != nil && len(r.Outline) < maxBookmarks; {
		entry := layout.Bookmark{Depth: depth, Page: -1}
		if title, err := r.lib.FPDFBookmark_GetTitle(&requests.FPDFBookmark_GetTitle{Bookmark: *mark}); err == nil {
			entry.Title = untrusted.Shorten(title.Title, maxTitle)
		}
		if found, err := r.lib.FPDFBookmark_GetDest(&requests.FPDFBookmark_GetDest{Document: r.file, Bookmark: *mark}); err == nil {
			entry.Page = r.pageOf(found.Dest)
		}
		r.Outline = append(r.Outline, entry)
		r.readOutline(mark, depth+1)
		next, err := r.lib.FPDFBookmark_GetNextSibling(&requests.FPDFBookmark_GetNextSibling{Document: r.file, Bookmark: *mark})
		if err != nil {
			return
		}
		mark = next.Bookmark
	}
}

// pageOf returns the index of the page that a destination is on, or -1.
func (r *reader) pageOf(dest *references.FPDF_DEST) int {
	if dest == nil {
		return -1
	}
	page, err := r.lib.FPDFDest_GetDestPageIndex(&requests.FPDFDest_GetDestPageIndex{Document: r.file, Dest: *dest})
	if err != nil {
		return -1
	}
	return page.Index
}
