package queue

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"example.com/porthole/internal/wait"
)

// placePoll is how often a job asks whether its host has room. A batch sends no more jobs for a host than
// it has places, so one waits only for another batch, a Crawl-delay or a dead worker.
const placePoll = 100 * time.Millisecond

// takePlace waits until fewer than limit of a host's pages are open among all workers. A place is a key
// that only one can create, and that expires when its holder stops renewing it.
func (l *link) takePlace(ctx context.Context, host string, limit int) (leave func(), err error) {
	name := sha256.Sum256([]byte(host))
	for {
		for place := range limit {
			key := fmt.Sprintf("%x.%d", name[:16], place)
			revision, err := l.places.Create(ctx, key, nil)
			if err == nil {
				return l.holdPlace(key, revision), nil
			}
			if !errors.Is(err, jetstream.ErrKeyExists) {
				return nil, err
			}
		}
		if err := wait.Pause(ctx, placePoll); err != nil {
			return nil, err
		}
	}
}

func (l *link) holdPlace(key string, revision uint64) (leave func()) {
	ctx := context.Background()
	stop := every(func() {
		if renewed, err := l.places.Update(ctx, key, nil, revision); err == nil {
			revision = renewed
		}
	})
	return func() {
		stop()
		// It fails if the place has expired and is now another's, or if the server is away, where it will expire.
		_ = l.places.Delete(ctx, key, jetstream.LastRevision(revision))
	}
}
