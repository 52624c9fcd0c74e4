// Command startup times short runs of the porthole command beside an empty Go program's.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/porthole/bench/report"
)

func main() {
	log.SetFlags(0)
	binary := flag.String("porthole", "../bin/porthole", "the binary to time")
	rounds := flag.Int("rounds", 200, "how often each command is run")
	flag.Parse()
	if err := measure(*binary, max(*rounds, 1)); err != nil {
		log.Fatal(err)
	}
}

// subject is a command and the times of its runs.
type subject struct {
	name      string
	words     []string
	wall, cpu []time.Duration
}

func measure(binary string, rounds int) (err error) {
	dir, err := os.MkdirTemp("", "startup")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	source, empty, page := filepath.Join(dir, "empty.go"), filepath.Join(dir, "empty"), filepath.Join(dir, "page.html")
	if err := errors.Join(
		os.Setenv("PORTHOLE_HOME", filepath.Join(dir, "home")),
		os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600),
		os.WriteFile(page, []byte("<h1>Kettles</h1><p>A kettle boils water.</p><button>Buy</button>"), 0o600),
		run("go", "build", "-o", empty, source),
		run(binary, "new", "--id", "startup"),
	); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, run(binary, "kill", "startup")) }()
	subjects := []*subject{
		{name: "An empty Go program", words: []string{empty}},
		{name: "version", words: []string{binary, "version"}},
		{name: "-t ID tabs", words: []string{binary, "-t", "startup", "tabs"}},
		{name: "map FILE, of three elements", words: []string{binary, "map", page}},
	}
	for range rounds {
		for _, s := range subjects {
			command, start := exec.Command(s.words[0], s.words[1:]...), time.Now()
			if err := command.Run(); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			s.wall = append(s.wall, time.Since(start))
			s.cpu = append(s.cpu, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
		}
	}
	return summarize(subjects)
}

func run(words ...string) error {
	if output, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", strings.Join(words, " "), err, output)
	}
	return nil
}

func summarize(subjects []*subject) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "median\twall\ttimes the empty one\tCPU\ttimes the empty one")
	floor := subjects[0]
	for _, s := range subjects {
		wall, cpu := median(s.wall), median(s.cpu)
		fmt.Fprintf(table, "%s\t%v\t%.1f\t%v\t%.1f\n", s.name, wall, float64(wall)/float64(median(floor.wall)), cpu, float64(cpu)/float64(median(floor.cpu)))
	}
	return table.Flush()
}

func median(times []time.Duration) time.Duration {
	return report.TimeQuantile(times, 0.5, 10*time.Microsecond)
}
