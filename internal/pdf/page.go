package pdf

import (
	"cmp"
	"math"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/pdf/layout"
)

// pageReader asks PDFium about one page. A call into it costs as much as parsing a character does, so
// the text is taken whole, and only some characters are asked for their place and their font.
type pageReader struct {
	*reader
	page requests.Page
	text references.FPDF_TEXTPAGE
	// chars has an entry for each of PDFium's characters, which is 0 for the second half of a surrogate pair.
	chars []rune
	// cos and sin turn the page by quarters so that most of its text is upright.
	cos, sin float64
	links    []link
	// err is the first failure of a call about a character.
	err error
}

// box is in points, from the left and down the upright page.
type box struct{ left, top, right, bottom float64 }

func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() float64 { return (b.top + b.bottom) / 2 }

func (r *reader) readPage(index int) (page layout.Page, err error) {
	p := &pageReader{reader: r, page: requests.Page{ByIndex: &requests.PageByIndex{Document: r.file, Index: index}}, cos: 1}
	loaded, err := r.lib.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: p.page})
	if err != nil {
		return page, err
	}
	p.text = loaded.TextPage
	if err := p.readChars(); err != nil {
		return page, err
	}
	p.findUpright()
	p.readLinks()
	page.Spans = append(p.spans(), p.filledFields()...)
	if label, err := r.lib.FPDF_GetPageLabel(&requests.FPDF_GetPageLabel{Document: r.file, Page: index}); err == nil {
		const maxLabel = 20
		page.Label = untrusted.Shorten(label.Label, maxLabel)
	}
	if drawn, err := r.lib.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: p.page}); err == nil && drawn.Count > 0 && len(page.Spans) == 0 {
		r.pictured = append(r.pictured, index+1)
	} else if err == nil && len(p.chars) <= maxStamp && p.isCoveredByPicture(drawn.Count) {
		r.stamped = append(r.stamped, index+1)
	}
	_, err = r.lib.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: p.text})
	return page, cmp.Or(p.err, err)
}

// maxStamp, in characters, separates what a scanner or an archive adds to a page from the page's own text.
const maxStamp = 150

// isCoveredByPicture reports whether one of the first things that the page draws is a picture of most of its size.
func (p *pageReader) isCoveredByPicture(objects int) bool {
	const looked, leastShare = 20, 0.7
	size, err := p.lib.FPDF_GetPageSizeByIndex(&requests.FPDF_GetPageSizeByIndex{Document: p.file, Index: p.page.ByIndex.Index})
	for i := 0; err == nil && i < min(objects, looked); i++ {
		found, err := p.lib.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: p.page, Index: i})
		if err != nil {
			return false
		}
		kind, err := p.lib.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: found.PageObject})
		if err != nil || kind.Type != enums.FPDF_PAGEOBJ_IMAGE {
			continue
		}
		at, err := p.lib.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: found.PageObject})
		if err == nil && float64((at.Right-at.Left)*(at.Top-at.Bottom)) >= leastShare*size.Width*size.Height {
			return true
		}
	}
	return false
}

func (p *pageReader) readChars() error {
	count, err := p.lib.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: p.text})
	if err != nil || count.Count <= 0 {
		return err
	}
	if p.characters += count.Count; p.characters > maxCharacters {
		return tooLarge("the PDF has more than %d million characters", maxCharacters/1_000_000)
	}
	whole, err := p.lib.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: p.text, Count: count.Count})
	if err != nil {
		return err
	}
	for _, r := range whole.Text {
		if p.chars = append(p.chars, r); utf16.RuneLen(r) == 2 {
			p.chars = append(p.chars, 0)
		}
	}
	if len(p.chars) == count.Count {
		return nil
	}
	// The text leaves out some characters, so its places are not theirs.
	p.chars = make([]rune, count.Count)
	for i := range p.chars {
		char, err := p.lib.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: p.text, Index: i})
		if err != nil {
			return err
		}
		if p.chars[i] = rune(char.Unicode); i > 0 && utf16.IsSurrogate(p.chars[i-1]) {
			p.chars[i-1], p.chars[i] = utf16.DecodeRune(p.chars[i-1], p.chars[i]), 0
		}
	}
	return nil
}

