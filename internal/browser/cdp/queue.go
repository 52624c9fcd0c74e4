package cdp

import (
	"sync"

	"example.com/porthole/internal/wait"
)

// queue hands items to one consumer in order, and never makes a producer wait.
type queue[T any] struct {
	mu      sync.Mutex
	items   []T
	wake    chan struct{}
	stopped chan struct{}
	stop    func()
}

func newQueue[T any](consume func(T)) *queue[T] {
	q := &queue[T]{wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	q.stop = sync.OnceFunc(func() { close(q.stopped) })
	go q.run(consume)
	return q
}

func (q *queue[T]) push(item T) {
	q.mu.Lock()
	q.items = append(q.items, item)
	q.mu.Unlock()
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *queue[T]) run(consume func(T)) {
	for {
		select {
		case <-q.stopped:
			return
		case <-q.wake:
		}
		q.mu.Lock()
		batch := q.items
		q.items = nil
		q.mu.Unlock()
		for _, item := range batch {
			if wait.IsClosed(q.stopped) {
				return
			}
			consume(item)
		}
	}
}
