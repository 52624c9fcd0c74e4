// Package evidence collects every statement that a page makes of a price or of availability, each
// with the place where it stands. It compares none and judges none.
package evidence

import (
	"encoding/json"
	"fmt"

	"example.com/porthole/internal/page/shop/stock"
)

// schemaVersion is the version of the Scavenge report that a Report follows.
const schemaVersion = 3

// Field is what a report is about.
type Field string

// The fields.
const (
	Price        Field = "price"
	Availability Field = "availability"
)

// Channel is one of the ways in which a page states a value.
type Channel string

// The channels.
const (
	RawDOM         Channel = "RAW_DOM"
	StructuredData Channel = "STRUCTURED_DATA"
	EmbeddedState  Channel = "EMBEDDED_STATE"
	RenderedDOM    Channel = "RENDERED_DOM"
	NetworkJSON    Channel = "NETWORK_JSON"
)

var channels = [...]Channel{RawDOM, StructuredData, EmbeddedState, RenderedDOM, NetworkJSON}

// Report is every place where a page states a field, and how the page was obtained. It is
// the Scavenge report, schema version 3.
type Report struct {
	SchemaVersion int    `json:"schema_version"`
	Target        string `json:"target"`
	// Field is "price" or "availability".
	Field        string        `json:"field"`
	Observations []Observation `json:"observations"`
	Acquisition  Acquisition   `json:"acquisition"`
	Warnings     []string      `json:"warnings"`
}

// Observation is one place where a page states a value.
type Observation struct {
	ID      string  `json:"id"`
	Channel Channel `json:"channel"`
	// Value is nil when Status is PARSE_FAILURE rather than OK.
	Value      *Value     `json:"normalized_value"`
	Raw        string     `json:"raw"`
	Provenance Provenance `json:"provenance"`
	Subject    Subject    `json:"subject"`
	Status     string     `json:"status"`
	Note       string     `json:"note"`
}

// Value is an amount of money or a state of availability, as Kind says.
type Value struct {
	Kind   string `json:"kind"`
	Amount string `json:"amount,omitempty"`
	// Currency is nil when the page leaves it open.
	Currency *string `json:"currency,omitempty"`
	State    string  `json:"state,omitempty"`
}

// MarshalJSON writes the unknown currency of an amount as null.
func (v Value) MarshalJSON() ([]byte, error) {
	type plain Value
	if v.State != "" {
		return json.Marshal(plain(v))
	}
	return json.Marshal(struct {
		plain
		Currency *string `json:"currency"`
	}{plain(v), v.Currency})
}

func (v *Value) String() string {
	switch {
	case v == nil:
		return "unreadable"
	case v.State != "":
		return v.State
	case v.Currency == nil:
		return v.Amount + " ?"
	default:
		return v.Amount + " " + *v.Currency
	}
}

func stateValue(state stock.State) *Value {
	if state == stock.OutOfStock {
		return &Value{Kind: "availability", State: "OUT_OF_STOCK"}
	}
	return &Value{Kind: "availability", State: "IN_STOCK"}
}

// Provenance says where a statement stands. docs/prices.md says how to follow each kind.
type Provenance struct {
	// Selector finds the one element that holds the statement, in its text or else in Attribute.
	Selector  string `json:"selector,omitempty"`
	Attribute string `json:"attribute,omitempty"`
	// Script counts from 0: the JSON-LD scripts in STRUCTURED_DATA, and all scripts in EMBEDDED_STATE.
	Script string `json:"script,omitempty"`
	// Offset is the byte of the script's text at which the JavaScript literal starts that Pointer leads into.
	Offset      *int   `json:"offset,omitempty"`
	Pointer     string `json:"pointer,omitempty"`
	Request     string `json:"request,omitempty"`
	ContentType string `json:"content_type,omitempty"`
}

func (p Provenance) String() string {
	switch {
	case p.Request != "":
		return p.Request + " " + p.Pointer
	case p.Offset != nil:
		return fmt.Sprintf("script[%s]:%d%s", p.Script, *p.Offset, p.Pointer)
	case p.Script != "":
		return "script[" + p.Script + "]" + p.Pointer
	case p.Attribute != "":
		return p.Selector + "[" + p.Attribute + "]" + p.Pointer
	default:
		return p.Selector
	}
}

// Subject says whose value a statement gives.
type Subject struct {
	// Scope is PAGE, SIBLING (one of several parallel entries) or UNKNOWN.
	Scope string `json:"scope"`
	// Key is the pointer or the selector of a sibling's entry.
	Key    string `json:"key"`
	Reason string `json:"reason"`
}

// RenderStatus is how the browser's visit ended.
type RenderStatus string

// The ways to end.
const (
	RenderOK     RenderStatus = "OK"
	Partial      RenderStatus = "PARTIAL_RENDER"
	TimedOut     RenderStatus = "RENDERING_TIMEOUT"
	Failed       RenderStatus = "RENDERING_FAILED"
	Challenged   RenderStatus = "BLOCKED_OR_CHALLENGED"
	NotAttempted RenderStatus = "NOT_ATTEMPTED"
)

// Acquisition says how the page was obtained and what was missed.
type Acquisition struct {
	// HTTPStatus is nil when there was no response, as for a file.
	HTTPStatus  *int    `json:"http_status"`
	HTTPBytes   int     `json:"http_bytes"`
	HTTPSeconds float64 `json:"http_seconds"`
	// HTTPChallenge names the bot check that was sent in place of the page.
	HTTPChallenge      string       `json:"http_challenge"`
	RenderStatus       RenderStatus `json:"render_status"`
	RenderDetail       string       `json:"render_detail"`
	RenderSeconds      float64      `json:"render_seconds"`
	JSONResponses      int          `json:"json_responses"`
	ResponsesTruncated bool         `json:"responses_truncated"`
}
