package tab

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"time"
)

// secondChance is how long a page that had not arrived when its browser was lost may hold up the new one.
const secondChance = 3 * time.Second

// Reopen gives a new context the tabs of one whose browser was lost, under the same ids, and loads the addresses
// of those that load picks. It returns the ids of the tabs whose page did not come back.
func (c *Context) Reopen(ctx context.Context, lost *Context, load func(id string, current bool) bool) (failed []string, err error) {
	lost.mu.Lock()
	current, lastTab := lost.current, lost.lastTab
	lost.mu.Unlock()

	old := lost.All()
	reopened := make([]*Tab, len(old))
	for i, t := range old {
		number, _ := strconv.Atoi(strings.TrimPrefix(t.ID, "t"))
		c.skipIDsTo(number - 1)
		if reopened[i], err = c.NewBackgroundTab(ctx); err != nil {
			return nil, err
		}
		if err := reopened[i].poseAs(ctx, t); err != nil {
			return nil, err
		}
		if t == current {
			if _, err := c.Switch(ctx, reopened[i].ID); err != nil {
				return nil, err
			}
		}
	}
	c.skipIDsTo(lastTab)

	var loads sync.WaitGroup
	errs := make([]error, len(old))
	for i, t := range old {
		if address := t.URL(); load(t.ID, t == current) && strings.HasPrefix(address, "http") {
			loads.Go(func() { errs[i] = reopened[i].loadInPlaceOf(ctx, t, address) })
		}
	}
	loads.Wait()
	for i, err := range errs {
		if err != nil {
			failed = append(failed, reopened[i].ID)
		}
	}
	return failed, nil
}

func (t *Tab) loadInPlaceOf(ctx context.Context, lost *Tab, address string) error {
	lost.mu.Lock()
	arrived := lost.page.parsed
	lost.mu.Unlock()
	if !arrived {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, secondChance)
		defer cancel()
	}
	_, err := t.Navigate(ctx, address, NavigateOptions{})
	return err
}

func (c *Context) skipIDsTo(number int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastTab = max(c.lastTab, number)
}
