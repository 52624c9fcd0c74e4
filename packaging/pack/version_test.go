package main

import "testing"

func TestVersionsAreSpelledAsEachRegistryWantsThem(t *testing.T) {
	for version, want := range map[string][2]string{
		"1.2.3":          {"1.2.3", "1.2.3"},
		"0.1.0+g1a2b3c4": {"0.1.0+g1a2b3c4", "0.1.0"},
		"1.2.3-rc.1":     {"1.2.3rc1", "1.2.3-rc.1"},
		"1.2.3-beta":     {"1.2.3b0", "1.2.3-beta"},
		"1.2.3-dev4":     {"1.2.3.dev4", "1.2.3-dev4"},
		"1.2.3-nightly":  {},
		"v1.2":           {},
	} {
		python, npm, err := versions(version)
		if got := [2]string{python, npm}; got != want || (err != nil) != (want[0] == "") {
			t.Errorf("%s: got %q, %v; want %q", version, got, err, want)
		}
	}
}
