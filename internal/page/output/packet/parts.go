package packet

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/tokens"
)

// noteTokens is room for the note that names the next part, and for the count of parts.
const noteTokens = 30

// JSON returns the packet on one line.
func (p *Packet) JSON() string { return encode(p) }

func encode[T *Packet | Unit | Claim](value T) string {
	encoded, _ := json.Marshal(value) // Strings, numbers and slices of them always encode.
	return string(encoded)
}

// Cut returns one part of the packet, counted from 1, whose JSON is at most budget tokens. Declared
// values come first, then the main content; a claim is in the part that has its unit.
func (p *Packet) Cut(budget, part int) (*Packet, error) {
	frame := tokens.Count(p.with(nil).JSON()) + noteTokens
	costs := map[int]int{}
	for _, claim := range p.Claims {
		costs[claim.Unit] += tokens.Count(encode(claim)) + 1
	}
	units := slices.Clone(p.Units)
	slices.SortStableFunc(units, func(a, b Unit) int { return urgency(b) - urgency(a) })

	var held []Unit
	parts, used, largest := 1, frame, frame
	for _, unit := range units {
		cost := tokens.Count(encode(unit)) + 1 + costs[unit.Index]
		if largest = max(largest, frame+cost); used+cost > budget {
			parts, used = parts+1, frame
		}
		if used += cost; parts == part {
			held = append(held, unit)
		}
	}
	if largest > budget {
		return nil, fault.New(fault.BadRequest, "a budget of %d tokens cannot hold this packet's largest unit", budget).WithHint("Give a budget of %d or more.", largest)
	}
	if part < 1 || part > parts {
		return nil, fault.New(fault.BadRequest, "there is no part %d: the packet has %d", part, parts).WithHint("Give a part from 1 to %d.", parts)
	}
	cut := p.with(held)
	cut.Part, cut.Parts = part, parts
	if part < parts {
		cut.Notes = append(slices.Clone(p.Notes), fmt.Sprintf("more units: repeat the call with part=%d", part+1))
	}
	return cut, nil
}

func urgency(unit Unit) int {
	switch {
	case unit.Kind == "declared":
		return 2
	case unit.Main:
		return 1
	}
	return 0
}
