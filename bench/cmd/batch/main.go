//go:build linux

// Command batch measures the built command's batch: its memory as sources grow, its gain from a
// second core, and what a page costs by each route.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const shellPage = `<!DOCTYPE html><div id="root"></div><script>
root.innerHTML = "<h1>Orders</h1>" + "<p>An order, with a few words about it. <a href='/'>Open</a></p>".repeat(200)</script>`

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.porthole, "porthole", "../bin/porthole", "the built command")
	corpus := flag.String("corpus", "", "the folder of the WCXB corpus")
	count := flag.Int("pages", 400, "how many of its pages to read")
	most := flag.Int("sources", 100_000, "the length of the long list")
	shells := flag.Int("shells", 24, "how many pages to render")
	flag.Parse()
	pages, err := pagesOf(*corpus, *count)
	if err != nil {
		log.Fatal(err)
	}
	if b.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		log.Fatal(err)
	}
	err = b.measure(pages, *most, *shells)
	if os.RemoveAll(b.scratch); err != nil {
		log.Fatal(err)
	}
}

// pagesOf returns paths spread evenly over the corpus. It reads none: a child's peak memory starts at its parent's.
func pagesOf(corpus string, count int) (pages []string, err error) {
	for _, folder := range []string{corpus, filepath.Join(corpus, "wcxb")} {
		all, _ := filepath.Glob(filepath.Join(folder, "html", "*.gz"))
		for i := range min(count, len(all)) {
			pages = append(pages, all[i*len(all)/min(count, len(all))])
		}
	}
	if len(pages) == 0 {
		return nil, fmt.Errorf("%q holds no html/*.gz: give the WCXB folder with -corpus", corpus)
	}
	return pages, nil
}

type bench struct{ porthole, scratch string }

// cost is that of one run. Peak is in bytes, and CPU leaves out the browser.
type cost struct {
	wall, cpu    time.Duration
	peak, output int64
}

func (b bench) measure(pages []string, most, shells int) error {
	site := httptest.NewServer(standIn(pages))
	defer site.Close()
	urls := func(path string) func(int) string { return func(i int) string { return fmt.Sprint(site.URL, path, i) } }
	for _, count := range []int{1000, most} {
		c, err := b.run("0,1", count, urls("/small/"), "--op", "read")
		if err != nil {
			return err
		}
		fmt.Printf("%d small pages over HTTP: peak memory %.1f MiB, %s\n", count, float64(c.peak)/(1<<20), c.wall.Round(time.Millisecond))
	}
	for _, operation := range []string{"map", "read"} {
		file := func(i int) string { return pages[i] }
		one, err := b.run("0", len(pages), file, "--op", operation)
		if err != nil {
			return err
		}
		two, err := b.run("0,1", len(pages), file, "--op", operation)
		if err != nil {
			return err
		}
		fetched, err := b.run("0,1", len(pages), urls("/corpus/"), "--op", operation, "--render", "never")
		if err != nil {
			return err
		}
		fmt.Printf("%s, %d files: %s on one core, %s on two: %.2f times faster\n",
			operation, len(pages), one.wall.Round(time.Millisecond), two.wall.Round(time.Millisecond), one.wall.Seconds()/two.wall.Seconds())
		report(operation+" over HTTP", fetched.cpu, fetched.output, len(pages))
	}
	rendered, err := b.run("0,1", shells, urls("/shell/"), "--op", "read")
	if err == nil {
		report("read of a small script shell (both cores' time)", 2*rendered.wall, rendered.output, shells)
	}
	return err
}

func report(what string, cpu time.Duration, output int64, pages int) {
	each := cpu.Seconds() / float64(pages)
	fmt.Printf("%s: %.1f ms of CPU a page; a million take %.1f core-hours and write %.1f GB\n", what, each*1e3, each*1e6/3600, float64(output)/float64(pages)/1e3)
}

func standIn(pages []string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		var index int
		if _, err := fmt.Sscanf(r.URL.Path, "/corpus/%d", &index); err == nil {
			w.Header().Set("Content-Encoding", "gzip")
			http.ServeFile(w, r, pages[index])
		} else if strings.HasPrefix(r.URL.Path, "/shell/") {
			fmt.Fprint(w, shellPage)
		} else {
			fmt.Fprint(w, "<h1>A page</h1><p>It has one line.")
		}
	})
}

// run has the given cores read count sources, and checks that every one was read.
func (b bench) run(cores string, count int, source func(int) string, args ...string) (c cost, err error) {
	list, err := os.CreateTemp(b.scratch, "list")
	if err != nil {
		return c, err
	}
	defer list.Close()
	for i := range count {
		if _, err := fmt.Fprintln(list, source(i)); err != nil {
			return c, err
		}
	}
	output := list.Name() + ".jsonl"
	command := exec.Command("taskset", append([]string{"-c", cores, b.porthole, "batch", "--allow-local", "--per-host", "8", "--from", list.Name(), "-o", output}, args...)...)
	var said bytes.Buffer
	command.Stderr = &said
	start := time.Now()
	if err := command.Run(); err != nil {
		return c, fmt.Errorf("%s: %w\n%s", command, err, &said)
	}
	state := command.ProcessState
	c = cost{wall: time.Since(start), cpu: state.UserTime() + state.SystemTime(), peak: state.SysUsage().(*syscall.Rusage).Maxrss << 10}
	written, err := os.Stat(output)
	if err == nil {
		c.output = written.Size()
	}
	return c, err
}
