package action

import (
	"encoding/json"
	"strings"

	"example.com/porthole/internal/page/text/tokens"
)

// fitResults shares half of the budget among what the eval steps gave.
func (r *run) fitResults(result *Result) {
	evals := 0
	for _, step := range result.Steps {
		if step.Result != nil {
			evals++
		}
	}
	for i := range result.Steps {
		step := &result.Steps[i]
		if step.Result == nil {
			continue
		}
		step.Result = r.Secrets.MaskData(step.Result)
		if share := r.budget / 2 / evals; !tokens.Fits(string(step.Result), share) {
			step.Result, _ = json.Marshal(tokens.Truncate(string(step.Result), share)) // A string always encodes.
			step.Note = "the result was cut to fit; return less, or raise budget"
		}
	}
}

func fitLines(lines []string, budget int) []string {
	const cut = "(cut to fit the budget)"
	text := strings.Join(lines, "\n")
	if tokens.Fits(text, budget) {
		return lines
	}
	return []string{strings.TrimSuffix(tokens.Prefix(text, max(0, budget-tokens.Count(cut)-1)), "\n"), cut}
}
