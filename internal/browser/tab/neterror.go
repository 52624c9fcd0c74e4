package tab

import (
	"cmp"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// netErrors put Chromium's network errors into words. Each is matched by its start.
var netErrors = []struct {
	name, reason string
	code         fault.Code
	text, hint   string
}{
	{"ERR_CERT_", "certificate", fault.NavFailed, "its certificate is not trusted", guard.CertificateHint},
	{"ERR_INTERNET_DISCONNECTED", "offline", fault.NavFailed, "the tab is offline", `If a step made it so, undo that: {"do":"emulate","value":"online"}.`},
	{"ERR_SSL_", "tls", fault.NavFailed, "no secure connection could be made", "Check that the site speaks https on that port."},
	{"ERR_TOO_MANY_REDIRECTS", "redirects", fault.NavFailed, "it redirects in a loop", "The site is misconfigured, or needs a sign-in first."},
	{"ERR_UNSAFE_REDIRECT", "scheme", fault.BlockedURL, "it redirects to an address that is not http or https", "Only http and https addresses are opened."},
	{"ERR_UNKNOWN_URL_SCHEME", "scheme", fault.BlockedURL, "it leads to an address that is not http or https", "Only http and https addresses are opened."},
	{"ERR_BLOCKED_BY_ADMINISTRATOR", "policy", fault.NavFailed, "a policy of the browser blocks it", "The browser's page chrome://policy shows what its administrator has set."},
	{"ERR_UNSAFE_PORT", "port", fault.NavFailed, "browsers refuse that port", "Use another port, or fetch it with --no-render."},
	{"ERR_NAME_NOT_RESOLVED", "dns", fault.NavFailed, "its name does not resolve", "Check the spelling of the address."},
	{"ERR_CONNECTION_REFUSED", "refused", fault.NavFailed, "the connection was refused", "Check that the server runs on that port."},
	{"ERR_EMPTY_RESPONSE", "reset", fault.NavFailed, "the server closed the connection without an answer", "Try again."},
	{"ERR_CONTENT_LENGTH_MISMATCH", "reset", fault.NavFailed, "the server closed the connection early", "Try again."},
	{"ERR_INCOMPLETE_CHUNKED_ENCODING", "reset", fault.NavFailed, "the server closed the connection early", "Try again."},
	{"ERR_CACHE_MISS", "form_expired", fault.NavFailed, "it was the answer to a form, and was not kept", "Reloading would send that form again."},
	{"ERR_CONNECTION_TIMED_OUT", "timeout", fault.Timeout, "the server did not answer", "Try again."},
	{"ERR_TIMED_OUT", "timeout", fault.Timeout, "the server did not answer", "Try again."},
}

// failureOf says why a request failed. The browser sees only its proxy, so the guard is asked first.
func (c *Context) failureOf(r *request, e networkEvent) error {
	if r.refusal != nil {
		return r.refusal
	}
	if cause := c.explain(r.url); cause != nil {
		return cause
	}
	if c.proxy == nil && strings.Contains(e.ErrorText, "ERR_CERT_") {
		return fault.From(netError(r.url, e.ErrorText)).
			WithHint("A browser that is attached to keeps its own trust: accept the certificate in it, or leave out --cdp and give --trust-cert or --insecure-host.")
	}
	if rule := e.CorsErrorStatus.CorsError; rule != "" {
		return netError(r.url, "CORS: "+rule)
	}
	return netError(r.url, cmp.Or(e.ErrorText, "blocked by the browser: "+e.BlockedReason))
}

func netError(address, text string) error {
	name := strings.TrimPrefix(text, "net::")
	for _, known := range netErrors {
		if strings.HasPrefix(name, known.name) {
			return fault.New(known.code, "%s did not load: %s (%s)", address, known.text, name).
				WithHint("%s", known.hint).WithDetails(fault.Details{Reason: known.reason, URL: address})
		}
	}
	return fault.New(fault.NavFailed, "%s did not load (%s)", address, name).
		WithHint("Check the address, or try again.").WithDetails(fault.Details{URL: address})
}
