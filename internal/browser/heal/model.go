package heal

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"example.com/porthole/internal/fault"
)

//go:embed prompt.txt
var instructions string

const (
	maxPromptHTML = 48 << 10
	maxReply      = 1 << 20
)

// ModelFailed is the Details.Reason of an error that is the endpoint's, not the page's.
const ModelFailed = "model_failed"

// Model is an OpenAI-compatible endpoint.
type Model struct {
	// URL is the API's base, such as https://host/v1.
	URL, Key, Name string
	Client         *http.Client
}

// Broken describes a selector that matches nothing.
type Broken struct {
	Selector string
	// Action is what was to be done with the element, such as click or type.
	Action string
	// Label is the element's name, if it is known.
	Label string
}

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Propose asks for a selector in html. The answer is "" when the model finds none, and is not verified.
func (m *Model) Propose(ctx context.Context, broken Broken, html string) (string, error) {
	question := fmt.Sprintf("Selector: %s\nAction: %s\nLabel: %s\nHTML:\n%s",
		broken.Selector, broken.Action, broken.Label, strings.ToValidUTF8(html[:min(len(html), maxPromptHTML)], ""))
	answer, err := m.complete(ctx, []message{{"system", instructions}, {"user", question}})
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err // The address may hold a key.
	}
	if err != nil {
		return "", fault.New(fault.HTTPError, "the healing model failed: %w", err).
			WithHint("Check its address, key and name, or name the element by ref or target.").WithDetails(fault.Details{Reason: ModelFailed})
	}
	return selectorIn(answer), nil
}

func (m *Model) complete(ctx context.Context, messages []message) (string, error) {
	body, err := json.Marshal(struct {
		Model    string    `json:"model"`
		Messages []message `json:"messages"`
	}{m.Name, messages})
	if err != nil {
		return "", err
	}
	const route = "/chat/completions"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimSuffix(strings.TrimRight(m.URL, "/"), route)+route, bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/json")
	if m.Key != "" {
		request.Header.Set("Authorization", "Bearer "+m.Key)
	}
	response, err := m.Client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("it answered HTTP %d", response.StatusCode)
	}
	var reply struct{ Choices []struct{ Message message } }
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(&reply); err != nil || len(reply.Choices) == 0 {
		return "", errors.New("its answer is not a chat completion")
	}
	return reply.Choices[0].Message.Content, nil
}

// selectorIn reads the JSON that was asked for, or the bare or fenced selector that models also give.
func selectorIn(answer string) string {
	if start := strings.IndexByte(answer, '{'); start >= 0 {
		var reply struct{ Selector string }
		if json.NewDecoder(strings.NewReader(answer[start:])).Decode(&reply) == nil {
			return strings.TrimSpace(reply.Selector)
		}
	}
	answer = strings.TrimSpace(answer)
	if fenced, ok := strings.CutPrefix(answer, "```"); ok {
		answer = strings.TrimPrefix(fenced, "css")
	}
	return strings.Trim(answer, "` \n\r")
}
