package fetch

import (
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// StatusError returns http_error for a status of 400 or more, else nil. It is retryable when the
// status marks a passing fault.
func StatusError(url string, status int, retryAfter time.Duration) error {
	if status < http.StatusBadRequest {
		return nil
	}
	err := fault.New(fault.HTTPError, "%s answered HTTP %s", url, strings.TrimSpace(strconv.Itoa(status)+" "+http.StatusText(status))).
		WithDetails(fault.Details{URL: url, Status: status, RetryAfterSeconds: int(math.Ceil(retryAfter.Seconds()))})
	switch status {
	case http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests, http.StatusInternalServerError,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		if retryAfter > 0 {
			return err.WithRetryable(true).WithHint("The site asks you to try again in %d s.", err.Details.RetryAfterSeconds)
		}
		return err.WithRetryable(true).WithHint("Try again later.")
	case http.StatusUnauthorized, http.StatusForbidden:
		return fault.Hinted(err, "The page may need a login, or may refuse programs. <Use map> to see what it says.")
	default:
		return fault.Hinted(err, "Check the address, or <use map> to see the error page.")
	}
}

// RetryAfter returns the wait that a Retry-After header asks for, in seconds or as a date, or 0.
func RetryAfter(header http.Header, now time.Time) time.Duration {
	value := strings.TrimSpace(header.Get("Retry-After"))
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	// The server's own clock is the one that the date was worked out from.
	if sent, err := http.ParseTime(header.Get("Date")); err == nil {
		now = sent
	}
	return max(until.Sub(now), 0)
}
