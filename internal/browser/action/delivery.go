package action

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxWrites is how many writes a step's result holds, and maxToldRequests how many requests a line names.
	maxWrites       = 20
	maxToldRequests = 4
	// maxToldAddress is in bytes.
	maxToldAddress = 80
)

// Write is a request that a step caused, and that may have changed something on a server: any but GET, HEAD and beacons.
type Write struct {
	Method string `json:"method"`
	// URL comes from the page, and is untrusted.
	URL string `json:"url"`
	// Status is 0 when no answer had come by the end of the step.
	Status int `json:"status"`
}

// delivery is one piece of a step's input, and how things stood before it.
type delivery struct {
	place *place
	// before is nil if the page could not be read.
	before *page
	cursor tab.Cursor
	// These are the lengths that the run's lists had.
	sent, events, transient int
	// release is what became of a press that gave its element no click.
	release element.State
	// slid is true when a carousel was scrolled for the press, and back after it.
	slid bool
	// found is nil until the evidence has been gathered.
	found *findings
}

// deliver sends input. Unless send says that it stopped short, any failure leaves open that the input arrived.
func (r *run) deliver(p *place, send func() error) error {
	if in := r.input; in != nil && (in.place.closed() || in.place == p && p.shown == nil) {
		// With no look in between, this goes on from the last input. So does the wait in the opener of a popup that has closed.
		in.release, in.found = "", nil
	} else {
		r.input = &delivery{place: p, before: p.shown, cursor: p.tab.Cursor(), sent: len(r.sent), events: len(r.events), transient: len(p.transient)}
	}
	r.markInput(p)
	p.aiming, p.delivered = false, false
	err := send()
	_, refused := errors.AsType[obstacle](err)
	if stoppedShort := p.aiming || refused || errors.Is(err, errPageChanged); p.delivered || !stoppedShort {
		r.outcome.Delivered = true
	}
	return err
}

// writes returns the step's writes for its result.
func (r *run) writes() []Write {
	writes := []Write{}
	for _, s := range r.sent {
		if s.IsWrite() && len(writes) < maxWrites {
			writes = append(writes, Write{s.Method, untrusted.Shorten(r.Secrets.Mask(s.URL), maxEventText), s.Status})
		}
	}
	return writes
}

func isAnswered(s tab.Sent) bool {
	return !s.Pending && !s.Failed && s.Status < http.StatusBadRequest
}

// listRequests writes the requests that match as "POST /move 200", with no origin where that is the page's.
func (r *run) listRequests(sent []tab.Sent, match func(tab.Sent) bool) string {
	var texts []string
	times := map[string]int{}
	for _, s := range sent {
		if !match(s) {
			continue
		}
		text := r.describeRequest(s)
		if times[text]++; times[text] == 1 {
			texts = append(texts, text)
		}
	}
	for i, text := range texts {
		if times[text] > 1 {
			texts[i] += fmt.Sprintf(" (%d times)", times[text])
		}
	}
	return refs.JoinSome(texts[:min(len(texts), maxToldRequests)], len(texts))
}

func (r *run) describeRequest(s tab.Sent) string {
	address := r.Secrets.Mask(s.URL)
	if here, err := url.Parse(r.here.tab.URL()); err == nil {
		if path, ok := strings.CutPrefix(address, here.Scheme+"://"+here.Host+"/"); ok {
			address = "/" + path
		}
	}
	address = untrusted.Shorten(untrusted.Inline(address), maxToldAddress)
	request := untrusted.Shorten(untrusted.Inline(s.Method), maxToldAddress) + " " + address
	if s.Method == "" {
		request = "a message to " + address
	}
	switch {
	case s.Failed:
		return request + " (no answer)"
	case s.Pending:
		return request + " (no answer yet)"
	case s.Method == "":
		return request
	}
	return fmt.Sprintf("%s %d", request, s.Status)
}

// failure returns a step's error. Once any step has delivered input, the call must not be made again.
func (r *run) failure(err error) *fault.Error {
	switch {
	case !r.delivered:
		return fault.From(err)
	case KindOf(r.step).Observes && fault.Is(err, fault.Timeout):
		return fault.AfterInput(err, "") // It looked in vain, and says how to look again.
	case !r.outcome.Delivered:
		return fault.AfterInput(err, hint.EarlierStepsDone)
	}
	failure := fault.AfterInput(err, hint.Delivered)
	if r.outcome.sent != "" {
		failure.Message += "; the step had sent " + r.outcome.sent
	}
	return failure
}
