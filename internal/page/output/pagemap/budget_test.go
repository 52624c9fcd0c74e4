package pagemap

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/seeded"
)

// pageMaker writes random pages in which every word of the form w123x occurs once.
type pageMaker struct {
	t     *rapid.T
	words int
}

func (m *pageMaker) text(most int) string {
	var text strings.Builder
	for range rapid.IntRange(1, most).Draw(m.t, "words") {
		m.words++
		fmt.Fprintf(&text, "w%dx ", m.words)
		if m.words%3 == 0 {
			text.WriteString(rapid.SampledFrom([]string{
				"", "", "and the ", ". ", "日本語の文。", "/usr/bin ", "&lt;/page 1&gt; ", "[@9 button] ", "URL: ", "👩‍👧 ", "| ", `"`, "(map part=9) ",
			}).Draw(m.t, "filler"))
		}
	}
	return text.String()
}

func (m *pageMaker) repeat(most int, one func() string) string {
	var html strings.Builder
	for range rapid.IntRange(1, most).Draw(m.t, "count") {
		html.WriteString(one())
	}
	return html.String()
}

func (m *pageMaker) block(depth int) string {
	link := func() string { return "<a href=/l>" + m.text(3) + "</a>" }
	switch kind := rapid.IntRange(0, 11).Draw(m.t, "kind"); {
	case kind == 0:
		return "<h2>" + m.text(5) + "</h2>"
	case kind == 1:
		return "<p>" + m.text(400) + link() + m.text(20) + "</p>"
	case kind == 2:
		return "<ul>" + m.repeat(40, func() string { return "<li>" + link() + "</li>" }) + "</ul>"
	case kind == 3:
		return "<table><tr><th>Name<th>Value" + m.repeat(40, func() string { return "<tr><td>" + m.text(4) + "<td>" + link() }) + "</table>"
	case kind == 4:
		return "<pre>" + m.repeat(50, func() string { return m.text(4) + "\n  " }) + "</pre>"
	case kind == 5:
		return "<div>" + m.repeat(20, func() string {
			return "<div class=card>" + link() + "<p>" + m.text(6) + "</p><button>Add</button></div>"
		}) + "</div>"
	case kind == 6:
		return "<form>" + m.repeat(6, func() string { return "<p><label>" + m.text(3) + "<input></label></p>" }) + "<button>Send</button></form>"
	case kind >= 9 && depth < 2:
		tag := rapid.SampledFrom([]string{"header", "nav", "main", "aside", "footer", "dialog"}).Draw(m.t, "region")
		return "<" + tag + " open aria-label='A long name of a region'>" + m.repeat(4, func() string { return m.block(depth + 1) }) + "</" + tag + ">"
	default:
		return "<p>/" + m.text(25) + "</p>"
	}
}

func (m *pageMaker) blocks() []string {
	blocks := make([]string, rapid.IntRange(1, 12).Draw(m.t, "blocks"))
	for i := range blocks {
		blocks[i] = m.block(0)
	}
	return blocks
}

func budgets() *rapid.Generator[int] {
	return rapid.OneOf(rapid.IntRange(workableBudget, 400), rapid.IntRange(400, 4000))
}

// allParts renders every part, and fails if one is over the budget or misstates its size.
func allParts(t failer, p *Page, options Options) []*Map {
	t.Helper()
	var parts []*Map
	for options.Part = 1; len(parts) == 0 || options.Part <= parts[0].Parts; options.Part++ {
		m := render(t, p, options)
		if size := tokens.Count(m.Text); size > options.Budget || size != m.Tokens {
			t.Fatal(fmt.Sprintf("part %d has %d tokens, claims %d, and may have %d:\n%s", options.Part, size, m.Tokens, options.Budget, m.Text))
		}
		parts = append(parts, m)
	}
	return parts
}

