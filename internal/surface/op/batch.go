package op

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/plainjson"
)

// Batch is the name of the operation whose command writes its lines as they come.
const Batch = "batch"

// The most that a page's address and its error may cost a Model, in tokens.
const batchSourceTokens, batchErrorTokens = 32, 90

func batchEntry() entry[porthole.BatchRequest, porthole.BatchResult] {
	return entry[porthole.BatchRequest, porthole.BatchResult]{
		About: About{
			Name:    Batch,
			Summary: "Run map, read, extract or inspect on many URLs or files",
			Help: "SOURCES are URLs, files and folders. Each gets one line of JSON, in the order that they finish. With -o, the\n" +
				"same command finishes a run that was interrupted. The exit status is 1 if any source failed.",
			Tool:       "Run map, read, extract or inspect on up to 20 urls at once, to compare them. The tab stays as it is; these refs cannot be acted on.",
			Positional: []string{"sources"},
			Examples: []string{
				"porthole batch --op read --from urls.txt -o pages.jsonl",
				"porthole batch --op extract --kind product saved-pages/",
				"porthole batch --op map --from urls.txt -o maps.jsonl --queue nats://queue.example:4222",
			},
			ExampleCall: `{"op":"read","urls":["https://example.com/a","https://example.com/b"]}`,
			ReadOnly:    true,
		},
		method:    (*porthole.Client).Batch,
		forModel:  func(request *porthole.BatchRequest) { request.ForModel = true },
		text:      batchLines,
		modelText: batchForModel,
	}
}

func batchLines(_ porthole.BatchRequest, result *porthole.BatchResult) string {
	var text strings.Builder
	for _, line := range result.Results {
		_ = plainjson.Write(&text, line) // A line always encodes, and a builder takes any write.
	}
	return text.String()
}

func batchForModel(_ porthole.BatchRequest, result *porthole.BatchResult) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d ok, %d failed. These refs cannot be acted on. To act, or to get what is cut, call the tool with that page's url.",
		result.Summary.OK, result.Summary.Failed)
	for i, line := range result.Results {
		fmt.Fprintf(&text, "\n\n%d. %s", i+1, tokens.Truncate(untrusted.Inline(line.Source), batchSourceTokens))
		page, err := pageForModel(line)
		if err != nil {
			text.WriteString("\nfailed: " + tokens.Truncate(untrusted.Inline(err.Error()), batchErrorTokens))
			continue
		}
		fmt.Fprintf(&text, " (%s)\n%s", line.Via, strings.TrimSpace(page))
	}
	return text.String()
}

func pageForModel(line porthole.BatchLine) (string, error) {
	switch {
	case !line.OK:
		return "", line.Error
	case line.Op == "read":
		return textOf(line, func(page *porthole.ReadResult) string {
			if page.Parts > 1 {
				page.Notes = append(page.Notes, fmt.Sprintf("cut: part 1 of %d", page.Parts))
			}
			return page.Content + noteLines(page.Notes)
		})
	case line.Op == "extract":
		return textOf(line, (*porthole.ExtractResult).Text)
	case line.Op == "inspect":
		return textOf(line, func(report *porthole.InspectResult) string { return untrusted.Wrap(report.Text()) })
	default:
		return textOf(line, func(page *porthole.MapResult) string { return page.Text })
	}
}

func textOf[Result any](line porthole.BatchLine, text func(*Result) string) (string, error) {
	result := new(Result)
	if err := json.Unmarshal(line.Result, result); err != nil {
		return "", err
	}
	return text(result), nil
}
