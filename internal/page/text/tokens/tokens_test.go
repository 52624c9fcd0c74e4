package tokens

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tiktoken-go/tokenizer/codec"
	"pgregory.net/rapid"

	"example.com/porthole/internal/seeded"
)

func TestVocabularyIsTheLibrarys(t *testing.T) {
	library := codec.NewO200kBase()
	size := 4 * (1<<bucketBits + 1)
	for id := uint(0); ; id++ {
		token, err := library.Decode([]uint{id})
		if err != nil {
			break
		}
		if got := rank(token); got != uint32(id) {
			t.Fatalf("rank(%q) = %d, want %d", token, got, id)
		}
		size += 4 + len(token)
	}
	if size != len(vocabulary) {
		t.Errorf("the table has %d bytes, and the library's tokens need %d", len(vocabulary), size)
	}
}

func mixedText() *rapid.Generator[string] {
	fragment := rapid.OneOf(
		rapid.SampledFrom([]string{
			" ", "  ", "\n", "\r\n", "\t", "\u00a0", "\u3000", "\u0085", "\u2028", "\v", "/", ".", "[@", "]", "'", "'s", "'LL", "'ſ", "'Re",
			"the", "The", "HTML", "a", "Z", "é", "É", "ǅ", "ʰ", "\u0301", "12345", "٣", "½", "漢字", "ひらがな", "한국어", "हिन्दी", "👩‍👧", "。", "\xff",
			strings.Repeat("ab", 60), strings.Repeat("語", 50), strings.Repeat("-", 150), strings.Repeat(" ", 140),
		}),
		rapid.StringN(0, 3, -1),
	)
	return rapid.Map(rapid.SliceOfN(fragment, 0, 25), func(parts []string) string { return strings.Join(parts, "") })
}

func TestCountIsTheLibrarys(t *testing.T) {
	library := codec.NewO200kBase()
	seeded.Check(t, func(t *rapid.T) {
		for _, text := range rapid.SliceOfN(mixedText(), 20, 20).Draw(t, "texts") {
			// The library's splitter skips DEL, which o200k_base counts as a symbol.
			text = strings.ReplaceAll(text, "\x7f", "")
			want, err := library.Count(text)
			if got := Count(text); err != nil || got != want {
				t.Fatalf("Count(%q) = %d, the library says %d (%v)", text, got, want, err)
			}
		}
	})
}

func TestSplitKeepsEverythingWithinTheBudget(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text, budget := mixedText().Draw(t, "text"), rapid.IntRange(4, 60).Draw(t, "budget")
		parts := Split(text, budget)
		if strings.Join(parts, "") != text {
			t.Fatalf("the parts %q are not the text", parts)
		}
		for _, part := range append(parts, Truncate(text, budget)) {
			if Count(part) > budget || utf8.ValidString(text) && !utf8.ValidString(part) {
				t.Fatalf("part %q has %d tokens or a cut character", part, Count(part))
			}
		}
		if Fits(text, budget) && Count(text) > budget {
			t.Fatal("Fits accepted text over the budget")
		}
	})
}

func TestSplitPrefersParagraphsThenSentences(t *testing.T) {
	if got := Split("One two three four. Five six.\n\nSeven eight. Nine ten eleven twelve.", 12)[0]; got != "One two three four. Five six.\n\n" {
		t.Errorf("got %q", got)
	}
	if got := Split("One two three four five. Six seven eight nine ten.", 8)[0]; got != "One two three four five. " {
		t.Errorf("got %q", got)
	}
}

func TestSplitCutsAnEndlessWord(t *testing.T) {
	text := strings.Repeat("qz", 100_000)
	parts := Split(text, 2000)
	if strings.Join(parts, "") != text || Count(parts[0]) > 2000 || Count(parts[0]) < 1500 {
		t.Errorf("%d parts, the first of %d tokens", len(parts), Count(parts[0]))
	}
}

func BenchmarkCount(b *testing.B) {
	text := strings.Repeat("- [@50 Sock, wool] $9.50 [@51 button Add] Navigation, footers and sidebars fold first.\n", 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Count(text)
	}
}
