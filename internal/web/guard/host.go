package guard

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/idna"
)

// target is a host and port in the one spelling that policy is checked against.
type target struct {
	// host is a lower-case ASCII name without a trailing dot, or addr as text.
	host string
	// addr is valid when the host is an address and not a name.
	addr netip.Addr
	port uint16
}

func (t target) String() string { return net.JoinHostPort(t.host, strconv.Itoa(int(t.port))) }

// authority is t as a URL of the given scheme spells it.
func (t target) authority(scheme string) string {
	return strings.TrimSuffix(t.String(), ":"+strconv.Itoa(int(defaultPorts[scheme])))
}

var defaultPorts = map[string]uint16{"http": 80, "https": 443, "ws": 80, "wss": 443, "socks5": 1080, "socks5h": 1080}

// parseTarget reads HOST[:PORT] as a browser does.
func parseTarget(authority string, defaultPort uint16) (target, error) {
	host, port, err := splitPort(authority, defaultPort)
	if err != nil {
		return target{}, err
	}
	t, err := parseHost(host)
	t.port = port
	return t, err
}

func splitPort(authority string, defaultPort uint16) (host string, port uint16, err error) {
	colon := strings.LastIndexByte(authority, ':')
	if colon <= strings.LastIndexByte(authority, ']') {
		return authority, defaultPort, nil
	}
	host, digits := authority[:colon], authority[colon+1:]
	if digits == "" {
		return host, defaultPort, nil
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil || number == 0 {
		return "", 0, errors.New("the port is not a number from 1 to 65535")
	}
	return host, uint16(number), nil
}

// browserIDNA follows the URL Standard, which unlike DNS rules lets underscores and stray hyphens pass.
var browserIDNA = sync.OnceValue(func() *idna.Profile {
	return idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
})

func parseHost(host string) (target, error) {
	if inner, ok := strings.CutPrefix(host, "["); ok {
		inner, closed := strings.CutSuffix(inner, "]")
		addr, err := netip.ParseAddr(strings.Replace(inner, "%25", "%", 1))
		if err != nil || !closed || !addr.Is6() {
			return target{}, errors.New("the IPv6 address is malformed")
		}
		return addressTarget(addr), nil
	}
	name, err := url.PathUnescape(host)
	if err == nil {
		// Package idna would encode invalid UTF-8, but it rejects the replacement character.
		name, err = browserIDNA().ToASCII(strings.ToValidUTF8(name, "\uFFFD"))
	}
	name = strings.TrimSuffix(name, ".")
	switch {
	case host == "":
		return target{}, errors.New("it names no host")
	case err != nil || strings.ContainsFunc(name, forbiddenInHost) || strings.Contains("."+name+".", ".."):
		return target{}, errors.New("the host name is malformed")
	case endsInNumber(name):
		addr, ok := parseIPv4(name)
		if !ok {
			return target{}, errors.New("the IPv4 address is malformed")
		}
		return addressTarget(addr), nil
	default:
		return target{host: name}, nil
	}
}

func addressTarget(addr netip.Addr) target {
	if addr.Zone() == "" {
		addr = addr.Unmap()
	}
	return target{host: addr.String(), addr: addr}
}

func forbiddenInHost(r rune) bool {
	return r <= ' ' || r >= 0x7f || strings.ContainsRune(`#%/:<>?@[\]^|"`, r)
}

// endsInNumber is the URL Standard's test of whether a host is meant as an IPv4 address.
func endsInNumber(name string) bool {
	last := name[strings.LastIndexByte(name, '.')+1:]
	if hex, ok := strings.CutPrefix(last, "0x"); ok {
		return strings.Trim(hex, "0123456789abcdef") == ""
	}
	return strings.Trim(last, "0123456789") == ""
}

// parseIPv4 reads one to four decimal, octal or hex numbers. The last fills the remaining bytes.
func parseIPv4(name string) (netip.Addr, bool) {
	parts := strings.Split(name, ".")
	if len(parts) > 4 {
		return netip.Addr{}, false
	}
	var value uint64
	for i, part := range parts {
		bits := 8
		if i == len(parts)-1 {
			bits = 8 * (4 - i)
		}
		base := 10
		if hex, ok := strings.CutPrefix(part, "0x"); ok {
			part, base = "0"+hex, 16
		} else if strings.HasPrefix(part, "0") {
			base = 8
		}
		number, err := strconv.ParseUint(part, base, bits)
		if err != nil {
			return netip.Addr{}, false
		}
		value = value<<bits | number
	}
	return netip.AddrFrom4([4]byte{byte(value >> 24), byte(value >> 16), byte(value >> 8), byte(value)}), true
}
