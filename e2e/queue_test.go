package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	nats "github.com/nats-io/nats-server/v2/server"

	"example.com/porthole/internal/freeport"
	"example.com/porthole/internal/surface/queue"
)

const maxMessage = 64 << 10

func startQueue(t *testing.T) string {
	t.Helper()
	server, err := nats.NewServer(&nats.Options{Host: "127.0.0.1", Port: -1, JetStream: true, StoreDir: t.TempDir(), MaxPayload: maxMessage, NoSigs: true})
	if err != nil {
		t.Fatal(err)
	}
	server.Start()
	t.Cleanup(func() {
		server.Shutdown()
		server.WaitForShutdown()
	})
	if !server.ReadyForConnections(patience) {
		t.Fatal("NATS did not start")
	}
	return server.ClientURL()
}

func startWorker(t *testing.T, queue string, args ...string) *exec.Cmd {
	t.Helper()
	worker := command(t, append([]string{"worker", "--queue", queue, "--ignore-robots"}, args...)...)
	if err := worker.Start(); err != nil {
		t.Error(err)
	}
	t.Cleanup(func() {
		_ = worker.Process.Kill()
		_ = worker.Wait()
	})
	return worker
}

// crowd counts the requests that a server has open at once.
type crowd struct {
	sync.Mutex
	open, most int
}

func (c *crowd) enter() (leave func()) {
	c.Lock()
	defer c.Unlock()
	c.open++
	c.most = max(c.most, c.open)
	return func() {
		c.Lock()
		defer c.Unlock()
		c.open--
	}
}

func (c *crowd) count() (open, most int) {
	c.Lock()
	defer c.Unlock()
	return c.open, c.most
}

func TestThreeWorkersLoseNothingWhenOneIsKilled(t *testing.T) {
	t.Parallel()
	var visitors crowd
	var requests atomic.Int32
	resume := make(chan struct{})
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer visitors.enter()()
		if requests.Add(1) > 20 {
			select {
			case <-resume:
			case <-r.Context().Done():
			}
		}
		fmt.Fprint(w, "Page ", r.URL.Path)
		if r.URL.Path == "/7" {
			fmt.Fprint(w, strings.Repeat(" word", maxMessage), " end")
		}
	}))
	queue, output := startQueue(t), filepath.Join(t.TempDir(), "out.jsonl")
	var workers []*exec.Cmd
	for range 3 {
		workers = append(workers, startWorker(t, queue, "--allow-local", "--concurrency", "1"))
	}
	submitter := command(t, append([]string{"batch", "--op", "read", "--queue", queue, "--per-host", "3", "-o", output}, numbered(url, 60)...)...)
	if err := submitter.Start(); err != nil {
		t.Fatal(err)
	}

	eventually(t, "every worker holds a page", func() bool { return requests.Load() == 23 })
	_ = workers[0].Process.Kill()
	eventually(t, "the killed worker has hung up", func() bool { open, _ := visitors.count(); return open == 2 })
	close(resume)

	if err := submitter.Wait(); err != nil {
		t.Fatal(err)
	}
	lines := linesBySource(t, contentsOf(output))
	for i, source := range numbered(url, 60) {
		wantText(t, string(lines[source].Result), fmt.Sprint("Page /", i))
	}
	if large := lines[url+"/7"].Result; len(large) < 5*maxMessage || !strings.Contains(string(large), " end") {
		t.Errorf("the large result has %d bytes", len(large))
	}
	if _, most := visitors.count(); most != 3 || requests.Load() < 61 {
		t.Errorf("the site had %d requests, %d at once", requests.Load(), most)
	}
}

func TestTwoBatchesShareOneHostsLimit(t *testing.T) {
	t.Parallel()
	var visitors crowd
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		defer visitors.enter()()
		for range 2000 {
			fmt.Fprint(w, "word ")
			w.(http.Flusher).Flush()
		}
	}))
	queue := startQueue(t)
	var batches sync.WaitGroup
	for range 2 {
		startWorker(t, queue, "--allow-local")
		submitter := command(t, append([]string{"batch", "--op", "read", "--queue", queue, "--per-host", "1"}, numbered(url, 30)...)...)
		batches.Go(func() {
			if err := submitter.Run(); err != nil {
				t.Error(err)
			}
		})
	}
	batches.Wait()
	if _, most := visitors.count(); most != 1 {
		t.Errorf("the site had %d requests at once", most)
	}
}

