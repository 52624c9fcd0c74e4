package tokens

import _ "embed" // for the vocabulary

//go:generate go run ./gen o200k_base.bin

// vocabulary is a hash table that is used where it lies. It begins with buckets+1 offsets of four
// bytes. Each bucket is a run of entries: a length, a rank of three bytes, and the token.
//
//go:embed o200k_base.bin
var vocabulary string

const (
	bucketBits = 17
	noRank     = 1 << 24
)

// rank returns a token's place in the merge order, or noRank for text that is no token.
func rank(token string) uint32 {
	if len(token) > longestToken {
		return noRank
	}
	hash := uint32(2166136261)
	for i := range len(token) {
		hash = (hash ^ uint32(token[i])) * 16777619
	}
	slot := hash * 2654435761 >> (32 - bucketBits) * 4
	for entries := vocabulary[offsetAt(slot):offsetAt(slot+4)]; entries != ""; {
		end := 4 + int(entries[0])
		if entries[4:end] == token {
			return uint32(entries[1]) | uint32(entries[2])<<8 | uint32(entries[3])<<16
		}
		entries = entries[end:]
	}
	return noRank
}

func offsetAt(slot uint32) uint32 {
	b := vocabulary[slot : slot+4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}
