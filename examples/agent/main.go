// Command agent gives a model porthole's tools, and runs the calls that it asks for until it has an answer.
//
// The tools come from `porthole mcp`, which holds a model to budgets, marks the page's text as
// untrusted and keeps it from scripts and files. Calls on a porthole.Client have the user's own rights.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func main() {
	m := model{key: os.Getenv("MODEL_API_KEY")}
	flag.StringVar(&m.endpoint, "endpoint", "", "an OpenAI-compatible API, such as http://localhost:11434/v1")
	flag.StringVar(&m.name, "model", "", "the model's name")
	program := flag.String("porthole", "porthole", "the porthole command")
	turns := flag.Int("turns", 20, "the most answers to ask the model for")
	flag.Parse()
	log.SetFlags(0)
	if m.endpoint == "" || m.name == "" || flag.NArg() == 0 {
		log.Fatal("usage: agent -endpoint URL -model NAME TASK")
	}
	if err := run(m, *program, strings.Join(flag.Args(), " "), *turns); err != nil {
		log.Fatal(err)
	}
}

func run(m model, program, task string, turns int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	server := exec.Command(program, "mcp")
	server.Stderr = os.Stderr
	browser, err := mcp.NewClient(&mcp.Implementation{Name: "example-agent", Version: "1"}, nil).
		Connect(ctx, &mcp.CommandTransport{Command: server}, nil)
	if err != nil {
		return err
	}
	defer browser.Close()
	listed, err := browser.ListTools(ctx, nil)
	if err != nil {
		return err
	}

	history := []message{{Role: "system", Content: browser.InitializeResult().Instructions}, {Role: "user", Content: task}}
	for range turns {
		reply, err := m.reply(ctx, history, listed.Tools)
		if err != nil {
			return err
		}
		if len(reply.ToolCalls) == 0 {
			fmt.Println(reply.Content)
			return nil
		}
		history = append(history, reply)
		for _, call := range reply.ToolCalls {
			log.Printf("> %s %s", call.Function.Name, call.Function.Arguments)
			history = append(history, message{Role: "tool", ToolCallID: call.ID, Content: use(ctx, browser, call)})
		}
	}
	return fmt.Errorf("the model had no answer after %d turns", turns)
}

// use returns a tool's text. A failure is text too, since it tells the model what to do next.
func use(ctx context.Context, browser *mcp.ClientSession, call toolCall) string {
	result, err := browser.CallTool(ctx, &mcp.CallToolParams{Name: call.Function.Name, Arguments: json.RawMessage(call.Function.Arguments)})
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			parts = append(parts, text.Text)
		} else {
			parts = append(parts, "(This agent does not pass on images.)")
		}
	}
	return strings.Join(parts, "\n")
}
