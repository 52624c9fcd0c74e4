package htmlfile

import (
	"strings"

	"example.com/porthole/internal/page/dom"
)

// conventionalHiding returns what a class means in the common CSS frameworks and themes.
func conventionalHiding(class string) dom.Hidden {
	switch class {
	case "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "screen-reader-only", "screenreader-only",
		"show-for-sr", "element-invisible", "u-visually-hidden", "u-sr-only", "govuk-visually-hidden", "usa-sr-only",
		"assistive-text", "a11y-hidden", "is-sr-only", "cdk-visually-hidden", "elementor-screen-only", "hidden-visually":
		return dom.Clipped
	case "hidden", "d-none", "is-hidden", "u-hidden", "ng-hide":
		return dom.NotDisplayed
	}
	return dom.Visible
}

// undoesHiding reports whether a class shows an element again on a wide screen.
func undoesHiding(class string) bool {
	if screen, utility, ok := strings.Cut(class, ":"); ok {
		utility = strings.Trim(utility, "!")
		return screen != "print" && !strings.Contains(screen, "hover") && !strings.Contains(screen, "focus") &&
			(strings.HasSuffix(utility, "block") || strings.HasSuffix(utility, "flex") || strings.HasSuffix(utility, "grid") ||
				strings.HasPrefix(utility, "table") || utility == "inline" || utility == "contents" || utility == "not-sr-only")
	}
	return strings.HasPrefix(class, "d-") && strings.Count(class, "-") > 1 && !strings.HasSuffix(class, "-none") &&
		!strings.HasPrefix(class, "d-print") && !strings.HasPrefix(class, "d-inline")
}

// Marks of the libraries that hide content until it is scrolled to, or until their script has run.
var (
	revealClasses    = [...]string{"wow", "animat", "fade-in", "fadein", "fade-up", "reveal", "elementor-invisible", "lazy"}
	revealAttributes = [...]string{"data-aos", "data-w-id", "data-sal", "data-animat", "data-scroll", "data-framer-appear", "v-cloak", "ng-cloak"}
)

// AwaitsReveal reports whether n bears the mark of a library that is about to show it.
func AwaitsReveal(n *dom.Node) bool {
	for _, attr := range n.Attrs {
		for _, mark := range revealAttributes {
			if strings.HasPrefix(attr.Name, mark) {
				return true
			}
		}
	}
	return n.Mentions([]string{"class"}, revealClasses[:])
}

// isStreamed reports whether n is content that React sent late, for a script to move into place.
func isStreamed(n *dom.Node) bool { return strings.HasPrefix(n.Attr("id"), "S:") }
