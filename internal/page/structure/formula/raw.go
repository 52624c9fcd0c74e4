package formula

import (
	"strings"
	"unicode"

	"example.com/porthole/internal/lazy"
)

// maxRaw, in bytes, is how far the end of a formula is looked for.
const maxRaw = 4000

var (
	environment = lazy.Regexp(`^\\begin\{([a-zA-Z]+\*?)\}`)
	// plainWord matches a word of a sentence, as against a variable or a function.
	plainWord = lazy.Regexp(`(^| )\pL{3,}[,.]?( |$)`)
)

// Cut finds the first formula that text leaves as TeX for a script to draw. Without one, before is all of text.
func Cut(text string) (before string, f Formula, after string) {
	for at := 0; ; at++ {
		next := strings.IndexAny(text[at:], `\$`)
		if next < 0 {
			return text, Formula{}, ""
		}
		at += next
		if f, length := startingRaw(text[at:min(len(text), at+maxRaw)]); f.TeX != "" {
			return text[:at], f, text[at+length:]
		}
	}
}

// startingRaw returns the formula that text starts with, and its length there.
func startingRaw(text string) (Formula, int) {
	if name := environment().FindStringSubmatch(text); name != nil {
		end := `\end{` + name[1] + `}`
		if at := strings.Index(text, end); at >= 0 {
			return fromSource(text[:at+len(end)], true), at + len(end)
		}
	}
	for _, d := range delimiters {
		rest, opens := strings.CutPrefix(text, d.open)
		if !opens {
			continue
		}
		tex, after, closes := strings.Cut(rest, d.close)
		if !closes || !isMaths(tex) || d.open == "$" && mayBeAmounts(tex, after) {
			break
		}
		return fromSource(tex, d.display), len(text) - len(after)
	}
	return Formula{}, 0
}

func isMaths(text string) bool {
	return strings.ContainsAny(text, `\^_=`) || !plainWord().MatchString(text) && strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "$") ||
		strings.Trim(text, " 0123456789.+-/") == "" && strings.ContainsAny(text, "0123456789") && len(text) < 8
}

// mayBeAmounts reports whether two single dollar signs could be those of prices or of a shell's variables.
func mayBeAmounts(between, after string) bool {
	tight := between == strings.TrimSpace(between) && (after == "" || !unicode.IsLetter(rune(after[0])) && !unicode.IsDigit(rune(after[0])))
	return !tight || !strings.ContainsAny(between, `\^_`)
}
