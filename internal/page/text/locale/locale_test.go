package locale

import (
	"slices"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func TestFoldIgnoresCaseAccentsAndWidth(t *testing.T) {
	for text, want := range map[string]string{
		"Größe": "grosse", "ÉTÉ Œuf": "ete oeuf", "ＡＢＣ１２": "abc12", "ﾛｸﾞｲﾝ": "ログイン", "로그인": "로그인",
		"e\u0301": "e", "l’été": "l'ete", "Łódź ŽŒÿ": "lodz zoey", "Waren\u00adkorb": "warenkorb", "Việt": "viet",
	} {
		if got := Fold(text); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTextWithoutSpacesIsSplitAndWeighed(t *testing.T) {
	if got, want := Words("Buy iPhone15手机壳, 新"), []string{"buy", "iphone15", "手机", "机壳", "新"}; !slices.Equal(got, want) {
		t.Errorf("Words = %q, want %q", got, want)
	}
	if latin, han := Weight("  add to\n  cart "), Weight("加入购物车"); latin != 11 || han != 15 {
		t.Errorf("weights = %d and %d, want 11 and 15", latin, han)
	}
}

func TestNamesSplitAtCapitalsAndSigns(t *testing.T) {
	const name = "siteHeader__col2 URL-größeWahl"
	if got, want := slices.Collect(NameWords(name)), []string{"site", "header", "col", "url", "größe", "wahl"}; !slices.Equal(got, want) {
		t.Errorf("NameWords = %q, want %q", got, want)
	}
	if got := slices.Collect(NameWordsWithFigures(name)); !slices.Contains(got, "col2") {
		t.Errorf("NameWordsWithFigures = %q, want col2 among them", got)
	}
}

func TestPhrasesMatchWholeFoldedWords(t *testing.T) {
	phrases := NewPhrases("sign", "sign in", "Schließen", "登录", "ログイン", "장바구니 담기", "»", "18+")
	for text, want := range map[string]string{
		"Please SIGN-IN now": "sign in", "design in": "", "sign up": "sign", "SCHLIESSEN": "Schließen",
		"请登 录账户": "登录", "ﾛｸﾞｲﾝする": "ログイン", "장바구니담기를": "장바구니 담기", "more »": "»", "18 items": "", "18+ only": "18+", "": "",
	} {
		if got, ok := phrases.Find(text); got != want || ok != (want != "") {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]bool{" Sign in! ": true, "sign in now": false, "»": true, "": false, "登": false} {
		if phrases.Is(text) != want {
			t.Errorf("Is(%q) = %v", text, !want)
		}
	}
	words := NewPhrases("sign in", "登录")
	if allocations := testing.AllocsPerRun(5, func() { words.In("Größe wählen, 请登录") }); allocations > 0 {
		t.Errorf("a search allocates %v times", allocations)
	}
}

func TestLocaleComesFromLangHeadersURLOrText(t *testing.T) {
	for _, c := range []struct{ html, url, header, want string }{
		{`<html lang="de_ch">`, "https://a.fr/", "", "de-CH"},
		{`<html lang="pt">`, "", "pt-BR, en", "pt-BR"},
		{`<html lang="en">`, "https://a.co.uk/", "", "en-GB"},
		{``, "https://a.com/es-mx/x", "", "es-MX"},
		{``, "https://a.com/ch/fr/x", "", "fr-CH"},
		{``, "https://a.com/it-is-here", "", ""},
		{``, "https://ja.a.org/", "", "ja"},
		{``, "https://a.nl/", "", "nl-NL"},
		{`<p>これは日本語です`, "", "", "ja"},
		{`<p>Das ist nicht der Preis`, "", "", "de"},
	} {
		doc, err := htmlfile.Parse([]byte(c.html+"<p>x"), htmlfile.Options{Origin: dom.Origin{URL: c.url, ContentLanguage: c.header}})
		if err != nil {
			t.Fatal(err)
		}
		if got := Of(doc).String(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestNumbersAreReadInTheLocaleOrNotAtAll(t *testing.T) {
	for _, c := range [][3]string{
		{"de", "1.234,56", "1234.56"}, {"de", "1.234", "1234"}, {"en", "1.234", "1.234"}, {"", "1,234", ""},
		{"", "1,234,567", "1234567"}, {"", "0.125", "0.125"}, {"de", "12.99", "12.99"}, {"fr", "1\u202f234,5", "1234.5"},
		{"de-CH", "1’234.500", "1234.500"}, {"en", "12,34,567", "1234567"}, {"en", "007", ""}, {"en", "−5", "-5"},
		{"ja", "１，２００", "1200"}, {"en", "1.2.3", ""}, {"en", "+1 555 123", ""}, {"en", "12E3", ""}, {"en", "1.5e-3", "1.5e-3"},
		{"en", "12345678901234567890.10", "12345678901234567890.10"}, {"en", "-", ""}, {"en", "1.", ""}, {"en", "3-4", ""},
	} {
		if got, _ := ReadNumber(c[1]).With(parseTag(c[0]).Decimal()); got != c[2] {
			t.Errorf("%q in %q = %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestDatesAreReadInTenLanguages(t *testing.T) {
	for _, text := range []string{
		"Saturday, March 9th, 2024", "9 Mar 2024", "2024-03-09", "9. März 2024", "09.03.2024", "samedi 9 mars 2024",
		"9 de marzo de 2024", "9 marzo 2024", "9 de março de 2024", "9 maart 2024", "2024年3月9日(土)", "2024년 3월 9일", "2024. 3. 9.",
	} {
		if got, _ := (Locale{}).ParseDate(text); got != "2024-03-09" {
			t.Errorf("%q = %q", text, got)
		}
	}
	for _, c := range [][3]string{
		{"en", "03/04/2024", ""}, {"en-US", "03/04/2024", "2024-03-04"}, {"fr", "03/04/2024", "2024-04-03"},
		{"en", "13/04/2024", "2024-04-13"}, {"en", "2023-02-29", ""}, {"en", "1 2 2024", ""}, {"en-US", "3/4/24", ""},
		{"", "2024-03-09T08:05:01.5+0100", "2024-03-09T08:05:01.5+01:00"}, {"", "March 9, 2024 at 1:05 PM", "2024-03-09T13:05"},
		{"", "Sat, 09 Mar 2024 10:00:00 GMT", "2024-03-09T10:00:00Z"}, {"", "2024-03-09 25:00", ""}, {"", "due 2024-03-09", ""},
	} {
		if got, _ := parseTag(c[0]).ParseDate(c[1]); got != c[2] {
			t.Errorf("%q in %q = %q, want %q", c[1], c[0], got, c[2])
		}
	}
	if got, _ := (Locale{}).FindDate("By Ann | 5 min | Posted on Jan. 7, 2021 in News"); got != "2021-01-07" {
		t.Errorf("FindDate = %q", got)
	}
}