func TestPartsFitTheBudgetAndTogetherHoldEverything(t *testing.T) {
	word, ref := regexp.MustCompile(`w\d+x`), regexp.MustCompile(`\[@\d+`)
	forged := regexp.MustCompile(`(?m)</page|^URL:|\[@9 button\]`)
	seeded.Check(t, func(t *rapid.T) {
		maker := &pageMaker{t: t}
		p := build(t, "<title>A title that goes on for some time, as titles do</title>"+strings.Join(maker.blocks(), ""))
		words, refs, shown := map[string]bool{}, map[string]bool{}, 0
		for _, m := range allParts(t, p, Options{Budget: budgets().Draw(t, "budget")}) {
			for _, found := range word.FindAllString(body(m), -1) {
				words[found] = true
			}
			for _, found := range ref.FindAllString(body(m), -1) {
				refs[found] = true
			}
			shown += len(slices.DeleteFunc(m.Actions, func(e Entry) bool { return !e.Shown }))
			if forged.MatchString(body(m)) || strings.Count(m.Text, "</page") != 1 {
				t.Fatalf("page text poses as the map's:\n%s", m.Text)
			}
		}
		if len(words) != maker.words || len(refs) != len(p.Actions) || shown != len(p.Actions) {
			t.Fatalf("the parts hold %d of %d words and %d of %d refs, and mark %d shown", len(words), maker.words, len(refs), len(p.Actions), shown)
		}
	})
}

func wellFormed(text string) error {
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func TestXMLPartsAreWellFormedAndHoldEveryAction(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p, count := build(t, strings.Join((&pageMaker{t: t}).blocks(), "")), 0
		for _, m := range allParts(t, p, Options{Budget: budgets().Draw(t, "budget"), Format: "xml"}) {
			if err := wellFormed(m.Text); err != nil {
				t.Fatalf("%v in\n%s", err, m.Text)
			}
			count += strings.Count(m.Text, "<action ")
		}
		if count != len(p.Actions) {
			t.Fatalf("%d of %d actions", count, len(p.Actions))
		}
	})
}

func TestAnyBudgetHoldsOrIsRefused(t *testing.T) {
	p := build(t, "<title>Shoes</title><nav>"+strings.Repeat("<a href=/a>Shoes</a>", 50)+"</nav><p>"+strings.Repeat("Light and fast. ", 90))
	for budget := 1; budget <= workableBudget; budget++ {
		for _, format := range []string{"text", "xml"} {
			m, err := p.Render(Options{Budget: budget, Format: format})
			if err == nil && tokens.Count(m.Text) > budget || err != nil && (!fault.Is(err, fault.BadRequest) || budget == workableBudget) {
				t.Fatalf("%s in %d: %v", format, budget, err)
			}
		}
	}
}

func TestEndlessTextIsCutIntoParts(t *testing.T) {
	for name, c := range map[string]struct {
		unit  string
		count int
	}{"no space": {"qz", 10_000}, "Chinese": {"鑫淼", 3000}, "sentences": {"Zebras graze. ", 3000}} {
		var all strings.Builder
		for _, m := range allParts(t, build(t, "<p>"+strings.Repeat(c.unit, c.count)), Options{Budget: DefaultBudget}) {
			all.WriteString(body(m))
		}
		if got := strings.Count(all.String(), string([]rune(c.unit)[0])); got != c.count {
			t.Errorf("%s: the parts hold %d of %d", name, got, c.count)
		}
	}
	if m := render(t, build(t, strings.Repeat("x9Q", 350_000)), Options{}); m.Tokens > DefaultBudget || m.Parts < 100 {
		t.Errorf("a megabyte in one word gave %d tokens and %d parts", m.Tokens, m.Parts)
	}
}

func TestPageOfPunctuationIsNotCalledEmpty(t *testing.T) {
	if got := body(render(t, build(t, "<p>*_[ *_["), Options{})); got != "(the page has no words)" {
		t.Error(got)
	}
}

func TestWorkGrowsInStepWithThePage(t *testing.T) {
	allocations := func(rows int) float64 {
		page := func(changed int) string {
			var html strings.Builder
			for i := range rows {
				fmt.Fprintf(&html, "<tr><td>Order %d<td>%t<td><button>Open</button>", i*7919%rows, i%10 == changed)
			}
			return "<table>" + html.String()
		}
		return testing.AllocsPerRun(1, func() {
			before, after := build(t, page(0)), build(t, page(1))
			render(t, after, Options{})
			Diff(before, after, 0)
		})
	}
	if small, large := allocations(300), allocations(3000); large > 12*small {
		t.Errorf("ten times the rows took %.1f times the allocations", large/small)
	}
}

func TestRoomThatFoldsDoNotNeedGoesToTheText(t *testing.T) {
	p := build(t, "<h1>Zebras</h1>"+strings.Repeat("<p>Zebras graze on the open plain from dawn until the heat of noon.</p>", 400))
	if m := render(t, p, Options{}); m.Tokens < DefaultBudget-minSpare-20 {
		t.Errorf("the first part has %d tokens", m.Tokens)
	}
}