// findUpright takes the direction of most of a few characters.
func (p *pageReader) findUpright() {
	const samples = 9
	var votes [4]int
	best := 0
	for i := 0; i < len(p.chars); i += len(p.chars)/samples + 1 {
		if p.chars[i] <= ' ' {
			continue
		}
		m := p.matrix(i)
		quarter := int(math.Round(math.Atan2(float64(m.B), float64(m.A))/(math.Pi/2))) & 3
		if votes[quarter]++; votes[quarter] > votes[best] {
			best = quarter
		}
	}
	p.sin, p.cos = math.Sincos(float64(best) * math.Pi / 2)
}

func (p *pageReader) point(x, y float32) (across, down float64) {
	return float64(x)*p.cos + float64(y)*p.sin, float64(x)*p.sin - float64(y)*p.cos
}

func (p *pageReader) upright(r structs.FPDF_FS_RECTF) box {
	x1, y1 := p.point(r.Left, r.Top)
	x2, y2 := p.point(r.Right, r.Bottom)
	return box{min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)}
}

// check keeps the first error, and reports whether the call worked.
func (p *pageReader) check(err error) bool {
	p.err = cmp.Or(p.err, err)
	return err == nil
}

// boxOf is as high as the character's font.
func (p *pageReader) boxOf(i int) box {
	found, err := p.lib.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: p.text, Index: i})
	if !p.check(err) {
		return box{}
	}
	return p.upright(found.Rect)
}

func (p *pageReader) matrix(i int) structs.FPDF_FS_MATRIX {
	found, err := p.lib.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: p.text, Index: i})
	if !p.check(err) {
		return structs.FPDF_FS_MATRIX{}
	}
	return found.Matrix
}

// setting returns the size and the baseline of a character that stands in a box.
func (p *pageReader) setting(i int, in box) (size, baseline float64) {
	m := p.matrix(i)
	if font, err := p.lib.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: p.text, Index: i}); p.check(err) {
		size = math.Abs(font.FontSize) * math.Hypot(float64(m.C), float64(m.D))
	}
	// A font that is drawn with the file's own shapes may have any scale.
	if plausible := size > in.height()/4 && size < 4*in.height(); !plausible {
		size = in.height()
	}
	if _, baseline = p.point(m.E, m.F); baseline < in.top || baseline > in.bottom+size/2 {
		baseline = in.bottom
	}
	return max(size, 1), baseline
}

// Few fonts set their flags, so their names are read too.
var (
	boldFont = lazy.Regexp(`(?i)bold|black|heavy|demi|-medi(ital)?$|^(cm|sf|ec)(ss)?bx?(ti|sl)?\d`)
	monoFont = lazy.Regexp(`(?i)mono($|[^t])|monl|courier|consol|menlo|monaco|typewriter|[^i]code|cursor|^(cm|sf|ec|t1x|tx)(sl|i|b)?tt`)
)

func (p *pageReader) fontOf(i int) (bold, mono bool) {
	const fixedPitch, forceBold = 1, 1 << 18
	font, err := p.lib.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: p.text, Index: i})
	if err != nil {
		return false, false // It has no name.
	}
	name := subsetPrefix().ReplaceAllString(font.FontName, "")
	// All ideographs have one width, which does not make them code.
	narrow := p.chars[i] < 0x2000
	return font.Flags&forceBold != 0 || boldFont().MatchString(name), narrow && (font.Flags&fixedPitch != 0 || monoFont().MatchString(name))
}

var subsetPrefix = lazy.Regexp(`^[A-Z]{6}\+`)
