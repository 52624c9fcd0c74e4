package state

import (
	"sort"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
)

const (
	flightCall = "self.__next_f.push("
	// flightCallWithin is how far into a script the call may start.
	flightCallWithin = 128
)

// flightStream joins the strings that a page pushes. Its rows, "id:JSON\n", may be cut anywhere.
type flightStream struct {
	text   strings.Builder
	places []Blob
	starts []int
}

func (s *flightStream) add(place Blob, script string, budget *jsontree.Budget) {
	s.places, s.starts = append(s.places, place), append(s.starts, s.text.Len())
	for _, call := range literals(script, budget) {
		if items := call.root.Children; len(items) == 2 && items[0].Text == "1" {
			s.text.WriteString(items[1].Text)
		}
	}
}

func (s *flightStream) rows(worthReading func(string) bool, budget *jsontree.Budget) []*Blob {
	var blobs []*Blob
	stream := s.text.String()
	for rest := stream; rest != "" && !budget.Exceeded(); {
		start := len(stream) - len(rest)
		var id, row string
		if id, row, rest = nextRow(rest); !worthReading(row) {
			continue
		}
		value, err := budget.Parse(row)
		if err != nil {
			continue // Rows of other kinds name modules and hints.
		}
		blob := s.places[sort.SearchInts(s.starts, start+1)-1]
		blob.Form, blob.Root = Flight, &jsontree.Value{Kind: jsontree.Object}
		blob.Root.Append(id, value)
		blobs = append(blobs, &blob)
	}
	return blobs
}

// nextRow cuts off one row. A row of text, "id:Tlength,text", has no line end and is returned empty.
func nextRow(stream string) (id, row, rest string) {
	id, stream, _ = strings.Cut(stream, ":")
	if sized, ok := strings.CutPrefix(stream, "T"); ok {
		hex, text, _ := strings.Cut(sized, ",")
		if length, err := strconv.ParseUint(hex, 16, 31); err == nil {
			return id, "", text[min(int(length), len(text)):]
		}
	}
	row, rest, _ = strings.Cut(stream, "\n")
	return strings.TrimSpace(id), row, rest
}
