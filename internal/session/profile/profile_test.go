package profile

import (
	"fmt"
	"os"
	"sync"
	"testing"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

func newProfile(t *testing.T) Profile {
	t.Setenv(home.Variable, t.TempDir())
	p, err := Named("work")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func login(name string) state.Change {
	return state.Change{After: state.State{Cookies: []state.Cookie{{Name: name, Domain: "shop.test", Expires: state.UntilClosed}}}}
}

func TestLoginsStoredAtOnceAreAllKept(t *testing.T) {
	const writers = 8
	p := newProfile(t)
	var all sync.WaitGroup
	for i := range writers {
		all.Go(func() {
			if err := p.apply(login(fmt.Sprint(i))); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if summary := p.Summary(); summary.Cookies != writers {
		t.Errorf("got %+v", summary)
	}
}

func TestProfileThatCannotBeReadIsNotOverwritten(t *testing.T) {
	p := newProfile(t)
	for _, content := range []string{`{"version": 1, "cook`, `{"version": 2, "cookies": {}}`} {
		if err := home.WriteFile(p.path(), []byte(content)); err != nil {
			t.Fatal(err)
		}
		err := p.apply(login("a"))
		if after, _ := os.ReadFile(p.path()); !fault.Is(err, fault.StorageFailed) || string(after) != content {
			t.Errorf("%s: got %v, and the file holds %s", content, err, after)
		}
	}
}
