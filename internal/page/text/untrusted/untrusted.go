// Package untrusted makes a page's text safe to show to a model.
//
// Text that has passed through it cannot close the boundary that it is shown in, forge a header
// or fold line, pose as a ref or as a turn of a conversation, or carry characters that a person
// would not see. Accents are composed, which saves tokens. Everything else stays as written.
// Cleaning twice changes nothing more.
package untrusted

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Clean returns text as one safe line, which may stand at the start of a line of output.
func Clean(text string) string { return GuardLine(Inline(text)) }

// Inline is Clean for text that will follow something else on its line.
func Inline(text string) string { return defuse(norm.NFC.String(visible(text, true))) }

// Block is Clean for text whose lines and indentation matter, such as code or Markdown.
func Block(text string) string {
	lines := strings.Split(defuse(norm.NFC.String(visible(text, false))), "\n")
	for i, line := range lines {
		lines[i] = GuardLine(line)
	}
	return strings.Join(lines, "\n")
}

// Visible only drops the characters that a person cannot see, for text that goes to a file and not to a model.
func Visible(text string) string { return visible(text, false) }

// WithoutControls only drops the characters that a terminal would obey, for data that must otherwise stay as it is.
// A carriage return that ends no line would write over one, and becomes a line feed.
func WithoutControls(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' {
			return -1
		}
		return r
	}, text)
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
}

// Wrap puts body inside a boundary whose tag is a digest of body. It has no final line break.
// Body may hold refs and folds, so only the boundary is defended here: clean the page's text first.
func Wrap(body string) string {
	body = strings.TrimSuffix(defuseBoundary(body), "\n")
	tag := digest(body)
	if body != "" {
		body += "\n"
	}
	return "<page " + tag + ">\n" + body + "</page " + tag + ">"
}

// digest returns the tag that Wrap gives to body. Two letters and six digits take three tokens, and mixed ones five or six.
// It pairs the two ends; what keeps a page from writing either is defuseBoundary.
func digest(body string) string {
	const letters = "abcdef"
	sum := sha256.Sum256([]byte(body))
	return fmt.Sprintf("%c%c%06d", letters[int(sum[0])%len(letters)], letters[int(sum[1])%len(letters)], binary.BigEndian.Uint32(sum[2:])%1e6)
}

// WrapTokens is the most tokens that Wrap adds, a line break after it included.
const WrapTokens = 24
