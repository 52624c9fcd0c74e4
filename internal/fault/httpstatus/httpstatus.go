// Package httpstatus gives an error's code its HTTP status. It is apart from fault, which packages without I/O import.
package httpstatus

import (
	"net/http"

	"example.com/porthole/internal/fault"
)

// Of returns the HTTP status of an error's code.
func Of(code fault.Code) int {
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
