//go:build widgets

package widgets

import "testing"

func TestChoices(t *testing.T) {
	run(t, []job{
		{library: "react-bootstrap", name: "native", page: "react-bootstrap-choices.jsx?native",
			steps: `{"do":"select","target":"Size","value":"Large"}`, want: `"Large"`, after: []string{`Size.*Large`}},
	})
}
