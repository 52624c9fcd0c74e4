package tool

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Args are the arguments of an MCP tool.
type Args = map[string]any

// server is an MCP server on standard input and output.
type server struct {
	Transcript
	Home
	command *exec.Cmd
	session *mcp.ClientSession
}

func connect(ctx context.Context, home Home, program string, args ...string) (*server, error) {
	// The server is not killed with ctx: Close lets it end its browser.
	command := home.Command(context.WithoutCancel(ctx), program, args...)
	command.Stderr = os.Stderr
	client := mcp.NewClient(&mcp.Implementation{Name: "bench", Version: "1"}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: command}, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	return &server{Home: home, command: command, session: session}, nil
}

// Call returns a tool's text, also when the error is ErrRefused.
func (s *server) Call(ctx context.Context, name string, args Args) (string, error) {
	request, err := json.Marshal(args)
	if err != nil {
		return "", err
	}
	result, err := s.session.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(request)})
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	var texts []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	answer := strings.Join(texts, "\n")
	s.record(name+" "+string(request), answer)
	if result.IsError {
		return answer, fmt.Errorf("%w: %s", ErrRefused, answer)
	}
	return answer, nil
}

// Manual returns the JSON of tools/list.
func (s *server) Manual(ctx context.Context) (string, error) {
	var tools []*mcp.Tool
	for tool, err := range s.session.Tools(ctx, nil) {
		if err != nil {
			return "", err
		}
		tools = append(tools, tool)
	}
	list, err := json.Marshal(tools)
	return string(list), err
}

// PID is the id of the server's process.
func (s *server) PID() int { return s.command.Process.Pid }

// Close ends the server and its browser.
func (s *server) Close() error { return s.session.Close() }
