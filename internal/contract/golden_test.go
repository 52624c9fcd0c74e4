package contract

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "record additions in the golden files")

// required ends the fact that an argument must be given. Of all new facts, only that one can break a caller.
const required = " is required"

// facts are the lines of a golden file. Each says one thing, so that a change is a line lost and an addition a line gained.
type facts []string

func (f *facts) add(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }

// compare holds the facts against testdata/name.golden.
func (f facts) compare(t *testing.T, name string) {
	t.Helper()
	path := filepath.Join("testdata", name+".golden")
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	now := slices.Compact(slices.Sorted(slices.Values(f)))
	recorded := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	broken, added := changes(recorded, now)
	switch {
	case len(broken) > 0:
		t.Errorf("BREAK: users rely on what %s records. Put it back, and add the new beside it.\n%s", path, strings.Join(slices.Concat(broken, added), "\n"))
	case len(added) > 0 && !*update:
		t.Errorf("Addition: nothing breaks, but once released this must stay. To record it: go test ./internal/contract -update\n%s", strings.Join(added, "\n"))
	case len(added) > 0:
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, now))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func changes(recorded, now []string) (broken, added []string) {
	for _, fact := range recorded {
		// A word that may now be left out can still be given.
		relaxed := strings.Replace(fact, ": needed", ": optional", 1)
		if !slices.Contains(now, fact) && !slices.Contains(now, relaxed) {
			broken = append(broken, "- "+fact)
		}
	}
	for _, fact := range now {
		if slices.Contains(recorded, fact) {
			continue
		}
		if argument, isDemand := strings.CutSuffix(fact, required); isDemand && hasOwner(recorded, argument) {
			broken = append(broken, "! "+fact)
		} else {
			added = append(added, "+ "+fact)
		}
	}
	return broken, added
}

// hasOwner reports whether the call or the object that an argument belongs to was already recorded.
func hasOwner(recorded []string, argument string) bool {
	owner := argument[:strings.LastIndex(argument, ".")]
	return slices.ContainsFunc(recorded, func(fact string) bool { return strings.HasPrefix(fact, owner+" ") })
}

func TestBreakIsToldFromAnAddition(t *testing.T) {
	recorded := []string{"map object", "map.part integer"}
	for name, c := range map[string]struct {
		now           []string
		broken, added int
	}{
		"no change":             {recorded, 0, 0},
		"new argument":          {append(recorded, "map.diff boolean"), 0, 1},
		"new call":              {append(recorded, "find object", "find.query string", "find.query"+required), 0, 3},
		"removed argument":      {recorded[:1], 1, 0},
		"another type":          {[]string{"map object", "map.part string"}, 1, 1},
		"new required argument": {append(recorded, "map.url string", "map.url"+required), 1, 1},
	} {
		if broken, added := changes(recorded, c.now); len(broken) != c.broken || len(added) != c.added {
			t.Errorf("%s: broken %q, added %q", name, broken, added)
		}
	}
}
