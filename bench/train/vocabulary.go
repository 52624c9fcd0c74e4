package train

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
)

// vocabulary numbers the words that a lexicon may hold.
type vocabulary struct {
	ids   map[learned.Word]int32
	words []learned.Word
}

// wellKnown is from how many other sites a site must be linked for its name to be barred.
const wellKnown = 10

// newVocabulary admits the words that occur on at least minSites sites and are no site's name,
// so that nothing is learned about any one site.
func newVocabulary(samples []*Sample, minSites int, wordsOf func(i int, add func([]learned.Word))) *vocabulary {
	barred, linkers := map[learned.Word]bool{}, siteCounter[string]{}
	bar := func(name string) { barred[learned.NewWord(0, name)] = true }
	order := make([]int, len(samples))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return strings.Compare(samples[a].site, samples[b].site) })
	for _, i := range order {
		bar(samples[i].site)
		for _, name := range samples[i].linked {
			if linkers.add(name, samples[i].site) == wellKnown {
				bar(name)
			}
		}
	}
	v, users := &vocabulary{ids: map[learned.Word]int32{}}, siteCounter[learned.Word]{}
	for _, i := range order {
		wordsOf(i, func(words []learned.Word) {
			for _, word := range words {
				if users.add(word, samples[i].site) == minSites && !barred[learned.NewWord(0, word.Text())] {
					v.ids[word] = int32(len(v.words))
					v.words = append(v.words, word)
				}
			}
		})
	}
	return v
}

// siteCounter counts the sites on which something occurs. Sites must come one after another.
type siteCounter[K comparable] map[K]*siteCount

type siteCount struct {
	last  string
	sites int
}

// add returns the new count, or 0 if this site was counted already.
func (c siteCounter[K]) add(key K, site string) int {
	count := c[key]
	if count == nil {
		count = new(siteCount)
		c[key] = count
	}
	if count.last == site {
		return 0
	}
	count.last = site
	count.sites++
	return count.sites
}

func linkedSites(doc *dom.Document) []string {
	var origins, sites []string
	for _, n := range doc.Nodes {
		if parts := strings.SplitN(n.Attr("href"), "/", 4); n.Atom == atom.A && len(parts) > 2 && strings.HasPrefix(parts[0], "http") {
			origins = append(origins, "https://"+parts[2])
		}
	}
	slices.Sort(origins)
	for _, origin := range slices.Compact(origins) {
		sites = append(sites, (&corpus.Page{URL: origin}).Site())
	}
	return sites
}
