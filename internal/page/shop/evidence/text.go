package evidence

import (
	"fmt"
	"strings"

	"example.com/porthole/internal/page/text/untrusted"
)

// Text returns the report in Scavenge's layout. Whatever came from the page has been cleaned.
func (r *Report) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "FIELD: %s\n", r.Field)
	for _, channel := range channels {
		label := string(channel)
		for _, o := range r.Observations {
			if o.Channel == channel {
				o.write(&text)
				label = ""
			}
		}
		if label != "" {
			fmt.Fprintf(&text, "  %-16s not observed\n", label)
		}
	}
	r.Acquisition.write(&text)
	if len(r.Warnings) > 0 {
		text.WriteString("\nWARNINGS\n")
	}
	for _, warning := range r.Warnings {
		fmt.Fprintf(&text, "  %s\n", untrusted.Clean(warning))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func (o Observation) write(text *strings.Builder) {
	fmt.Fprintf(text, "  %-16s %s   [%s]\n", o.Channel, o.Value, o.ID)
	detail := func(name, value string) {
		if value != "" {
			fmt.Fprintf(text, "%21s%-7s %s\n", "", name+":", untrusted.Inline(value))
		}
	}
	detail("raw", "'"+o.Raw+"'")
	detail("source", o.Provenance.String())
	if o.Subject.Scope != "PAGE" {
		detail("scope", o.Subject.Scope+", "+o.Subject.Reason)
	}
	detail("note", o.Note)
}

func (a Acquisition) write(text *strings.Builder) {
	status := "none"
	if a.HTTPStatus != nil {
		status = fmt.Sprint(*a.HTTPStatus)
	}
	fmt.Fprintf(text, "\nACQUISITION\n  HTTP    %s  %d bytes  %.2fs", status, a.HTTPBytes, a.HTTPSeconds)
	if a.HTTPChallenge != "" {
		fmt.Fprintf(text, "  challenge: %s", a.HTTPChallenge)
	}
	fmt.Fprintf(text, "\n  RENDER  %s", a.RenderStatus)
	if a.RenderDetail != "" {
		fmt.Fprintf(text, "  %s", untrusted.Inline(a.RenderDetail))
	}
	fmt.Fprintf(text, "\n  JSON responses observed: %d", a.JSONResponses)
	if a.ResponsesTruncated {
		text.WriteString(" (some were skipped)")
	}
	text.WriteByte('\n')
}
