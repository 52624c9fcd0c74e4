package mcp

import (
	"context"
	"errors"
	"io"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxMessageBytes leaves room for a document of the default limit, escaped as JSON.
const maxMessageBytes = 128 << 20

// ServeStdio serves one client until it leaves or ctx ends.
func ServeStdio(ctx context.Context, server *sdk.Server, in io.ReadCloser, out io.WriteCloser) error {
	err := server.Run(ctx, &sdk.IOTransport{Reader: in, Writer: out, MaxLineLength: maxMessageBytes})
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
