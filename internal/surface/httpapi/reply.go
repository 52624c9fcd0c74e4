package httpapi

import (
	"net/http"
	"strconv"

	"example.com/porthole/internal/fault"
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
	WriteJSON(w, StatusOf(failure.Code), op.Refusal{Error: failure})
}

// StatusOf returns the HTTP status of an error's code.
func StatusOf(code fault.Code) int {
	switch code {
	case fault.BadRequest:
		return http.StatusBadRequest
	case fault.Unauthorized:
		return http.StatusUnauthorized
	case fault.BlockedURL, fault.RobotsRefused, fault.Forbidden, fault.ReadOnly:
		return http.StatusForbidden
	case fault.NotFound, fault.SessionNotFound:
		return http.StatusNotFound
	case fault.BusyHuman, fault.TabGone, fault.StaleRef, fault.ProfileInUse, fault.PortInUse:
		return http.StatusConflict
	case fault.TooLarge:
		return http.StatusRequestEntityTooLarge
	case fault.RateLimited:
		return http.StatusTooManyRequests
	case fault.NavFailed, fault.HTTPError, fault.BotBlocked, fault.LoginRequired:
		return http.StatusBadGateway
	case fault.Overloaded, fault.BrowserGone, fault.NoBrowser, fault.Canceled:
		return http.StatusServiceUnavailable
	case fault.Timeout:
		return http.StatusGatewayTimeout
	case fault.Internal, fault.StorageFailed:
		return http.StatusInternalServerError
	default:
		return http.StatusUnprocessableEntity
	}
}
