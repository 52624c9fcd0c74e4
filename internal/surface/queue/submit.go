package queue

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/porthole/internal/batch"
	"example.com/porthole/internal/fault"
)

// desertedBeats is how many heartbeats pass without a result before a batch asks whether it still has workers.
const desertedBeats = 5

// Submitter is one run of a batch on a queue.
type Submitter struct {
	*link
	run     string
	timeout time.Duration
	// waiting has a chan jetstream.Msg for each job that has no result yet.
	waiting sync.Map
	// quietBeats counts the heartbeats since the last result.
	quietBeats atomic.Int32
	// lost ends when results can no longer arrive.
	lost context.Context
	stop func()
}

// Submit connects to a queue. timeout is for each page, or 0 for the workers' own.
func Submit(ctx context.Context, address string, timeout time.Duration, log io.Writer) (*Submitter, error) {
	l, err := connect(ctx, address)
	if err != nil {
		return nil, err
	}
	s := &Submitter{link: l, run: rand.Text(), timeout: timeout}
	if err := s.listen(ctx, log); err != nil {
		l.conn.Close()
		return nil, queueFailed(err)
	}
	if info := l.workers.CachedInfo(); info.NumWaiting == 0 && info.NumAckPending == 0 {
		fmt.Fprintln(log, "note: no worker is on this queue yet; the batch waits for `porthole worker --queue URL`")
		s.quietBeats.Store(desertedBeats)
	}
	return s, nil
}

func (s *Submitter) listen(ctx context.Context, log io.Writer) error {
	consumer, err := s.results.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Name: s.run, FilterSubject: resultSubjects + s.run, AckPolicy: jetstream.AckExplicitPolicy, AckWait: silence, InactiveThreshold: keepTime,
	})
	if err != nil {
		return err
	}
	const prefetched = 32
	consuming, err := consumer.Consume(s.receive, jetstream.PullMaxMessages(prefetched))
	if err != nil {
		return err
	}
	var lose context.CancelCauseFunc
	s.lost, lose = context.WithCancelCause(context.Background())
	s.conn.SetDisconnectErrHandler(func(_ *nats.Conn, err error) {
		if err != nil {
			fmt.Fprintln(log, "note: the queue's server has gone; the batch waits for it")
		}
	})
	// A server that comes back without its data has forgotten the jobs too.
	stopWatching := every(func() {
		if !s.conn.IsConnected() && !s.conn.IsClosed() {
			return
		}
		_, err := consumer.Info(ctx)
		if errors.Is(err, jetstream.ErrConsumerNotFound) || errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, nats.ErrConnectionClosed) {
			lose(err)
		}
		if s.quietBeats.Add(1) != desertedBeats {
			return
		}
		if s.hasWorkers(ctx) {
			s.quietBeats.Store(0)
		} else {
			fmt.Fprintln(log, "note: no worker is left on this queue, and their logs say why; the batch waits for one")
		}
	})
	s.stop = func() {
		stopWatching()
		consuming.Stop()
		lose(nil)
	}
	return nil
}

// hasWorkers reports whether any worker waits for a job or has a page open, or whether that is unknown.
func (s *Submitter) hasWorkers(ctx context.Context) bool {
	if info, err := s.workers.Info(ctx); err != nil || info.NumWaiting > 0 {
		return true
	}
	_, err := s.places.Keys(ctx)
	return !errors.Is(err, jetstream.ErrNoKeysFound)
}

func (s *Submitter) receive(message jetstream.Msg) {
	s.quietBeats.Store(0)
	if waiter, first := s.waiting.LoadAndDelete(message.Headers().Get(jobHeader)); first {
		waiter.(chan jetstream.Msg) <- message
	}
	// If this process dies with the result unwritten, the next run finds it missing from the file and asks again.
	// If the acknowledgement is lost, the result comes again and nobody waits for it.
	_ = message.Ack()
}

// Read is a batch.Remote.
func (s *Submitter) Read(ctx context.Context, request json.RawMessage) (batch.Line, error) {
	id, result := rand.Text(), make(chan jetstream.Msg, 1)
	s.waiting.Store(id, result)
	defer s.waiting.Delete(id)
	data, err := json.Marshal(job{Version: version, ID: id, Request: request, Timeout: s.timeout})
	if err != nil {
		return batch.Line{}, err
	}
	if err := s.publish(ctx, &nats.Msg{Subject: jobSubjects + s.run, Data: data}, id); err != nil {
		return batch.Line{}, queueFailed(err)
	}
	select {
	case message := <-result:
		return s.lineIn(ctx, message)
	case <-s.lost.Done():
		return batch.Line{}, queueFailed(context.Cause(s.lost))
	case <-ctx.Done():
		return batch.Line{}, ctx.Err()
	}
}

func (s *Submitter) lineIn(ctx context.Context, message jetstream.Msg) (line batch.Line, err error) {
	data := message.Data()
	if name := message.Headers().Get(objectHeader); name != "" {
		if data, err = s.large.GetBytes(ctx, name); err != nil {
			return line, queueFailed(err)
		}
		_ = s.large.Delete(ctx, name) // It expires anyway.
	}
	if err := json.Unmarshal(data, &line); err != nil {
		return line, queueFailed(err)
	}
	return line, nil
}

// Close withdraws the jobs that no worker has taken. Where that fails they are read in vain, and their results expire.
func (s *Submitter) Close() {
	s.stop()
	defer s.conn.Close()
	ctx, cancel := context.WithTimeout(context.Background(), heartbeat)
	defer cancel()
	_ = s.jobs.Purge(ctx, jetstream.WithPurgeSubject(jobSubjects+s.run))
	_ = s.results.DeleteConsumer(ctx, s.run)
	_ = s.results.Purge(ctx, jetstream.WithPurgeSubject(resultSubjects+s.run))
}

func queueFailed(err error) error {
	return fault.New(fault.StorageFailed, "the queue failed: %w", err).WithHint("Check its server. With -o, the same command then finishes the batch.")
}
