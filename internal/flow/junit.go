package flow

import (
	"encoding/xml"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// Case is a step or a row in a report. Without Ran it was skipped.
type Case struct {
	Name  string
	Ran   bool
	Error *fault.Error
	// Events are told after the error.
	Events []string
}

// JUnit returns a report in the XML that build servers read.
func JUnit(name string, took time.Duration, cases []Case) ([]byte, error) {
	type failure struct {
		Type    string `xml:"type,attr"`
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Name    string    `xml:"name,attr"`
		Class   string    `xml:"classname,attr"`
		Failure *failure  `xml:"failure"`
		Skipped *struct{} `xml:"skipped"`
	}
	type totals struct {
		Name     string  `xml:"name,attr"`
		Tests    int     `xml:"tests,attr"`
		Failures int     `xml:"failures,attr"`
		Errors   int     `xml:"errors,attr"`
		Skipped  int     `xml:"skipped,attr"`
		Time     float64 `xml:"time,attr"`
	}
	var report struct {
		XMLName xml.Name `xml:"testsuites"`
		totals
		Suite struct {
			totals
			Cases []testCase `xml:"testcase"`
		} `xml:"testsuite"`
	}
	report.totals = totals{Name: name, Tests: len(cases), Time: float64(took.Milliseconds()) / 1000}
	for _, c := range cases {
		written := testCase{Name: c.Name, Class: name}
		if c.Error != nil {
			written.Failure = &failure{string(c.Error.Code), c.Error.Message, strings.Join(append([]string{c.Error.Error()}, c.Events...), "\n")}
			report.Failures++
		} else if !c.Ran {
			written.Skipped = &struct{}{}
			report.Skipped++
		}
		report.Suite.Cases = append(report.Suite.Cases, written)
	}
	report.Suite.totals = report.totals
	text, err := xml.MarshalIndent(report, "", "  ")
	return []byte(xml.Header + string(text) + "\n"), err
}
