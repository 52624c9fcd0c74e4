package secret

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/plainjson"
)

// The bodies of requests hold credentials that porthole was never told of: tokens that a server issues, and passwords that
// a page had stored. They are known by the names of their fields, and a few by their shape.

// RememberHeader masks, from now on, the value of a header that is sent to host, and the credentials inside it.
func (s *Store) RememberHeader(value, host string) {
	parts := []string{value}
	if scheme, token, found := strings.Cut(value, " "); found && !strings.ContainsAny(scheme, "=;,") && !strings.Contains(token, " ") {
		parts = append(parts, token)
		if login, err := base64.StdEncoding.DecodeString(token); err == nil && strings.EqualFold(scheme, "Basic") {
			_, password, _ := strings.Cut(string(login), ":")
			parts = append(parts, password)
		}
	}
	for pair := range strings.SplitSeq(value, ";") {
		_, held, _ := strings.Cut(pair, "=")
		parts = append(parts, held)
	}
	for _, part := range parts {
		// A switch or a part of the host's name is no secret, and to mask it would spoil every address or answer.
		if part != "true" && part != "false" && !strings.Contains(host, part) {
			s.Remember(part)
		}
	}
}

// MaskBodies hides the credentials in the bodies of a request and of its response, which may have been cut short.
// A response that refuses the request keeps the sentences that it has about them, such as "password": "is too short".
func MaskBodies(request, response string, refused bool) (maskedRequest, maskedResponse string) {
	var m bodyMasker
	maskedRequest = m.body(request)
	echoes := New()
	for _, value := range m.hidden {
		echoes.Remember(value)
	}
	m.keepsSentences = refused
	return maskedRequest, m.body(echoes.Mask(response))
}

type bodyMasker struct {
	keepsSentences bool
	// hidden are the values that have been masked.
	hidden []string
}

// maxEchoes bounds the values that are looked for in a response, since each costs a pattern.
const maxEchoes = 20

func (m *bodyMasker) hide(value string) string {
	isSentence := strings.Contains(strings.TrimSpace(value), " ") && !strings.Contains(value, Hidden)
	isPlain := slices.Contains([]string{"", "true", "false", "null"}, value) || m.keepsSentences && slices.Contains(strings.Fields(refusalWords), strings.ToLower(value))
	if isPlain || IsName(value) || m.keepsSentences && isSentence {
		return maskShapes(value)
	}
	if len(m.hidden) < maxEchoes && len(value) <= maxSpelled {
		m.hidden = append(m.hidden, value)
	}
	return Hidden
}

func (m *bodyMasker) body(text string) string {
	if jsonStart().MatchString(text) {
		return m.json(text)
	}
	return m.flat(text)
}

var (
	// Some servers put a few marks before their JSON, so that no other site can run it as a script, and some a number.
	jsonStart = lazy.Regexp(`^[\s\x{feff})\]}',\d:]*(?:\{\s*"|\[[\s\d,]*[\[{"])`)
	jsonToken = lazy.Regexp(`"(?:[^"\\]|\\.)*(?:"(?:\s*:)?|\\?$)|[\[\]{}]|[^\s"\[\]{},:]+`)

	// Each of these has a field's name as its first group, and its value as the last that matched.
	fieldPatterns = []func() *regexp.Regexp{
		lazy.Regexp(`(?is)content-disposition:[^\r\n]*?\bname="([^"]*)"[^\r\n]*(?:\r?\n[^\r\n]+)*\r?\n\r?\n(.*?)(?:\r?\n--|$)`),
		lazy.Regexp(`(?i)<(?:input|meta)\b[^>]*?\s(?:name|id)=["']?([^"'\s>]+)[^>]*?\s(?:value|content)=(?:"([^"]*)|'([^']*)|([^\s>]+))`),
		lazy.Regexp(`<([\w:.-]+)(?:\s[^<>]*)?>([^<]+)`),
		lazy.Regexp(`(?i)(authorization)["']?\s*:\s*(\w+ \S+)`),
		lazy.Regexp(`([\w.%\[\]$-]+)["']?\s*[:=]\s*(?:"((?:[^"\\]|\\.)*)|'([^']*))`),
		lazy.Regexp(`(?m)^[ \t]*([\w-]+): ([^"'\r\n][^\r\n]*)`),
	}
	formField = lazy.Regexp(`([\w.%\[\]$-]+)=([^&\s"'<>;?]+)`)

	tokenShapes = lazy.Regexp(`\beyJ[\w-]{8,}\.[\w-]+(?:\.[\w-]*)*|\bBearer [\w.~+/=-]{16,}|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*`)
	addressUser = lazy.Regexp(`(://[^\s/:@"]*:)[^\s/@"]+@`)
)

