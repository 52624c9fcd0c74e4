package pdf

import (
	"fmt"
	"strings"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/pdf/layout"
)

// maxAnnotations bounds the links, and the fields, that are read of one page.
const maxAnnotations = 2000

// link is an area of a page that leads somewhere.
type link struct {
	box
	address string
}

func (p *pageReader) readLinks() {
	position := 0
	for range maxAnnotations {
		next, err := p.lib.FPDFLink_Enumerate(&requests.FPDFLink_Enumerate{Page: p.page, StartPos: position})
		if err != nil || next.Link == nil || next.NextStartPos == nil {
			return
		}
		position = *next.NextStartPos
		area, err := p.lib.FPDFLink_GetAnnotRect(&requests.FPDFLink_GetAnnotRect{Link: *next.Link})
		if address := p.addressOf(*next.Link); err == nil && area.Rect != nil && address != "" {
			p.links = append(p.links, link{p.upright(*area.Rect), address})
		}
	}
}

// addressOf is empty for a link that runs a script, or opens a program or another file.
func (p *pageReader) addressOf(l references.FPDF_LINK) string {
	if action, err := p.lib.FPDFLink_GetAction(&requests.FPDFLink_GetAction{Link: l}); err == nil && action.Action != nil {
		kind, err := p.lib.FPDFAction_GetType(&requests.FPDFAction_GetType{Action: *action.Action})
		if err != nil {
			return ""
		}
		if kind.Type != enums.FPDF_ACTION_ACTION_GOTO {
			uri, err := p.lib.FPDFAction_GetURIPath(&requests.FPDFAction_GetURIPath{Document: p.file, Action: *action.Action})
			if err != nil || uri.URIPath == nil || len(*uri.URIPath) > maxAddress || !dom.IsAddress(*uri.URIPath) {
				return ""
			}
			return *uri.URIPath
		}
	}
	if found, err := p.lib.FPDFLink_GetDest(&requests.FPDFLink_GetDest{Document: p.file, Link: l}); err == nil {
		if index := p.pageOf(found.Dest); index >= 0 {
			return fmt.Sprintf("#page=%d", index+1)
		}
	}
	return ""
}

// maxAddress is in bytes.
const maxAddress = 2000

// filledFields returns what has been entered in a form, which is no part of the page's own text.
func (p *pageReader) filledFields() (spans []layout.Span) {
	// A field's size is that of its box, not of its text.
	const usualSize = 10
	for index := 0; p.hasForm && index < maxAnnotations && p.characters <= maxCharacters; index++ {
		found, err := p.lib.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: p.page, Index: index})
		if err != nil {
			break
		}
		value, err := p.lib.FPDFAnnot_GetStringValue(&requests.FPDFAnnot_GetStringValue{Annotation: found.Annotation, Key: "V"})
		if err != nil || strings.TrimSpace(value.Value) == "" {
			continue
		}
		if area, err := p.lib.FPDFAnnot_GetRect(&requests.FPDFAnnot_GetRect{Annotation: found.Annotation}); err == nil {
			at := p.upright(area.Rect)
			p.characters += len(value.Value)
			spans = append(spans, layout.Span{
				Words: []layout.Word{{Text: dom.Collapse(value.Value), Left: at.left, Right: at.right}},
				Style: layout.Style{Size: usualSize}, Baseline: min(at.middle()+usualSize/3, at.top+2*usualSize),
			})
		}
	}
	return spans
}
