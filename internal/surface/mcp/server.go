// Package mcp offers the operations as tools of the Model Context Protocol.
package mcp

import (
	"context"
	_ "embed"
	"encoding/json"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

//go:embed instructions.txt
var instructions string

//go:embed sessions.txt
var sessionInstructions string

// Permissions are what the machine's user lets callers do beyond browsing.
type Permissions struct {
	AllowEval bool   `json:"allow_eval" help:"Let callers run JavaScript in pages"`
	Files     string `json:"files" help:"The one folder that callers may upload from and save to (default: porthole's own; over HTTP, one for each session)"`
}

// Dispatch runs the operation of a call. ctx carries the caller's terms.
type Dispatch func(ctx context.Context, operation *op.Op, call *sdk.CallToolRequest) (*op.Outcome, error)

// Tools are the operations that a server offers, and what a model is told of them.
type Tools struct {
	Instructions string
	Operations   []*op.Op
}

// Native returns the registry's operations.
func Native() Tools { return Tools{instructions, op.All()} }

// WithSecrets tells the model of the secrets that client can type.
func (t Tools) WithSecrets(ctx context.Context, client *porthole.Client) Tools {
	if guide := (*engine.Engine)(client).SecretsGuide(ctx); guide != "" {
		t.Instructions += guide + " Use those before you ask the user to sign in.\n"
	}
	return t
}

// NewServer returns a server whose tools are run by client.
func NewServer(client *porthole.Client, tools Tools, permissions Permissions) *sdk.Server {
	return newServer(tools, describe, permissions, func(ctx context.Context, operation *op.Op, call *sdk.CallToolRequest) (*op.Outcome, error) {
		currentTab := func() string {
			id, _ := op.CurrentTab(ctx, client)
			return id
		}
		if err := awaitTurn(ctx, call, currentTab); err != nil {
			return nil, err
		}
		return operation.CallJSON(ctx, client, call.Params.Arguments, op.Model)
	})
}

// NewServerOfSessions returns a server whose tools also take a session, which dispatch must look up.
func NewServerOfSessions(tools Tools, permissions Permissions, dispatch Dispatch) *sdk.Server {
	tools.Instructions += sessionInstructions
	return newServer(tools, func(operation *op.Op) *sdk.Tool {
		tool := describe(operation)
		tool.InputSchema = op.WithSession(operation.Schema(op.Model), "")
		return tool
	}, permissions, dispatch)
}

func newServer(tools Tools, describe func(*op.Op) *sdk.Tool, permissions Permissions, dispatch Dispatch) *sdk.Server {
	server := sdk.NewServer(
		&sdk.Implementation{Name: "porthole", Version: version.Number},
		&sdk.ServerOptions{Instructions: strings.TrimSpace(tools.Instructions)},
	)
	for _, operation := range tools.Operations {
		server.AddTool(describe(operation), func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			terms := termsOf(call, permissions)
			if progress := startProgress(ctx, call); progress != nil {
				defer progress.stop()
				terms.Progress = progress.report
			}
			outcome, err := dispatch(caller.With(ctx, terms), operation, call)
			if err != nil {
				return refusal(err), nil
			}
			return answer(outcome), nil
		})
	}
	return server
}

func describe(operation *op.Op) *sdk.Tool {
	// Left out, the second would default to true, and not every client looks at the first before it.
	annotations := &sdk.ToolAnnotations{ReadOnlyHint: operation.ReadOnly, DestructiveHint: &operation.Destructive}
	return &sdk.Tool{Name: operation.Name, Description: operation.Tool, InputSchema: operation.Schema(op.Model), Annotations: annotations}
}

// maxImageBytes leaves room for base64 and a caption in the 1 MiB that Claude Desktop takes as a tool's result.
const maxImageBytes = 720_000

func termsOf(call *sdk.CallToolRequest, permissions Permissions) caller.Terms {
	terms := caller.Terms{Confined: true, AllowEval: permissions.AllowEval, Files: permissions.Files, MaxImageBytes: maxImageBytes}
	if info := call.ClientInfo(); info != nil {
		terms.Name = info.Name
	}
	return terms
}

// answer sends text alone: structured content beside it would cost a model the same tokens twice.
func answer(outcome *op.Outcome) *sdk.CallToolResult {
	text, tabLine := outcome.Text(), outcome.TabLine
	// JSON must stay JSON, so there the tab is named in a block of its own.
	if tabLine != "" && !json.Valid([]byte(text)) {
		text, tabLine = strings.TrimPrefix(strings.TrimSuffix(text, "\n")+"\n"+tabLine, "\n"), ""
	}
	result := &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, IsError: outcome.Failure != nil}
	if tabLine != "" {
		result.Content = append(result.Content, &sdk.TextContent{Text: tabLine})
	}
	if image := outcome.Image; image != nil {
		if text == "" {
			result.Content = nil
		}
		result.Content = append(result.Content, &sdk.ImageContent{Data: image.Data, MIMEType: image.MediaType})
	}
	return result
}

func refusal(err error) *sdk.CallToolResult {
	text, _ := plainjson.Marshal(op.RefusalOf(err)) // An error always encodes.
	return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: string(text)}}}
}
