package cli

import (
	"reflect"

	"example.com/porthole"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/setup"
)

// These are what --json prints for the commands whose result no other package declares.
type (
	sessionList struct {
		Sessions []*daemon.Status `json:"sessions"`
	}
	killed struct {
		ID    string `json:"id"`
		State string `json:"state"`
	}
	profileList struct {
		Profiles []profile.Summary `json:"profiles"`
	}
	build struct {
		Go       string `json:"go"`
		Platform string `json:"platform"`
		Version  string `json:"version"`
	}
	// observation is a map with a picture that bears the same refs.
	observation struct {
		porthole.MapResult
		Screenshot *porthole.ScreenshotResult `json:"screenshot"`
	}
)

// Results returns the type of what --json prints, for each command that prints no operation's result.
func Results() map[string]reflect.Type {
	return map[string]reflect.Type{
		"new":            reflect.TypeFor[daemon.Status](),
		"ls":             reflect.TypeFor[sessionList](),
		"kill":           reflect.TypeFor[killed](),
		"share":          reflect.TypeFor[access.Link](),
		"share --revoke": reflect.TypeFor[daemon.Revocation](),
		"profile":        reflect.TypeFor[profile.Summary](),
		"profile ls":     reflect.TypeFor[profileList](),
		"observe":        reflect.TypeFor[observation](),
		"setup":          reflect.TypeFor[setup.Result](),
		"install":        reflect.TypeFor[install.Installed](),
		"info":           reflect.TypeFor[install.Report](),
		"version":        reflect.TypeFor[build](),
	}
}
