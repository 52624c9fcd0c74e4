package guard

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"example.com/porthole/internal/fault"
)

// Header is one that the user has sent to a single origin.
type Header struct {
	Name, Value string

	scheme string
	target target
}

// Host is the name or the address of the header's origin.
func (h Header) Host() string { return h.target.host }

// connectionHeaders say how a request is carried, and so are not the user's to set.
var connectionHeaders = []string{"Host", "Content-Length", "Transfer-Encoding", "Connection", "Upgrade", "Te", "Trailer", "Keep-Alive", "Proxy-Authorization", "Proxy-Connection"}

// readHeaders quotes nothing in its errors, since any part of a malformed header may be its value.
func readHeaders(written []string) (headers []Header, err error) {
	for i, text := range written {
		header, problem := parseHeader(text)
		if problem != "" {
			return nil, fault.New(fault.BadRequest, "--header number %d %s", i+1, problem).
				WithHint("Write it as 'ORIGIN Name: value', such as 'https://staging.example.com Authorization: Bearer abc'.")
		}
		headers = append(headers, header)
	}
	return headers, nil
}

func parseHeader(text string) (h Header, problem string) {
	origin, line, _ := strings.Cut(strings.TrimSpace(text), " ")
	scheme, authority, _ := strings.Cut(strings.TrimSuffix(origin, "/"), "://")
	if h.scheme = strings.ToLower(scheme); h.scheme != "http" && h.scheme != "https" {
		return h, "does not begin with an origin that has http:// or https://"
	}
	var err error
	if h.target, err = parseTarget(authority, defaultPorts[h.scheme]); err != nil || strings.ContainsAny(authority, "/?#@*") {
		return h, "has an origin that is not one host with an optional port"
	}
	name, value, found := strings.Cut(line, ":")
	h.Name, h.Value = http.CanonicalHeaderKey(strings.TrimSpace(name)), strings.TrimSpace(value)
	switch {
	case !found || !httpguts.ValidHeaderFieldName(h.Name):
		return h, "has no name and colon after its origin"
	case h.Value == "":
		return h, "has no value"
	case !httpguts.ValidHeaderFieldValue(h.Value):
		return h, "has a line break or a control character in its value"
	case slices.Contains(connectionHeaders, h.Name):
		return h, "sets " + h.Name + ", which belongs to the connection"
	}
	return h, ""
}

// Headers returns all that the policy adds.
func (g *Guard) Headers() []Header { return g.headers }

// HeadersFor returns those for the origin of rawURL.
func (g *Guard) HeadersFor(rawURL string) []Header {
	u, err := ParseURL(rawURL)
	if err != nil {
		return nil
	}
	t, err := parseTarget(u.Host, defaultPorts[u.Scheme])
	if err != nil {
		return nil
	}
	return g.headersFor(u.Scheme, t)
}

func (g *Guard) headersFor(scheme string, t target) []Header {
	return slices.DeleteFunc(slices.Clone(g.headers), func(h Header) bool { return h.scheme != scheme || h.target != t })
}

// SetHeaders puts headers in the place of a request's own of those names. Cookies are added to its own.
func SetHeaders(request http.Header, headers []Header) {
	for _, h := range headers {
		if h.Name != "Cookie" {
			request.Del(h.Name)
		}
	}
	for _, h := range headers {
		if own := request.Get(h.Name); h.Name == "Cookie" && own != "" {
			request.Set(h.Name, own+"; "+h.Value)
		} else {
			request.Add(h.Name, h.Value)
		}
	}
}

// setHeaders is SetHeaders for a browser's request, whose other lines stay as it wrote them.
func (h *requestHead) setHeaders(headers []Header) {
	if len(headers) == 0 {
		return
	}
	var kept bytes.Buffer
	changed := http.Header{}
	for line := range strings.Lines(string(h.headers)) {
		name, value, _ := strings.Cut(line, ":")
		if slices.ContainsFunc(headers, func(added Header) bool { return strings.EqualFold(added.Name, name) }) {
			changed.Add(name, strings.TrimSpace(value))
		} else {
			kept.WriteString(line)
		}
	}
	SetHeaders(changed, headers)
	_ = changed.Write(&kept) // A buffer does not fail.
	h.headers = kept.Bytes()
}