func TestPageThatKillsEveryWorkerGetsAnErrorLine(t *testing.T) {
	t.Parallel()
	var worker atomic.Pointer[exec.Cmd]
	var deaths atomic.Int32
	queue := startQueue(t)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/2" {
			deaths.Add(1)
			_ = worker.Load().Process.Kill()
			<-r.Context().Done()
			worker.Store(startWorker(t, queue, "--allow-local"))
		}
		fmt.Fprint(w, "Harmless")
	}))
	worker.Store(startWorker(t, queue, "--allow-local"))

	lines := linesBySource(t, run(t, append([]string{"batch", "--op", "read", "--queue", queue}, numbered(url, 6)...)...).stdout)

	for i, source := range numbered(url, 6) {
		if line := lines[source]; line.OK != (i != 2) {
			t.Errorf("%s gave %+v", source, line)
		}
	}
	if wantText(t, fmt.Sprint(lines[url+"/2"].Error), "gave up"); deaths.Load() > 3 {
		t.Errorf("it killed %d workers", deaths.Load())
	}
}

func TestWorkerKeepsItsOwnGuard(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the worker reached a local site") }))
	queue := startQueue(t)
	startWorker(t, queue)

	wantText(t, run(t, "batch", "--queue", queue, "--allow-local", url).stdout, `"ok":false`, "blocked_url")
}

func TestBrokenWorkersHandTheirJobsBackAndLogNoCredential(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shellPage) }))
	queue, output := strings.Replace(startQueue(t), "//", "//hunter2@", 1), filepath.Join(t.TempDir(), "out.jsonl")
	submitter := command(t, "batch", "--op", "read", "--queue", queue, "-o", output, url)
	if err := submitter.Start(); err != nil {
		t.Fatal(err)
	}
	// Together they take the job more often than a page may take a worker down.
	for range 2 {
		for cause, flags := range brokenMachines(t) {
			log := run(t, append([]string{"worker", "--queue", queue, "--allow-local"}, flags...)...).stderr
			wantText(t, log, "takes no more jobs", cause)
			wantNoText(t, log, "hunter2")
		}
	}
	startWorker(t, queue, "--allow-local")

	if err := submitter.Wait(); err != nil {
		t.Error(err)
	}
	wantText(t, contentsOf(output), "Drawn by script")
}

func TestWorkersThatStartTogetherOnAFreshServerAllLive(t *testing.T) {
	t.Parallel()
	address := startQueue(t)
	var starting sync.WaitGroup
	for range 12 {
		starting.Go(func() {
			if submitter, err := queue.Submit(t.Context(), address, 0, io.Discard); err != nil {
				t.Error(err)
			} else {
				submitter.Close()
			}
		})
	}
	starting.Wait()
}

func TestCredentialOfASettingReachesNoError(t *testing.T) {
	t.Parallel()
	closed := freeport.Address(t)
	refusing := strings.TrimPrefix(serve(t, http.NotFoundHandler()), "http://")
	for _, call := range []string{
		"worker --queue nats://hunter2@CLOSED", "worker --queue nats://hunter2/x@CLOSED", "worker --queue nats://me:hunter2%zz@CLOSED",
		"worker nats://hunter2@CLOSED", "ws://me:hunter2@CLOSED", "serve --port 0 --public-url https://CLOSED/?token=hunter2",
		"serve --port 0 --keys hunter2", "map --allow-host me:hunter2@CLOSED", "map --only-host hunter2@CLOSED/x", "map --insecure-host me:hunter2@CLOSED",
		"worker --queue nats://hunter2,x@CLOSED", "map --cdp ws://me:hunter2@CLOSED/?token=hunter2",
		"search shoes --searxng-url http://me:hunter2@CLOSED/?token=hunter2", "search shoes --searxng-url http://REFUSING/?token=hunter2",
		"search shoes --brave-key hunter2 --brave-api-url http://REFUSING/?key=hunter2", "map --heal-model m --heal-url hunter2@CLOSED/?key=hunter2",
		"read http://me:hunter2/x@CLOSED", "read me:hunter2@CLOSED/", "batch http://me:hunter2#x@CLOSED/", "batch http://me:hunter2?x@CLOSED/",
		"batch me:hunter2@CLOSED/", "batch hunter2@CLOSED/", "batch http//me:hunter2@CLOSED/", "http://me:hunter2#x@CLOSED",
		"read http://CLOSED --header http://CLOSED hunter2", "mcp --header http://CLOSED hunter2",
		`read http://CLOSED --secrets {"P":{"value":"hunter2"}}`, `map --allow-local http://CLOSED --storage-state {"cookies":[{"value":"hunter2"}]}`,
	} {
		got := run(t, append(strings.Fields(strings.NewReplacer("CLOSED", closed, "REFUSING", refusing).Replace(call)), "--json")...)
		wantText(t, got.stdout, `"code"`)
		wantNoText(t, got.stdout+got.stderr, "hunter2")
	}
}
