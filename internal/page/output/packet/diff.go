package packet

import "example.com/porthole/internal/page/text/align"

// Since returns what changed from before to p: the units that are new or have moved, and the places
// of those that went. With before's units, that is enough to verify p's digest.
func (p *Packet) Since(before *Packet) *Packet {
	stays := make([]bool, len(before.Units))
	var fresh []Unit
	for i, old := range align.InOrder(digests(before.Units), digests(p.Units)) {
		if old < 0 {
			fresh = append(fresh, p.Units[i])
		} else {
			stays[old] = true
		}
	}
	diff := p.with(fresh)
	diff.PreviousDigest = before.Digest
	for i, stayed := range stays {
		switch {
		case stayed:
		case i > 0 && !stays[i-1]:
			diff.Removed[len(diff.Removed)-1].Count++
		default:
			diff.Removed = append(diff.Removed, Run{i, 1})
		}
	}
	return diff
}

func digests(units []Unit) []string {
	all := make([]string, len(units))
	for i, unit := range units {
		all[i] = unit.Digest
	}
	return all
}
