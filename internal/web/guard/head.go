package guard

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// maxHeadBytes fits Chromium's longest URL, 2 MiB, with its headers.
const maxHeadBytes = 3 << 20

var errNotProxyRequest = errors.New("not a request for a proxy")

// requestHead is a request to the proxy. It is read by hand because net/http rejects or respells
// paths and headers that browsers send, and a site should get exactly what the browser wrote.
type requestHead struct {
	method, version string
	// scheme is https for CONNECT, whatever the tunnel carries.
	scheme, authority string
	// path includes the query. It is empty for CONNECT.
	path string
	// headers are whole lines, without those meant for the proxy.
	headers []byte

	length           int64
	chunked, upgrade bool
	// inTunnel is true for a request that is addressed to the site itself, and so has only a path.
	inTunnel bool
}

func readRequestHead(reader *bufio.Reader) (*requestHead, error) {
	return new(requestHead).read(reader)
}

func (h *requestHead) read(reader *bufio.Reader) (*requestHead, error) {
	for remaining := maxHeadBytes; ; {
		line, err := readLine(reader, remaining)
		remaining -= len(line) + len("\r\n")
		switch {
		case err != nil:
		case h.method == "":
			err = h.setRequestLine(line)
		case line == "" && h.chunked && h.length > 0:
			err = errNotProxyRequest
		case line == "":
			return h, nil
		default:
			err = h.addHeader(line)
		}
		if err != nil {
			return nil, err
		}
	}
}

func readLine(reader *bufio.Reader, limit int) (string, error) {
	var line []byte
	for {
		part, more, err := reader.ReadLine()
		if err != nil {
			return "", err
		}
		if line = append(line, part...); len(line) > limit || bytes.IndexByte(part, '\r') >= 0 {
			return "", errNotProxyRequest
		}
		if !more {
			return string(line), nil
		}
	}
}

func (h *requestHead) setRequestLine(line string) error {
	method, rest, _ := strings.Cut(line, " ")
	space := strings.LastIndexByte(rest, ' ')
	if method == "" || space < 0 || !strings.HasPrefix(rest[space+1:], "HTTP/1.") {
		return errNotProxyRequest
	}
	h.method, h.version = method, rest[space+1:]
	if h.inTunnel {
		h.path = rest[:space]
		return nil
	}
	if method == http.MethodConnect {
		h.scheme, h.authority = "https", rest[:space]
		return nil
	}
	location, ok := strings.CutPrefix(rest[:space], "http://")
	if !ok {
		return errNotProxyRequest
	}
	end := strings.IndexAny(location+"/", "/?")
	h.scheme, h.path = "http", "/"+strings.TrimPrefix(location[end:], "/")
	h.authority = location[strings.LastIndexByte(location[:end], '@')+1 : end]
	return nil
}

func (h *requestHead) addHeader(line string) error {
	name, value, _ := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	switch strings.ToLower(name) {
	case "proxy-authorization":
		return nil
	case "proxy-connection":
		line = "Connection: " + value
	case "content-length":
		length, err := strconv.ParseUint(value, 10, 63)
		if err != nil {
			return errNotProxyRequest
		}
		h.length = int64(length)
	case "transfer-encoding":
		h.chunked = true
	case "upgrade":
		h.upgrade = true
	}
	h.headers = append(append(h.headers, line...), "\r\n"...)
	return nil
}

// maxShownPath bounds what a record keeps of a page's URL.
const maxShownPath = 200

// url names the request in records. A tunnel shows no more than its host and port.
func (h *requestHead) url() string {
	if h.method == http.MethodConnect {
		return h.authority
	}
	return fmt.Sprintf("http://%s%.*s", h.authority, maxShownPath, h.path)
}

// writeTo sends the head along r, and then the body from the browser.
func (h *requestHead) writeTo(out io.Writer, r route, body *bufio.Reader) error {
	location, credentials := h.path, ""
	if r.whole {
		location, credentials = "http://"+r.target.authority("http")+h.path, r.via.authorization()
	}
	if _, err := fmt.Fprintf(out, "%s %s %s\r\n%s%s\r\n", h.method, location, h.version, h.headers, credentials); err != nil {
		return err
	}
	if h.chunked {
		return copyChunks(out, body)
	}
	_, err := io.CopyN(out, body, h.length)
	return err
}

func copyChunks(out io.Writer, body *bufio.Reader) error {
	const maxChunkLine = 4096
	for ended := false; ; {
		line, err := readLine(body, maxChunkLine)
		if err == nil {
			_, err = io.WriteString(out, line+"\r\n")
		}
		if err != nil || ended && line == "" {
			return err
		}
		if ended {
			continue
		}
		digits, _, _ := strings.Cut(line, ";")
		size, err := strconv.ParseUint(digits, 16, 62)
		if err != nil {
			return err
		}
		if ended = size == 0; !ended {
			if _, err := io.CopyN(out, body, int64(size)+int64(len("\r\n"))); err != nil {
				return err
			}
		}
	}
}