// json keeps the text's layout. It reads tokens only, so that it can read a part of a document, or several in a row.
func (m *bodyMasker) json(text string) string {
	type level struct {
		// key is the latest in an object. secret is true under a credential, and named after a "name" that is a credential's.
		key           string
		secret, named bool
	}
	levels := []level{{}}
	return jsonToken().ReplaceAllStringFunc(text, func(token string) string {
		at := &levels[len(levels)-1]
		secret := at.secret || isCredential(at.key) || at.named && at.key == "value"
		switch {
		case token == "{" || token == "[":
			levels = append(levels, level{secret: secret})
			return token
		case token == "}" || token == "]":
			levels = levels[:max(1, len(levels)-1)]
			return token
		case token[0] == '"' && strings.HasSuffix(strings.TrimRight(strings.TrimSuffix(token, ":"), " \t\r\n"), `"`) && strings.HasSuffix(token, ":"):
			at.key = strings.Trim(token, "\": \t\r\n")
			return token
		}
		value := token
		if token[0] == '"' && json.Unmarshal([]byte(token), &value) != nil {
			value = token[1:]
		}
		at.named = at.named || (at.key == "name" || at.key == "key") && isCredential(value)
		var masked string
		if secret {
			masked = m.hide(value)
		} else if masked = value; token[0] == '"' {
			masked = m.body(value)
		}
		if masked == value {
			return token
		}
		return plainjson.Quote(masked)
	})
}

// flat masks forms, markup, addresses and whatever else sets a value beside its name.
func (m *bodyMasker) flat(text string) string {
	if strings.ContainsAny(text, ":=<") {
		for _, field := range fieldPatterns {
			text = replaceValues(field(), text, func(name, value string) string {
				if isCredential(name) {
					return m.hide(value)
				}
				return value
			})
		}
		text = replaceValues(formField(), text, m.formValue)
	}
	return maskShapes(text)
}

// formValue looks inside a value too, which may be escaped JSON or an address.
func (m *bodyMasker) formValue(name, value string) string {
	plain, _ := url.QueryUnescape(value) // One that is not escaped properly is taken as it stands.
	plain = cmp.Or(plain, value)
	masked := plain
	if unescaped, _ := url.QueryUnescape(name); isCredential(cmp.Or(unescaped, name)) {
		masked = m.hide(plain)
	} else if len(plain) < len(value) {
		masked = m.body(plain)
	}
	if masked == plain {
		return value
	}
	return masked
}

func replaceValues(field *regexp.Regexp, text string, replace func(name, value string) string) string {
	var replaced strings.Builder
	done := 0
	for _, at := range field.FindAllStringSubmatchIndex(text, -1) {
		last := len(at) - 2
		for at[last] < 0 {
			last -= 2
		}
		replaced.WriteString(text[done:at[last]] + replace(text[at[2]:at[3]], text[at[last]:at[last+1]]))
		done = at[last+1]
	}
	return replaced.String() + text[done:]
}

func maskShapes(text string) string {
	return addressUser().ReplaceAllString(tokenShapes().ReplaceAllLiteralString(text, Hidden), "${1}"+Hidden+"@")
}

// isCredential judges a field by the end of its name: access_token holds one, and token_type does not.
func isCredential(name string) bool {
	var spaced strings.Builder
	last := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		if last = r; unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	words := strings.Fields(spaced.String())
	for len(words) > 1 && slices.Contains(credentialQualifiers(), words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	joined := strings.Join(words, "")
	return len(words) > 0 && slices.Contains(credentialWords(), words[len(words)-1]) ||
		slices.ContainsFunc(credentialEndings(), func(ending string) bool { return strings.HasSuffix(joined, ending) })
}
