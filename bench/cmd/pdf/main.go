// Command pdf compares the text that porthole reads in PDFs with that of Poppler's pdftotext.
//
//	go run ./cmd/pdf FILE...
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/report"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/markdown"
	"example.com/porthole/internal/pdf"
)

func main() {
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("name the PDFs to compare")
	}
	table := report.Table{{"File", "Precision", "Recall", "Word F1", "F1 of four-word runs", "Seconds"}}
	var words, runs []float64
	for _, path := range flag.Args() {
		start := time.Now()
		ours, err := read(path)
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		took := time.Since(start)
		output, err := exec.Command("pdftotext", "-enc", "UTF-8", path, "-").Output()
		if err != nil {
			log.Fatalf("pdftotext %s: %v", path, err)
		}
		// pdftotext leaves some ligatures whole.
		ours, theirs := norm.NFKC.String(ours), norm.NFKC.String(string(output))
		score, inOrder := corpus.ContentF1(ours, theirs), corpus.ShingleF1(ours, theirs)
		words, runs = append(words, score.F1), append(runs, inOrder.F1)
		table.Add(filepath.Base(path), figure(score.Precision), figure(score.Recall), figure(score.F1), figure(inOrder.F1), fmt.Sprintf("%.1f", took.Seconds()))
	}
	table.Add("mean", "", "", figure(report.Mean(words)), figure(report.Mean(runs)), "")
	fmt.Print(table)
}

func figure(value float64) string { return fmt.Sprintf("%.3f", value) }

func read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	doc, err := pdf.Parse(context.Background(), data, htmlfile.Options{})
	if err != nil {
		return "", err
	}
	return markdown.MainText(doc), nil
}
