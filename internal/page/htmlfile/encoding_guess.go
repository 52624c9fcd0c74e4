package htmlfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

// How believable a character is in the text of a page. A text's score is the mean over its
// characters outside ASCII. Statistical detectors need more text than a short page has.
const (
	common     = 1.0
	ordinary   = 0.6
	rare       = 0.0
	impossible = -3.0

	// declaredLead is how far another encoding must outscore the declared one to overrule it.
	declaredLead = 0.3
	// minBelievable separates text in one of the scripts that are scored here from any other.
	minBelievable = 0.55
	// sampleSize is how many bytes of the passages outside ASCII are scored.
	sampleSize = 2048
	// maxAccentRun separates accented letters in a row ("ção") from another script's bytes.
	maxAccentRun = 3
)

const western = "windows-1252"

// guessEncoding names the legacy encoding in which data reads best.
func guessEncoding(data []byte, declared []string) string {
	sample := sampleOf(data)
	for _, name := range declared {
		// Nothing here can judge another alphabet, so its declaration stands.
		if name != western && scriptOf(name) == nil && !bytes.ContainsRune(decodeNamed(name, sample), utf8.RuneError) {
			return name
		}
	}
	names := append(slices.Clone(declared), western)
	for _, script := range doubleByteScripts {
		names = append(names, script.encoding)
	}
	best, bestScore := western, impossible
	for i, name := range names {
		score := believability(name, sample)
		if i < len(declared) {
			score += declaredLead
		}
		if score > bestScore {
			best, bestScore = name, score
		}
	}
	if bestScore < minBelievable && !slices.Contains(declared, best) {
		if found, err := chardet.NewTextDetector().DetectBest(sample); err == nil && !strings.HasPrefix(found.Charset, "UTF") {
			if _, err := htmlindex.Get(found.Charset); err == nil {
				return found.Charset
			}
		}
	}
	return best
}

// isSurely reports whether a few bytes that happen to be valid UTF-8 are common characters of
// the declared encoding, and in UTF-8 would be neither Latin letters nor signs.
func isSurely(declared string, data []byte) bool {
	sample := sampleOf(data)
	odd := bytes.ContainsFunc(sample, func(r rune) bool { return r >= 0x100 && r < 0x800 })
	return odd && scriptOf(declared) != nil && believability(declared, sample) >= ordinary
}

// sampleOf gathers the words that have bytes outside ASCII. It cuts only at bytes that no
// encoding uses as the second half of a character.
func sampleOf(data []byte) []byte {
	var sample []byte
	start, wanted := 0, false
	for i := 0; i <= len(data) && len(sample) < sampleSize; i++ {
		if i < len(data) && data[i] > ' ' && data[i] != '<' && data[i] != '>' {
			wanted = wanted || data[i] >= utf8.RuneSelf
			continue
		}
		if wanted {
			sample = append(append(sample, data[start:min(i, start+sampleSize)]...), ' ')
		}
		start, wanted = i+1, false
	}
	return sample
}

func believability(name string, sample []byte) float64 {
	text := []rune(" " + string(decodeNamed(name, sample)) + " ")
	script := scriptOf(name)
	sum, scored := 0.0, 0
	for i, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		scored++
		switch {
		case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Co, r):
			sum += impossible
		case script != nil:
			sum += script.score(r)
		default:
			sum += westernScore(text, i)
		}
	}
	return sum / float64(max(scored, 1))
}

// westernScore judges text[i], which is neither the first character nor the last.
func westernScore(text []rune, i int) float64 {
	r := text[i]
	if r == '\u00a0' || r == text[i-1] || r == text[i+1] {
		return ordinary
	}
	start, end := i, i
	for text[start-1] >= utf8.RuneSelf && i-start <= maxAccentRun {
		start--
	}
	for text[end+1] >= utf8.RuneSelf && end-i <= maxAccentRun {
		end++
	}
	inWord := unicode.IsLetter(text[start-1]) || unicode.IsLetter(text[end+1])
	switch {
	case end-start >= maxAccentRun:
		return rare
	case strings.ContainsRune(westernSigns, r), strings.ContainsRune(westernLetters, unicode.ToLower(r)):
		if inWord || start == end {
			return common
		}
		return ordinary - 0.1
	case start == end:
		return ordinary
	}
	return rare
}

func scriptOf(name string) *doubleByteScript {
	if name == "gb18030" {
		name = "gbk"
	}
	for i := range doubleByteScripts {
		if doubleByteScripts[i].encoding == name {
			return &doubleByteScripts[i]
		}
	}
	return nil
}

func (s *doubleByteScript) score(r rune) float64 {
	if strings.ContainsRune(s.frequent, r) || strings.ContainsRune(wideSigns, r) || s.kana && r >= 'ぁ' && r <= 'ヶ' {
		return common
	}
	named, err := htmlindex.Get(s.encoding)
	if err != nil {
		return rare
	}
	pair, err := named.NewEncoder().String(string(r))
	if err != nil || len(pair) != 2 || pair[0] < s.firstLead || pair[0] > s.lastLead || pair[1] < s.firstTrail {
		return rare
	}
	return ordinary
}
