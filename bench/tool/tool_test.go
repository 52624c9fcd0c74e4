package tool

import "testing"

func TestRefsAreReadFromEachToolsNotation(t *testing.T) {
	porthole, playwright, agentBrowser := (*Porthole)(nil).Ref, (*Playwright)(nil).Ref, (*AgentBrowser)(nil).Ref
	for _, c := range []struct {
		ref                       func(shown, name, within string) string
		shown, name, within, want string
	}{
		{porthole, "[@1 Email us] [@2 textbox Email required]", "Email", "", "@2"},
		{porthole, "| Al | [@1 button Remove] |\n| Bo | [@2 button Remove] |", "Remove", "Bo", "@2"},
		{porthole, "| Al | [@1 button Remove] |", "Remove", "Bo", ""},
		{playwright, "- heading \"Pay\" [ref=e1]\n- button \"Pay\" [active] [ref=f1e2]", "Pay", "", "f1e2"},
		{playwright, "- option \"Red\" [selected]\n- button \"Buy\" [ref=e3]", "Red", "", ""},
		{agentBrowser, `"lines": ["- option \"Bergen\" [selected, ref=e9]"]`, "Bergen", "", "@e9"},
		{agentBrowser, `- option "Bergen" [ref=e9]`, "Berg", "", ""},
	} {
		if got := c.ref(c.shown, c.name, c.within); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.name, c.shown, got, c.want)
		}
	}
}
