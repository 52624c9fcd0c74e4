package serve

import (
	"io"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

const (
	// writeStep is how much of an answer a client must take within its time limit.
	writeStep = 256 << 10
	// heldBodies is how many bodies of the largest size all requests together may hold in memory.
	heldBodies = 4
	// smallBody is the size up to which a request gets in however much the others hold.
	smallBody = 64 << 10
)

// exchange is an answer on its way. It gives up on a client that stalls, however long the call itself takes.
type exchange struct {
	http.ResponseWriter
	patience time.Duration
	status   int
	// key is the name of the caller's key, once that is known.
	key string
}

func (e *exchange) Unwrap() http.ResponseWriter { return e.ResponseWriter }

func (e *exchange) WriteHeader(status int) {
	e.status = status
	e.extend()
	e.ResponseWriter.WriteHeader(status)
}

func (e *exchange) Write(data []byte) (written int, err error) {
	for step := range slices.Chunk(data, writeStep) {
		e.extend()
		n, err := e.ResponseWriter.Write(step)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

func (e *exchange) Flush() {
	e.extend()
	_ = http.NewResponseController(e.ResponseWriter).Flush() // The next write fails too.
}

func (e *exchange) extend() {
	// It fails only on a connection that has closed.
	_ = http.NewResponseController(e.ResponseWriter).SetWriteDeadline(time.Now().Add(e.patience))
}

// meteredBody counts bytes as they arrive, so that a client gains nothing by announcing what it never sends.
type meteredBody struct {
	io.ReadCloser
	all       *atomic.Int64
	own, most int64
}

func (s *server) meter(body io.ReadCloser) *meteredBody {
	return &meteredBody{ReadCloser: body, all: &s.bodyBytes, most: heldBodies * s.settings.MaxBody}
}

func (b *meteredBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	b.own += int64(n)
	if b.all.Add(int64(n)) > b.most && b.own > smallBody {
		return n, overloaded("max_body", "the server is holding all the large requests that it may")
	}
	return n, err
}

func (b *meteredBody) release() { b.all.Add(-b.own) }
