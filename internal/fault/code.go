package fault

// Code names a kind of failure. Scripts match on it, so a code is never renamed.
type Code string

// The codes that operations report.
const (
	BadRequest      Code = "bad_request"
	BlockedURL      Code = "blocked_url"
	RobotsRefused   Code = "robots_refused"
	TooLarge        Code = "too_large"
	NotHTML         Code = "not_html"
	NoBrowser       Code = "no_browser"
	NavFailed       Code = "nav_failed"
	HTTPError       Code = "http_error"
	BotBlocked      Code = "bot_blocked"
	LoginRequired   Code = "login_required"
	Timeout         Code = "timeout"
	NotFound        Code = "not_found"
	Ambiguous       Code = "ambiguous"
	StaleRef        Code = "stale_ref"
	NotActionable   Code = "not_actionable"
	ValueRejected   Code = "value_rejected"
	ScriptError     Code = "script_error"
	Forbidden       Code = "forbidden"
	TabGone         Code = "tab_gone"
	BrowserGone     Code = "browser_gone"
	BusyHuman       Code = "busy_human"
	ReadOnly        Code = "read_only"
	SessionNotFound Code = "session_not_found"
	ProfileInUse    Code = "profile_in_use"
	PortInUse       Code = "port_in_use"
	Unauthorized    Code = "unauthorized"
	RateLimited     Code = "rate_limited"
	Overloaded      Code = "overloaded"
	StorageFailed   Code = "storage_failed"
	Canceled        Code = "canceled"
	Internal        Code = "internal"
	// ExpectationFailed is for an expect step, and for a step of a flow that did not do what it did when it was saved.
	ExpectationFailed Code = "expectation_failed"
)

// retryable reports whether the same call, unchanged, may succeed later.
func (c Code) retryable() bool {
	switch c {
	case Timeout, TabGone, BrowserGone, BusyHuman, RateLimited, Overloaded:
		return true
	default:
		return false
	}
}

// interrupts reports whether a failure cuts a call short for a cause outside it.
func (c Code) interrupts() bool {
	switch c {
	case Timeout, Canceled, NavFailed, HTTPError, TabGone, BrowserGone, Internal:
		return true
	default:
		return false
	}
}

// The reasons, in Details, that a surface tells apart.
const (
	NoPage    = "no_page"
	NoHistory = "no_history"
)
