package train

import (
	"fmt"
	"hash/fnv"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
)

// Sample is a page, or a disguise of one, made ready for training.
type Sample struct {
	*corpus.Page
	site     string
	blocks   *blocks.Page
	evidence classify.Evidence
	// class is an index of classify.Learned, or untyped.
	class int
	// disguised marks a copy of a page that lacks something which users' pages may lack.
	disguised bool
	// labels and weights are for each block. A page that teaches nothing about content has none.
	labels, weights []float32
	// linked are the names of the sites that the page links to.
	linked []string
}

// untyped is the class of a page whose set does not give types.
const untyped = -1

const (
	// leastFound is the share of an answer that must be on the page. Below it the answer was
	// reworded or came from a script, and its labels would mislead.
	leastFound = 0.5
	// disguiseEvery is one in how many pages also appears in each disguise.
	disguiseEvery = 6
	// disguiseWeight is what a disguised page counts for beside a real one.
	disguiseWeight = 0.6
	// articleWeight makes up for how few news pages there are among the others.
	articleWeight = 3
)

// Prepare parses, cuts and labels a page. Most of the corpus is English and its sites name their parts
// well, so some pages also come as if in an unknown language, and some as bare markup.
func Prepare(page *corpus.Page) ([]*Sample, error) {
	s, err := prepare(page, func(*dom.Document) {})
	if err != nil {
		return nil, err
	}
	samples := []*Sample{s}
	if picked(page, "foreign", disguiseEvery) {
		foreign := *s
		foreign.blocks, foreign.disguised = s.blocks.WithoutWords(), true
		samples = append(samples, &foreign)
	}
	if picked(page, "bare", disguiseEvery) {
		bare, err := prepare(page, func(doc *dom.Document) { strip(doc, picked(page, "landmarks", 2)) })
		if err != nil {
			return nil, err
		}
		if bare.disguised = true; picked(page, "bare and foreign", 3) {
			bare.blocks = bare.blocks.WithoutWords()
		}
		samples = append(samples, bare)
	}
	return samples, nil
}

func prepare(page *corpus.Page, alter func(*dom.Document)) (*Sample, error) {
	doc, err := page.Document()
	if err != nil {
		return nil, fmt.Errorf("page %s: %w", page.ID, err)
	}
	alter(doc)
	s := &Sample{Page: page, site: page.Site(), blocks: blocks.Of(doc), evidence: classify.EvidenceOf(doc), linked: linkedSites(doc)}
	s.class = slices.IndexFunc(classify.Learned[:], func(t classify.Type) bool { return corpus.TypeMatches(string(t), page.Type) })
	if s.class == untyped && page.Type != "" {
		return nil, fmt.Errorf("page %s has the unknown type %q", page.ID, page.Type)
	}
	if page.Set == corpus.Multilingual {
		s.labelBySnippets()
	} else {
		s.weigh(label(s.blocks, page.MainContent))
	}
	return s, nil
}

// strip takes the names off a tree that nothing has analysed yet, and its landmarks too if asked.
func strip(doc *dom.Document, landmarks bool) {
	for _, n := range doc.Nodes {
		n.Attrs = slices.DeleteFunc(n.Attrs, func(a dom.Attr) bool { return a.Name != "href" })
		if n.Kind == dom.ElementNode && n.Atom == 0 {
			n.Tag, n.Atom = "span", atom.Span
		}
		switch n.Atom {
		case atom.Nav, atom.Header, atom.Footer, atom.Aside, atom.Main, atom.Article, atom.Section:
			if landmarks {
				n.Tag, n.Atom = "div", atom.Div
			}
		}
	}
}

// weigh makes the loss mirror F1 by page: a word moves that in inverse proportion to the
// lengths of the answer and the output, which grows a little with the page.
func (s *Sample) weigh(labels, words []float32) {
	var found, all float32
	for i := range labels {
		found, all = found+labels[i]*words[i], all+words[i]
	}
	answer := float32(len(corpus.Words(s.MainContent)))
	if answer == 0 || found < leastFound*answer {
		return
	}
	s.labels, s.weights = labels, make([]float32, len(words))
	for i := range words {
		// A lost heading or cell costs a reader more than its words, so each block counts one more.
		if words[i] > 0 {
			s.weights[i] = (words[i] + 1) / (answer + all/10 + 20)
		}
	}
	if s.Set == corpus.Articles {
		for i := range s.weights {
			s.weights[i] *= articleWeight
		}
		// These answers are whole, but leave out the title, which a reader wants.
		if s.blocks.Title != blocks.None {
			s.weights[s.blocks.Title] = 0
		}
		return
	}
	for _, i := range cutOff(s.blocks, labels) {
		s.weights[i] = 0
	}
}

// cutOff returns the blocks that an answer lacks only because it stops early: those after its end
// whose like, before its end, is nearly all content. They would teach the model to stop early too.
func cutOff(page *blocks.Page, labels []float32) (indexes []int) {
	// A last paragraph or two may well be a call to subscribe.
	const leastWords = 150
	end := len(labels)
	for end > 0 && (labels[end-1] < 0.5 || page.Blocks[end-1].Words <= seedWords) {
		end--
	}
	var words int32
	content, all := make([]float32, page.Paths), make([]float32, page.Paths)
	for i, b := range page.Blocks {
		switch {
		case i < end:
			content[b.Path] += labels[i]
			all[b.Path]++
		case all[b.Path] >= 2 && content[b.Path] >= 0.75*all[b.Path]:
			indexes, words = append(indexes, i), words+b.Words
		}
	}
	if words < leastWords {
		return nil
	}
	return indexes
}

// share is what the sample counts for.
func (s *Sample) share() float32 {
	if s.disguised {
		return disguiseWeight
	}
	return 1
}

// picked chooses one page in n: the same ones each time, and others for each purpose.
func picked(page *corpus.Page, purpose string, n uint32) bool {
	hash := fnv.New32a()
	hash.Write([]byte(page.ID + purpose))
	return hash.Sum32()>>8%n == 0
}
