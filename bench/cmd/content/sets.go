package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/report"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/markdown"
	"example.com/porthole/internal/page/structure/title"
)

// measure adds up a set's pages as its authors do.
type measure interface {
	// add returns what to print about the page.
	add(page *corpus.Page, doc *dom.Document) string
	result() (precision, recall float64)
}

func (s *scorer) scoreSet(pages []*corpus.Page) error {
	m := map[corpus.Set]measure{corpus.Articles: &shingleMeans{}, corpus.Multilingual: &snippetCounts{}}[corpus.Set(s.set)]
	if m == nil {
		return fmt.Errorf("the set %q has no main content to score", s.set)
	}
	for _, page := range pages {
		doc, err := page.Document()
		if err != nil {
			return fmt.Errorf("page %s: %w", page.ID, err)
		}
		s.models.Apply(page, doc)
		if line := m.add(page, doc); s.pages {
			fmt.Printf("%.8s\t%s\t%s\n", page.ID, line, page.URL)
		}
	}
	precision, recall := m.result()
	figure := func(value float64) string { return fmt.Sprintf("%.3f", value) }
	_, err := fmt.Print(report.Table{
		{"Set", "Pages", "Precision", "Recall", "F1"},
		{s.set, fmt.Sprint(len(pages)), figure(precision), figure(recall), figure(2 * precision * recall / (precision + recall))},
	})
	return err
}

// shingleMeans averages the precision and the recall of each page.
type shingleMeans struct{ precisions, recalls []float64 }

func (m *shingleMeans) add(page *corpus.Page, doc *dom.Document) string {
	text := markdown.MainText(doc)
	first, rest, _ := strings.Cut(text, "\n")
	if heading := title.Of(doc); heading != nil && slices.Equal(corpus.Words(first), corpus.Words(heading.VisibleText())) {
		text = rest
	}
	score := corpus.ShingleF1(text, page.MainContent)
	m.precisions, m.recalls = append(m.precisions, score.Precision), append(m.recalls, score.Recall)
	return fmt.Sprintf("%.3f\t%.3f", score.Precision, score.Recall)
}

func (m *shingleMeans) result() (precision, recall float64) {
	return report.Mean(m.precisions), report.Mean(m.recalls)
}

// snippetCounts counts snippets over all pages.
type snippetCounts struct{ wanted, kept, unwanted float64 }

func (m *snippetCounts) add(page *corpus.Page, doc *dom.Document) string {
	text := markdown.MainText(doc)
	quoted := func(snippet string) bool { return corpus.Quotes(text, snippet) }
	lost := slices.DeleteFunc(slices.Clone(page.With), quoted)
	unwanted := slices.DeleteFunc(slices.Clone(page.Without), func(snippet string) bool { return !quoted(snippet) })
	m.wanted += float64(len(page.With))
	m.kept += float64(len(page.With) - len(lost))
	m.unwanted += float64(len(unwanted))
	return fmt.Sprintf("lost %q\tunwanted %q", lost, unwanted)
}

func (m *snippetCounts) result() (precision, recall float64) {
	return m.kept / (m.kept + m.unwanted), m.kept / m.wanted
}
