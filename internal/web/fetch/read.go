package fetch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"strings"

	"example.com/porthole/internal/fault"
)

// defaultMaxBytes is the largest document, after decompression, unless the caller raises it.
const defaultMaxBytes = 32 << 20

// origin is what is known of a document before it is read.
type origin struct {
	// name is for messages.
	name        string
	contentType string
	// path gives the extension.
	path string
	// local is true for a file or stream.
	local bool
}

// ReadFile reads a saved document, gzipped or not. maxBytes is defaultMaxBytes when 0.
func ReadFile(ctx context.Context, path string, maxBytes int64) (*Response, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	if info.IsDir() {
		return nil, fault.New(fault.BadRequest, "%s is a folder", path).WithHint("Name a file in it, or use batch to read them all.")
	}
	read := func() (*Response, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, fileError(path, err)
		}
		defer file.Close()
		return readLocal(file, path, info.Size(), maxBytes)
	}
	if info.Mode().IsRegular() {
		return read()
	}
	return untilDone(ctx, path, read)
}

// Read reads a document, gzipped or not, from a stream such as standard input, which name describes.
func Read(ctx context.Context, stream io.Reader, name string, maxBytes int64) (*Response, error) {
	return untilDone(ctx, name, func() (*Response, error) { return readLocal(stream, name, -1, maxBytes) })
}

// untilDone stops waiting for read when ctx ends. A read from a pipe or terminal cannot be
// interrupted on every system, so it is left to finish by itself.
func untilDone(ctx context.Context, name string, read func() (*Response, error)) (*Response, error) {
	var response *Response
	finished := make(chan error, 1)
	go func() {
		var err error
		response, err = read()
		finished <- err
	}()
	select {
	case err := <-finished:
		return response, err
	case <-ctx.Done():
		if errors.Is(ctx.Err(), context.Canceled) {
			return nil, fault.From(ctx.Err())
		}
		return nil, fault.New(fault.Timeout, "%s did not end in time", name).WithHint("Pipe a whole document in, or raise timeout.")
	}
}

func readLocal(stream io.Reader, name string, size, maxBytes int64) (*Response, error) {
	kind, body, err := readDocument(stream, origin{name: name, path: name, local: true}, size, maxBytes)
	if _, coded := errors.AsType[*fault.Error](err); err != nil && !coded {
		err = fileError(name, err)
	}
	if err != nil {
		return nil, err
	}
	return &Response{Kind: kind, Body: body}, nil
}

func fileError(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.NotFound, "there is no file %s", path).
			WithHint("Check the path. If it is a web address, start it with https://.")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fault.New(fault.BadRequest, "cannot read %s: %w", path, err).WithHint("Check the path and its permissions.")
}

// readDocument reads stream, whose size is negative if unknown. It stops as soon as it is clear
// that the document is binary or too large.
func readDocument(stream io.Reader, from origin, size, maxBytes int64) (Kind, []byte, error) {
	if maxBytes <= 0 {
		maxBytes = defaultMaxBytes
	}
	if declared, _ := KindOfType(from.contentType); declared != "" && size > maxBytes {
		return "", nil, tooLarge(from.name, maxBytes, false)
	}
	buffered, head, err := peek(stream)
	if err == nil && bytes.HasPrefix(head, []byte(gzipSignature)) {
		unzipped := &inflater{source: buffered, encoding: "gzip", name: from.name, code: fault.BadRequest}
		if !from.local {
			unzipped.code = fault.NavFailed
		}
		from.contentType, from.path, size = "", strings.TrimSuffix(strings.ToLower(from.path), ".gz"), -1
		buffered, head, err = peek(unzipped)
	}
	if err != nil {
		return "", nil, err
	}
	pdf := isPDF(head, from)
	if what := binaryType(head, from); what != "" && !pdf {
		return "", nil, notHTML(from.name, what)
	}
	if size > maxBytes {
		return "", nil, tooLarge(from.name, maxBytes, pdf)
	}
	// A server's word for the size reserves only so much.
	body := bytes.NewBuffer(make([]byte, 0, min(max(size, sniffBytes), defaultMaxBytes)+bytes.MinRead))
	if _, err := body.ReadFrom(io.LimitReader(buffered, min(maxBytes, math.MaxInt64-1)+1)); err != nil {
		return "", nil, err
	}
	if int64(body.Len()) > maxBytes {
		return "", nil, tooLarge(from.name, maxBytes, pdf)
	}
	if pdf {
		return PDF, body.Bytes(), nil
	}
	return kindOf(body.Bytes(), from), body.Bytes(), nil
}

func peek(stream io.Reader) (*bufio.Reader, []byte, error) {
	buffered := bufio.NewReaderSize(stream, sniffBytes)
	head, err := buffered.Peek(sniffBytes)
	if errors.Is(err, io.EOF) {
		// A terminal reports the end only once, so the stream must not be asked again.
		return bufio.NewReader(bytes.NewReader(head)), head, nil
	}
	return buffered, head, err
}

// ReasonLargePDF is the Reason of the too_large error for a PDF that has too many bytes.
const ReasonLargePDF = "large_pdf"

func tooLarge(name string, maxBytes int64, pdf bool) error {
	details := fault.Details{Limit: "max_bytes"}
	if pdf {
		details.Reason = ReasonLargePDF
	}
	limit := fmt.Sprintf("%d bytes", maxBytes)
	if maxBytes%(1<<20) == 0 {
		limit = fmt.Sprintf("%d MiB", maxBytes>>20)
	}
	return fault.New(fault.TooLarge, "%s is larger than the limit of %s for a document", name, limit).
		WithHint("Raise the limit with --max-bytes.").WithDetails(details)
}
