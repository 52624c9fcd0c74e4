package serve

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/serve/metric"
)

// metrics, like the logs, hold only words of our own choosing: a route's pattern and not its path, an
// error's code and not its message. So no key, token, address or page text can reach them.
type metrics struct {
	handler                   http.Handler
	requests, calls, keyCalls func(labels ...string)
	durations                 func(seconds float64, labels ...string)
}

func newMetrics(s *server) *metrics {
	registry := &metric.Registry{}
	registry.AddProcess()
	gauge := func(name, help string, read func() int) {
		registry.Gauge(name, help, func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return float64(read())
		})
	}
	gauge("porthole_sessions", "Named sessions that are open.", func() int { return len(s.viewable) })
	gauge("porthole_calls_in_flight", "Calls that are running.", func() int { return s.running })
	gauge("porthole_browsers", "Browsers in the pool.", s.pool.Size)
	return &metrics{
		handler:  registry,
		requests: registry.Counter("porthole_http_requests_total", "HTTP requests that were answered.", "route", "status"),
		calls:    registry.Counter("porthole_calls_total", "Calls, by ok or their error's code.", "operation", "outcome"),
		keyCalls: registry.Counter("porthole_key_calls_total", "Calls, by their key's name.", "key"),
		durations: registry.Histogram("porthole_call_duration_seconds", "The time that calls took.",
			[]float64{0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96}, "operation"),
	}
}

// probes are asked so often that only their failures are logged.
var probes = map[string]bool{"GET /health": true, "GET /ready": true, "GET /metrics": true}

func (s *server) observed(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		answer := &exchange{ResponseWriter: w, patience: s.settings.ClientTimeout, status: http.StatusOK}
		next(answer, r)
		if answer.status != http.StatusSwitchingProtocols {
			answer.extend()
		}
		route := cmp.Or(r.Pattern, "none")
		s.metrics.requests(route, strconv.Itoa(answer.status))
		if !probes[route] || answer.status != http.StatusOK {
			s.log.Info("request", "route", route, "status", answer.status, "key", answer.key, "client", r.RemoteAddr, "ms", time.Since(began).Milliseconds())
		}
	}
}

func (s *server) noteCall(c call, sessionID string, took time.Duration, err error) {
	outcome := "ok"
	if err != nil {
		outcome = string(fault.From(err).Code)
	}
	s.metrics.calls(c.name, outcome)
	s.metrics.keyCalls(c.account.name)
	s.metrics.durations(took.Seconds(), c.name)
	s.log.Info("call", "operation", c.name, "outcome", outcome, "key", c.account.name, "session", sessionID, "ms", took.Milliseconds())
}
