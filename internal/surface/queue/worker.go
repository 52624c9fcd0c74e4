package queue

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/porthole"
	"example.com/porthole/internal/batch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/wait"
	"example.com/porthole/internal/web/guard"
)

const (
	defaultConcurrency = 8
	// maxTries is how many workers one page may take down.
	maxTries = 3
	// headerRoom is what a message needs beside its data, in bytes.
	headerRoom = 1024
)

// Settings are the flags of the worker command.
type Settings struct {
	Queue       string `json:"queue" help:"The NATS server, as nats://HOST:PORT"`
	Concurrency int    `json:"concurrency" help:"The most pages at once (default 8)"`
	// Timeout, unless 0, is the most that a job may ask for.
	Timeout time.Duration `json:"-"`
}

type worker struct {
	*link
	Settings
	client *porthole.Client
	log    *slog.Logger
	// alone is held exclusively for a job whose last worker died, so that a second death has one suspect.
	alone sync.RWMutex
	busy  sync.WaitGroup
	// stop ends the taking of jobs.
	stop context.CancelCauseFunc
}

// Work reads pages for a queue until ctx ends, and then finishes those that it has begun.
// A fault of this machine ends it too, with that error, and its job goes to another worker.
func Work(ctx context.Context, client *porthole.Client, settings Settings, log io.Writer) error {
	if settings.Queue == "" || settings.Concurrency < 0 {
		return fault.New(fault.BadRequest, "a worker needs --queue, and a concurrency above 0").WithHint("For example: porthole worker --queue nats://queue.example:4222")
	}
	l, err := connect(ctx, settings.Queue)
	if err != nil {
		return err
	}
	defer l.conn.Close()
	w := &worker{link: l, Settings: settings, client: client, log: slog.New(slog.NewTextHandler(log, nil))}
	concurrency := cmp.Or(settings.Concurrency, defaultConcurrency)
	w.log.Info("waiting for jobs", "queue", l.conn.ConnectedAddr(), "concurrency", concurrency)
	pulling, stop := context.WithCancelCause(ctx)
	w.stop = stop
	defer stop(nil)
	for range concurrency {
		w.busy.Go(func() { stop(w.pull(pulling)) })
	}
	if w.busy.Wait(); ctx.Err() != nil {
		return nil // To be told to stop is a worker's usual end.
	}
	if batch.IsMachineFault(context.Cause(pulling)) {
		return context.Cause(pulling)
	}
	return queueFailed(context.Cause(pulling))
}

// pull asks for one job at a time, so that none waits here while another worker is idle.
func (w *worker) pull(ctx context.Context) error {
	for ctx.Err() == nil {
		message, err := w.workers.Next(jetstream.FetchMaxWait(heartbeat))
		switch {
		case err == nil:
			w.handle(ctx, message)
		case w.conn.IsClosed():
			return err
		case errors.Is(err, nats.ErrTimeout) || wait.Pause(ctx, heartbeat) != nil:
		default:
			// A server that was replaced has no streams until somebody makes them.
			w.log.Warn("no job could be fetched", "error", errors.Join(err, (&link{conn: w.conn}).prepare(ctx)))
		}
	}
	return nil
}

func (w *worker) handle(ctx context.Context, message jetstream.Msg) {
	// If a sign of life is lost, the job is at worst read twice; it is still written once.
	stop := every(func() { _ = message.InProgress() })
	var j job
	err := json.Unmarshal(message.Data(), &j)
	if err != nil || j.ID == "" {
		stop()
		w.log.Warn("dropped a message that is no job", "error", errors.Join(err, message.Term()))
		return
	}
	line, err := w.do(ctx, j, message)
	finishing := context.WithoutCancel(ctx)
	if batch.IsMachineFault(err) {
		w.log.Error("this worker cannot read pages, and takes no more jobs", "code", fault.From(err).Code)
		w.stop(err)
	} else if err == nil {
		err = w.store(finishing, strings.TrimPrefix(message.Subject(), jobSubjects), j.ID, line)
	}
	if stop(); err == nil {
		err = message.DoubleAck(finishing)
	} else {
		err = errors.Join(err, message.NakWithDelay(heartbeat))
	}
	if err != nil {
		w.log.Warn("a job goes back to the queue", "job", j.ID, "error", err)
	}
}

