package formula

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/porthole/internal/page/dom"
)

// term is an element of MathML. Drawings that keep no MathML are read into terms too.
type term struct {
	tag, text string
	// font is the command for a token that has no mathvariant to name it.
	font  string
	parts []term
	// node has the attributes. It is nil for a term that no element stands for.
	node *dom.Node
}

// unruledFraction is the tag of a drawn fraction without a bar, as in a binomial.
const unruledFraction = "atop"

func row(parts []term) term { return term{tag: "mrow", parts: parts} }

func isToken(tag string) bool {
	return tag == "mi" || tag == "mn" || tag == "mo" || tag == "mtext" || tag == "ms"
}

func readMathML(n *dom.Node) term {
	t := term{tag: n.Tag[strings.IndexByte(n.Tag, ':')+1:], node: n}
	if isToken(t.tag) {
		t.text = n.RawText()
		return t
	}
	for child := range n.Children() {
		if child.IsElement() {
			t.parts = append(t.parts, readMathML(child))
		} else if child.Kind == dom.TextNode && strings.TrimSpace(child.Text) != "" {
			t.parts = append(t.parts, term{tag: "mn", text: child.Text})
		}
	}
	return t
}

func (t term) attr(name, fallback string) string {
	if t.node != nil {
		if value, ok := t.node.Lookup(name); ok {
			return value
		}
	}
	return fallback
}

func (t term) part(i int) string {
	if i >= len(t.parts) {
		return ""
	}
	return t.parts[i].tex()
}

func (t term) tex() string {
	switch t.tag {
	case "mi", "mn", "mo":
		return t.token()
	case "mtext", "ms":
		if strings.TrimFunc(t.text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }) == "" {
			return " "
		}
		return `\text{` + textEscaper.Replace(t.text) + "}"
	case "mspace":
		return " "
	case "annotation", "annotation-xml", "mphantom", "none":
		return ""
	case "semantics", "maction":
		return t.part(0)
	case "mfrac", unruledFraction:
		if t.tag == unruledFraction || strings.Trim(t.attr("linethickness", "1"), "0.pxtem") == "" {
			return "{" + t.part(0) + ` \atop ` + t.part(1) + "}"
		}
		return `\frac{` + t.part(0) + "}{" + t.part(1) + "}"
	case "msqrt":
		return `\sqrt{` + t.joined("") + "}"
	case "mroot":
		return `\sqrt[` + t.part(1) + "]{" + t.part(0) + "}"
	case "msub":
		return base(t.part(0)) + script("_", t.part(1))
	case "msup":
		return base(t.part(0)) + script("^", t.part(1))
	case "msubsup", "munderover":
		return base(t.part(0)) + script("_", t.part(1)) + script("^", t.part(2))
	case "mover":
		return t.stacked("^", `\overset`, accentsAbove)
	case "munder":
		return t.stacked("_", `\underset`, accentsBelow)
	case "mmultiscripts":
		return t.multiscripts()
	case "mfenced":
		return symbols(t.attr("open", "(")) + t.joined(t.attr("separators", ",")) + symbols(t.attr("close", ")"))
	case "menclose":
		return cmp.Or(enclosures[t.attr("notation", "")], `\boxed`) + "{" + t.joined("") + "}"
	case "mtable":
		return `\begin{matrix} ` + t.joined(` \\ `) + ` \end{matrix}`
	case "mtr", "mlabeledtr":
		return t.joined(" & ")
	}
	return t.joined("")
}

func (t term) joined(separator string) string {
	var text []byte
	for i, part := range t.parts {
		if i > 0 {
			text = append(text, separator...)
		}
		text = appendTeX(text, part.tex())
	}
	return string(text)
}

// appendTeX keeps a letter from running into the name of the command before it.
func appendTeX(text []byte, next string) []byte {
	if first, _ := utf8.DecodeRuneInString(next); unicode.IsLetter(first) {
		const longestName = 20
		end := string(text[max(0, len(text)-longestName):])
		if rest := strings.TrimRightFunc(end, unicode.IsLetter); rest != end && strings.HasSuffix(rest, `\`) {
			text = append(text, ' ')
		}
	}
	return append(text, next...)
}

func (t term) token() string {
	text := strings.TrimSpace(t.text)
	if slices.Contains(functions, text) {
		return `\` + text
	}
	tex := symbols(text)
	if font := cmp.Or(t.font, fonts[t.attr("mathvariant", "")]); font != "" {
		return font + "{" + tex + "}"
	}
	if t.tag != "mn" && len(tex) > 1 && !strings.ContainsFunc(tex, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }) {
		return `\mathrm{` + tex + "}"
	}
	return tex
}

// The letters that Unicode has again in each font of maths.
const (
	firstStyled, lastStyled             = 0x1D400, 0x1D7FF
	firstDoubleStruck, lastDoubleStruck = 0x1D538, 0x1D56B
)

func symbols(text string) string {
	var tex []byte
	for _, r := range text {
		plain := norm.NFKC.String(string(r))
		switch {
		case unicode.Is(unicode.Cf, r):
		case r >= firstDoubleStruck && r <= lastDoubleStruck, strings.ContainsRune("ℂℍℕℙℚℝℤ", r):
			tex = append(tex, `\mathbb{`+plain+"}"...)
		case r >= firstStyled && r <= lastStyled, r == 'ℎ':
			tex = appendTeX(tex, cmp.Or(commands()[plain], plain))
		default:
			tex = appendTeX(tex, cmp.Or(commands()[string(r)], string(r)))
		}
	}
	return string(tex)
}

// base groups what takes a script if it has one already.
func base(tex string) string {
	if tex == "" || strings.ContainsAny(tex, "^_") && !strings.HasSuffix(tex, ")") {
		return "{" + tex + "}"
	}
	return tex
}

func script(sign, tex string) string {
	if tex == "" || sign == "^" && strings.Trim(tex, "'") == "" {
		return tex
	}
	return sign + "{" + tex + "}"
}

// stacked writes an accent, an operator's limit, or else one thing set on another.
func (t term) stacked(sign, command string, accents map[string]string) string {
	if len(t.parts) < 2 {
		return t.part(0)
	}
	below := t.part(0)
	if accent := accents[strings.TrimSpace(t.parts[1].text)]; accent != "" {
		return accent + "{" + below + "}"
	}
	if strings.HasPrefix(below, `\`) {
		return base(below) + script(sign, t.part(1))
	}
	return command + "{" + t.part(1) + "}{" + below + "}"
}

func (t term) multiscripts() string {
	var after, before string
	side := &after
	for i := 1; i < len(t.parts); i += 2 {
		if t.parts[i].tag == "mprescripts" {
			side, before = &before, "{}"
			i++
		}
		*side += script("_", t.part(i)) + script("^", t.part(i+1))
	}
	return before + t.part(0) + after
}
