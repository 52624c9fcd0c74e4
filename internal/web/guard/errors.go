package guard

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"syscall"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
)

// The Reasons of a nav_failed or timeout error that the network caused.
const (
	reasonDNS         = "dns"
	reasonRefused     = "connection_refused"
	reasonUnreachable = "unreachable"
	reasonCertificate = "certificate"
	reasonTLS         = "tls"
	reasonProxy       = "proxy"
	reasonLost        = "connection_lost"
	reasonTimeout     = "timeout"
)

// errNoWayOut marks a failure that a request for any site would meet.
var errNoWayOut = errors.New("no site can be reached")

// IsDown reports whether err means that the user's proxy cannot be reached or refuses their credentials.
func IsDown(err error) bool { return errors.Is(err, errNoWayOut) }

func markDown(err error) *fault.Error {
	marked := fault.Restated(*fault.From(err), errNoWayOut)
	marked.Message = fault.From(err).Message
	return marked
}

func schemeRefused(scheme string) error {
	return fault.New(fault.BlockedURL, "%.40s: URLs are not allowed, only http and https", scheme).
		WithHint("Give an http or https URL. The command line reads a saved page by its path.").
		WithDetails(fault.Details{Reason: "scheme"})
}

func notListed(t target) error {
	return fault.New(fault.BlockedURL, "%s is not on the --only-host list", t).
		WithHint("To reach it, start porthole with --only-host %s as well.", t.host).
		WithDetails(fault.Details{Reason: "not_listed"})
}

func addressRefused(t target, addr netip.Addr, c class) error {
	var refusal *fault.Error
	if addr.IsValid() && addr != t.addr {
		refusal = fault.New(fault.BlockedURL, "%s resolves to %s, a %s address", t.host, addr, c)
	} else {
		refusal = fault.New(fault.BlockedURL, "%s is a %s address", t.host, c)
	}
	refusal = refusal.WithDetails(fault.Details{Reason: string(c)})
	switch {
	case c.neverOpened():
		return refusal.WithHint("No setting opens it, because such addresses can give away a machine's credentials.")
	case isFakeIP(t, addr) && classifyName(t.host) == public:
		return refusal.WithHint("Some VPNs answer every name from that range. If you use one, start porthole with --allow-host %s (or set PORTHOLE_ALLOW_HOST to it).", fakeIPs)
	case c.local():
		return refusal.WithHint("If you mean to reach it, start porthole with --allow-host %s or --allow-local.", t)
	default:
		return refusal.WithHint("If you mean to reach it, start porthole with --allow-host %s.", t)
	}
}

// NetworkError gives the failure of a request to host its code, reason and hint.
// An error that already has a code keeps it.
func NetworkError(host string, err error) *fault.Error {
	if _, known := errors.AsType[*fault.Error](err); known || errors.Is(err, context.Canceled) {
		return fault.From(err)
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return sandbox.SuspectOffline(navFailed(reasonDNS, "the name %s could not be resolved (%s)", host, dns.Err).
			WithHint("Check its spelling and the network connection.").WithRetryable(!dns.IsNotFound))
	}
	if invalid, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return navFailed(reasonCertificate, "the certificate of %s is not trusted (%w)", host, invalid.Err).
			WithHint(CertificateHint)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return navFailed(reasonTLS, "%s does not speak TLS", host).WithHint("Try the address with http:// instead.")
	}
	if timedOut(err) {
		return fault.New(fault.Timeout, "%s did not answer in time", host).
			WithHint("Try again, or raise timeout.").WithDetails(fault.Details{Reason: reasonTimeout})
	}
	return navFailed(reasonLost, "the connection to %s ended without a complete answer (%w)", host, rootCause(err)).
		WithHint("Try again, and check that the address has the right scheme and port.").WithRetryable(true)
}

// NeverConnected reports whether err means that the site itself could not be reached.
func NeverConnected(err *fault.Error) bool {
	switch err.Details.Reason {
	case reasonDNS, reasonRefused, reasonUnreachable, reasonCertificate, reasonTLS, reasonProxy:
		return true
	default:
		return false
	}
}

func connectError(t target, err error) error {
	const windowsRefused = syscall.Errno(10061)
	switch {
	case errors.Is(err, context.Canceled):
		return fault.From(err)
	case errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, windowsRefused):
		return sandbox.Suspect(navFailed(reasonRefused, "no connection to %s: connection refused", t).
			WithHint("Check the address and port, and that the server is running.").WithRetryable(true))
	case sandbox.Denied(err):
		return navFailed(reasonUnreachable, "no connection to %s: a sandbox or a firewall forbids it (%w)", t, rootCause(err)).
			WithHint("%s", sandbox.Advice).WithRetryable(false)
	case timedOut(err):
		return fault.New(fault.Timeout, "no connection to %s: the attempt timed out", t).
			WithHint("Check the address and the network connection, then try again.").
			WithDetails(fault.Details{Reason: reasonUnreachable})
	default:
		return sandbox.SuspectOffline(navFailed(reasonUnreachable, "no connection to %s: %w", t, rootCause(err)).
			WithHint("Check the address and the network connection.").WithRetryable(true))
	}
}

func navFailed(reason, format string, args ...any) *fault.Error {
	return fault.New(fault.NavFailed, format, args...).WithDetails(fault.Details{Reason: reason})
}

func timedOut(err error) bool {
	timeout, ok := errors.AsType[net.Error](err)
	return ok && timeout.Timeout()
}

// rootCause drops the socket addresses that package net wraps an error in.
func rootCause(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Err != nil {
		return op.Err
	}
	return err
}

// withURL returns a copy of err that names the URL which met it.
func withURL(err error, url string) error {
	if err == nil {
		return nil
	}
	named := *fault.From(err)
	named.Details.URL = url
	return &named
}
