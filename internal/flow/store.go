package flow

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/textfile"
)

const extension = ".yaml"

// Folder holds flows by name.
type Folder string

// Summary is a line of the list of flows.
type Summary struct {
	Name   string   `json:"name"`
	Steps  int      `json:"steps"`
	Params []string `json:"params"`
	// Error is why its file cannot be read.
	Error string `json:"error,omitempty"`
}

// IsPath tells a file from a flow's name.
func IsPath(name string) bool {
	return strings.ContainsAny(name, `/\`) || slices.Contains([]string{extension, ".yml"}, strings.ToLower(filepath.Ext(name)))
}

// NameOf returns what a flow is called, however its file was named.
func NameOf(name string) string {
	if IsPath(name) {
		return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	}
	return cmp.Or(name, "flow")
}

// Path returns the file of the flow that has a name, whether or not there is one.
func (d Folder) Path(name string) (string, error) {
	return filepath.Join(string(d), name+extension), home.CheckName(name, "a flow's name")
}

func (d Folder) names() (names []string) {
	entries, _ := os.ReadDir(string(d)) // Before the first save there is no folder.
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), extension); ok && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names
}

// List describes each flow.
func (d Folder) List() []Summary {
	list := []Summary{}
	for _, name := range d.names() {
		summary := Summary{Name: name, Params: []string{}}
		text, err := d.Read(name, filepath.Join(string(d), name+extension))
		var f *Flow
		if err == nil {
			f, err = Parse(text, name)
		}
		if err != nil {
			summary.Error = fault.From(err).Message
		} else {
			summary.Steps, summary.Params = len(f.Steps), f.Names()
		}
		list = append(list, summary)
	}
	return list
}

// Read returns the text of the flow that is called name and kept at path.
func (d Folder) Read(name, path string) (string, error) {
	text, err := textfile.Read(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", d.missing(name)
	case err != nil:
		return "", fault.New(fault.BadRequest, "the flow %s cannot be read: %w", name, err).WithHint("Give a flow's name, or its YAML file.")
	}
	return text, nil
}

// Remove deletes a flow by its name.
func (d Folder) Remove(name string) error {
	if IsPath(name) {
		return fault.New(fault.BadRequest, "rm takes a flow's name, not a file").WithHint("The action list gives the names.")
	}
	path, err := d.Path(name)
	if err != nil {
		return err
	}
	if err = os.Remove(path); errors.Is(err, fs.ErrNotExist) {
		return d.missing(name)
	} else if err != nil {
		return home.WriteError(path, err)
	}
	return nil
}

func (d Folder) missing(name string) error {
	const maxListed = 20
	failure := fault.New(fault.NotFound, "there is no flow %s", name)
	if names := d.names(); len(names) > 0 {
		return failure.WithHint("There are: %s.", strings.Join(names[:min(len(names), maxListed)], ", "))
	}
	return failure.WithHint("None is saved: do the job once, then save it.")
}

// Write stores a flow's text in place of any that is there, unless a newer release wrote that.
func Write(path, text string) error {
	if old, err := textfile.Read(path); err == nil {
		if _, err := Parse(old, path); fault.Is(err, fault.StorageFailed) {
			return err
		}
	}
	return home.WriteFile(path, []byte(text))
}
