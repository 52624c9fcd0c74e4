package mcp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/plainjson"
)

// maxMessageBytes leaves room for a document of the default limit, escaped as JSON.
const maxMessageBytes = 128 << 20

// ServeStdio serves one client until it leaves or ctx ends. A line that is no message gets an error, and the next is read.
func ServeStdio(ctx context.Context, server *sdk.Server, in io.ReadCloser, out io.WriteCloser) error {
	err := server.Run(ctx, inOrder{&stdio{in: in, lines: bufio.NewReader(in), out: out}})
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// stdio is the SDK's transport, less its way of ending the connection at the first bad line.
type stdio struct {
	in    io.Closer
	lines *bufio.Reader
	// unread is the rest of a line that is JSON.
	unread []byte

	writing sync.Mutex
	out     io.WriteCloser
}

func (s *stdio) Connect(ctx context.Context) (sdk.Connection, error) {
	conn, err := (&sdk.IOTransport{Reader: s, Writer: s, MaxLineLength: -1}).Connect(ctx)
	return stdioConnection{conn, s}, err
}

// Read gives only the lines that are JSON. Any end of the input is io.EOF.
func (s *stdio) Read(to []byte) (int, error) {
	for len(s.unread) == 0 {
		line, tooLong, err := s.readLine()
		switch line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))); {
		case tooLong:
			s.refuse(jsonrpc.CodeInvalidRequest, fmt.Sprintf("the message is longer than %d MiB", maxMessageBytes>>20))
		case json.Valid(line):
			s.unread = append(line, '\n')
		case len(line) > 0:
			s.refuse(jsonrpc.CodeParseError, "the line is not JSON; send each message on one line")
		case err != nil:
			return 0, fmt.Errorf("%w (%w)", io.EOF, err)
		}
	}
	count := copy(to, s.unread)
	s.unread = s.unread[count:]
	return count, nil
}

func (s *stdio) readLine() (line []byte, tooLong bool, err error) {
	for more := true; more && err == nil; {
		var piece []byte
		piece, more, err = s.lines.ReadLine()
		if tooLong = tooLong || len(line)+len(piece) > maxMessageBytes; !tooLong {
			line = append(line, piece...)
		}
	}
	return line, tooLong, err
}

func (s *stdio) Write(message []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.out.Write(message)
}

// Close is called twice, for the reader and for the writer, so its errors say nothing.
func (s *stdio) Close() error {
	_, _ = s.in.Close(), s.out.Close()
	return nil
}

// refuse answers a message whose id is not known, as JSON-RPC has it.
func (s *stdio) refuse(code int64, message string) {
	// A client that cannot be written to has left, which the next read finds.
	_ = plainjson.Write(s, struct {
		Version string        `json:"jsonrpc"`
		ID      *int          `json:"id"`
		Error   jsonrpc.Error `json:"error"`
	}{"2.0", nil, jsonrpc.Error{Code: code, Message: message}})
}

// stdioConnection passes over JSON that is no message.
type stdioConnection struct {
	sdk.Connection
	stdio *stdio
}

func (c stdioConnection) Read(ctx context.Context) (jsonrpc.Message, error) {
	for {
		message, err := c.Connection.Read(ctx)
		if err == nil || ctx.Err() != nil || errors.Is(err, io.EOF) {
			return message, err
		}
		c.stdio.refuse(jsonrpc.CodeInvalidRequest, "the line is not a JSON-RPC 2.0 message")
	}
}
