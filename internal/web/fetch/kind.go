package fetch

import (
	"bytes"
	"encoding/json"
	"net/http"
	"path"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

// Kind is the format of a document that can be read.
type Kind string

// The kinds of document. Text is any other text, such as CSV, XML or source code.
const (
	HTML     Kind = "html"
	MHTML    Kind = "mhtml"
	JSON     Kind = "json"
	Markdown Kind = "markdown"
	Text     Kind = "text"
	PDF      Kind = "pdf"

	binary Kind = "binary"
)

// IsPage reports whether k is markup to parse, rather than text to pass through.
func (k Kind) IsPage() bool { return k == HTML || k == MHTML }

// sniffBytes is how much of a document decides whether it is binary.
const sniffBytes = 1024

// KindOfType returns what a Content-Type header declares, or "" if it declares nothing useful.
// ok is false for a PDF, an image or another binary.
func KindOfType(contentType string) (kind Kind, ok bool) {
	mediaType := mediaTypeOf(contentType)
	kind, listed := kindsByType[mediaType]
	switch {
	case listed:
	case !strings.Contains(mediaType, "/"):
	case strings.HasPrefix(mediaType, "image/"):
		kind = binary
	case strings.HasSuffix(mediaType, "+json"):
		kind = JSON
	case strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "+xml"):
		kind = Text
	default:
		kind = binary
	}
	if kind == binary {
		return "", false
	}
	return kind, true
}

func mediaTypeOf(contentType string) string {
	mediaType := contentType[:strings.IndexAny(contentType+";", ";,")]
	return strings.ToLower(strings.TrimSpace(mediaType))
}

// notHTML is the error for a document of the given media type, which porthole cannot read as a page.
func notHTML(name, mediaType string) error {
	what, hint := "binary data", "porthole reads web pages, text and PDFs. Open this with a tool for its format."
	switch family, _, _ := strings.Cut(mediaType, "/"); family {
	case "image":
		what = "an image"
	case "audio", "video":
		what = family
	}
	return fault.New(fault.NotHTML, "%s is %s (%.80s), not a web page", name, what, mediaType).
		WithHint("%s", hint).WithDetails(fault.Details{Reason: mediaType})
}

// isPDF allows for what some servers put before the signature, if they or the file's name say that it is a PDF.
func isPDF(head []byte, from origin) bool {
	at := bytes.Index(head, []byte("%PDF-"))
	announced := mediaTypeOf(from.contentType) == dom.PDFType || strings.EqualFold(path.Ext(from.path), ".pdf")
	return at == 0 || at > 0 && announced && !startsAsPage(head)
}

// binaryType returns the media type of a binary document, or "" for text. The first bytes overrule the header.
func binaryType(head []byte, from origin) string {
	declared, textual := KindOfType(from.contentType)
	text := narrow(head)
	switch {
	case startsAsPage(text):
		return ""
	case !textual:
		return mediaTypeOf(from.contentType)
	case declared == "" && strings.EqualFold(path.Ext(from.path), ".svg"):
		return "image/svg+xml"
	}
	// A signature alone proves little: "BM" starts both a bitmap and an article about BMW.
	sniffed, controls := mediaTypeOf(http.DetectContentType(head)), countControls(text)
	if strings.HasPrefix(sniffed, "text/") || sniffed == unknownBinary {
		if controls*maxBytesPerControl > len(text) && controls > 1 {
			return unknownBinary
		}
		return ""
	}
	if controls > 0 {
		return sniffed
	}
	return ""
}

const unknownBinary = "application/octet-stream"

// maxBytesPerControl separates text with a stray control byte from random data, which has one in ten.
const maxBytesPerControl = 25

func countControls(text []byte) int {
	count := 0
	for _, c := range text {
		// Escape is how ISO-2022-JP changes character set.
		if c < ' ' && c != '\t' && c != '\n' && c != '\f' && c != '\r' && c != 0x1b {
			count++
		}
	}
	return count
}

// narrow makes the ASCII in head readable: it strips a byte order mark, and decodes UTF-16, which is full of NULs.
func narrow(head []byte) []byte {
	if bytes.IndexByte(head, 0) >= 0 {
		return htmlfile.Decode(head, "text/plain; charset=utf-8")
	}
	return bytes.TrimPrefix(head, []byte("\xef\xbb\xbf"))
}

// kindOf tells the format of a document that is not binary: by its header, else its extension, else its content.
func kindOf(body []byte, from origin) Kind {
	head := narrow(body[:min(len(body), sniffBytes)])
	declared, _ := KindOfType(from.contentType)
	named := kindsByExtension[strings.ToLower(path.Ext(from.path))]
	switch {
	case declared == Text && (named == Markdown || named == JSON || named == MHTML):
		return named // Code hosts serve every file as text/plain.
	case declared == Text && strings.HasSuffix(mediaTypeOf(from.contentType), "/xml") && startsAsPage(head):
		return HTML
	case declared == HTML && isJSON(body) && !bytes.Contains(body, []byte("<")):
		return JSON // A server that is told nothing calls everything HTML.
	case declared != "":
		return declared
	case htmlfile.IsMHTML(body):
		return MHTML
	case startsAsPage(head) && named != Markdown:
		return HTML
	case named != "":
		return named
	case isJSON(body):
		return JSON
	case hasTag(head) || hasTag(body) || len(bytes.TrimSpace(body)) == 0 || bytes.HasPrefix(head, []byte("<")):
		return HTML
	default:
		return Text
	}
}

// startsAsPage reports whether head opens an HTML document, perhaps after a comment or an XML declaration.
func startsAsPage(head []byte) bool {
	lower := bytes.ToLower(bytes.TrimSpace(head))
	for _, opening := range []string{"<!doctype html", "<html"} {
		if bytes.HasPrefix(lower, []byte(opening)) ||
			(bytes.HasPrefix(lower, []byte("<!--")) || bytes.HasPrefix(lower, []byte("<?xml"))) && bytes.Contains(lower, []byte(opening)) {
			return true
		}
	}
	return false
}

func isJSON(body []byte) bool {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\xef\xbb\xbf")))
	return len(body) > 0 && (body[0] == '{' || body[0] == '[') && json.Valid(body)
}

// hasTag reports whether body holds a closing tag or a common tag that needs none.
func hasTag(body []byte) bool {
	for _, tag := range []string{"</", "<br", "<p>", "<input", "<img"} {
		if bytes.Contains(body, []byte(tag)) {
			return true
		}
	}
	return false
}
