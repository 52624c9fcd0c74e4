package tab

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/web/guard"
)

// checkTime bounds the check of one address, which may have to fetch robots.txt.
const checkTime = 25 * time.Second

var mediaKinds = []string{"Image", "Font", "Media"}

// Credentials answer a site's HTTP authentication challenge.
type Credentials struct{ Username, Password string }

// SetCredentials answers the challenges of address's origin from now on, and of no other.
func (c *Context) SetCredentials(address string, credentials Credentials) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.credentials[originOf(address)] = credentials
}

func originOf(address string) string {
	parsed, err := guard.ParseURL(address)
	if err != nil {
		return address
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host}).String()
}

func (c *Context) skips(kind string) bool {
	return c.options.SkipMedia && slices.Contains(mediaKinds, kind)
}

// interceptedRequests are few, since each costs a round trip: the proxy does the guarding.
func (c *Context) interceptedRequests() []cdp.Params {
	patterns := []cdp.Params{{"resourceType": "Document"}, {"resourceType": "Document", "requestStage": "Response"}}
	if c.proxy == nil {
		return append(patterns, cdp.Params{"urlPattern": "*"})
	}
	for _, kind := range mediaKinds {
		if c.skips(kind) {
			patterns = append(patterns, cdp.Params{"resourceType": kind})
		}
	}
	return patterns
}

type pausedRequest struct {
	RequestID, NetworkID, FrameID, ResourceType string
	Request                                     struct {
		URL, Method string
		Headers     map[string]string
	}
	ResponseErrorReason string
	ResponseStatusCode  int
	ResponseHeaders     []struct{ Name, Value string }
	AuthChallenge       struct{ Source, Origin, Realm string }
}

func (p pausedRequest) header(name string) string {
	for _, header := range p.ResponseHeaders {
		if strings.EqualFold(header.Name, name) {
			return header.Value
		}
	}
	return ""
}

func (t *Tab) intercept(event cdp.Event) {
	on(event, func(session *cdp.Session, paused pausedRequest) {
		switch {
		case event.Method == "Fetch.authRequired":
			t.authenticate(session, paused)
		case t.context.skips(paused.ResourceType):
			session.Send("Fetch.failRequest", cdp.Params{"requestId": paused.RequestID, "errorReason": "BlockedByClient"})
		case paused.ResponseErrorReason != "" || paused.ResponseStatusCode != 0:
			t.release(session, paused, t.vetResponse(paused))
		default:
			go func() { t.release(session, paused, t.vetRequest(paused)) }()
		}
	})
}

func (t *Tab) isMain(paused pausedRequest) bool {
	return paused.ResourceType == "Document" && paused.FrameID == t.targetID
}

func (t *Tab) vetRequest(paused pausedRequest) error {
	c, address := t.context, dom.WithoutUser(paused.Request.URL)
	if !isWeb(address) {
		if paused.ResourceType != "Document" || isLocal(address) {
			return nil
		}
		_, err := guard.ParseURL(address)
		return err
	}
	ctx, cancel := context.WithTimeout(c.life, checkTime)
	defer cancel()
	if err := c.checkUnproxied(ctx, address); err != nil {
		return err
	}
	if err := t.vetResend(paused); err != nil {
		return err
	}
	t.mu.Lock()
	check := t.page.check
	t.mu.Unlock()
	if check != nil && t.isMain(paused) {
		if err := check(ctx, address); err != nil {
			return err
		}
	}
	if paused.ResourceType != "Document" {
		return nil
	}
	return c.seed(ctx, address)
}

// checkUnproxied asks the guard about a request that will not pass its proxy.
func (c *Context) checkUnproxied(ctx context.Context, address string) error {
	switch {
	case c.proxy != nil:
		return nil
	case c.options.Guard == nil:
		return fault.New(fault.BlockedURL, "%s was not contacted, because this page has no network access", address)
	default:
		// A name that does not resolve from here may do so where the browser runs, to anything.
		return c.options.Guard.Check(ctx, address)
	}
}

