// Metadata scores the title, author and date that porthole extracts against WCXB's labels.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/text/locale"
)

// tally counts one field. A page without a label may still state the field, so answers there are
// counted apart and not as errors.
type tally struct{ labelled, right, wrong, unlabelled int }

func main() {
	dir := flag.String("corpus", "", "the WCXB `folder`")
	misses := flag.Bool("misses", false, "list each answer that differs from its label")
	flag.Parse()
	pages, err := corpus.Load(*dir)
	if err != nil {
		log.Fatal(err)
	}
	fields := []string{"title", "author", "date"}
	tallies := make([]tally, len(fields))
	for _, page := range pages {
		doc, err := page.Document()
		if err != nil {
			log.Fatalf("%s: %v", page.ID, err)
		}
		meta := extract.Metadata(doc)
		for i, pair := range [][2]string{{meta.Title, page.Title}, {meta.Author, page.Author}, {day(meta.Date), day(page.PublishDate)}} {
			if !tallies[i].add(pair[0], pair[1]) && *misses {
				fmt.Printf("%s\t%s\t%s\t%s\t%q\t%q\n", fields[i], page.ID, page.Type, meta.Sources[fields[i]], pair[0], pair[1])
			}
		}
	}
	fmt.Println("| Field | Labelled pages | Same as the label | Different | No answer | Answers on pages with no label |\n|---|---|---|---|---|---|")
	for i, t := range tallies {
		share := func(count int) float64 { return float64(count) / float64(t.labelled) }
		fmt.Printf("| %s | %d | %.3f | %.3f | %.3f | %d |\n", fields[i], t.labelled, share(t.right), share(t.wrong), share(t.labelled-t.right-t.wrong), t.unlabelled)
	}
}

// add reports whether the answer has the words of the label, in order.
func (t *tally) add(answer, label string) bool {
	same := slices.Equal(locale.Words(answer), locale.Words(label))
	switch {
	case label == "" && !same:
		t.unlabelled++
	case label == "":
	case same:
		t.labelled++
		t.right++
	case answer == "":
		t.labelled++
	default:
		t.labelled++
		t.wrong++
	}
	return same
}

func day(date string) string {
	if iso, ok := (locale.Locale{}).FindDate(date); ok {
		return iso
	}
	return strings.TrimSpace(date)
}
