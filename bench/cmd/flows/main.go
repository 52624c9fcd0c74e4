// Command flows does ten jobs in real applications, saves each as a flow, and runs it with new values: as it is, as
// the exported Playwright test, and through a proxy that changes the markup. The application judges each run.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/porthole/bench/apps"
	"example.com/porthole/bench/isolate"
	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
	"example.com/porthole/internal/browser/install"
)

type options struct {
	porthole, installed, apps, modules string
	runs                               int
	verbose                            bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.porthole, "porthole", "../bin/porthole", "the built command")
	flag.StringVar(&o.installed, "installed", apps.Folder, "the folder that `make apps` filled")
	flag.StringVar(&o.apps, "apps", "gitea,wordpress,phpmyadmin", "the applications whose jobs are done")
	flag.StringVar(&o.modules, "modules", "../node_modules", "the folder that holds @playwright/test")
	flag.IntVar(&o.runs, "runs", 20, "how often each job is run in each way")
	flag.BoolVar(&o.verbose, "v", false, "print each flow")
	isolated := flag.Bool("isolated", false, "stay in the present network namespace")
	flag.Parse()
	if !*isolated {
		log.Fatal(isolate.Restart(append([]string{"-isolated"}, os.Args[1:]...)))
	}
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := apps.Named(o.apps)
	if err != nil {
		return err
	}
	browser, err := install.Find(install.Options{})
	if err != nil {
		return err
	}
	standIn := httptest.NewServer(http.NotFoundHandler())
	defer standIn.Close()
	setup := tool.Setup{Browser: browser.Path, StandIn: standIn.URL}
	if setup.Porthole, err = filepath.Abs(o.porthole); err != nil {
		return err
	}
	if setup.Modules, err = filepath.Abs(o.modules); err != nil {
		return err
	}
	if setup.Scratch, err = os.MkdirTemp("", "flows"); err != nil {
		return err
	}
	defer os.RemoveAll(setup.Scratch)

	var results []*result
	for _, app := range chosen {
		measured, failure := measureApp(ctx, o, setup, app)
		if results = append(results, measured...); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", app.Name, failure))
		}
	}
	return errors.Join(err, summarise(results, o.runs))
}

// The ways in which a job is run.
const (
	asFlow = iota
	asTest
	redesigned
	ways
)

// result is what came of one job's runs.
type result struct {
	job
	// held counts the runs that said so and that the application bears out, and wrong those that did
	// something else than they said, or to another record.
	held, wrong [ways]int
	millis      [ways][]float64
	tokens      int
}

// bench is one application with the tools that work in it.
type bench struct {
	verbose bool
	setup   tool.Setup
	home    tool.Home
	app     *apps.Running
}

func measureApp(ctx context.Context, o options, setup tool.Setup, app apps.App) (results []*result, err error) {
	b := &bench{verbose: o.verbose, setup: setup}
	if b.app, err = app.Start(ctx, o.installed); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, b.app.Close()) }()
	b.app.Redesign(false)
	if b.home, err = setup.NewHome(); err != nil {
		return nil, err
	}
	config, _ := json.Marshal(map[string]any{"timeout": 60000, "use": map[string]any{"launchOptions": map[string]string{"executablePath": setup.Browser}}})
	err = errors.Join(
		os.Symlink(setup.Modules, filepath.Join(b.home.Dir, "node_modules")),
		os.WriteFile(filepath.Join(b.home.Dir, "playwright.config.mjs"), append([]byte("export default "), config...), 0o600),
	)
	if err != nil {
		return nil, err
	}
	for _, j := range jobs {
		if j.app == app.Name {
			results = append(results, &result{job: j})
		}
	}
	for i, r := range results {
		if err := b.save(ctx, r.job, flowName(i)); err != nil {
			return results, fmt.Errorf("%s: %w", r.name, err)
		}
	}
	// Each round takes one record through all of the application's jobs.
	for round := range o.runs {
		for _, way := range report.Turns(ways, round) {
			b.app.Redesign(way == redesigned)
			for i, r := range results {
				if err := b.measure(ctx, r, flowName(i), way, word(1+round*ways+way)); err != nil {
					return results, fmt.Errorf("%s: %w", r.name, err)
				}
			}
		}
	}
	names, wrappers := b.app.Renamed()
	log.Printf("%s: the proxy renamed %d ids and classes, and added %d wrappers", app.Name, names, wrappers)
	return results, nil
}

func flowName(i int) string { return fmt.Sprint("job", i) }

func (b *bench) porthole(ctx context.Context, args ...string) (string, error) {
	output, err := b.home.Command(ctx, b.setup.Porthole, append(args, "--ignore-robots", "--timeout", "60")...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("porthole %s: %w\n%.1500s", args[0], err, output)
	}
	return string(output), err
}

