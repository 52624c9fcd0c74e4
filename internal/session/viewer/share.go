package viewer

import (
	"net"
	"net/http"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
)

// headerTime is how long a request to the viewer's own port may take to say what it wants.
const headerTime = 30 * time.Second

// Share returns a link to the viewer.
func (v *Viewer) Share(writable bool, ttl time.Duration) (access.Link, error) {
	if err := v.listen(); err != nil {
		return access.Link{}, err
	}
	return v.Gate.Share(writable, ttl), nil
}

// Own returns a writable link that lasts as long as the viewer.
func (v *Viewer) Own() (access.Link, error) {
	if err := v.listen(); err != nil {
		return access.Link{}, err
	}
	return v.Gate.Own(), nil
}

// listen opens a port on loopback, unless the viewer is served somewhere already.
func (v *Viewer) listen() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.Gate.Published() != nil {
		return nil
	}
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fault.New(fault.PortInUse, "no port can be opened for the viewer: %w", err)
	}
	v.Gate.Publish(access.Address{URL: "http://" + port.Addr().String() + "/"})
	v.server = &http.Server{Handler: v, ReadHeaderTimeout: headerTime}
	go v.server.Serve(port) //nolint:errcheck // it ends only when it is closed
	return nil
}
