package fetch

import (
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// Source is what a SOURCE argument names. Exactly one field is set.
type Source struct {
	URL   string
	Path  string
	Stdin bool
}

// ParseSource reads a command's SOURCE: "-", a URL or a file. A bare example.com/x that is no file
// means https, while page.html is a file even when it is missing. It looks at the file system, so
// it is not for an argument from a remote caller: use ParseAddress.
func ParseSource(argument string) (Source, error) {
	if argument == "-" {
		return Source{Stdin: true}, nil
	}
	if strings.TrimSpace(argument) == "" {
		return Source{}, fault.New(fault.BadRequest, "the source is empty").WithHint("Give a URL, a file, or - for standard input.")
	}
	if isFile(argument) || isPath(argument) || !hasScheme(argument) && !startsWithHost(argument) && !startsWithLogin(argument) {
		return Source{Path: expandHome(argument)}, nil
	}
	address, err := ParseAddress(argument)
	return Source{URL: address}, err
}

// ParseAddress returns the URL that a caller means, which is never a file. One without a scheme is https.
func ParseAddress(address string) (string, error) {
	address = strings.TrimSpace(address)
	if bare := strings.TrimPrefix(address, "//"); startsWithHost(bare) {
		address = "https://" + bare
	} else if !hasScheme(bare) && startsWithLogin(bare) {
		shown, _, _ := strings.Cut(guard.MaskLogin(bare), "?")
		return "", fault.New(fault.BadRequest, "%.200q has a login but no scheme", shown).WithHint("Begin it with https:// or http://.")
	}
	u, err := guard.ParseURL(address)
	if err != nil {
		return "", err
	}
	return u.String(), nil
}

// ParseTypedAddress is ParseAddress for an address bar. As in a browser, a host with no scheme is http
// if it has a port that is not one of https's, or is an IP address or a private name.
func ParseTypedAddress(typed string) (string, error) {
	bare := strings.TrimPrefix(strings.TrimSpace(typed), "//")
	u, err := url.Parse("//" + bare[:strings.IndexAny(bare+"/", "/?#")])
	if err != nil || !startsWithHost(bare) || strings.HasSuffix(u.Port(), "443") {
		return ParseAddress(typed)
	}
	host := strings.ToLower(u.Hostname())
	if u.Port() != "" || net.ParseIP(host) != nil || slices.Contains(privateDomains, host[strings.LastIndexByte(host, '.')+1:]) {
		typed = "http://" + bare
	}
	return ParseAddress(typed)
}

// isFile passes over a folder, because tools that save a site name one after its host.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// isPath recognises the spellings that can only be paths, Windows' among them.
func isPath(argument string) bool {
	drive := len(argument) >= 2 && argument[1] == ':' && isLetter(argument[0]) && !strings.HasPrefix(argument[2:], "//")
	return drive || strings.ContainsAny(argument[:1], `/\.~`)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// hasScheme tells about:blank and ftp://host from a file whose name holds a colon.
func hasScheme(argument string) bool {
	scheme, rest, ok := strings.Cut(strings.ToLower(strings.TrimSpace(argument)), ":")
	return ok && (slices.Contains(knownSchemes, scheme) || strings.HasPrefix(rest, "//") && !strings.ContainsAny(scheme, `/\ `))
}

// startsWithHost reports whether text, which has no scheme, begins with something that is plainly a host.
func startsWithHost(text string) bool {
	authority := text[:strings.IndexAny(text+"/", "/?#")]
	if authority == "" || strings.HasSuffix(authority, ":") || hasScheme(authority) || strings.ContainsAny(authority, `\@`) {
		return false
	}
	u, err := guard.ParseURL("https://" + authority)
	if err != nil {
		return false
	}
	host := u.Hostname()
	if strings.Contains(authority, ":") {
		return true // It has a port, or is an IPv6 address.
	}
	if _, err := netip.ParseAddr(host); err == nil {
		return strings.Count(authority, ".") == 3
	}
	ending := host[strings.LastIndexByte(host, '.')+1:]
	if ending == host {
		return host == "localhost"
	}
	if slices.Contains(domainLikeExtensions, ending) {
		return authority != text || strings.HasPrefix(host, "www.")
	}
	_, isTopLevelDomain := publicsuffix.PublicSuffix("a." + ending)
	_, isUnderRegistry := publicsuffix.PublicSuffix(host)
	return isTopLevelDomain || isUnderRegistry || slices.Contains(privateDomains, ending)
}

// startsWithLogin reports whether text, which has no scheme, begins with USER:PASSWORD@, or with TOKEN@ before a host.
func startsWithLogin(text string) bool {
	at := strings.LastIndexByte(text, '@')
	return at > 0 && (strings.Contains(text[:at], ":") || !strings.ContainsAny(text[:at], `/\`) && startsWithHost(text[at+1:]))
}

// expandHome does for a list, and for Windows' shells, what a Unix shell does for an argument.
func expandHome(path string) string {
	if !strings.HasPrefix(path, "~/") && (runtime.GOOS != "windows" || !strings.HasPrefix(path, `~\`)) {
		return path
	}
	if dir, err := os.UserHomeDir(); err == nil {
		return filepath.Join(dir, path[2:])
	}
	return path
}
