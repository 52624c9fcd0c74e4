package tab_test

import (
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

func TestReadingTheStorageOfAnOriginThatWasLeftOpensNoTab(t *testing.T) {
	t.Parallel()
	page, address := browsertest.Open(t, browsertest.Page(`<script>localStorage.seen = 1</script>`))
	ctx, c := browsertest.Deadline(t), page.Context()
	must(page.Navigate(ctx, browsertest.CrossSite(address), tab.NavigateOptions{}))(t)

	if err := c.ReadState(ctx); err != nil || len(c.State().Origins) != 2 {
		t.Fatalf("got %+v and %v", c.State(), err)
	}

	// An id is never given twice, so even a tab that was there for a moment shows.
	if next := must(c.NewTab(ctx))(t); next.ID != "t2" {
		t.Errorf("the second tab is %s", next.ID)
	}
}
