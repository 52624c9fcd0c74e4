// Package corpus loads WCXB, the Web Content Extraction Benchmark by Murrough Foley (CC-BY-4.0), and the
// other sets of labelled pages, splits them by site and scores answers against them.
package corpus

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

// Types are the benchmark's page types, in the order that reports list them.
var Types = []string{"article", "service", "forum", "collection", "listing", "product", "documentation"}

// Page is one saved page with its right answers.
type Page struct {
	Set     Set
	ID, URL string
	// Type is one of Types, or empty where the set does not say.
	Type string
	Truth

	htmlPath string
	// site stands in for a missing URL.
	site string
}

// Truth is what a page should give.
type Truth struct {
	Title       string `json:"title"`
	Author      string `json:"author"`
	PublishDate string `json:"publish_date"`
	MainContent string `json:"main_content"`
	// With are key snippets of the content, and Without snippets of the boilerplate.
	With    []string `json:"with"`
	Without []string `json:"without"`
}

// Load reads WCXB's answers under dir, in the order of their ids. dir holds html/ and ground-truth/,
// or a folder wcxb/ that does.
func Load(dir string) ([]*Page, error) {
	if _, err := os.Stat(filepath.Join(dir, "wcxb")); err == nil {
		dir = filepath.Join(dir, "wcxb")
	}
	paths, err := filepath.Glob(filepath.Join(dir, "ground-truth", "*.json.gz"))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%q holds no ground-truth/*.json.gz: give the WCXB folder with -corpus", dir)
	}
	pages := make([]*Page, len(paths))
	for i, path := range paths {
		if pages[i], err = loadPage(dir, path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return pages, nil
}

func loadPage(dir, path string) (*Page, error) {
	data, err := ReadGzip(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		URL      string `json:"url"`
		Truth    Truth  `json:"ground_truth"`
		Internal struct {
			PageType struct {
				Primary string `json:"primary"`
			} `json:"page_type"`
		} `json:"_internal"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	id := strings.TrimSuffix(filepath.Base(path), ".json.gz")
	return &Page{
		Set: WCXB, ID: id, URL: file.URL, Type: file.Internal.PageType.Primary, Truth: file.Truth,
		htmlPath: filepath.Join(dir, "html", id+".html.gz"),
	}, nil
}

// HTML returns the saved page's bytes.
func (p *Page) HTML() ([]byte, error) { return ReadGzip(p.htmlPath) }

// Document parses the saved page as porthole does for a file whose address is given.
func (p *Page) Document() (*dom.Document, error) {
	data, err := p.HTML()
	if err != nil {
		return nil, err
	}
	return htmlfile.Parse(data, htmlfile.Options{Origin: dom.Origin{URL: p.URL}})
}

// ReadGzip returns the content of a gzipped file.
func ReadGzip(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
