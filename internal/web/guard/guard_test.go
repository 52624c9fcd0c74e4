package guard

import (
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/freeport"
)

var hostsByClass = map[class][]string{
	public: {publicIP, "example.com", "example.com.", "[2606:4700::1]", "[::ffff:93.184.216.34]", "[64:ff9b::5db8:d822]", "172.32.0.1", "127.0.0.1@example.com"},
	loopback: {
		"127.0.0.1", "127.9.9.9", "2130706433", "0x7f000001", "0X7F.0.0.1", "0177.0.0.1", "017700000001", "127.1", "127.0.1", "127.0.0.1.",
		"%31%32%37.0.0.1", "１２７。０。０。１", "①②⑦.0.0.1", "[::1]", "[::ffff:127.0.0.1]", "[::ffff:7f00:1]", "localhost", "LOCALHOST.",
		"app.localhost", "ⓛocalhost", "example.com@127.0.0.1", "example.com:80@127.1", "loop.example",
	},
	private: {"10.0.0.1", "172.16.0.1", "192.168.1.1", "3232235777", "100.64.0.1", "[fd12::1]", "[::ffff:10.0.0.1]", "mixed.example"},
	reserved: {
		"0.0.0.0", "0", "[::]", "192.0.2.1", "198.18.0.1", "240.0.0.1", "255.255.255.255", "239.1.1.1", "[2001:db8::1]", "[fec0::1]",
		"[::127.0.0.1]", "[64:ff9b::7f00:1]", "[2002:7f00:1::]", "[2001::1]", "[ff05::1]",
	},
	linkLocal: {
		"169.254.169.254", "2852039166", "0xa9.0xfe.0xa9.0xfe", "[::ffff:a9fe:a9fe]", "[64:ff9b::a9fe:a9fe]", "[64:ff9b:1::a9fe:a9fe]",
		"[2002:a9fe:a9fe::]", "[fe80::1]", "[fe80::1%25eth0]", "[2606:4700::1%25eth0]", "link.example",
	},
	metadata: {"100.100.100.200", "168.63.129.16", "192.0.0.192", "[fd00:ec2::254]", "metadata.google.internal"},
}

func TestEverySpellingOfAnAddressGetsTheSameVerdict(t *testing.T) {
	for c, hosts := range hostsByClass {
		for _, host := range hosts {
			itself := host[strings.LastIndexByte(host, '@')+1:]
			for _, trial := range []struct {
				policy  Policy
				allowed bool
			}{
				{Policy{}, c == public},
				{Policy{AllowLocal: true}, c == public || c == loopback || c == private},
				{Policy{AllowLocal: true, AllowHosts: []string{itself}}, c != linkLocal && c != metadata},
			} {
				g, n := newGuard(t, trial.policy)
				n.names["loop.example"] = []string{"::ffff:127.0.0.1"}
				n.names["mixed.example"] = []string{publicIP, "10.0.0.1"}
				n.names["link.example"] = []string{publicIP, "169.254.169.254"}
				want := "blocked_url/" + string(c)
				if trial.allowed {
					want = ""
				}
				if err := g.Check(t.Context(), "http://"+host+"/"); outcome(err) != want || len(n.dials()) > 0 {
					t.Errorf("%s under %+v: %v, dialled %v; want %q", host, trial.policy, err, n.dials(), want)
				}
			}
		}
	}
}

