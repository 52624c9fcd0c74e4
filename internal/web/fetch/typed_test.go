package fetch

import "testing"

func TestTypedAddressGetsTheSchemeThatABrowserWouldGiveIt(t *testing.T) {
	for typed, want := range map[string]string{
		"localhost:3000": "http://localhost:3000/", " localhost/a?b ": "http://localhost/a?b", "[::1]:8080": "http://[::1]:8080/",
		"192.168.1.1": "http://192.168.1.1/", "shop.test": "http://shop.test/", "box:8000/x": "http://box:8000/x", "example.com:80": "http://example.com/",
		"example.com": "https://example.com/", "localhost:8443": "https://localhost:8443/", "https://localhost:3000": "https://localhost:3000/",
	} {
		if got, err := ParseTypedAddress(typed); got != want {
			t.Errorf("%q is %q (%v), not %q", typed, got, err, want)
		}
	}
}
