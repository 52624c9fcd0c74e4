// Package httpapi offers the operations as POST /v1/NAME, with JSON in and out.
package httpapi

import (
	"errors"
	"io"
	"net/http"
	"path"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// DefaultMaxBody leaves room for a document of the default limit, escaped as JSON.
const DefaultMaxBody = 64 << 20

// Operations runs, for a porthole that forwards a call, the operation that the last element of a request's path names.
// Whoever mounts it checks the caller first, and puts their caller.Terms in the request's context.
func Operations(client *porthole.Client) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		operation, arguments, err := ReadCall(w, r, DefaultMaxBody)
		if err != nil {
			WriteError(w, err)
			return
		}
		outcome, err := operation.CallForwarded(r.Context(), client, arguments, op.Program)
		Answer(w, outcome, err)
	})
}

// ReadCall returns the operation that a request names, and its arguments.
func ReadCall(w http.ResponseWriter, r *http.Request, maxBody int64) (*op.Op, []byte, error) {
	name := path.Base(r.URL.Path)
	operation := op.Named(strings.ReplaceAll(name, "-", "_"))
	if operation == nil {
		var names []string
		for _, known := range op.All() {
			names = append(names, known.Name)
		}
		return nil, nil, fault.New(fault.NotFound, "there is no operation %q", name).WithHint("There are: %s.", strings.Join(names, ", "))
	}
	if r.Method != http.MethodPost {
		return nil, nil, fault.New(fault.BadRequest, "%s takes POST, not %s", name, r.Method).WithHint("Post JSON such as %s", operation.ExampleCall)
	}
	arguments, err := ReadBody(w, r, maxBody)
	return operation, arguments, err
}

// ReadBody returns a request's body, or too_large.
func ReadBody(w http.ResponseWriter, r *http.Request, maxBody int64) ([]byte, error) {
	var body []byte
	var err error
	if r.ContentLength <= maxBody {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || r.ContentLength > maxBody {
		return nil, fault.New(fault.TooLarge, "the request is larger than %d bytes", maxBody).
			WithHint("Send a url instead of the html.").WithDetails(fault.Details{Limit: "max_body"})
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return nil, refusal
	}
	if err != nil {
		return nil, fault.New(fault.BadRequest, "the request did not arrive whole: %w", err).WithHint("Send it again.")
	}
	return body, nil
}

// Answer writes an operation's result or its error. An act whose step failed is a result.
func Answer(w http.ResponseWriter, outcome *op.Outcome, err error) {
	if err != nil {
		WriteError(w, err)
		return
	}
	WriteJSON(w, http.StatusOK, outcome.Value)
}
