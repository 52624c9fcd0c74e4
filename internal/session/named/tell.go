package named

import (
	"context"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"net/url"

	"example.com/porthole/internal/session/caller"
)

// tellHeader carries, in an interim response, a line for the person who waits for the answer.
const tellHeader = "Porthole-Tell"

// Teller returns the caller.Terms.Tell of a request from Call. It must be used before the answer is written.
func Teller(w http.ResponseWriter) func(string) {
	return func(line string) {
		w.Header().Set(tellHeader, url.QueryEscape(line))
		w.WriteHeader(http.StatusProcessing)
		w.Header().Del(tellHeader)
	}
}

// hearing passes what a session tells to the caller in ctx.
func hearing(ctx context.Context) context.Context {
	tell := caller.From(ctx).Tell
	if tell == nil {
		return ctx
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{Got1xxResponse: func(_ int, header textproto.MIMEHeader) error {
		line, err := url.QueryUnescape(header.Get(tellHeader))
		if line != "" {
			tell(line)
		}
		return err
	}})
}
