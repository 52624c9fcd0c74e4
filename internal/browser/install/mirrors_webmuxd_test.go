package install

import (
	"slices"
	"testing"
)

func TestWebmuxdsMirrorVariableCountsUnlessOursIsSet(t *testing.T) {
	t.Setenv(webmuxdMirrorVariable, "http://127.0.0.1/theirs")
	for ours, want := range map[string]string{"": "http://127.0.0.1/theirs", "http://127.0.0.1/ours": "http://127.0.0.1/ours"} {
		t.Setenv(mirrorVariable, ours)
		if got := configuredMirrors(); !slices.Equal(got, []string{want}) {
			t.Errorf("with %q the mirrors are %q", ours, got)
		}
	}
}
