package setup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/plainjson"
)

const (
	serverName    = "porthole"
	byteOrderMark = "\ufeff"
)

// entry is what a settings file says about porthole, as far as setup cares.
type entry struct {
	Command   string   `json:"command" toml:"command"`
	Args      []string `json:"args" toml:"args"`
	URL       string   `json:"url" toml:"url"`
	ServerURL string   `json:"serverUrl" toml:"-"`
	// Variables are each a name, or a table that holds one.
	Variables []any `json:"-" toml:"env_vars"`
}

// format is one syntax of settings files.
type format interface {
	// read returns porthole's entry, which is zero if there is none.
	read(text string) (entry, error)
	// set gives one key of the entry a value, and adds the entry if need be.
	set(text, key, value string) (string, error)
}

func (c *change) addServer(f format, program string, flags, variables []string) error {
	text, marked := strings.CutPrefix(c.before, byteOrderMark)
	if strings.Contains(text, "\x00") {
		return errors.New("it is not UTF-8 text; it may have been saved as UTF-16")
	}
	old, err := f.read(text)
	if err != nil {
		return err
	}
	if address := cmp.Or(old.URL, old.ServerURL); address != "" {
		return fmt.Errorf("its porthole entry is a server at %s; remove or rename that entry first", address)
	}
	args := append([]string{"mcp"}, flags...)
	if flags == nil && old.runsPorthole() {
		args = old.Args
	}
	if old.Command != program {
		text, err = f.set(text, "command", plainjson.Quote(program))
	}
	if err == nil && !slices.Equal(old.Args, args) {
		text, err = f.set(text, "args", quoteList(args))
	}
	if codex, ok := f.(tomlFormat); ok && err == nil {
		text, err = codex.passVariables(text, variables)
	}
	if err != nil {
		return err
	}
	if now, err := f.read(text); err != nil || now.Command != program || !slices.Equal(now.Args, args) {
		return errors.New("porthole's entry cannot be added to its layout safely")
	}
	if c.after = text; marked {
		c.after = byteOrderMark + text
	}
	if old.Command != "" && (old.Command != program || !slices.Equal(old.Args, args)) {
		c.replaced = append([]string{old.Command}, old.Args...)
	}
	return nil
}

// runsPorthole tells porthole's own arguments from those of a wrapper, such as `docker run`.
func (e entry) runsPorthole() bool {
	at := slices.Index(e.Args, "mcp")
	return at == 0 || at > 0 && strings.HasSuffix(strings.TrimSuffix(e.Command, ".exe"), serverName)
}

// quoteList writes strings as both JSON and TOML read them.
func quoteList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = plainjson.Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// lineEnd returns the one that text uses.
func lineEnd(text string) string {
	if first, _, found := strings.Cut(text, "\n"); found && strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}

// endLine returns text so that what is added to it starts a line.
func endLine(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + lineEnd(text)
}
