package properties

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/seeded"
)

func newClient(t testing.TB) *porthole.Client {
	t.Setenv("PORTHOLE_HOME", t.TempDir())
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func build(doc *dom.Document) *pagemap.Page { return pagemap.Build(doc, control.Numbered(doc)) }

func anyBudget(t *rapid.T) int {
	return rapid.OneOf(rapid.IntRange(150, 400), rapid.IntRange(400, 3000)).Draw(t, "budget")
}

// allParts joins the parts that part gives, and fails if one is over the budget.
func allParts(t *rapid.T, budget int, part func(number int) (text string, parts int)) string {
	var all strings.Builder
	for number, parts := 1, 1; number <= parts; number++ {
		var text string
		if text, parts = part(number); tokens.Count(text) > budget {
			t.Fatalf("part %d has %d tokens and may have %d:\n%s", number, tokens.Count(text), budget, text)
		}
		all.WriteString(text + "\n")
	}
	return all.String()
}

// missing returns the shown words of from that are not in text.
func missing(from, text string) []string {
	held := map[string]bool{}
	for _, word := range shownWord.FindAllString(text, -1) {
		held[word] = true
	}
	return slices.DeleteFunc(shownWord.FindAllString(from, -1), func(word string) bool { return held[word] })
}

func TestMapPartsFitAndHoldAllThatIsSeenAndNothingElse(t *testing.T) {
	seeded.Check(t, func(rt *rapid.T) {
		markup, budget := anyPage(rt), anyBudget(rt)
		page := build(domtest.Parse(t, markup))
		shown := make([]bool, len(page.Actions))
		all := allParts(rt, budget, func(number int) (string, int) {
			m, err := page.Render(pagemap.Options{Budget: budget, Part: number})
			if err != nil {
				rt.Fatal(err)
			}
			for i, action := range m.Actions {
				shown[i] = shown[i] || action.Shown
			}
			return m.Text, m.Parts
		})
		if lost, leaked := missing(markup, all), hiddenWord.FindAllString(all, -1); len(lost)+len(leaked) > 0 || slices.Contains(shown, false) {
			rt.Fatalf("lost %v, leaked %v, shown %v\n%s\n%s", lost, leaked, shown, markup[len(head):], all)
		}
	})
}

func TestReadPartsFitAndHoldTheWhole(t *testing.T) {
	client := newClient(t)
	seeded.Check(t, func(rt *rapid.T) {
		request := porthole.ReadRequest{Source: porthole.Source{HTML: anyPage(rt)}}
		request.Format = rapid.SampledFrom([]string{"markdown", "text", "clean-html"}).Draw(rt, "format")
		whole, err := client.Read(t.Context(), request)
		if err != nil {
			rt.Fatal(err)
		}
		// Each part parses the page again, so there are only a few.
		request.Budget = max(anyBudget(rt), len(whole.Content)/12)
		all := allParts(rt, request.Budget, func(number int) (string, int) {
			request.Part = number
			part, err := client.Read(t.Context(), request)
			if err != nil {
				rt.Fatal(err)
			}
			return part.Content, part.Parts
		})
		if lost := missing(whole.Content, all); len(lost) > 0 {
			rt.Fatalf("lost %v from\n%s", lost, all)
		}
	})
}

func TestFindFindsAnyWordThatIsSeenWithinItsBudget(t *testing.T) {
	client := newClient(t)
	seeded.Check(t, func(rt *rapid.T) {
		markup := anyPage(rt) + "<p>w0x"
		word, budget := rapid.SampledFrom(shownWord.FindAllString(markup, -1)).Draw(rt, "word"), anyBudget(rt)
		held := false
		all := allParts(rt, budget, func(number int) (string, int) {
			found, err := client.Find(t.Context(), porthole.FindRequest{Source: porthole.Source{HTML: markup}, Query: word, Budget: budget, Part: number})
			if err != nil {
				rt.Fatal(err)
			}
			_, inside, _ := strings.Cut(found.Text, "<page ")
			held = held || strings.Contains(inside, word)
			return found.Text, found.Parts
		})
		if !held || hiddenWord.MatchString(all) {
			rt.Fatalf("%s is missing, or hidden text is shown, in\n%s\n%s", word, all, markup[len(head):])
		}
	})
}

func TestDiffTellsOfEveryWordThatCame(t *testing.T) {
	seeded.Check(t, func(rt *rapid.T) {
		m := &maker{t: rt}
		old := m.sections()
		now := slices.DeleteFunc(slices.Clone(old), func(string) bool { return m.upTo(4) == 4 })
		if m.upTo(1) == 1 {
			now = slices.Insert(now, m.upTo(len(now)), m.block(1))
		}
		if m.upTo(2) == 2 {
			now = rapid.Permutation(now).Draw(rt, "order")
		}
		before := join(old)
		after := shownWord.ReplaceAllStringFunc(join(now), func(word string) string {
			if strings.HasSuffix(word, "07x") && m.upTo(1) == 1 {
				return strings.TrimSpace(m.word())
			}
			return word
		})
		diff := pagemap.Diff(build(domtest.Parse(t, before)), build(domtest.Parse(t, after)), 1<<20)
		came, went := strings.Join(missing(after, before), " "), missing(before, after)
		if untold := missing(came, diff); len(untold) > 0 || diff == "" && len(went) > 0 || diff != "" && before == after {
			rt.Fatalf("%v came and %v went, but the diff is\n%s\n%s\n%s", untold, went, diff, before[len(head):], after[len(head):])
		}
	})
}
