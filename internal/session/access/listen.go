package access

import (
	"cmp"
	"net"
	"strconv"

	"example.com/porthole/internal/fault"
)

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
	if err != nil {
		return fault.New(fault.BadRequest, "%s cannot be listened on: %w", host, err).
			WithHint("Give --host one of this machine's addresses, or 0.0.0.0 for all of them.")
	}
	other.Close()
	return fault.New(fault.PortInUse, "port %d cannot be used: %w", port, cause).WithHint("Name another, or --port 0 for a free one.")
}
