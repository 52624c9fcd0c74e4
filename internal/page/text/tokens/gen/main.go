// Command gen writes the o200k_base vocabulary in the layout that package tokens reads.
package main

import (
	"encoding/binary"
	"hash/fnv"
	"log"
	"os" //nolint:depguard // A generator, not part of the page packages.

	"github.com/tiktoken-go/tokenizer/codec"
)

const (
	vocabularySize = 199_998
	bucketBits     = 17
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FILE")
	}
	library := codec.NewO200kBase()
	buckets := make([][]byte, 1<<bucketBits)
	for rank := range uint(vocabularySize) {
		token, err := library.Decode([]uint{rank})
		if err != nil {
			log.Fatal(err)
		}
		hash := fnv.New32a()
		hash.Write([]byte(token))
		bucket := &buckets[hash.Sum32()*2654435761>>(32-bucketBits)]
		*bucket = append(append(*bucket, byte(len(token)), byte(rank), byte(rank>>8), byte(rank>>16)), token...)
	}
	var offsets, entries []byte
	for _, bucket := range append(buckets, nil) {
		offsets = binary.LittleEndian.AppendUint32(offsets, uint32(4*(len(buckets)+1)+len(entries)))
		entries = append(entries, bucket...)
	}
	if err := os.WriteFile(os.Args[1], append(offsets, entries...), 0o644); err != nil {
		log.Fatal(err)
	}
}
