// Command speed measures porthole beside Playwright MCP, agent-browser and a bare browser, and prints
// Markdown tables. It runs in the bench folder, after `npm ci --ignore-scripts` there; `make bench` does both.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/porthole/bench/apps"
	"example.com/porthole/bench/isolate"
	"example.com/porthole/bench/report"
)

const corpusAdvice = `Real pages come from the development split of WCXB (Murrough Foley, CC-BY-4.0), at
github.com/Murrough-Foley/web-content-extraction-benchmark. Put html/ID.html.gz and ground-truth/ID.json.gz
in a folder, and name it with CORPUS=DIR or -corpus DIR.`

// part is a measurement that can be run alone.
type part struct {
	name        string
	needsCorpus bool
	measure     func(*bench, context.Context) error
}

var parts = []part{
	{"pages", true, (*bench).realPages},
	{"clicks", false, (*bench).scriptedClicks},
	{"apps", false, (*bench).realApps},
	{"tasks", false, (*bench).scriptedTasks},
	{"oneshot", false, (*bench).oneShot},
	{"cli", false, (*bench).commandLine},
	{"memory", false, (*bench).memory},
	{"size", false, (*bench).size},
	{"maps", true, (*bench).savedMaps},
	{"scaling", false, (*bench).scaling},
}

type options struct {
	corpus, porthole, chart, transcripts, nodes string
	installed, apps                             string
	pages, rounds, visits, navigations          int
	seed                                        uint64
	verbose                                     bool
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	var o options
	flag.StringVar(&o.corpus, "corpus", "", "the folder of the WCXB corpus")
	flag.StringVar(&o.porthole, "porthole", "", "a built command to measure, instead of building this tree's")
	flag.StringVar(&o.chart, "chart", "", "the SVG file that the pages part draws")
	flag.StringVar(&o.transcripts, "transcripts", "", "a folder for every call and answer of the tasks")
	flag.StringVar(&o.nodes, "nodes", "5000,50000,500000", "the sizes of page for the scaling part")
	flag.StringVar(&o.installed, "installed", apps.Folder, "the folder that `make apps` filled")
	flag.StringVar(&o.apps, "apps", "gitea,jupyterlab,node-red", "the applications to time, of "+apps.Names())
	flag.IntVar(&o.visits, "visits", 4, "how often to time each view of an application")
	flag.IntVar(&o.pages, "pages", 36, "how many real pages to sample")
	flag.IntVar(&o.rounds, "rounds", 12, "how often to time each scripted click and one-shot command")
	flag.IntVar(&o.navigations, "navigations", 500, "how many pages the memory part opens")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the sample")
	flag.BoolVar(&o.verbose, "v", false, "print each timing")
	only := flag.String("parts", strings.Join(names, ","), "the parts to run")
	built := flag.Bool("built", false, "use the programs of the last run, in the present network namespace")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no part %q: choose from %s", name, strings.Join(names, ", "))
		}
	}
	if min(o.pages, o.rounds, o.visits, o.navigations) < 1 {
		log.Fatal("-pages, -rounds, -visits and -navigations must be at least 1")
	}
	if !*built {
		// Building may need the network, so it comes first.
		if err := build(o.porthole == "", chosen); err != nil {
			log.Fatal(err)
		}
		log.Fatal(isolate.Restart(append([]string{"-built"}, os.Args[1:]...)))
	}
	if err := run(o, chosen); err != nil {
		log.Fatal(err)
	}
}

// run goes on after a part fails, so that one fault does not cost the other figures.
func run(o options, chosen []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	b, err := newBench(o)
	if err != nil {
		return err
	}
	var failures []error
	var skipped []string
	for _, p := range parts {
		if !slices.Contains(chosen, p.name) || ctx.Err() != nil {
			continue
		}
		if p.needsCorpus && o.corpus == "" {
			skipped = append(skipped, p.name)
			continue
		}
		start := time.Now()
		if err := p.measure(b, ctx); err != nil {
			failures = append(failures, fmt.Errorf("%s failed: %w", p.name, err))
		}
		log.Printf("(%s took %s)\n\n", p.name, time.Since(start).Round(time.Second))
	}
	if len(b.bounds) > 0 {
		fmt.Println(report.Verdicts(b.bounds))
	}
	if len(skipped) > 0 {
		log.Printf("Not run, for want of a corpus: %s.\n%s", strings.Join(skipped, ", "), corpusAdvice)
	}
	return errors.Join(append(failures, b.close())...)
}