// save does a job once in a session, as an agent would.
func (b *bench) save(ctx context.Context, j job, name string) (err error) {
	if _, err := b.porthole(ctx, "new", "--id", name); err != nil {
		return err
	}
	defer func() {
		_, failure := b.porthole(context.WithoutCancel(ctx), "kill", name)
		err = errors.Join(err, failure)
	}()
	steps := with(fmt.Sprintf(`[{"do":"goto","value":%q},%s]`, b.app.URL+j.start, j.steps), word(0))
	for _, args := range [][]string{
		{"act", steps, "-t", name},
		append([]string{"flow", "save", name, "-t", name}, flags("--param", j, word(0))...),
		{"flow", "export", name, "-o", name + ".spec.mjs"},
		{"flow", "show", name},
	} {
		output, err := b.porthole(ctx, args...)
		if err != nil {
			return err
		}
		if b.verbose && args[1] == "show" {
			log.Print(output)
		}
	}
	return nil
}

func flags(flag string, j job, name string) (args []string) {
	for _, param := range j.params {
		args = append(args, flag, with(param, name))
	}
	return args
}

// measure times a whole command, with its browser's start, and has the application judge it.
func (b *bench) measure(ctx context.Context, r *result, flow string, way int, name string) error {
	before, err := takeTally(ctx, b.app, r.job, name)
	if err != nil {
		return err
	}
	var answer string
	var failure error
	began := time.Now()
	if way == asTest {
		failure = b.runTest(ctx, r.job, flow, name)
	} else {
		answer, failure = b.porthole(ctx, slices.Concat([]string{"flow", "run", flow}, flags("--set", r.job, name))...)
	}
	took := time.Since(began)
	after, err := takeTally(ctx, b.app, r.job, name)
	if err != nil {
		return err
	}
	own, all := after.own-before.own, after.all-before.all
	switch {
	case all != own || own > 1 || own < 0 || failure == nil && own != 1:
		r.wrong[way]++
		log.Printf("%s, %s: its own record changed by %d, and all by %d\n%s", r.name, wayNames[way], own, all, answer)
	case failure != nil:
		log.Printf("%s, %s: %v", r.name, wayNames[way], failure)
	default:
		r.held[way]++
		r.millis[way] = append(r.millis[way], float64(took.Milliseconds()))
		cost, err := tool.Tokens(answer)
		r.tokens = max(r.tokens, cost)
		return err
	}
	return ctx.Err()
}

func (b *bench) runTest(ctx context.Context, j job, flow, name string) error {
	command := b.home.Command(ctx, "node", filepath.Join(b.setup.Modules, "@playwright/test/cli.js"), "test", "--reporter=line", flow+".spec.mjs")
	command.Env = slices.Clone(command.Env)
	for _, param := range j.params {
		variable, value, _ := strings.Cut(param, "=")
		command.Env = append(command.Env, "FLOW_"+strings.ToUpper(variable)+"="+with(value, name))
	}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%.1500s", err, output)
	}
	return nil
}

var wayNames = [ways]string{"flow", "exported test", "flow after the redesign"}

func summarise(results []*result, runs int) error {
	table := report.Table{{"Job", "Flow held", "Exported test held", "Held after the redesign", "Wrong", "Flow", "Exported test", "Tokens"}}
	var ratios []float64
	missed, wrong, tokens := 0, 0, 0
	for _, r := range results {
		of := func(way int) string { return fmt.Sprintf("%d of %d", r.held[way], runs) }
		flow, test := report.Median(r.millis[asFlow]), report.Median(r.millis[asTest])
		table.Add(r.app+": "+r.name, of(asFlow), of(asTest), of(redesigned), fmt.Sprint(r.wrong[asFlow]+r.wrong[redesigned]), report.Millis(flow), report.Millis(test), fmt.Sprint(r.tokens))
		missed, wrong, tokens = missed+runs-r.held[asFlow], wrong+r.wrong[asFlow]+r.wrong[redesigned], max(tokens, r.tokens)
		if r.held[asFlow] > 0 && r.held[asTest] > 0 {
			ratios = append(ratios, flow/test)
		}
	}
	bounds := []report.Bound{
		{What: "Runs that did not hold", Value: float64(missed)},
		{What: "Runs that did a wrong thing", Value: float64(wrong)},
		{What: "A run's answer", Value: float64(tokens), Limit: 149, Unit: "tokens"},
		{What: fmt.Sprintf("Time over the exported test's, on %d jobs", len(ratios)), Value: report.GeometricMean(ratios), Limit: 1.25, Unit: "times"},
	}
	fmt.Print(table, "\n", report.Verdicts(bounds))
	if slices.ContainsFunc(bounds, func(b report.Bound) bool { return !b.Met() }) {
		return errors.New("a bound was missed")
	}
	return nil
}
