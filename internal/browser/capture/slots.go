package capture

import (
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/secret"
)

const (
	// slotReach is how many levels above a field its slots are looked for, and maxSlotNodes how many nodes they may be among.
	slotReach    = 4
	maxSlotNodes = 300
	// minSpelled is the shortest secret that is masked by its text.
	minSpelled = 4
)

// hideSlots masks the secrets that a page draws one letter to an element, where no text holds enough to be known:
// that of each field in dropped, however little has been typed, and any that mask knows.
func hideSlots(doc *dom.Document, dropped map[*dom.Node]string, mask func(string) string) {
	for field, value := range dropped {
		for holder, up := field.Parent, 0; holder != nil && holder.Size() <= maxSlotNodes && up < slotReach; holder, up = holder.Parent, up+1 {
			forEachSpelled(doc.Nodes[holder.Index:holder.End], 1, func(letters []*dom.Node, text string) {
				if strings.EqualFold(secret.Bare(text), secret.Bare(value)) {
					blot(letters)
				}
			})
		}
	}
	forEachSpelled(doc.Nodes, minSpelled, func(letters []*dom.Node, text string) {
		if mask(text) != text {
			blot(letters)
		}
	})
}

// forEachSpelled visits each run of at least so many texts that are one letter or digit each. Marks between them do not end it.
func forEachSpelled(nodes []*dom.Node, least int, visit func(letters []*dom.Node, text string)) {
	var run []*dom.Node
	end := func() {
		if len(run) >= least {
			var text strings.Builder
			for _, n := range run {
				text.WriteString(strings.TrimSpace(n.Text))
			}
			visit(run, text.String())
		}
		run = run[:0]
	}
	for _, n := range nodes {
		if n.Text == "" || !n.Hidden.Rendered() {
			continue
		}
		if text := strings.TrimSpace(n.Text); utf8.RuneCountInString(text) > 1 {
			end()
		} else if secret.Bare(text) != "" {
			run = append(run, n)
		}
	}
	end()
}

func blot(letters []*dom.Node) {
	for _, n := range letters {
		n.Text = "•"
	}
}