// do returns a job's line. An error is the queue's or this machine's, not the page's.
func (w *worker) do(ctx context.Context, j job, message jetstream.Msg) (line batch.Line, err error) {
	request, host, refusal := j.request()
	if refusal != nil {
		return batch.Failed(refusal), nil
	}
	delivery, err := message.Metadata()
	if err != nil {
		return line, err
	}
	leave, err := w.takePlace(ctx, host, max(request.PerHost, 1))
	if err != nil {
		return line, err
	}
	defer func() { w.leaveAfter(ctx, line, leave) }()
	finishing := context.WithoutCancel(ctx)
	if delivery.NumDelivered == 1 {
		w.alone.RLock()
		defer w.alone.RUnlock()
		return w.read(finishing, j, request)
	}
	w.alone.Lock()
	defer w.alone.Unlock()
	try, err := w.countTry(finishing, j.ID)
	if err != nil {
		return line, err
	} else if try == "" {
		w.log.Warn("gave up on a page", "host", host, "job", j.ID)
		return batch.Failed(fault.New(fault.Internal, "gave up after %d tries: each time its worker died or could not store the result", maxTries).
			WithHint("Try the page by itself, and see the workers' logs.").WithDetails(fault.Details{Reason: "poison"})), nil
	}
	if line, err = w.read(finishing, j, request); err != nil {
		_ = w.tries.Delete(finishing, try) // If the count stays, the page has one try less.
	}
	return line, err
}

// leaveAfter keeps the place at a host for the Crawl-delay, which then holds between batches too.
func (w *worker) leaveAfter(ctx context.Context, line batch.Line, leave func()) {
	if line.CrawlDelay == 0 || !batch.Requested(line) {
		leave()
		return
	}
	w.busy.Go(func() {
		_ = wait.Pause(ctx, min(batch.Delay(line), batch.MaxWait)) // A worker that is stopping does not stay for it.
		leave()
	})
}

// countTry counts the tries that were begun. Deliveries would also count those in which a job only waited for its turn.
// It returns the key of this try, or "" if there have been too many.
func (w *worker) countTry(ctx context.Context, id string) (key string, err error) {
	for try := 2; try <= maxTries; try++ {
		key = fmt.Sprintf("%x.%d", id, try)
		if _, err := w.tries.Create(ctx, key, nil); !errors.Is(err, jetstream.ErrKeyExists) {
			return key, err
		}
	}
	return "", nil
}

func (j job) request() (request porthole.BatchRequest, host string, err error) {
	if j.Version != version {
		return request, "", fault.New(fault.BadRequest, "the job has version %d, and its worker knows version %d", j.Version, version).
			WithHint("Run the same porthole on every machine.")
	}
	if err := json.Unmarshal(j.Request, &request); err != nil || len(request.URLs) != 1 {
		return request, "", fault.New(fault.BadRequest, "a job must name one URL")
	}
	address, err := guard.ParseURL(request.URLs[0])
	if err != nil {
		return request, "", err
	}
	request.Retries, request.Concurrency = new(0), 1
	return request, address.Host, nil
}

func (w *worker) read(ctx context.Context, j job, request porthole.BatchRequest) (batch.Line, error) {
	timeout := max(j.Timeout, 0)
	if w.Timeout > 0 {
		timeout = min(timeout, w.Timeout)
	}
	result, err := w.client.Batch(caller.With(ctx, caller.Terms{Timeout: timeout}), request)
	switch {
	case batch.IsMachineFault(err):
		return batch.Line{}, err
	case err != nil:
		return batch.Failed(err), nil
	default:
		return result.Results[0], nil
	}
}

func (w *worker) store(ctx context.Context, run, id string, line batch.Line) error {
	var data bytes.Buffer
	if err := plainjson.Write(&data, line); err != nil {
		return err
	}
	message := &nats.Msg{Subject: resultSubjects + run, Header: nats.Header{jobHeader: {id}}, Data: data.Bytes()}
	if room := w.conn.MaxPayload() - headerRoom; int64(data.Len()) > room {
		const largestChunk = 128 << 10
		object := jetstream.ObjectMeta{Name: rand.Text(), Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(min(room, largestChunk))}}
		if _, err := w.large.Put(ctx, object, &data); err != nil {
			return err
		}
		message.Data, message.Header[objectHeader] = nil, []string{object.Name}
	}
	return w.publish(ctx, message, id)
}
