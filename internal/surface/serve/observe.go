package serve

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/porthole/internal/fault"
)

// metrics, like the logs, hold only words of our own choosing: a route's pattern and not its path, an
// error's code and not its message. So no key, token, address or page text can reach them.
type metrics struct {
	handler                   http.Handler
	requests, calls, keyCalls *prometheus.CounterVec
	durations                 *prometheus.HistogramVec
}

func newMetrics(s *server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registered := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return registered.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	gauge := func(name, help string, read func() int) {
		registered.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return float64(read())
		})
	}
	gauge("porthole_sessions", "Named sessions that are open.", func() int { return len(s.viewable) })
	gauge("porthole_calls_in_flight", "Calls that are running.", func() int { return s.running })
	gauge("porthole_browsers", "Browsers in the pool.", s.pool.Size)
	return &metrics{
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: counter("porthole_http_requests_total", "HTTP requests that were answered.", "route", "status"),
		calls:    counter("porthole_calls_total", "Calls, by ok or their error's code.", "operation", "outcome"),
		keyCalls: counter("porthole_key_calls_total", "Calls, by their key's name.", "key"),
		durations: registered.NewHistogramVec(prometheus.HistogramOpts{
			Name: "porthole_call_duration_seconds", Help: "The time that calls took.", Buckets: prometheus.ExponentialBuckets(0.005, 2, 14),
		}, []string{"operation"}),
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
		s.metrics.requests.WithLabelValues(route, strconv.Itoa(answer.status)).Inc()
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
	s.metrics.calls.WithLabelValues(c.name, outcome).Inc()
	s.metrics.keyCalls.WithLabelValues(c.account.name).Inc()
	s.metrics.durations.WithLabelValues(c.name).Observe(took.Seconds())
	s.log.Info("call", "operation", c.name, "outcome", outcome, "key", c.account.name, "session", sessionID, "ms", took.Milliseconds())
}
