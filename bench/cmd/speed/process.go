package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/porthole/bench/report"
)

const megabyte = 1e6

// oneShot times whole runs of `porthole map URL` beside a program that only starts the browser, loads the page and ends.
func (b *bench) oneShot(ctx context.Context) error {
	home, err := b.setup.NewHome()
	if err != nil {
		return err
	}
	commands := [][]string{{filepath.Join(b.programs, "floor"), b.setup.Browser}, {b.setup.Porthole, "map"}}
	runs := make([]series, len(commands))
	// Round 0 fills the system's caches, and is not counted.
	for round := range b.rounds + 1 {
		for _, i := range report.Turns(len(commands), round) {
			l, err := timeLook(func() (string, error) {
				return output(home.Command(ctx, commands[i][0], append(commands[i][1:], b.site.pageURL(round))...))
			})
			if err != nil {
				return err
			}
			b.trace("%s: %.0f ms", commands[i][0], l.millis)
			if round > 0 {
				runs[i].add(l)
			}
		}
	}
	table := report.Table{{"A whole run, on " + b.site.pagesName(), "Median", "p90"}}
	for i, name := range []string{"Start the browser, load the page, end", "`porthole map URL`"} {
		table.Add(name, report.Millis(runs[i].median()), report.Millis(report.Quantile(runs[i].millis, 0.9)))
	}
	fmt.Println(table)
	b.bound("One-shot `map URL`, over starting the browser and loading the page", runs[1].median()/runs[0].median(), 1.25, "times")
	return nil
}

func output(command *exec.Cmd) (string, error) {
	text, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command, err, text)
	}
	return string(text), err
}

func (b *bench) size(context.Context) error {
	file, err := os.Stat(b.setup.Porthole)
	if err == nil {
		b.bound("The binary, stripped", float64(file.Size())/megabyte, 45, "MB")
	}
	return err
}

// relay runs another benchmark of this module, and prints its output.
func (b *bench) relay(ctx context.Context, name string, args ...string) (string, error) {
	home, err := b.setup.NewHome()
	if err != nil {
		return "", err
	}
	command := home.Command(ctx, filepath.Join(b.programs, name), args...)
	// cmd/startup builds a program, for which Go needs the user's settings and cache.
	command.Env = append(command.Env, "HOME="+os.Getenv("HOME"), "GOCACHE="+os.Getenv("GOCACHE"))
	text, err := output(command)
	if err == nil {
		fmt.Printf("```\n%s```\n\n", text)
	}
	return text, err
}

// number returns the figure that the pattern's group finds in text.
func number(text, pattern string) (float64, error) {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return 0, fmt.Errorf("nothing in the output matches %s", pattern)
	}
	return strconv.ParseFloat(match[1], 64)
}

func (b *bench) commandLine(ctx context.Context) error {
	text, err := b.relay(ctx, "startup", "-porthole", b.setup.Porthole)
	if err != nil {
		return err
	}
	ratio, err := number(text, `-t ID tabs +\S+ +([\d.]+)`)
	if err == nil {
		b.bound("A CLI call to a session (`tabs`, its work included), over an empty Go program", ratio, 5, "times")
	}
	return err
}

func (b *bench) savedMaps(ctx context.Context) error {
	dir, err := filepath.Abs(b.corpus)
	if err != nil {
		return err
	}
	text, err := b.relay(ctx, "maps", "-corpus", dir, "-every", "5")
	if err != nil {
		return err
	}
	ratio, err := number(text, `html\.Parse: median ([\d.]+) times`)
	if err == nil {
		b.bound("Map a saved page, over `html.Parse`", ratio, 4, "times")
	}
	return err
}

// scaling counts the ratios that cmd/scaling marks as too high, below its legend. All its shapes would take many minutes.
func (b *bench) scaling(ctx context.Context) error {
	text, err := b.relay(ctx, "scaling", "-nodes", b.nodes, "-runs", "2", "-shapes", "^(article|table|listing)$")
	if err != nil {
		return err
	}
	_, rows, _ := strings.Cut(text, "\n")
	if !strings.Contains(rows, "|") {
		return errors.New("it measured nothing")
	}
	b.bound("Ten times the nodes of a saved page, in three shapes: costs that grow over 12 times", float64(strings.Count(rows, "!")), 0, "")
	return nil
}
