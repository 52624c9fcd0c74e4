package train

import (
	"slices"
	"testing"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/learned"
)

func TestOnlyTheCopyInTheRightPlaceIsLabelled(t *testing.T) {
	page := blocks.Of(domtest.Parse(t, `<li>How tides work<li>Contact<h2>How tides work</h2><p>The moon pulls the sea.<p>Share this now<p>Ends<p>Legal`))
	labels, _ := label(page, "How tides work\n\nThe moon pulls the sea.\n\nEnds")
	if want := []float32{0, 0, 1, 1, 0, 1, 0}; !slices.Equal(labels, want) {
		t.Errorf("got %v", labels)
	}
}

func TestNoWordOfOneSiteAndNoSiteNameIsLearned(t *testing.T) {
	word := func(text string) learned.Word { return learned.NewWord(blocks.NameWord, text) }
	samples := []*Sample{{site: "acme"}, {site: "bolt"}, {site: "acme"}, {site: "cork"}}
	v := newVocabulary(samples, 2, func(i int, add func([]learned.Word)) {
		add([]learned.Word{word("footer"), word("bolt"), word(samples[i].site + "nav")})
	})
	if !slices.Equal(v.words, []learned.Word{word("footer")}) {
		t.Errorf("got %q", v.words)
	}
}

func TestSnippetsLabelWhatLiesBetweenThemAndWhatLiesOutside(t *testing.T) {
	const rest = " the moon pulls the sea towards itself twice on each day of the whole year"
	s := &Sample{
		Page:   &corpus.Page{Truth: corpus.Truth{With: []string{"First", "Third"}, Without: []string{"Photo"}}},
		blocks: blocks.Of(domtest.Parse(t, `<li>Menu</li><div><p>First`+rest+`<p>Second`+rest+`<p>Photo: Kim<p>Third`+rest+`<p>Unknown`+rest+`</div>`)),
	}
	s.labelBySnippets()
	if !slices.Equal(s.labels, []float32{0, 1, 1, 0, 1, 0}) || slices.Index(s.weights, 0) != 5 {
		t.Errorf("got the labels %v and the weights %v", s.labels, s.weights)
	}
}
