package batch

import (
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
)

func sourcesIn(list string, savedAsTable bool) (sources []string, err error) {
	err = parseList(strings.NewReader(list), savedAsTable, func(source string) error {
		sources = append(sources, source)
		return nil
	})
	return sources, err
}

var withURLs = strings.NewReplacer("$A", "https://a.example/?id=1", "$B", "https://b.example/p")

func TestTableIsReadByItsColumnOfSources(t *testing.T) {
	for list, savedAsTable := range map[string]bool{
		"url,title\r\n$A,Kettle\r\n$B,Toaster\r\n":                            false,
		"Name;Preis;Adresse\nKettle;1,5;$A\n;;\nToaster;2;$B\n":               false,
		"sep=;\nMy pages;\n\nTitle;Link\nKettle;$A\nTitle;Link\nToaster;$B":   false,
		"Image URL,URL\n$B/1.png,$A\n$B/2.png,$B":                             false,
		"url,note\n$A,\"two\nlines, \"\"one\"\" cell\"\n$B,a 5\" disk\n,none": false,
		"Kettle,$A\nToaster,$B":                                               false,
		"\"$A\",\"1\"\n\"$B\",\"2\"":                                          false,
		"$A\tKettle\n$B\t$A":                                                  false,
		"My pages\nProduct URL\n$A\n$B":                                       false,
		"$A # one, or two\n$B # three, four":                                  false,
		"$A,Kettle\n$B,Toaster, large":                                        true,
		"$A,Q&A\n$B,SKU_1":                                                    true,
		"url,\n$A,Kettle\n$B,Toaster":                                         false,
		"title,url\n#1 Kettle,$A\n# sold out, for now\n#2 Toaster,$B":         false,
		"url,title\n$A,Kettle\n#$B/old,Old\n$B,#1 Toaster":                    false,
		"Order # 1,$A\nOrder #2,$B":                                           false,
		"title,url\nKettle,$A\n$B":                                            false,
		"$A\tKettle\n\t$B":                                                    false,
		"title,url\nK,\"=HYPERLINK(\"\"$A\"\",\"\"K\"\")\"\nT,$B":             false,
		"# old, $B/old\n$A\n$B":                                               false,
		"| url | title |\n|---|---|\n| $A | K |\n| $B | T |":                  false,
		"$A,\n$B,":          false,
		"$A;24,99\n$B;3,50": true,
		"$A,24.99\n$B,3":    true,
	} {
		got, err := sourcesIn(withURLs.Replace(list), savedAsTable)
		if want := strings.Fields(withURLs.Replace("$A $B")); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
}

func TestTableOfNoRowsHasNoSources(t *testing.T) {
	if got, err := sourcesIn("title;url;price\r\n", false); len(got) > 0 || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCommaOfAURLIsKept(t *testing.T) {
	for _, list := range []string{"$B/@52.5,13.4,15z\n$B/@48.1,11.5,9z", "$B/Paris,_Texas", "$B;session=a", "$A&f=id,name\n$B", "url\n$A&f=id,name",
		"$B/7,1148,title.html", "$B/annual report.pdf", "url\n$A&q=red shoes", "\"$A,Kettle\"\n\"$B red\""} {
		list = withURLs.Replace(list)
		if got, err := sourcesIn(list, false); err != nil || !slices.Equal(got, strings.Split(strings.ReplaceAll(strings.TrimPrefix(list, "url\n"), `"`, ""), "\n")) {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
}

func TestListThatCouldBeMisreadIsRefusedWithItsCause(t *testing.T) {
	for list, cause := range map[string]string{
		"$A,Kettle\n$B,Toaster":       "line 1 of the list may be one URL",
		"$A,Kettle\n$B,4K TV":         "line 1 of the list may be one URL",
		"$A,19.99\n$B,5":              "line 1 of the list may be one URL",
		"$A;2024-01-05\n$B;R&D\n$B/2": "line 1 of the list may be one URL",
		"$A\n$B Toaster":              "line 2 of the list may be one URL",
		"url   title\n$A   Kettle":    "line 2 of the list may be one URL",
		`["$A", "$B"]`:                "JSON",
		"id,title,url\n1,K,$A\nT,$B":  "line 3 has too few cells",
		"old,new\n$A,$B":              "columns 1 and 2",
		"url,title\n$A,2,Kettle":      "line 2 has more cells",
		"url,title\n$A,a\n$B,\"b\n":   "line 3 opens a quotation mark",
		"$A\r$B/caf\xe9":              "line 2 is not text in UTF-8",
	} {
		if _, err := sourcesIn(withURLs.Replace(list), false); !fault.Is(err, fault.BadRequest) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", list, err)
		}
	}
}

func TestCellFarDownAListIsNotTakenForPartOfItsURL(t *testing.T) {
	for above, savedAsTable := range map[string]bool{"$A,\n": false, "$A\n": true} {
		_, err := sourcesIn(withURLs.Replace(strings.Repeat(above, sampleLines+1)+"$B,Toaster"), savedAsTable)
		if !fault.Is(err, fault.BadRequest) || !strings.Contains(err.Error(), "may be one URL") {
			t.Errorf("below %q: %v", above, err)
		}
	}
}

func TestRowWithAWrongSourceIsNotTakenForAHeading(t *testing.T) {
	for _, list := range []string{"title,url\nKettle,htp://a\nToaster,$B", "Kettle,htp://a\nToaster,$B", "title,url\nKettle,soon\nToaster,$B"} {
		if got, err := sourcesIn(withURLs.Replace(list), false); err != nil || len(got) != 2 {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
}

func FuzzAnyListGivesSourcesOrABadRequest(f *testing.F) {
	f.Add(withURLs.Replace("t;\nurl;note\n$A;\"a\nb\"\n$B;c"), true)
	f.Add(withURLs.Replace("# mine\n$A,1\n<$B>\t2"), false)
	f.Fuzz(func(t *testing.T, list string, savedAsTable bool) {
		if sources, err := sourcesIn(list, savedAsTable); err != nil && !fault.Is(err, fault.BadRequest) || slices.Contains(sources, "") {
			t.Errorf("got %q, %v", sources, err)
		}
	})
}
