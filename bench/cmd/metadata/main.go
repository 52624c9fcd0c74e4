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
	facts := flag.Bool("facts", false, "score the facts at the head of a map instead")
	heldOut := flag.String("held-out", "", "the `folder` of models that cmd/train -held-out wrote")
	flag.Parse()
	pages, err := corpus.Load(*dir)
	if err != nil {
		log.Fatal(err)
	}
	models, err := corpus.LoadHeldOut(*heldOut)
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
		models.Apply(page, doc)
		meta := extract.Metadata(doc)
		if *facts {
			stated := map[string]string{}
			for _, fact := range extract.Facts(doc) {
				stated[fact.Name] = fact.Value
			}
			meta.Author, meta.Date = stated["Author"], stated["Published"]
			// A label may add a title or a post to the name, or name only the first author.
			if words, label := locale.Words(meta.Author), locale.Words(page.Author); len(words)*len(label) > 0 && locale.Shared(words, label) == min(len(words), len(label)) {
				meta.Author = page.Author
			}
			// Many labels give the day of the last change, which a map gives under its own name.
			if stated["Updated"] != "" && stated["Updated"] == day(page.PublishDate) {
				meta.Date = stated["Updated"]
			}
		}
		for i, pair := range [][2]string{{meta.Title, page.Title}, {meta.Author, page.Author}, {day(meta.Date), day(page.PublishDate)}} {
			if !tallies[i].add(pair[0], pair[1]) && *misses {
				fmt.Printf("%s\t%s\t%s\t%s\t%q\t%q\n", fields[i], page.ID, page.Type, meta.Sources[fields[i]], pair[0], pair[1])
			}
		}
	}
	fmt.Println("| Field | Labelled pages | Same as the label | Different | No answer | Answers on pages with no label | Precision |\n|---|---|---|---|---|---|---|")
	for i, t := range tallies {
		share := func(count int) float64 { return float64(count) / float64(t.labelled) }
		fmt.Printf("| %s | %d | %.3f | %.3f | %.3f | %d | %.3f |\n", fields[i], t.labelled, share(t.right), share(t.wrong), share(t.labelled-t.right-t.wrong), t.unlabelled,
			float64(t.right)/float64(t.right+t.wrong))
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
