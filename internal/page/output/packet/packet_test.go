package packet

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/seeded"
)

// received is a packet as a reader of docs/packet.md would decode it, with none of this package's code.
type received struct {
	URL, Title, Digest string
	UnitCount          int `json:"unit_count"`
	Removed            []struct{ Index, Count int }
	Units              []struct {
		Index              int
		Kind, Text, Digest string
	}
}

func sum(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// verify follows the steps of docs/packet.md and returns the digests of all the page's units.
func verify(t rapid.TB, previous []string, parts ...string) []string {
	t.Helper()
	var p received
	var digests []string
	kept := slices.Clone(previous)
	for _, part := range parts {
		p = received{}
		if err := json.Unmarshal([]byte(part), &p); err != nil {
			t.Fatal(err)
		}
		if digests == nil {
			digests = make([]string, p.UnitCount)
		}
		for _, unit := range p.Units {
			if digests[unit.Index] = sum(unit.Kind + "\n" + unit.Text + "\n"); digests[unit.Index] != unit.Digest {
				t.Fatalf("unit %d has the wrong digest", unit.Index)
			}
		}
		for _, run := range p.Removed {
			clear(kept[run.Index : run.Index+run.Count])
		}
	}
	kept = slices.DeleteFunc(kept, func(digest string) bool { return digest == "" })
	page := p.URL + "\n" + p.Title + "\n"
	for i := range digests {
		if digests[i] == "" {
			digests[i], kept = kept[0], kept[1:]
		}
		page += digests[i] + "\n"
	}
	if sum(page) != p.Digest {
		t.Fatalf("the page's digest does not verify: %s", parts)
	}
	return digests
}

const shop = `<title>Pot</title><script type="application/ld+json">{"@type":"Product","name":"Pot","offers":{"price":"9.50","priceCurrency":"EUR"}}</script>
	<main><h1>Pot</h1><p>By Ann Roy</p><p id=p><s>€12</s> €9.90 <i hidden>€1</i></p><table><tr><td>Größe<td>3 &lt; 4</table></main>`

func TestReaderCanVerifyEveryDigestAndTraceEveryClaim(t *testing.T) {
	p := Of(domtest.ParseAt(t, "https://shop.example/", shop))
	verify(t, nil, p.JSON())
	var claims []string
	for _, claim := range p.Claims {
		unit := p.Units[claim.Unit]
		claims = append(claims, fmt.Sprintf("%s=%s%s in %q%s", claim.Field, claim.Value, claim.Currency, unit.Text, unit.Provenance.Pointer))
	}
	want := []string{
		`title=Pot in "Pot"/name`, `author=Ann Roy in "By Ann Roy"`, `price=9.50EUR in "9.50"/offers/price`,
		`list_price=12EUR in "€12 €9.90"`, `price=9.90EUR in "€12 €9.90"`,
	}
	if !slices.Equal(claims, want) || !p.Untrusted || p.Units[3].Text != "Größe | 3 < 4" || !strings.Contains(p.Units[2].Provenance.Selector, "#p") {
		t.Errorf("claims %q in %s", claims, p.JSON())
	}
}

func TestPartsFitTheBudgetAndVerifyTogether(t *testing.T) {
	whole := Of(domtest.Parse(t, shop+strings.Repeat("<p>Tea for $3.", 30)+"<p>"+strings.Repeat("A long sentence goes on. ", 200)))
	var parts []string
	for part, last := 1, 1; part <= last; part++ {
		cut, err := whole.Cut(700, part)
		if err != nil {
			t.Fatal(err)
		}
		if size := tokens.Count(cut.JSON()); size > 700 {
			t.Errorf("part %d has %d tokens", part, size)
		}
		parts, last = append(parts, cut.JSON()), cut.Parts
	}
	verify(t, nil, parts...)
	for _, bad := range [][2]int{{700, len(parts) + 1}, {100, 1}} {
		if _, err := whole.Cut(bad[0], bad[1]); !fault.Is(err, fault.BadRequest) {
			t.Errorf("Cut%v gave %v", bad, err)
		}
	}
}

func TestDiffHoldsOnlyWhatChanged(t *testing.T) {
	before := Of(domtest.Parse(t, shop))
	diff := Of(domtest.Parse(t, strings.Replace(shop, "9.90", "8.90", 1))).Since(before)
	if len(diff.Units) != 1 || len(diff.Claims) != 2 || !slices.Equal(diff.Removed, []Run{{2, 1}}) || diff.PreviousDigest != before.Digest {
		t.Errorf("got %s", diff.JSON())
	}
}

func TestAnyDiffVerifiesWithThePacketBefore(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		page := func(label string) *Packet {
			return Of(domtest.Parse(t, strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"<p>a", "<p>b", "<p>c", "<p>d"})).Draw(r, label), "")))
		}
		before, after := page("before"), page("after")
		verify(r, verify(r, nil, before.JSON()), after.Since(before).JSON())
	})
}
