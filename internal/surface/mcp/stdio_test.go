package mcp

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestBadLineIsAnsweredAndTheServerGoesOn(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	ended := make(chan error)
	go func() {
		ended <- ServeStdio(t.Context(), sdk.NewServer(&sdk.Implementation{Name: "test"}, nil), in, out)
	}()
	lines := bufio.NewScanner(replies)
	ask := func(line, want string) {
		t.Helper()
		if fmt.Fprint(requests, line, "\r\n"); !lines.Scan() || !strings.Contains(lines.Text(), want) {
			t.Fatalf("%q got %q, want %s", line, lines.Text(), want)
		}
	}
	const notJSON, noMessage = `"id":null,"error":{"code":-32700`, `"id":null,"error":{"code":-32600`
	ask("\uFEFF"+`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{}}}`, `"serverInfo"`)
	for line, want := range map[string]string{
		"not json": notJSON, `{"jsonrpc":"2.0","id":`: notJSON, "{}{}": notJSON, "\xff\x00": notJSON,
		"7": noMessage, "null": noMessage, "[]": noMessage, "[1]": noMessage, `{"id":2,"method":"ping"}`: noMessage,
		`{"jsonrpc":"2.0","id":{},"method":"ping"}`: noMessage, `[{"jsonrpc":"2.0","id":3,"method":"ping"}]`: `"id":3,"result"`,
	} {
		ask(line, want)
		ask("\n"+`{"jsonrpc":"2.0","id":77,"method":"ping"} `, `"id":77,"result"`)
	}
	if requests.Close(); <-ended != nil {
		t.Error("the client's leaving was an error")
	}
}
