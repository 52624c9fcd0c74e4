package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxUnit is the most tokens of a paragraph that are shown or folded together.
	maxUnit = 160
	// keptParagraph, in bytes, separates a long paragraph from a dump, whose tail folds before other text.
	keptParagraph = 2400
	// cutSlack covers what a piece gains when it is guarded and joined.
	cutSlack = 6
)

// cutUnits returns units with the long ones in pieces, each of which fits room by itself.
func cutUnits(doc *dom.Document, units []unit, room int) []unit {
	limit := min(maxUnit, max(room/3, min(room, 24)))
	cut := make([]unit, 0, len(units)+len(units)/8)
	for _, u := range units {
		if u.cost > 0 && (u.cost <= limit || u.cost <= room/2 && u.line != nil && u.line.kind == rowLine) {
			cut = append(cut, u)
		} else {
			cut = u.appendPieces(doc, cut, limit-cutSlack, room-cutSlack)
		}
	}
	return cut
}

// appendPieces cuts at sentences or words, and inside a control only if it is larger than room.
func (u *unit) appendPieces(doc *dom.Document, pieces []unit, limit, room int) []unit {
	// shift turns a place in the line's text into one in the unit's, which may have a prefix.
	shift := 0
	if u.line != nil {
		shift = len(u.text) - len(u.line.Text)
	}
	actions, glue := u.actions, u.glue
	for from := 0; from < len(u.text); {
		dom.MayStop(doc)
		end, count := from+len(tokens.FirstPart(u.text[from:], limit)), 0
		for ; count < len(actions) && int(actions[count].From)+shift < end; count++ {
			start, stop := int(actions[count].From)+shift, int(actions[count].To)+shift
			if stop > end && start > from {
				end = start
				break
			} else if stop > end && tokens.Fits(u.text[from:stop], room) {
				end = stop
			}
		}
		piece := unit{text: strings.TrimRight(u.text[from:end], " "), line: u.line, zone: u.zone, actions: actions[:count], glue: glue, class: u.class}
		if from > keptParagraph && u.class == textClass {
			piece.class = repeatClass
		}
		if from > 0 {
			piece.text = untrusted.GuardLine(piece.text)
		}
		if piece.text != "" {
			piece.count()
			pieces = append(pieces, piece)
		}
		actions, from, glue = actions[count:], end, ""
		for from < len(u.text) && u.text[from] == ' ' {
			from++
		}
		if u.text[from-1] == ' ' {
			glue = " "
		}
	}
	return pieces
}
