package named

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Settings hold a digest of each option that is fixed for a session's life. That is enough to tell a
// later caller that theirs differs, and keeps a proxy's password or a key off the disk.
type Settings map[string]string

// SettingsOf digests the options that are set in a struct with JSON tags.
func SettingsOf[Options any](options Options) Settings {
	var values map[string]json.RawMessage
	if data, err := json.Marshal(options); err != nil || json.Unmarshal(data, &values) != nil {
		panic("the options are not a JSON object")
	}
	settings := Settings{}
	for name, value := range values {
		if name != "session" && name != "timeout" && name != "user" {
			digest := sha256.Sum256(value)
			settings[name] = hex.EncodeToString(digest[:4])
		}
	}
	return settings
}

// Lacks returns, as flags, the wanted settings that s does not have.
func (s Settings) Lacks(wanted Settings) []string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if s[name] != wanted[name] {
			flags = append(flags, "--"+strings.ReplaceAll(name, "_", "-"))
		}
	}
	return flags
}
