// Command prices scores the reading of price strings, the inspect report and extract product.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	dir := flag.String("corpus", "", "the folder that holds prices/, products/ and wcxb/")
	part := flag.String("part", "all", "the shop pages to score: tuning, holdout (a third of the sites) or all")
	only := flag.String("only", "", "run one of strings, products, evidence and wcxb")
	verbose := flag.Bool("v", false, "list every miss")
	flag.Parse()
	if *dir == "" || *part != "all" && *part != "tuning" && *part != "holdout" {
		flag.Usage()
		os.Exit(2)
	}
	b := benchmark{dir: *dir, part: *part, verbose: *verbose}
	for _, step := range []struct {
		name string
		run  func() error
	}{{"strings", b.scoreStrings}, {"products", b.scoreProducts}, {"evidence", b.scoreEvidence}, {"wcxb", b.scoreWithoutData}} {
		if *only != "" && *only != step.name {
			continue
		}
		if err := step.run(); err != nil {
			fmt.Fprintln(os.Stderr, "prices:", err)
			os.Exit(1)
		}
	}
}

type benchmark struct {
	dir, part string
	verbose   bool
}

func (b benchmark) path(parts ...string) string {
	return filepath.Join(append([]string{b.dir}, parts...)...)
}

func (b benchmark) miss(format string, args ...any) {
	if b.verbose {
		fmt.Printf("  "+format+"\n", args...)
	}
}

func share(name string, right, all int) {
	fmt.Printf("%s: %d of %d (%.1f%%)\n", name, right, all, 100*float64(right)/float64(max(all, 1)))
}
