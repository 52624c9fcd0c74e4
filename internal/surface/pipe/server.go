package pipe

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/web/guard"
)

// answerTime is how long a server may take over a request that loads no page.
const answerTime = 20 * time.Second

// server is a session of `porthole serve`.
type server struct {
	client                *http.Client
	address, key, session string
	// isOwn is true when the script named no session: the one that it was given ends with it.
	isOwn   bool
	timeout time.Duration
}

// connect asks the server once, so that a wrong address or key fails the start.
func connect(ctx context.Context, request startRequest) (target, error) {
	address, err := url.Parse(request.Server)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fault.New(fault.BadRequest, "server is not an http or https address").WithHint("Write it as http://localhost:8000.")
	}
	way, err := guard.ForEndpoint(address, request.Proxy)
	if err != nil {
		return nil, err
	}
	s := &server{
		client: &http.Client{Transport: way.Transport()}, address: strings.TrimSuffix(request.Server, "/"), key: request.Key,
		session: cmp.Or(request.Session, rand.Text()), isOwn: request.Session == "", timeout: request.Timeout,
	}
	if err := s.manage(ctx, http.MethodGet, "usage", nil, nil); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *server) operate(ctx context.Context, operation *op.Op, given map[string]json.RawMessage) (json.RawMessage, error) {
	for _, a := range fileArguments(operation.Request) {
		if given[a.Name] != nil {
			return nil, fault.New(fault.BadRequest, "%s is for files on this machine, which a server cannot reach", a.Name).
				WithHint("Give a page as html or by its url, a batch's pages as urls, and take a screenshot from the result's data.")
		}
	}
	arguments := map[string]json.RawMessage{}
	if s.timeout > 0 {
		arguments["timeout"] = json.RawMessage(plainjson.Quote(s.timeout.String()))
	}
	maps.Copy(arguments, given)
	body, err := plainjson.Marshal(arguments)
	if err != nil {
		return nil, err
	}
	result, err := s.send(ctx, http.MethodPost, operation.Name+"?session="+url.QueryEscape(s.session), body)
	if _, isLost := errors.AsType[*url.Error](err); isLost && !operation.ReadOnly {
		// The request may have arrived, so to send it again could do it twice.
		return nil, fault.AfterInput(err, hint.MaybeDone)
	}
	return result, err
}

func (s *server) viewURL(ctx context.Context) (string, error) {
	link, err := s.share(ctx, sharing{Writable: true, TTL: access.DefaultTTL})
	return link.URL, err
}

func (s *server) share(ctx context.Context, request sharing) (*access.Link, error) {
	var link access.Link
	body := fmt.Appendf(nil, `{"writable":%t,"ttl":%g}`, request.Writable, request.TTL.Seconds())
	return &link, s.manage(ctx, http.MethodPost, s.route()+"/share", body, &link)
}

func (s *server) revoke(ctx context.Context) error {
	return s.manage(ctx, http.MethodDelete, s.route()+"/share", nil, nil)
}

func (s *server) kill(ctx context.Context) error {
	return s.manage(ctx, http.MethodDelete, s.route(), nil, nil)
}

func (s *server) close() error {
	defer s.client.CloseIdleConnections()
	if s.isOwn {
		_ = s.kill(context.Background()) // It may never have begun, and one that cannot be ended expires.
	}
	return nil
}

func (s *server) route() string { return "sessions/" + url.PathEscape(s.session) }

// manage sends a request about the session, and reads the answer into link unless that is nil.
func (s *server) manage(ctx context.Context, method, route string, body []byte, link *access.Link) error {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	data, err := s.send(ctx, method, route, body)
	if err != nil || link == nil {
		return err
	}
	return json.Unmarshal(data, link)
}

func (s *server) send(ctx context.Context, method, route string, body []byte) (json.RawMessage, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.address+"/v1/"+route, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if s.key != "" {
		request.Header.Set("Authorization", "Bearer "+s.key)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, &url.Error{Op: method, URL: request.URL.Redacted(), Err: guard.NetworkError(request.URL.Host, err)}
	}
	if response.StatusCode == http.StatusOK && json.Valid(data) {
		return data, nil
	}
	var refusal op.Refusal
	if json.Unmarshal(data, &refusal) == nil && refusal.Error != nil && refusal.Error.Code != "" {
		return nil, refusal.Error
	}
	return nil, fault.New(fault.HTTPError, "%s answered with status %d, and not as porthole does", request.URL.Host, response.StatusCode).
		WithHint("Check that server is the address of `porthole serve`.").WithDetails(fault.Details{Status: response.StatusCode})
}
