package corpus

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Set is a public collection of labelled pages, named as its folder is.
type Set string

// The sets.
const (
	// WCXB has every answer of Truth, and a type.
	WCXB Set = "wcxb"
	// Articles is from Zyte's article extraction benchmark (MIT). Its MainContent has no headline, byline or comments.
	Articles Set = "articles"
	// Multilingual is from trafilatura's evaluation, by Adrien Barbaresi (Apache-2.0). It has only With and Without.
	Multilingual Set = "multilingual"
	// Products is from Zyte's product extraction benchmark (MIT). Only its type is read here.
	Products Set = "products"
)

// Sets are all that the model is trained on.
var Sets = []Set{WCXB, Articles, Multilingual, Products}

// Load reads the set's answers from its folder in dir, in the order of their ids.
func (s Set) Load(dir string) ([]*Page, error) {
	if s == WCXB {
		return Load(dir)
	}
	dir = filepath.Join(dir, string(s))
	data, err := os.ReadFile(filepath.Join(dir, "ground-truth.json"))
	if err != nil {
		return nil, fmt.Errorf("%w: give the folder that holds the sets with -corpus", err)
	}
	var answers map[string]struct {
		URL, Site, ArticleBody string
		With, Without          []string
	}
	if err := json.Unmarshal(data, &answers); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	pageType := map[Set]string{Articles: "article", Products: "product"}[s]
	var pages []*Page
	for _, id := range slices.Sorted(maps.Keys(answers)) {
		a := answers[id]
		pages = append(pages, &Page{
			Set: s, ID: id, URL: a.URL, Type: pageType, Truth: Truth{MainContent: a.ArticleBody, With: a.With, Without: a.Without},
			htmlPath: filepath.Join(dir, "html", id+".html.gz"), site: a.Site,
		})
	}
	return pages, nil
}
