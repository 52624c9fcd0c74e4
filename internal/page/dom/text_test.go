package dom_test

import (
	"strings"
	"testing"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func body(t *testing.T, markup string) *dom.Node {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return doc.Body()
}

func TestTextIsWhatAPersonSees(t *testing.T) {
	n := body(t, "<p> Wo<b>rd</b>\n and<br>more<span hidden>secret</span></p><p>next<button>Go</button><select><option>A</select>on</p>")
	if got, want := n.VisibleText(), "Word and more next Go A on"; got != want {
		t.Errorf("VisibleText = %q, want %q", got, want)
	}
	isButton := func(n *dom.Node) bool { return n.Atom == atom.Button }
	if got, want := n.ShortText(100, isButton), "Word and more next on"; got != want {
		t.Errorf("ShortText = %q, want %q", got, want)
	}
}

func TestShortTextStopsAtItsLimits(t *testing.T) {
	if got := body(t, "<p>día día día</p>").ShortText(7, nil); got != "día dí" {
		t.Errorf("7 bytes = %q", got)
	}
	if got := body(t, strings.Repeat("<i></i>", 5000)+"late").ShortText(10, nil); got != "" {
		t.Errorf("read on to %q through 5,000 empty elements", got)
	}
}
