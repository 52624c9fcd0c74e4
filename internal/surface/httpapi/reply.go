package httpapi

import (
	"net/http"
	"strconv"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/fault/httpstatus"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/op"
)

// WriteJSON answers with value.
func WriteJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// It fails only when the caller has gone, and then there is nobody to tell.
	_ = plainjson.Write(w, value)
}

// WriteError answers with the error's JSON, under the status that fits its code.
func WriteError(w http.ResponseWriter, err error) {
	failure := fault.From(err)
	if wait := failure.Details.RetryAfterSeconds; wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(wait))
	}
	if failure.Code == fault.Unauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	WriteJSON(w, httpstatus.Of(failure.Code), op.RefusalOf(failure))
}
