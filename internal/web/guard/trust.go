package guard

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/textfile"
)

const handshakeTimeout = 15 * time.Second

// CertificateHint is the advice for a certificate that is not trusted.
const CertificateHint = "Check the address. For a server of your own, start porthole with --trust-cert FILE (its certificate, or its issuer's) or with --insecure-host HOST[:PORT]."

// trust is what the user accepts beside the system's authorities.
type trust struct {
	certificates []*x509.Certificate
	insecure     patterns
}

func (t trust) isSet() bool { return len(t.certificates)+len(t.insecure) > 0 }

func readTrust(policy Policy) (t trust, err error) {
	for _, text := range splitLists(policy.InsecureHosts...) {
		p, err := parsePattern(text)
		if err == nil && !p.oneHost() {
			err = errors.New("it names more than one host")
		}
		if err != nil {
			return t, invalidPattern("--insecure-host", text, err).WithHint("Give HOST or HOST:PORT, such as localhost:3000.")
		}
		t.insecure = append(t.insecure, p)
	}
	for _, path := range policy.TrustCerts {
		found, err := readCertificates(path)
		if err != nil {
			return t, fault.New(fault.BadRequest, "--trust-cert %q cannot be used: %w", path, err).
				WithHint("Give the file of the server's certificate, or of its issuer's, as PEM or DER.")
		}
		t.certificates = append(t.certificates, found...)
	}
	return t, nil
}

func readCertificates(path string) (found []*x509.Certificate, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if found, err := x509.ParseCertificates(data); err == nil && len(found) > 0 {
		return found, nil
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, errors.New("it holds no certificate")
	}
	for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" {
			continue
		}
		certificate, err := x509.ParseCertificate(block.Bytes)
		if err != nil {
			return nil, err
		}
		found = append(found, certificate)
	}
	if len(found) == 0 {
		return nil, errors.New("it holds no certificate")
	}
	return found, nil
}

// roots returns nil, which stands for the system's authorities, unless the user has added to them.
func (t trust) roots() *x509.CertPool {
	if len(t.certificates) == 0 {
		return nil
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	return withCertificates(pool, t.certificates)
}

func withCertificates(pool *x509.CertPool, certificates []*x509.Certificate) *x509.CertPool {
	for _, certificate := range certificates {
		pool.AddCert(certificate)
	}
	return pool
}

// vouchesFor reports whether a chain leads to one of the user's certificates, whatever else is wrong with it.
func (t trust) vouchesFor(chain []*x509.Certificate) bool {
	_, err := chain[0].Verify(x509.VerifyOptions{
		Roots: withCertificates(x509.NewCertPool(), t.certificates), Intermediates: withCertificates(x509.NewCertPool(), chain[1:]),
		CurrentTime: chain[0].NotAfter,
	})
	return err == nil || slices.ContainsFunc(t.certificates, func(own *x509.Certificate) bool {
		return own.Equal(chain[0]) || chain[0].CheckSignatureFrom(own) == nil
	})
}

// verify makes the usual checks of a site's certificates, but for what the user has waived.
func (g *Guard) verify(t target, chain []*x509.Certificate) error {
	if g.trust.insecure.match(t) {
		return nil
	}
	leaf := chain[0]
	options := x509.VerifyOptions{DNSName: t.host, Roots: g.tlsConfig.RootCAs, Intermediates: withCertificates(x509.NewCertPool(), chain[1:])}
	// A certificate that was made by hand often names its host only as its common name.
	hasNames := len(leaf.DNSNames)+len(leaf.IPAddresses) > 0
	if !hasNames && strings.EqualFold(leaf.Subject.CommonName, t.host) && slices.ContainsFunc(g.trust.certificates, leaf.Equal) {
		options.DNSName = ""
	}
	if _, err := leaf.Verify(options); err != nil {
		return &tls.CertificateVerificationError{UnverifiedCertificates: chain, Err: err}
	}
	return nil
}

// secure begins TLS with a site. It closes conn if that fails.
func (g *Guard) secure(ctx context.Context, conn net.Conn, t target, protocols []string) (*tls.Conn, error) {
	return handshake(ctx, conn, t, protocols, func(chain []*x509.Certificate) error { return g.verify(t, chain) })
}

func handshake(ctx context.Context, conn net.Conn, t target, protocols []string, verify func([]*x509.Certificate) error) (*tls.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	secured := tls.Client(conn, &tls.Config{
		ServerName: t.host, NextProtos: protocols,
		InsecureSkipVerify: true, // VerifyConnection takes its place.
		VerifyConnection:   func(state tls.ConnectionState) error { return verify(state.PeerCertificates) },
	})
	if err := secured.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, err
	}
	return secured, nil
}

// dialSecure is the HTTP client's way to an https site, once the user has added to what is trusted.
func (g *Guard) dialSecure(ctx context.Context, _, _ string) (net.Conn, error) {
	r := ctx.Value(routeKey{}).(route)
	conn, err := g.open(ctx, r)
	if err != nil {
		return nil, err
	}
	secured, err := g.secure(ctx, conn, r.target, []string{"h2", http1})
	if err != nil {
		return nil, err
	}
	return secured, nil
}
