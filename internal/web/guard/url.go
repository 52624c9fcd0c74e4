package guard

import (
	"fmt"
	"net/url"
	"strings"

	"example.com/porthole/internal/fault"
)

// ParseURL reads an http or https URL as a browser would, and returns it in one spelling, so that
// every check sees the host and path that will be requested. Another scheme is blocked_url, and
// anything else that is wrong is bad_request.
func ParseURL(raw string) (*url.URL, error) {
	scheme, rest, ok := cutScheme(stripControls(raw))
	if !ok {
		shown, _, _ := strings.Cut(MaskLogin(raw), "?") // A query may hold a credential too.
		return nil, badURL(shown, "it has no scheme")
	}
	if scheme != "http" && scheme != "https" {
		return nil, schemeRefused(scheme)
	}
	rest, fragment, hasFragment := strings.Cut(rest, "#")
	rest, query, hasQuery := strings.Cut(rest, "?")
	authority, path, _ := strings.Cut(strings.TrimLeft(strings.ReplaceAll(rest, `\`, "/"), "/"), "/")

	at := strings.LastIndexByte(authority, '@')
	t, err := parseTarget(authority[at+1:], defaultPorts[scheme])
	if err != nil && strings.Contains(path+query+fragment, "@") {
		return nil, badURL(MaskLogin(raw), "its host or port is wrong; in a password, write # as %23, / as %2F and ? as %3F")
	} else if err != nil {
		return nil, badURL(scheme+"://"+authority[at+1:], err.Error())
	}
	u := &url.URL{Scheme: scheme, Host: t.authority(scheme)}
	if at > 0 {
		u.User = parseUserinfo(authority[:at])
	}
	u.Path, u.RawPath = bothSpellings(removeDotSegments(path))
	u.RawQuery, u.ForceQuery = escape(query, `"<>`, false), hasQuery && query == ""
	if hasFragment {
		u.Fragment, u.RawFragment = bothSpellings(fragment)
	}
	return u, nil
}

// Resolve reads reference, such as a Location header, relative to base.
func Resolve(base *url.URL, reference string) (*url.URL, error) {
	reference = stripControls(reference)
	if _, _, absolute := cutScheme(reference); absolute {
		return ParseURL(reference)
	}
	origin := (&url.URL{Scheme: base.Scheme, User: base.User, Host: base.Host}).String()
	path := base.EscapedPath()
	switch slashed := strings.ReplaceAll(reference, `\`, "/"); {
	case strings.HasPrefix(slashed, "//"):
		return ParseURL(base.Scheme + ":" + reference)
	case strings.HasPrefix(slashed, "/"):
		return ParseURL(origin + reference)
	case strings.HasPrefix(reference, "?"):
		return ParseURL(origin + path + reference)
	case reference == "" || strings.HasPrefix(reference, "#"):
		return ParseURL(origin + base.RequestURI() + reference)
	default:
		return ParseURL(origin + path[:strings.LastIndexByte(path, '/')+1] + reference)
	}
}

// WithoutCredentials returns u as it may be shown or stored.
func WithoutCredentials(u *url.URL) string {
	shown := *u
	shown.User = nil
	return shown.String()
}

// MaskLogin returns text that is no valid URL as it may be shown or stored. Where a mistyped login ends is
// not known, so all is hidden from the scheme to the last @.
func MaskLogin(text string) string {
	at := strings.LastIndexByte(text, '@')
	if at < 0 {
		return text
	}
	if scheme, rest, ok := cutScheme(text[:at]); ok && strings.HasPrefix(rest, "//") {
		return scheme + "://***" + text[at:]
	}
	return "***" + text[at:]
}

func stripControls(raw string) string {
	raw = strings.TrimFunc(raw, func(r rune) bool { return r <= ' ' })
	return strings.NewReplacer("\t", "", "\n", "", "\r", "").Replace(raw)
}

func cutScheme(raw string) (scheme, rest string, ok bool) {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	scheme, rest, ok = strings.Cut(raw, ":")
	scheme = strings.ToLower(scheme)
	ok = ok && strings.IndexAny(scheme, letters) == 0 && strings.Trim(scheme, letters+"0123456789+-.") == ""
	return scheme, rest, ok
}

func parseUserinfo(userinfo string) *url.Userinfo {
	name, password, hasPassword := strings.Cut(userinfo, ":")
	name, _ = bothSpellings(name)
	if !hasPassword {
		return url.User(name)
	}
	password, _ = bothSpellings(password)
	return url.UserPassword(name, password)
}

// removeDotSegments takes a path without its leading slash and returns it with one.
func removeDotSegments(path string) string {
	var kept []string
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		switch strings.ReplaceAll(strings.ToLower(segment), "%2e", ".") {
		case "..":
			kept = kept[:max(len(kept)-1, 0)]
		case ".":
		default:
			kept = append(kept, segment)
			continue
		}
		if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return "/" + strings.Join(kept, "/")
}

// bothSpellings returns text decoded, and encoded in a way that net/url will leave alone.
func bothSpellings(text string) (decoded, encoded string) {
	encoded = escape(text, "\"#<>\\^`{|}", true)
	decoded, _ = url.PathUnescape(encoded) // escape leaves no malformed sequence
	return decoded, encoded
}

// escape percent-encodes controls, spaces, non-ASCII bytes and those in also.
func escape(text, also string, strayPercent bool) string {
	var out strings.Builder
	for i := range len(text) {
		c := text[i]
		if c <= ' ' || c >= 0x7f || strings.IndexByte(also, c) >= 0 || strayPercent && c == '%' && !startsWithHexPair(text[i+1:]) {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

func startsWithHexPair(text string) bool {
	return len(text) >= 2 && strings.Trim(text[:2], "0123456789abcdefABCDEF") == ""
}

func badURL(shown, why string) error {
	return fault.New(fault.BadRequest, "%.200q is not a valid URL: %s", shown, why).
		WithHint("Give a full address, such as https://example.com/page.")
}
