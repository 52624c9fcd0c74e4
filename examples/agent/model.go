package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// model is one behind an OpenAI-compatible chat completions API.
type model struct{ endpoint, name, key string }

type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

type toolCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

func (m model) reply(ctx context.Context, history []message, tools []*mcp.Tool) (message, error) {
	type object = map[string]any
	var functions []object
	for _, tool := range tools {
		function := object{"name": tool.Name, "description": tool.Description, "parameters": tool.InputSchema}
		functions = append(functions, object{"type": "function", "function": function})
	}
	question, err := json.Marshal(object{"model": m.name, "messages": history, "tools": functions})
	if err != nil {
		return message{}, err
	}
	body, err := m.post(ctx, question)
	if err != nil {
		return message{}, err
	}
	var answer struct{ Choices []struct{ Message message } }
	if json.Unmarshal(body, &answer) != nil || len(answer.Choices) == 0 {
		return message{}, fmt.Errorf("the model's answer has no message: %.500s", body)
	}
	return answer.Choices[0].Message, nil
}

func (m model) post(ctx context.Context, question []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimSuffix(m.endpoint, "/")+"/chat/completions", bytes.NewReader(question))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if m.key != "" {
		request.Header.Set("Authorization", "Bearer "+m.key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("the model answered %s: %.500s", response.Status, body)
	}
	return body, err
}
