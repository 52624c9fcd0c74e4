package dom

import "sync"

// Memo turns an analysis of a Document into one that runs once per Document, so that packages
// can build on each other's results without passing them around. Results are shared: read only.
func Memo[T any](analyse func(*Document) T) func(*Document) T {
	key := new(byte)
	return func(d *Document) T {
		MayStop(d)
		once, ok := d.memos.Load(key)
		if !ok {
			once, _ = d.memos.LoadOrStore(key, sync.OnceValue(func() T {
				finished := false
				// An analysis that was stopped runs again for the next caller.
				defer func() {
					if !finished {
						d.memos.Delete(key)
					}
				}()
				result := analyse(d)
				finished = true
				return result
			}))
		}
		return once.(func() T)()
	}
}

// Ahead starts a Memo on another goroutine, so that it is ready by the time that it is asked for.
func Ahead[T any](d *Document, memo func(*Document) T) {
	go func() {
		// Whoever asks for the result meets the same panic.
		defer func() { _ = recover() }()
		memo(d)
	}()
}
