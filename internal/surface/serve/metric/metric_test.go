package metric

import (
	"net/http/httptest"
	"testing"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

func TestPrometheusReadsWhatWasCounted(t *testing.T) {
	const awkward = "a \"key\"\\\n"
	var registry Registry
	registry.AddProcess()
	count := registry.Counter("calls_total", "Calls.", "key", "outcome")
	observe := registry.Histogram("call_seconds", "Times.", []float64{0.5, 1}, "operation")
	registry.Counter("unused_total", "Never raised.", "key")
	count(awkward, "ok")
	count(awkward, "ok")
	for _, seconds := range []float64{0.25, 1, 7} {
		observe(seconds, "map")
	}

	answer := httptest.NewRecorder()
	registry.ServeHTTP(answer, nil)
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	if calls := families["calls_total"].GetMetric()[0]; calls.GetCounter().GetValue() != 2 || calls.GetLabel()[0].GetValue() != awkward {
		t.Errorf("calls: %v", calls)
	}
	times := families["call_seconds"].GetMetric()[0].GetHistogram()
	if buckets := times.GetBucket(); times.GetSampleCount() != 3 || times.GetSampleSum() != 8.25 || buckets[0].GetCumulativeCount() != 1 || buckets[1].GetCumulativeCount() != 2 {
		t.Errorf("times: %v", times)
	}
	if goroutines := families["go_goroutines"].GetMetric()[0].GetGauge().GetValue(); goroutines < 1 {
		t.Errorf("%v goroutines", goroutines)
	}
}
