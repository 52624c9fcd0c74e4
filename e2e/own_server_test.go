package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/freeport"
)

// certify makes a certificate of template. With no issuer it signs itself.
func certify(t *testing.T, template x509.Certificate, issuer *tls.Certificate) *tls.Certificate {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	if issuer == nil {
		issuer = &tls.Certificate{Leaf: &template, PrivateKey: key}
	}
	der, err := x509.CreateCertificate(rand.Reader, &template, issuer.Leaf, key.Public(), issuer.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	leaf, err := x509.ParseCertificate(der)
	if err != nil {
		t.Fatal(err)
	}
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}
}

func certificateFile(t *testing.T, certificate *tls.Certificate) string {
	return writeFile(t, "my cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Leaf.Raw})))
}

func serveTLS(t *testing.T, handler http.Handler, certificate *tls.Certificate) string {
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{*certificate}, NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

var forLoopback = x509.Certificate{Subject: pkix.Name{CommonName: "dev"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}

func TestOnlyTheCertificatesThatTheUserNamedAreAccepted(t *testing.T) {
	t.Parallel()
	app := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "<h1>Running on %s</h1>", r.Proto) })
	authority := certify(t, x509.Certificate{Subject: pkix.Name{CommonName: "Dev CA"}, IsCA: true, BasicConstraintsValid: true}, nil)
	handMade, stranger := certify(t, x509.Certificate{Subject: pkix.Name{CommonName: "127.0.0.1"}}, nil), certify(t, forLoopback, nil)
	// Anyone can show the authority's certificate after their own.
	impostor := certify(t, forLoopback, nil)
	impostor.Certificate = append(impostor.Certificate, authority.Leaf.Raw)
	issued, waived := serveTLS(t, app, certify(t, forLoopback, authority)), serveTLS(t, app, stranger)
	client := newClient(t, porthole.Options{
		Timeout: patience, IgnoreRobots: true,
		TrustCert: []string{certificateFile(t, authority), certificateFile(t, handMade)}, InsecureHost: []string{strings.TrimPrefix(waived, "https://")},
	})
	accepted := []string{issued, waived, serveTLS(t, app, handMade)}
	refused := []string{serveTLS(t, app, stranger), serveTLS(t, app, impostor), browsertest.CrossSite(issued), browsertest.CrossSite(waived)}

	for _, noRender := range []bool{false, true} {
		for _, url := range accepted {
			wantText(t, mustMap(t, client, porthole.MapRequest{Source: porthole.Source{URL: url, NoRender: noRender}}).Text, "Running on HTTP/2.0")
		}
		for _, url := range refused {
			_, err := client.Map(t.Context(), porthole.MapRequest{Source: porthole.Source{URL: url, NoRender: noRender}})
			wantText(t, errorWithCode(t, err, "nav_failed").Error(), "certificate", "--trust-cert", "--insecure-host")
		}
	}
}

// headerLog is a site that notes the key with which each path was asked for.
type headerLog struct {
	keys sync.Map
	// other is the address that /away and the page lead to.
	other string
}

func (h *headerLog) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.keys.Store(r.URL.Path, r.Header.Get("X-Key"))
	switch r.URL.Path {
	case "/away":
		http.Redirect(w, r, h.other+"/redirected", http.StatusFound)
	case "/worker.js":
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, `fetch("/by-worker", {method: "POST", body: "x"})`)
	case "/":
		fmt.Fprintf(w, `<h1>Key: %s</h1><img src="%s/image"><script>new Worker("/worker.js"); new WebSocket("/socket")</script>`, r.Header.Get("X-Key"), h.other)
	default:
		fmt.Fprint(w, "<html>Here")
	}
}

func (h *headerLog) want(t *testing.T, key string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		var got any
		eventually(t, path+" is asked for", func() (ok bool) {
			got, ok = h.keys.LoadAndDelete(path)
			return ok
		})
		if got != key {
			t.Errorf("%s came with the key %q, want %q", path, got, key)
		}
	}
}

func TestHeaderGoesToItsOriginAloneAndIsNeverShown(t *testing.T) {
	t.Parallel()
	const key = "Token a1,b2-c3d4e5"
	certificate, stranger := certify(t, forLoopback, nil), &headerLog{}
	other := serve(t, stranger)
	plain, secure := &headerLog{other: other}, &headerLog{other: other}
	plainURL, secureURL := serve(t, plain), serveTLS(t, secure, certificate)
	id, debugging := sessionID(t), freeport.Address(t)
	_, port, _ := net.SplitHostPort(debugging)
	start := command(t, "new", "--id", id, "--allow-local", "--robots", "always", "--cdp-port", port)
	start.Env = append(start.Env, "PORTHOLE_TRUST_CERT="+certificateFile(t, certificate), "PORTHOLE_HEADER="+plainURL+" X-Key: "+key+"\n"+secureURL+" x-key:"+key)
	mustFinish(t, start)
	look := func(args ...string) string { return mustRun(t, append([]string{"map", "--timeout", "60"}, args...)...) }

	for url, site := range map[string]*headerLog{plainURL: plain, secureURL: secure} {
		wantText(t, look("-t", id, url), "# Key: ••••")
		site.want(t, key, "/robots.txt", "/", "/by-worker", "/socket")
		stranger.want(t, "", "/image")
		for _, how := range []string{"--no-render=false", "--no-render"} {
			look("-t", id, how, url+"/away")
			site.want(t, key, "/away")
			stranger.want(t, "", "/redirected")
		}
	}

	look("--cdp", "http://"+debugging, "--allow-local", "--header", other+" X-Key: attached", other+"/mine")
	stranger.want(t, "attached", "/mine")
}

func TestWrongTrustOrHeaderIsRefusedWithoutQuotingAValue(t *testing.T) {
	t.Parallel()
	wrong := []porthole.Options{{TrustCert: []string{"absent.pem"}}, {TrustCert: []string{"main_test.go"}}, {InsecureHost: []string{"*"}}, {InsecureHost: []string{"https://localhost"}}}
	for _, header := range []string{
		"X-Key: hush-hush", "localhost:3000 X-Key: hush-hush", "https://*.example.com X-Key: hush-hush", "https://example.com/api X-Key: hush-hush",
		"https://example.com hush-hush", "https://example.com X-Key: hush-hush\r\nHost: b", "https://example.com Host: hush-hush", "https://example.com X-Key:",
	} {
		wrong = append(wrong, porthole.Options{Header: []string{header}})
	}
	for _, options := range wrong {
		_, err := porthole.New(options)
		wantNoText(t, errorWithCode(t, err, "bad_request").Error(), "hush")
	}
}
