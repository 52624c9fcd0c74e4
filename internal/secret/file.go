package secret

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/textfile"
)

const example = `{"PASSWORD": {"value": "...", "origins": ["https://example.com"]}}`

type entry struct {
	Value string `json:"value"`
	// Env names the environment variable that holds the value.
	Env     string   `json:"env"`
	Origins []string `json:"origins"`
	// TOTP is an authenticator's seed, and TOTPEnv names the variable that holds one.
	TOTP    string `json:"totp"`
	TOTPEnv string `json:"totp_env"`
}

// Load reads a secrets file. Its errors never quote a value.
func Load(path string) (*Store, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "the secrets file cannot be read: %w", err).WithHint("Give the path of a JSON file such as %s", example)
	}
	store, err := parse([]byte(text))
	if err != nil {
		return nil, fault.New(fault.BadRequest, "in the secrets file %s, %w", path, err).WithHint("Write it as %s", example)
	}
	return store, nil
}

func parse(data []byte) (*Store, error) {
	var entries map[string]json.RawMessage
	if err := json.Unmarshal(data, &entries); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d is not valid JSON", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
		}
		return nil, errors.New("the top level is not an object")
	}
	store := &Store{named: map[string]bound{}}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if written := "{{" + name + "}}"; placeholder().FindString(written) != written {
			return nil, fmt.Errorf("the name %q may hold only letters, digits and _ . -", name)
		}
		secret, err := parseEntry(entries[name])
		if err != nil {
			return nil, fmt.Errorf("%s %w", name, err)
		}
		store.named[name] = secret
		store.addMask(secret.value, "{{"+name+"}}", anywhere)
		if codes := secret.codes; codes != nil {
			store.addMask(codes.seed, "{{"+name+"}}", anywhere)
			store.addMask(codes.bareSeed(), "{{"+name+"}}", anywhere)
		}
	}
	return store, nil
}

func parseEntry(data []byte) (bound, error) {
	var e entry
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&e) != nil {
		return bound{}, errors.New(`must be an object with "value", "env", "totp" or "totp_env" (text) and "origins" (a list), and nothing else`)
	}
	isSeed := e.TOTP != "" || e.TOTPEnv != ""
	if isSeed {
		if e.Value != "" || e.Env != "" || e.TOTP != "" && e.TOTPEnv != "" {
			return bound{}, errors.New(`needs only one of "value", "env", "totp" and "totp_env"`)
		}
		e.Value, e.Env = e.TOTP, e.TOTPEnv
	}
	switch {
	case (e.Value == "") == (e.Env == ""):
		return bound{}, errors.New(`needs either "value" or "env"`)
	case len(e.Origins) == 0:
		return bound{}, errors.New("is bound to no origin")
	case e.Env != "":
		if e.Value = os.Getenv(e.Env); e.Value == "" {
			return bound{}, fmt.Errorf("comes from the environment variable %s, which is not set (an MCP client may pass on only those that its entry for porthole names)", e.Env)
		}
	}
	// Decoders put U+FFFD in place of what is not text, and this finds raw bytes of that kind too.
	if strings.ContainsRune(e.Value, utf8.RuneError) {
		return bound{}, fmt.Errorf("is not valid text, and would be typed wrongly; write it again in %s, as UTF-8", cmp.Or(e.Env, "the file"))
	}
	secret := bound{value: e.Value}
	if isSeed || isOTPAddress(e.Value) {
		var err error
		if secret.codes, err = parseAuthenticator(e.Value); err != nil {
			return bound{}, err
		}
	}
	for _, written := range e.Origins {
		o, ok := parseOrigin(written)
		if !ok {
			return bound{}, fmt.Errorf("has %q for an origin; give a scheme, a host and maybe a port, as in https://*.example.com", written)
		}
		secret.origins = append(secret.origins, o)
	}
	return secret, nil
}

// origin is a scheme, host and port. A host that starts with "*." stands for its subdomains.
type origin struct{ written, scheme, host, port string }

func parseOrigin(written string) (origin, bool) {
	o, parsed := originOf(written)
	if parsed == nil || strings.Trim(parsed.Path, "/") != "" || parsed.RawQuery != "" || parsed.User != nil {
		return origin{}, false
	}
	rest, wild := strings.CutPrefix(o.host, "*.")
	return o, !strings.Contains(rest, "*") && (!wild || strings.Contains(rest, "."))
}

func originOf(address string) (origin, *url.URL) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return origin{}, nil
	}
	port := parsed.Port()
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[parsed.Scheme]
	}
	return origin{address, parsed.Scheme, strings.ToLower(parsed.Hostname()), port}, parsed
}

func (o origin) admits(address string) bool {
	other, parsed := originOf(address)
	if parsed == nil || o.scheme != other.scheme || o.port != other.port {
		return false
	}
	if suffix, wild := strings.CutPrefix(o.host, "*"); wild {
		return strings.HasSuffix(other.host, suffix)
	}
	return o.host == other.host
}
