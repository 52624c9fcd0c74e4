package serve

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/textfile"
)

// key is a line of the keys file.
type key struct {
	digest [sha256.Size]byte
	// name stands for the key in logs and metrics.
	name                     string
	rate, maxSessions, quota int
}

// unseen evens out line endings, and drops what an editor or a paste leaves in a file without showing it.
var unseen = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u200B", "", "\x1A", "")

// readKeys returns the keys in settings' file, or the one that every caller has when there is no file.
// No error quotes the file, since any word in it may be a key, nor a path that leads nowhere, which may be one too.
func readKeys(settings Settings) ([]key, error) {
	usual := key{name: "local", rate: settings.RateLimit, maxSessions: settings.MaxSessions, quota: settings.DailyQuota}
	if settings.Keys == "" {
		return []key{usual}, nil
	}
	text, err := textfile.Read(settings.Keys)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "the keys cannot be read: %w", err).WithHint("Give --keys a file with one key on each line.")
	}
	var keys []key
	for i, line := range strings.Split(unseen.Replace(text), "\n") {
		words := strings.Fields(line)
		if comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		if len(words) == 0 {
			continue
		}
		k := usual
		k.digest, k.name = sha256.Sum256([]byte(words[0])), fmt.Sprintf("line-%d", i+1)
		if !k.set(words[1:]) {
			return nil, fault.New(fault.BadRequest, "line %d of the keys cannot be read", i+1).
				WithHint("A key has no spaces. After it may come name=TEXT, rate_limit=N, max_sessions=N and daily_quota=N.")
		}
		if slices.ContainsFunc(keys, func(other key) bool { return other.digest == k.digest || other.name == k.name }) {
			return nil, fault.New(fault.BadRequest, "line %d of the keys repeats a key or a name", i+1).WithHint("Remove one of the two.")
		}
		keys = append(keys, k)
	}
	if len(keys) == 0 {
		return nil, fault.New(fault.BadRequest, "%s holds no key", settings.Keys).WithHint("Write one long random key on each line.")
	}
	return keys, nil
}

// flowsFolder is named for the key itself, since its name and its line may change hands. Without keys it is the user's own.
func (k key) flowsFolder() (string, error) {
	if k.digest == [sha256.Size]byte{} {
		return "", nil
	}
	owner := sha256.Sum256(k.digest[:])
	return home.Path(home.Data, "flows", "keys", fmt.Sprintf("%x", owner[:12]))
}

// set applies the words after a key, and reports whether all were understood.
func (k *key) set(words []string) bool {
	limits := map[string]*int{"rate_limit": &k.rate, "max_sessions": &k.maxSessions, "daily_quota": &k.quota}
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		number, _ := strconv.Atoi(value)
		switch {
		case name == "name" && value != "":
			k.name = value
		case limits[name] != nil && number > 0:
			*limits[name] = number
		default:
			return false
		}
	}
	return true
}

// accountOf finds the account of a request's key, in a time that does not depend on which it is, if any.
func (s *server) accountOf(r *http.Request) (*account, error) {
	if s.settings.Keys == "" {
		return s.accounts[0], nil
	}
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	digest := sha256.Sum256([]byte(strings.TrimSpace(given)))
	found := -1
	for i, a := range s.accounts {
		found = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(digest[:], a.digest[:]), i, found)
	}
	if found < 0 || !strings.EqualFold(scheme, "Bearer") {
		return nil, fault.New(fault.Unauthorized, "the key is missing or unknown").WithHint("Send it as `Authorization: Bearer KEY`.")
	}
	return s.accounts[found], nil
}
