package content_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/output/markdown"
)

// BenchmarkMarkdown shows the cost of reading a tree beside that of parsing it, at two sizes.
func BenchmarkMarkdown(b *testing.B) {
	for _, copies := range []int{100, 1000} {
		markup := strings.Repeat(fixture(b, "article.html"), copies)
		b.Run(fmt.Sprint("parse/", copies), func(b *testing.B) {
			for b.Loop() {
				if _, err := html.Parse(strings.NewReader(markup)); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("read/", copies), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				doc := domtest.Parse(b, markup)
				b.StartTimer()
				markdown.Main(doc)
			}
		})
	}
}
