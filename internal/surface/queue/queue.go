// Package queue spreads a batch over many machines through NATS JetStream.
//
// JetStream hands each job to a worker, and hands it out again if that worker falls silent. A worker
// acknowledges a job once its result is stored. The batch writes the first result of each job and drops any other.
package queue

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

const (
	// version is that of a job's format.
	version = 1

	jobStream, jobSubjects       = "PORTHOLE_JOBS", "porthole.jobs."
	resultStream, resultSubjects = "PORTHOLE_RESULTS", "porthole.results."
	workersName                  = "workers"
	// A result's message names its job, and the object that holds it if it is too large for a message.
	jobHeader, objectHeader = "Porthole-Job", "Porthole-Object"

	// silence is how long a worker may give no sign before its jobs and its places at hosts go to others.
	silence   = 10 * time.Second
	heartbeat = silence / 5
	// keepTime is how long results that no batch collects are kept.
	keepTime = 24 * time.Hour
	// requestTime bounds one request to the server.
	requestTime = 30 * time.Second
)

// job is one try at one URL.
type job struct {
	Version int    `json:"v"`
	ID      string `json:"id"`
	// Request is a porthole.BatchRequest, whose JSON has no field for a path or for the guard.
	Request json.RawMessage `json:"request"`
	Timeout time.Duration   `json:"timeout,omitempty"`
}

// link is a connection to a server that has porthole's streams.
type link struct {
	conn          *nats.Conn
	js            jetstream.JetStream
	jobs, results jetstream.Stream
	workers       jetstream.Consumer
	large         jetstream.ObjectStore
	// places holds a key for each page that is open, and tries counts the tries of jobs whose worker died.
	places, tries jetstream.KeyValue
}

func connect(ctx context.Context, address string) (*link, error) {
	if err := checkAddress(address); err != nil {
		return nil, err
	}
	conn, err := nats.Connect(address, nats.Name("porthole"), nats.MaxReconnects(-1), nats.Timeout(silence))
	if err != nil {
		return nil, fault.New(fault.StorageFailed, "the queue cannot be reached: %w", err).
			WithHint("Check its address, such as nats://queue.example:4222, and that `nats-server -js` runs there.")
	}
	l := &link{conn: conn}
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	if err := l.prepareWithOthers(ctx); err != nil {
		conn.Close()
		return nil, fault.New(fault.StorageFailed, "the queue's streams cannot be set up: %w", err).
			WithHint("Start the server with JetStream, as in `nats-server -js`, and let this user create streams.")
	}
	return l, nil
}

// checkAddress refuses what the client would quote in an error, or take for a host, although it is a credential.
func checkAddress(address string) error {
	for server := range strings.SplitSeq(address, ",") {
		if server = strings.TrimSpace(server); !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		// A sign that ends a login early leaves a part of it where the host should be.
		if parsed, err := url.Parse(server); err != nil || parsed.User == nil && strings.Contains(address, "@") && (parsed.Port() == "" || strings.Contains(server, "@")) {
			return fault.New(fault.BadRequest, "the queue's address cannot be understood").
				WithHint("Write it as nats://HOST:PORT, nats://TOKEN@HOST:PORT or nats://USER:PASSWORD@HOST:PORT, with signs such as / , # in a credential percent-encoded.")
		}
	}
	return nil
}

// prepareWithOthers tries again where the server refuses one of two processes that make the same stream at once.
func (l *link) prepareWithOthers(ctx context.Context) (err error) {
	const tries, pause = 8, 250 * time.Millisecond
	for range tries {
		err = l.prepare(ctx)
		isLasting := errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled)
		if err == nil || isLasting || wait.Pause(ctx, pause+rand.N(pause)) != nil {
			break
		}
	}
	return err
}

// prepare makes what is missing. What exists is left as it is, so that an operator may replicate it.
func (l *link) prepare(ctx context.Context) (err error) {
	if l.js, err = jetstream.New(l.conn, jetstream.WithDefaultTimeout(requestTime)); err != nil {
		return err
	}
	if l.jobs, err = l.stream(ctx, jobStream, jobSubjects, 0); err != nil {
		return err
	}
	if l.results, err = l.stream(ctx, resultStream, resultSubjects, keepTime); err != nil {
		return err
	}
	if l.places, err = l.bucket(ctx, "porthole-hosts", silence); err != nil {
		return err
	}
	if l.tries, err = l.bucket(ctx, "porthole-tries", keepTime); err != nil {
		return err
	}
	const large = "porthole-large"
	if l.large, err = l.js.ObjectStore(ctx, large); errors.Is(err, jetstream.ErrBucketNotFound) {
		l.large, err = l.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: large, TTL: keepTime})
	}
	if err != nil {
		return err
	}
	// MaxDeliver is not set: the server would drop a poisonous job without the error line that is owed for it.
	l.workers, err = l.jobs.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: workersName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: silence, MaxAckPending: -1, MaxWaiting: 1 << 16,
	})
	return err
}

func (l *link) stream(ctx context.Context, name, subjects string, maxAge time.Duration) (jetstream.Stream, error) {
	if found, err := l.js.Stream(ctx, name); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return found, err
	}
	return l.js.CreateStream(ctx, jetstream.StreamConfig{Name: name, Subjects: []string{subjects + "*"}, Retention: jetstream.WorkQueuePolicy, MaxAge: maxAge})
}

func (l *link) bucket(ctx context.Context, name string, ttl time.Duration) (jetstream.KeyValue, error) {
	if found, err := l.js.KeyValue(ctx, name); !errors.Is(err, jetstream.ErrBucketNotFound) {
		return found, err
	}
	return l.js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: name, TTL: ttl})
}

// publish stores a message, waiting out a server's restart. The id keeps a repeated try from storing it twice.
func (l *link) publish(ctx context.Context, message *nats.Msg, id string) (err error) {
	const tries = 4
	for range tries {
		if _, err = l.js.PublishMsg(ctx, message, jetstream.WithMsgID(id)); err == nil || wait.Pause(ctx, time.Second) != nil {
			break
		}
	}
	return err
}

// every calls beat at each heartbeat until stop is called.
func every(beat func()) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var beating sync.WaitGroup
	beating.Go(func() {
		for wait.Pause(ctx, heartbeat) == nil {
			beat()
		}
	})
	return func() {
		cancel()
		beating.Wait()
	}
}
