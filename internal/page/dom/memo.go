package dom

import "sync"

// Memo turns an analysis of a Document into one that runs once per Document, so that packages
// can build on each other's results without passing them around. Results are shared: read only.
func Memo[T any](analyse func(*Document) T) func(*Document) T {
	key := new(byte)
	return func(d *Document) T {
		once, ok := d.memos.Load(key)
		if !ok {
			once, _ = d.memos.LoadOrStore(key, sync.OnceValue(func() T { return analyse(d) }))
		}
		return once.(func() T)()
	}
}

// Ahead starts a Memo on another goroutine, so that it is ready by the time that it is asked for.
func Ahead[T any](d *Document, memo func(*Document) T) {
	go func() {
		// A Memo repeats its panic to whoever asks for the result.
		defer func() { _ = recover() }()
		memo(d)
	}()
}