// vetResponse stops a navigation that would bring no page, so that the tab keeps the one it has.
func (t *Tab) vetResponse(paused pausedRequest) error {
	if !t.isMain(paused) {
		return nil
	}
	address := dom.WithoutUser(paused.Request.URL)
	if paused.ResponseErrorReason != "" {
		return t.context.explain(address)
	}
	if location := paused.header("Location"); paused.ResponseStatusCode/100 == 3 && location != "" {
		if target, err := url.Parse(location); err == nil && target.Scheme != "" && !isWeb(target.Scheme+"://") {
			_, err = guard.ParseURL(location)
			return err
		}
	}
	size, _ := strconv.ParseInt(paused.header("Content-Length"), 10, 64) // An unknown size is counted as it comes.
	if limit := t.context.options.MaxBytes; size > limit && strings.Contains(paused.header("Content-Type"), "html") {
		return TooLarge(address, limit)
	}
	return nil
}

// release lets a paused request go on, or ends it for the given cause.
func (t *Tab) release(session *cdp.Session, paused pausedRequest, cause error) {
	if cause == nil {
		session.Send("Fetch.continueRequest", t.context.continuation(paused))
		return
	}
	reason := "BlockedByClient"
	if t.isMain(paused) {
		reason = "Aborted" // It is the one reason that shows no error page.
	}
	t.update(func() {
		if r := t.traffic.open[paused.NetworkID]; r != nil {
			r.refusal = cause
		} else {
			t.logFailure(Event{Method: paused.Request.Method, URL: dom.WithoutUser(paused.Request.URL), Resource: paused.ResourceType}, cause)
		}
		if t.isMain(paused) {
			t.page.failure = cause
		}
	})
	session.Send("Fetch.failRequest", cdp.Params{"requestId": paused.RequestID, "errorReason": reason})
}

// continuation adds the user's headers where there is no proxy to do so. A redirect does not inherit them, and is paused anew.
func (c *Context) continuation(paused pausedRequest) cdp.Params {
	params := cdp.Params{"requestId": paused.RequestID}
	if isResponse := paused.ResponseErrorReason != "" || paused.ResponseStatusCode != 0; isResponse || c.proxy != nil || c.options.Guard == nil {
		return params
	}
	added := c.options.Guard.HeadersFor(paused.Request.URL)
	if len(added) == 0 {
		return params
	}
	header := http.Header{}
	for name, value := range paused.Request.Headers {
		header.Set(name, value)
	}
	guard.SetHeaders(header, added)
	var entries []cdp.Params
	for name, values := range header {
		entries = append(entries, cdp.Params{"name": name, "value": strings.Join(values, ", ")})
	}
	params["headers"] = entries
	return params
}

// authenticate answers a challenge once. Without credentials, or with wrong ones, the 401 page shows.
func (t *Tab) authenticate(session *cdp.Session, paused pausedRequest) {
	c, challenge := t.context, paused.AuthChallenge
	c.mu.Lock()
	credentials, known := c.credentials[originOf(challenge.Origin)]
	c.mu.Unlock()
	answer := cdp.Params{"response": "CancelAuth"}
	t.update(func() {
		event := Event{Kind: AuthRequired, URL: dom.WithoutUser(paused.Request.URL), Status: http.StatusUnauthorized, Text: challenge.Realm}
		switch {
		case challenge.Source == "Proxy" || c.options.PersonAnswers || t.isOwnersNow():
			answer["response"] = "Default"
		case known && t.answeredChallenge != paused.RequestID:
			t.answeredChallenge = paused.RequestID
			answer = cdp.Params{"response": "ProvideCredentials", "username": credentials.Username, "password": credentials.Password}
		case known:
			event.Level = "rejected"
			fallthrough
		default:
			t.log.add(event)
		}
	})
	session.Send("Fetch.continueWithAuth", cdp.Params{"requestId": paused.RequestID, "authChallengeResponse": answer})
}
