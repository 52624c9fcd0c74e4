package setup

import (
	"errors"
	"slices"
	"strings"
)

// variablesKey lists, in Codex's entry for a server, the variables that it passes on. It clears nearly all others.
const variablesKey = "env_vars"

var (
	// neededEverywhere are read by porthole. Only their names are stored, so they need not be set yet.
	neededEverywhere = []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "PORTHOLE_HOME", "PORTHOLE_BROWSER_MIRROR", "SSH_CONNECTION"}
	neededOnUnix     = []string{"http_proxy", "https_proxy", "all_proxy", "no_proxy"}
	// neededOn are read by porthole or its browser on one system.
	neededOn = map[string][]string{
		"linux": {
			"SSL_CERT_FILE", "SSL_CERT_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR",
			"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY",
		},
		"windows": {"SystemRoot", "SystemDrive", "LOCALAPPDATA", "APPDATA", "ProgramFiles", "ProgramFiles(x86)"},
	}
)

// variables returns the names of those that the server needs, with each of porthole's own that is set now.
func (m machine) variables() []string {
	names := slices.Concat(neededEverywhere, neededOn[m.system])
	if m.system != "windows" {
		names = append(names, neededOnUnix...)
	}
	for _, pair := range slices.Sorted(slices.Values(m.environ)) {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "PORTHOLE_") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// passVariables adds the names that the entry's list lacks to its start, and leaves the rest of it as it is written.
func (f tomlFormat) passVariables(text string, names []string) (string, error) {
	old, err := f.read(text)
	if err != nil {
		return "", err
	}
	missing := slices.DeleteFunc(slices.Clone(names), old.passes)
	if len(missing) == 0 {
		return text, nil
	}
	list := quoteList(missing)
	if len(old.Variables) > 0 {
		s := tomlSearch{text: text, path: []string{tomlServers, serverName, variablesKey}}
		if err := s.run(); err != nil || s.valueEnd == 0 {
			return "", errors.Join(errors.New("its "+variablesKey+" is not a plain list"), err)
		}
		list = strings.TrimSuffix(list, "]") + ", " + text[s.valueStart+len("["):s.valueEnd]
	}
	return f.set(text, variablesKey, list)
}

// passes reports whether the entry lists a variable, by its name or as a table with that name.
func (e entry) passes(name string) bool {
	return slices.ContainsFunc(e.Variables, func(listed any) bool {
		table, _ := listed.(map[string]any)
		return listed == name || table["name"] == name
	})
}
