package access

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
)

// Address is where a viewer is served.
type Address struct {
	// URL begins every link, and ends in a slash.
	URL string
	// Open is true when the port is bound beyond loopback, so that the machine's addresses and name reach it.
	Open bool
}

// addressOf returns the address of a viewer on a port that was bound to host. A publicURL replaces it in links.
func addressOf(host string, bound *net.TCPAddr, publicURL string) (Address, error) {
	address := Address{Open: !bound.IP.IsLoopback()}
	if publicURL == "" {
		if bound.IP.IsUnspecified() {
			host, _ = os.Hostname() // Without a name, the link works on this machine at least.
		}
		address.URL = "http://" + net.JoinHostPort(cmp.Or(host, "127.0.0.1"), strconv.Itoa(bound.Port)) + "/"
		return address, nil
	}
	parsed, err := url.Parse(publicURL)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" ||
		parsed.User != nil || strings.ContainsAny(publicURL, "?#") {
		return address, fault.New(fault.BadRequest, "the public URL cannot be used").
			WithHint("Give a scheme, a host and perhaps a path, but no login or query, such as https://example.com/browser/.")
	}
	address.URL = strings.TrimSuffix(parsed.String(), "/") + "/"
	return address, nil
}

func (a *Address) parsed() *url.URL {
	parsed, err := url.Parse(a.URL)
	if err != nil {
		return &url.URL{}
	}
	return parsed
}

// answersTo keeps out a page whose own name has been pointed at this machine. Any port will do, since tunnels change it.
func (a *Address) answersTo(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if isLoopback(host) || strings.EqualFold(host, a.parsed().Hostname()) {
		return true
	}
	_, err := netip.ParseAddr(host)
	machine, _ := os.Hostname()
	return a.Open && (err == nil || host != "" && strings.EqualFold(host, machine))
}

// isOwnOrigin reports whether a request to host came from the viewer's own page.
func (a *Address) isOwnOrigin(origin, host string) bool {
	from, err := url.Parse(origin)
	if err != nil || from.Host == "" {
		return false
	}
	public := a.parsed()
	return strings.EqualFold(from.Host, host) || from.Scheme == public.Scheme && strings.EqualFold(from.Host, public.Host)
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// SSHHint returns the line that makes a loopback address work from the far end of this process's SSH connection, or "".
func (a *Address) SSHHint() string {
	const serverAddress, serverPort = 2, 3
	link, connection := a.parsed(), strings.Fields(os.Getenv("SSH_CONNECTION"))
	if len(connection) <= serverPort || !isLoopback(link.Hostname()) || link.Port() == "" {
		return ""
	}
	destination := connection[serverAddress]
	if user := os.Getenv("USER"); user != "" {
		destination = user + "@" + destination
	}
	if connection[serverPort] != "22" {
		destination = "-p " + connection[serverPort] + " " + destination
	}
	return fmt.Sprintf("To open the link, first run this on your own machine: ssh -L %s:%s -N %s", link.Port(), link.Host, destination)
}

// Listen binds a port, on loopback unless host says otherwise, and returns the address that its links have.
func Listen(host string, port int, publicURL string) (net.Listener, Address, error) {
	host = cmp.Or(host, "127.0.0.1")
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		return nil, Address{}, explainListening(host, port, err)
	}
	address, err := addressOf(host, listener.Addr().(*net.TCPAddr), publicURL)
	if err != nil {
		listener.Close()
	}
	return listener, address, err
}

// explainListening tells a port that is taken from a host on which no port can be had.
func explainListening(host string, port int, cause error) error {
	other, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	if sandbox.Denied(err) {
		return sandbox.Refusal("listen on "+host, err)
	}
	if err != nil {
		return fault.New(fault.BadRequest, "%s cannot be listened on: %w", host, err).
			WithHint("Give --host one of this machine's addresses, or 0.0.0.0 for all of them.")
	}
	other.Close()
	return fault.New(fault.PortInUse, "port %d cannot be used: %w", port, cause).WithHint("Name another, or --port 0 for a free one.")
}
