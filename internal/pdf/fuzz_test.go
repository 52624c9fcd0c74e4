package pdf

import (
	"flag"
	"fmt"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/htmlfile"
)

const fuzzedFile = `%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/Outlines 5 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>> %s>> endobj
4 0 obj <</Length %d>> stream
%s
endstream endobj
5 0 obj <<%s>> endobj
trailer <</Root 1 0 R>>`

func FuzzAnyPageIsReadAsTextOrRefused(f *testing.F) {
	f.Add("/MediaBox[0 0 600 800]/Rotate 90/Annots[<</Subtype/Link/Rect[40 690 200 720]/A<</S/URI/URI(https://tides.example/)>>>>]",
		"BT /F 20 Tf 50 700 Td (Tides <script>) Tj /F 9 Tf 0 -30 Td [(In) -900 (48)] TJ 3 Ts (2) Tj 0 1 -1 0 90 90 Tm (Fees) Tj ET",
		"/First <</Title(Tides)/Dest[3 0 R/XYZ 0 720 0]>>")
	if flag.Lookup("test.fuzz").Value.String() == "" {
		f.Skip("only with -fuzz: the scenarios read PDFs, and compile PDFium once between them")
	}
	// Compiling PDFium may take longer than one input is allowed.
	if _, err := engine(); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, page, drawing, outline string) {
		doc, err := Parse(t.Context(), fmt.Appendf(nil, fuzzedFile, page, len(drawing), drawing, outline), htmlfile.Options{})
		if err != nil {
			if !fault.Is(err, fault.NotHTML) && !fault.Is(err, fault.TooLarge) {
				t.Fatal(err)
			}
			return
		}
		for _, n := range doc.Nodes {
			if n.Tag == "script" {
				t.Fatal("the file's text became markup")
			}
		}
	})
}
