package action

// The outcomes of a step.
const (
	// Confirmed is a step whose effect was seen.
	Confirmed = "confirmed"
	// Unconfirmed is a step whose input was delivered, though nothing shows whether it held.
	Unconfirmed = "unconfirmed"
	// Failed is a step that was not done, or was seen not to hold.
	Failed = "failed"
)

// unconfirmed says that the evidence does not show whether the step held, and what was seen instead.
// The step then returns nil, and the steps after it are run.
func (r *run) unconfirmed(format string, args ...any) {
	r.outcome.Outcome = Unconfirmed
	r.note(format, args...)
}
