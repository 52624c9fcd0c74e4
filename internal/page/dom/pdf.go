package dom

import (
	"net/url"
	"path"
	"strings"

	"golang.org/x/net/html/atom"
)

// PDFType is the media type of a PDF.
const PDFType = "application/pdf"

// IsPDF reports whether the Document was made from a PDF, which holds nothing but content.
func (d *Document) IsPDF() bool { return d.ContentType == PDFType && !d.Live }

// EmbeddedPDF returns the address of the PDF that the element shows, or "".
func (n *Node) EmbeddedPDF() string {
	var source string
	switch n.Atom {
	case atom.Embed, atom.Iframe, atom.Frame:
		source = n.Attr("src")
	case atom.Object:
		source = n.Attr("data")
	}
	if !IsAddress(source) {
		return ""
	}
	address, err := url.Parse(source)
	if err != nil || !strings.EqualFold(n.Attr("type"), PDFType) && !strings.EqualFold(path.Ext(address.Path), ".pdf") {
		return ""
	}
	return n.Resolve(source)
}