func TestOnlyHTTPAndHTTPSAreAllowed(t *testing.T) {
	g, _ := newGuard(t, Policy{AllowLocal: true})
	for _, url := range []string{"file:///etc/hosts", "ftp://example.com/", "javascript:1", "data:text/html,x", "view-source:http://example.com", " FILE:/x", "chrome://version"} {
		if err := g.Check(t.Context(), url); outcome(err) != "blocked_url/scheme" {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestHostListsOpenAndCloseOnlyWhatTheyName(t *testing.T) {
	one := Policy{AllowHosts: []string{"127.0.0.1:3000, ::1"}}
	only := Policy{OnlyHosts: []string{"Example.com", "*.shop.example:443", "127.0.0.1"}}
	for _, trial := range []struct {
		policy    Policy
		url, want string
	}{
		{one, "http://127.1:3000/", ""},
		{one, "http://[::1]:9/", ""},
		{one, "http://127.0.0.1:3001/", "blocked_url/loopback"},
		{one, "http://localhost:3000/", "blocked_url/loopback"},
		{only, "http://example.com:8080/", ""},
		{only, "https://a.b.shop.example/", ""},
		{only, "http://a.b.shop.example/", "blocked_url/not_listed"},
		{only, "https://shop.example/", "blocked_url/not_listed"},
		{only, "https://myshop.example/", "blocked_url/not_listed"},
		{only, "https://example.com.other.example/", "blocked_url/not_listed"},
		{only, "http://127.0.0.1/", "blocked_url/loopback"},
	} {
		g, n := newGuard(t, trial.policy)
		n.names["a.b.shop.example"] = []string{publicIP}
		err := g.Check(t.Context(), trial.url)
		if outcome(err) != trial.want || strings.HasSuffix(trial.want, "not_listed") && n.lookups > 0 {
			t.Errorf("%s: %v after %d lookups; want %q", trial.url, err, n.lookups, trial.want)
		}
	}
}

func TestMalformedPolicyIsRejectedWithoutShowingAPassword(t *testing.T) {
	for _, policy := range []Policy{
		{AllowHosts: []string{"*"}}, {AllowHosts: []string{"10.0.0.0/33"}}, {AllowHosts: []string{"http://a/"}}, {OnlyHosts: []string{"a:b"}},
		{OnlyHosts: []string{""}}, {Proxy: "ftp://me:secret@a"}, {Proxy: "http://me:secret@a:x"},
	} {
		if _, err := New(policy); outcome(err) != "bad_request/" || strings.Contains(err.Error(), "secret") {
			t.Errorf("%+v: %v", policy, err)
		}
	}
}

func TestNameThatChangesItsAnswerNeverReachesTheNewAddress(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.place(publicIP+":80", serve(t, echo))
	if err := g.Check(t.Context(), "http://example.com/"); err != nil {
		t.Fatal(err)
	}
	n.names["example.com"] = []string{"127.0.0.1"}
	wantBody(t, g.Transport(), "http://example.com/", "HTTP/1.1 example.com/")

	clear(g.names.answers)
	_, err := get(g.Transport(), "http://example.com/")
	if outcome(err) != "blocked_url/loopback" || !slices.Equal(n.dials(), []string{publicIP + ":80"}) || n.lookups != 2 {
		t.Errorf("%v, dialled %v after %d lookups", err, n.dials(), n.lookups)
	}
}

func TestDeadAddressesFallBackToOneThatWorks(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.names["example.com"] = []string{"2606:4700::1", "2606:4700::2", "93.184.216.1", publicIP}
	n.place("[2606:4700::1]:443", silent)
	n.place(publicIP+":443", serveTLS(t, g, echo))
	wantBody(t, g.Transport(), "https://example.com/x", "HTTP/2.0 example.com/x")
}

func TestLANNameWorksDespiteItsLinkLocalAddress(t *testing.T) {
	g, n := newGuard(t, Policy{AllowLocal: true})
	n.names["nas.local"] = []string{"fe80::1%eth0", "192.168.1.2"}
	n.place("192.168.1.2:80", serve(t, echo))
	wantBody(t, g.Transport(), "http://nas.local/", "HTTP/1.1 nas.local/")
	if !slices.Equal(n.dials(), []string{"192.168.1.2:80"}) {
		t.Errorf("dialled %v", n.dials())
	}
}

func TestRedirectToALocalAddressIsRefused(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.place(publicIP+":80", serve(t, http.RedirectHandler("http://0x7f.1/", http.StatusFound).ServeHTTP))
	if _, err := get(g.Transport(), "http://example.com/"); outcome(err) != "blocked_url/loopback" || len(n.dials()) != 1 {
		t.Errorf("%v, dialled %v", err, n.dials())
	}
}

func TestEachNetworkFailureSaysWhichItWas(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.names["other.example"] = []string{publicIP}
	n.place(publicIP+":81", freeport.Address(t))
	n.place(publicIP+":82", serveRaw(t, func(net.Conn) {}))
	n.place(publicIP+":83", serve(t, echo))
	n.place(publicIP+":443", serveTLS(t, g, echo))
	for url, want := range map[string]string{
		"http://missing.example/": "nav_failed/dns",
		"http://example.com/":     "nav_failed/unreachable",
		"http://example.com:81/":  "nav_failed/connection_refused",
		"http://example.com:82/":  "nav_failed/connection_lost",
		"https://example.com:83/": "nav_failed/tls",
		"https://other.example/":  "nav_failed/certificate",
	} {
		if _, err := get(g.Transport(), url); outcome(err) != want {
			t.Errorf("%s: %v; want %s", url, err, want)
		}
	}
}

func TestAllowedRangeOpensItsAddressesAndTheNamesThatAVPNGivesThem(t *testing.T) {
	vpn, everything := Policy{AllowHosts: []string{"198.18.0.0/15"}}, Policy{AllowHosts: []string{"0.0.0.0/0"}}
	for _, trial := range []struct {
		policy     Policy
		host, want string
	}{
		{vpn, "news.example", ""},
		{vpn, "dual.example", ""},
		{vpn, "db.internal", "blocked_url/private"},
		{vpn, "router.lan", "blocked_url/reserved"},
		{vpn, "mixed.example", "blocked_url/private"},
		{Policy{AllowHosts: vpn.AllowHosts, AllowLocal: true}, "router.lan", ""},
		{Policy{AllowHosts: []string{"10.0.0.0/8"}}, "db.internal", ""},
		{Policy{AllowHosts: []string{"10.0.0.0/8"}}, "192.168.1.1", "blocked_url/private"},
		{everything, "169.254.169.254", "blocked_url/link_local"},
		{everything, "cloud.example", "blocked_url/cloud_metadata"},
		{Policy{}, "dual.example", "blocked_url/reserved"},
	} {
		g, n := newGuard(t, trial.policy)
		n.names = map[string][]string{
			"news.example": {"198.18.0.7"}, "dual.example": {"fc00::7", "198.19.0.7"}, "router.lan": {"198.18.0.8"},
			"mixed.example": {"198.18.0.9", "10.0.0.1"}, "db.internal": {"10.0.0.1"}, "cloud.example": {"100.100.100.200"},
		}
		err := g.Check(t.Context(), "http://"+trial.host+"/")
		if outcome(err) != trial.want || trial.policy.AllowHosts == nil && !strings.Contains(err.Error(), "--allow-host 198.18.0.0/15") {
			t.Errorf("%s under %+v: %v; want %q", trial.host, trial.policy, err, trial.want)
		}
	}
}
