// Command load has many sessions of one `porthole serve` act at once, kills its browsers midway, and
// counts errors and cross-talk. It exits with 1 if the server did not hold.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"time"

	"example.com/porthole/bench/report"
)

// recoveryLimit is how soon after the kill a new call must have worked.
const recoveryLimit = 5 * time.Second

func main() {
	binary := flag.String("porthole", "../bin/porthole", "the command to measure")
	sessions := flag.Int("sessions", 20, "the sessions that act at once")
	keys := flag.Int("keys", 2, "the keys among which they are shared out")
	duration := flag.Duration("duration", 2*time.Minute, "how long they act")
	kill := flag.Bool("kill", true, "kill every browser halfway")
	flag.Parse()
	if err := run(*binary, max(*sessions, 1), max(*keys, 1), *duration, *kill); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(binary string, sessions, keys int, duration time.Duration, kill bool) (err error) {
	site := &site{}
	web := httptest.NewServer(site)
	defer web.Close()
	server, err := startServer(binary, web.Listener.Addr().String(), keys, sessions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.stop()) }()

	agents := make([]*agent, sessions+1)
	for i := range agents {
		agents[i] = &agent{server: server, key: keyOf(i % keys), name: fmt.Sprintf("agent%d", i), site: web.URL}
	}
	agents, latecomer := agents[:sessions], agents[sessions]
	var working sync.WaitGroup
	for _, a := range agents {
		working.Go(a.step)
	}
	working.Wait()

	ctx, cancel := context.WithTimeout(context.Background(), duration)
	defer cancel()
	for _, a := range agents {
		working.Go(func() {
			for ctx.Err() == nil {
				a.step()
			}
		})
	}
	if kill {
		time.Sleep(duration / 2)
		err = server.killBrowsers()
		for ctx.Err() == nil && latecomer.recovered == 0 {
			latecomer.step()
		}
	}
	working.Wait()
	return errors.Join(err, summarize(agents, latecomer, int(site.crossed.Load()), duration, kill))
}

func summarize(agents []*agent, latecomer *agent, crossed int, duration time.Duration, killed bool) error {
	var times, recoveries []time.Duration
	failures, interrupted := map[string]int{}, 0
	for _, a := range append(agents, latecomer) {
		times, interrupted, crossed = append(times, a.times...), interrupted+a.interrupted, crossed+a.crossed
		for _, failure := range a.failures {
			failures[failure]++
		}
		if a.recovered > 0 && a != latecomer {
			recoveries = append(recoveries, a.recovered)
		}
	}
	fmt.Printf("%d sessions for %s: %d calls worked, median %s, 99th percentile %s\n", len(agents), duration, len(times), quantile(times, 0.5), quantile(times, 0.99))
	fmt.Printf("kinds of error: %d; cross-talk: %d\n", len(failures), crossed)
	for _, failure := range slices.Sorted(maps.Keys(failures)) {
		fmt.Printf("  %d x %s\n", failures[failure], failure)
	}
	held := len(failures) == 0 && crossed == 0
	if killed {
		fmt.Printf("the kill failed %d calls as browser_gone\n", interrupted)
		fmt.Printf("a new session's first call had worked after %s (0s: never)\n", latecomer.recovered.Round(time.Millisecond))
		fmt.Printf("%d of %d sessions worked again: the first after %s, the median after %s, the last after %s\n",
			len(recoveries), len(agents), quantile(recoveries, 0), quantile(recoveries, 0.5), quantile(recoveries, 1))
		held = held && latecomer.recovered > 0 && latecomer.recovered <= recoveryLimit && len(recoveries) == len(agents)
	}
	if !held {
		return errors.New("the server did not hold")
	}
	return nil
}

func quantile(times []time.Duration, share float64) time.Duration {
	return report.TimeQuantile(times, share, time.Millisecond)
}
