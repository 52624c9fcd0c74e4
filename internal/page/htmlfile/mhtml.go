package htmlfile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/textproto"
	"strings"

	"golang.org/x/net/html"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// headerReach is how many bytes are searched for the header of an MHTML file.
const headerReach = 16 << 10

// archive is a page saved as a single MHTML file: its documents and style sheets by address.
type archive struct {
	url   string
	main  *part
	parts map[string]*part
	// damaged is true when the file ends early or a part cannot be decoded.
	damaged bool
}

type part struct {
	location, contentType string
	body                  []byte
	// root is the parsed body of a frame, once it was needed.
	root *html.Node
}

// IsMHTML reports whether data starts with the headers of a page saved as a single file.
func IsMHTML(data []byte) bool {
	start := bytes.TrimLeft(data[:min(len(data), headerReach)], "\ufeff \t\r\n")
	name, _, _ := bytes.Cut(start, []byte(":"))
	if len(name) == 0 || bytes.ContainsFunc(name, func(r rune) bool { return r != '-' && (r|0x20 < 'a' || r|0x20 > 'z') }) {
		return false
	}
	header, _ := textproto.NewReader(bufio.NewReader(bytes.NewReader(start))).ReadMIMEHeader()
	kind := strings.ToLower(header.Get("Content-Type"))
	return strings.HasPrefix(kind, "multipart/related") || header.Get("Mime-Version") != "" && strings.HasPrefix(kind, "text/html")
}

func readArchive(data []byte) (*archive, error) {
	body := bufio.NewReader(bytes.NewReader(bytes.TrimLeft(data, "\ufeff \t\r\n")))
	header, err := textproto.NewReader(body).ReadMIMEHeader()
	a := &archive{parts: map[string]*part{}, damaged: err != nil}
	if _, params, _ := mime.ParseMediaType(header.Get("Content-Type")); params["boundary"] != "" {
		a.readParts(multipart.NewReader(body, params["boundary"]))
		if start := a.parts["cid:"+strings.Trim(params["start"], "<>")]; start != nil {
			a.main = start
		}
	} else {
		a.add(header, body)
	}
	if a.main == nil {
		return nil, fault.New(fault.NotHTML, "the MHTML file holds no HTML page").WithHint("Save the page again, as a single file or as HTML.")
	}
	a.url = cmp.Or(header.Get("Snapshot-Content-Location"), a.main.location)
	return a, nil
}

func (a *archive) readParts(parts *multipart.Reader) {
	for {
		next, err := parts.NextRawPart()
		if err != nil {
			a.damaged = a.damaged || !errors.Is(err, io.EOF)
			return
		}
		a.add(next.Header, next)
	}
}

func (a *archive) add(header textproto.MIMEHeader, body io.Reader) {
	p := &part{location: header.Get("Content-Location"), contentType: strings.ToLower(header.Get("Content-Type"))}
	isPage := strings.Contains(p.contentType, "html") && !strings.HasPrefix(p.contentType, "multipart")
	if !isPage && !strings.HasPrefix(p.contentType, "text/css") {
		return
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	}
	var err error
	if p.body, err = io.ReadAll(body); err != nil {
		a.damaged = true
	}
	if isPage && a.main == nil {
		a.main = p
	}
	if id := strings.Trim(header.Get("Content-Id"), "<>"); id != "" {
		a.parts["cid:"+id] = p
	}
	if p.location != "" && a.parts[p.location] == nil {
		a.parts[p.location] = p
	}
}

// find returns the part that a link in a frame leads to, or nil. The archive may be nil.
func (a *archive) find(frame *dom.Frame, link string) *part {
	if a == nil {
		return nil
	}
	if found := a.parts[link]; found != nil || frame.Base == nil {
		return found
	}
	address, err := frame.Base.Parse(link)
	if err != nil {
		return nil
	}
	return a.parts[address.String()]
}
