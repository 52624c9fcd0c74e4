// Package home decides where porthole stores things, and writes them safely.
package home

import (
	"os"
	"path/filepath"
	"runtime"

	"example.com/porthole/internal/fault"
)

// Variable names the folder that, when set, holds everything porthole stores.
const Variable = "PORTHOLE_HOME"

// Area is a kind of storage. Each platform has a usual folder for each.
type Area int

const (
	// Data is what a user would miss: profiles, journals, downloads.
	Data Area = iota
	// Cache is what can be fetched again, such as a downloaded browser.
	Cache
)

// Path returns the absolute path of elem within area. It creates nothing.
func Path(area Area, elem ...string) (string, error) {
	root, err := rootOf(area)
	if err == nil {
		root, err = filepath.Abs(root)
	}
	if err != nil {
		return "", fault.New(fault.StorageFailed, "there is no folder to store data in (%w)", err).
			WithHint("Set %s to a folder that you can write to.", Variable)
	}
	return filepath.Join(root, filepath.Join(elem...)), nil
}

// MakeDir returns Path(area, elem...) after creating it as an owner-only folder.
func MakeDir(area Area, elem ...string) (string, error) {
	dir, err := Path(area, elem...)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", WriteError(dir, err)
	}
	return dir, nil
}

func rootOf(area Area) (string, error) {
	if dir := os.Getenv(Variable); dir != "" {
		return dir, nil
	}
	platformDir := userDataDir
	if area == Cache {
		platformDir = os.UserCacheDir
	}
	dir, err := platformDir()
	return filepath.Join(dir, "porthole"), err
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "darwin":
		return os.UserConfigDir()
	case "windows":
		// The local folder, not the roaming one: profiles are large and tied to this machine.
		return os.UserCacheDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share"), err
}

// Exists reports whether path leads to a file or a folder.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
