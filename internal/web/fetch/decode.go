package fetch

import (
	"bufio"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// decode replaces answer's body with one that undoes its Content-Encoding and gives errors their codes.
func decode(ctx context.Context, answer *http.Response) {
	wire := &networkBody{ctx: ctx, body: answer.Body, url: answer.Request.URL}
	encoding := strings.ToLower(strings.TrimSpace(answer.Header.Get("Content-Encoding")))
	var decoded io.Reader = wire
	switch encoding {
	case "gzip", "x-gzip", "deflate", "br", "zstd":
		decoded = &inflater{source: wire, encoding: encoding, name: guard.WithoutCredentials(wire.url), code: fault.NavFailed}
		answer.ContentLength = -1
	}
	// Any other value is ignored, as browsers do: servers put such things as "utf-8" there.
	answer.Body = struct {
		io.Reader
		io.Closer
	}{decoded, answer.Body}
}

// networkBody gives a code to whatever interrupts a body.
type networkBody struct {
	ctx      context.Context
	body     io.Reader
	url      *url.URL
	received int64
}

func (b *networkBody) Read(p []byte) (int, error) {
	n, err := b.body.Read(p)
	b.received += int64(n)
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case errors.Is(b.ctx.Err(), context.DeadlineExceeded):
		shown := guard.WithoutCredentials(b.url)
		return n, fault.New(fault.Timeout, "%s had sent %d bytes and not finished when time ran out", shown, b.received).
			WithHint("The server is slow, or its answer never ends. Try again, or raise timeout.").
			WithDetails(fault.Details{Reason: "slow_body", URL: shown})
	default:
		return n, guard.NetworkError(b.url.Host, cmp.Or(b.ctx.Err(), err))
	}
}

// inflater decompresses source, starting at the first Read so that opening a response never waits for its body.
type inflater struct {
	source   io.Reader
	encoding string
	// name and code are for the error about damaged data.
	name   string
	code   fault.Code
	stream io.Reader
}

func (f *inflater) Read(p []byte) (n int, err error) {
	if f.stream == nil {
		var stream io.Reader
		if stream, err = f.open(); err == nil {
			f.stream = stream
		}
	}
	if err == nil {
		n, err = f.stream.Read(p)
	}
	if _, coded := errors.AsType[*fault.Error](err); coded || err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	return n, fault.New(f.code, "the %s data of %s cannot be read (%w)", f.encoding, f.name, err).
		WithHint("It is damaged or cut short. Get it again.").WithDetails(fault.Details{Reason: "bad_encoding"})
}

func (f *inflater) open() (io.Reader, error) {
	source := bufio.NewReader(f.source)
	head, err := source.Peek(2)
	switch {
	case err != nil:
		return nil, err
	case f.encoding == "br" || f.encoding == "zstd":
		return nil, fault.New(f.code, "%s is compressed with %s, which was not asked for", f.name, f.encoding).
			WithHint("Let a browser render it: leave out --no-render.").WithDetails(fault.Details{Reason: "bad_encoding"})
	case f.encoding != "deflate":
		member, err := gzip.NewReader(source)
		return gzipMembers{source, member}, err
	case head[0]&0x0f == 8 && (int(head[0])<<8|int(head[1]))%31 == 0:
		return zlib.NewReader(source)
	default:
		// Some servers send deflate without the zlib wrapper.
		return flate.NewReader(source), nil
	}
}

const gzipSignature = "\x1f\x8b\x08"

// gzipMembers reads one gzip member after another. Like browsers and gunzip, it passes over stray bytes after the last.
type gzipMembers struct {
	source *bufio.Reader
	member *gzip.Reader
}

func (g gzipMembers) Read(p []byte) (int, error) {
	g.member.Multistream(false)
	n, err := g.member.Read(p)
	if !errors.Is(err, io.EOF) {
		return n, err
	}
	next, err := g.source.Peek(len(gzipSignature))
	if string(next) == gzipSignature {
		return n, g.member.Reset(g.source)
	}
	return n, cmp.Or(err, io.EOF)
}
