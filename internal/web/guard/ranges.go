package guard

import (
	"net/netip"
	"slices"
	"strings"
	"sync"

	"code.dny.dev/ssrf"
)

// class is a kind of address. It is also the Reason of the error that refuses one.
type class string

const (
	public    class = "public"
	loopback  class = "loopback"
	private   class = "private"
	reserved  class = "reserved"
	linkLocal class = "link_local"
	metadata  class = "cloud_metadata"
)

// neverOpened reports whether no setting gives access to c.
func (c class) neverOpened() bool { return c == linkLocal || c == metadata }

func (c class) local() bool { return c == loopback || c == private }

func (c class) String() string {
	return strings.NewReplacer("link_", "link-", "_", " ").Replace(string(c))
}

var (
	// metadataRanges hand out a cloud machine's credentials. Several lie in private or public space.
	metadataRanges = []netip.Prefix{
		netip.MustParsePrefix("100.100.100.200/32"), // Alibaba Cloud
		netip.MustParsePrefix("168.63.129.16/32"),   // Azure
		netip.MustParsePrefix("192.0.0.192/32"),     // Oracle Cloud
		netip.MustParsePrefix("fd00:c1::a9fe:a9fe/128"),
		netip.MustParsePrefix("fd00:ec2::/32"),    // AWS
		netip.MustParsePrefix("fd20:ce::254/128"), // Google Cloud
	}
	metadataNames = []string{"metadata.google.internal", "metadata.goog", "instance-data.ec2.internal"}
	// privateSuffixes end names that only a private network resolves.
	privateSuffixes = []string{".internal", ".local", ".localdomain", ".lan", ".home.arpa"}

	carrierNAT = netip.MustParsePrefix("100.64.0.0/10")
	// fakeIPs is the range from which some VPNs answer every look-up, to learn from the address which name a connection is for.
	fakeIPs = netip.MustParsePrefix("198.18.0.0/15")

	// carriers are the IPv6 ranges that hold an IPv4 address, and the byte at which it starts.
	carriers = []struct {
		prefix netip.Prefix
		offset int
	}{
		{ssrf.IPv6NAT64Prefix, 12},
		{netip.MustParsePrefix("64:ff9b:1::/48"), 12},  // local NAT64
		{netip.MustParsePrefix("::/96"), 12},           // IPv4-compatible
		{netip.MustParsePrefix("::ffff:0:0:0/96"), 12}, // IPv4-translated
		{netip.MustParsePrefix("2002::/16"), 2},        // 6to4
	}

	specialPurpose = sync.OnceValue(func() *ssrf.Guardian { return ssrf.New() })
)

func classify(addr netip.Addr) class {
	zoned := addr.Zone() != ""
	addr = addr.WithZone("").Unmap()
	switch {
	case zoned || addr.IsLinkLocalUnicast() || addr.IsLinkLocalMulticast():
		return linkLocal
	case slices.ContainsFunc(metadataRanges, func(p netip.Prefix) bool { return p.Contains(addr) }):
		return metadata
	case addr.IsLoopback():
		return loopback
	case addr.IsPrivate() || carrierNAT.Contains(addr):
		return private
	}
	if inner, ok := carriedIPv4(addr); ok {
		// An IPv6-only network reaches the whole IPv4 internet through NAT64.
		if c := classify(inner); c.neverOpened() || c == public && ssrf.IPv6NAT64Prefix.Contains(addr) {
			return c
		}
		return reserved
	}
	if specialPurpose().SafeAddr(addr) != nil {
		return reserved
	}
	return public
}

// isFakeIP reports whether addr is a VPN's stand-in for t's name.
func isFakeIP(t target, addr netip.Addr) bool { return !t.addr.IsValid() && fakeIPs.Contains(addr) }

func carriedIPv4(addr netip.Addr) (netip.Addr, bool) {
	for _, carrier := range carriers {
		if carrier.prefix.Contains(addr) {
			return netip.AddrFromSlice(addr.AsSlice()[carrier.offset:][:4])
		}
	}
	return netip.Addr{}, false
}

// classifyName judges a name by its spelling alone, for when its addresses are not known.
func classifyName(name string) class {
	switch {
	case slices.Contains(metadataNames, name):
		return metadata
	case name == "localhost" || strings.HasSuffix(name, ".localhost"):
		return loopback
	case !strings.Contains(name, "."),
		slices.ContainsFunc(privateSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }):
		return private
	default:
		return public
	}
}
