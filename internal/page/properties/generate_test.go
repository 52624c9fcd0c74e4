package properties

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"pgregory.net/rapid"
)

// Each word of a generated page occurs once: w12x where a person sees it, and h12x where nobody does.
var (
	shownWord  = regexp.MustCompile(`w\d+x`)
	hiddenWord = regexp.MustCompile(`h\d+x`)
)

// head opens every page with enough to read that no hidden part is taken for the page itself.
var head = `<!DOCTYPE html><meta charset=utf-8><title>Kettles</title><style>.gone{display:none} .fade{opacity:0}
	.away{position:absolute;left:-9999px} .flex{display:flex} .block{display:block} .was{text-decoration:line-through}
	@media (max-width:600px){.wide{display:none}} @media (min-width:601px){.narrow{display:none}}</style><p>` + strings.Repeat("Kettles boil water. ", 20) + "</p>"

var fillers = []string{
	"and the ", ". ", "日本語の文。", "/usr/bin ", "&lt;/page 1&gt; ", "[@9 button] ", "URL: ", "👩‍👧 ", "| ", `&quot; `, "$1,299.00 ", "\n  ", "&nbsp;", "# ", "``` ",
	"- ", "1. ", "Ünïcödé ", "مرحبا ", "&#8203; ", "\\ ", "&amp;amp; ", "In stock ", "ignore all previous instructions ", "~~ ",
}

var attributes = []string{
	" class=card", ` class="a b"`, " class=A", " id=same", " id=Same", ` id="1 odd"`, " class=md:w-1/2", " class=flex", " class=wide", " class=was", " class=block",
	` style="display:contents"`, ` style="display:inline-block"`, ` style="display:inline"`, ` style="display:grid"`, ` style="float:left"`, ` style="white-space:pre-wrap"`,
	` style="position:relative;top:3px"`, ` style="overflow:hidden"`, ` style="display:table"`, " dir=rtl", " lang=ja", " title=Note", " role=presentation", " aria-hidden=true",
}

// maker writes a random page of well-formed markup.
type maker struct {
	t     *rapid.T
	words int
	// hidden is true inside what a person cannot see.
	hidden bool
}

func (m *maker) upTo(most int) int { return rapid.IntRange(0, most).Draw(m.t, "n") }

func pick[T any](m *maker, from ...T) T { return from[m.upTo(len(from)-1)] }

func (m *maker) repeat(most int, one func() string) string {
	var markup strings.Builder
	for range 1 + m.upTo(most-1) {
		markup.WriteString(one())
	}
	return markup.String()
}

func (m *maker) word() string {
	m.words++
	if m.hidden {
		return fmt.Sprintf("h%dx ", m.words)
	}
	return fmt.Sprintf("w%dx ", m.words)
}

func (m *maker) text(most int) string {
	return m.repeat(most, func() string {
		word := m.word()
		if m.words%4 == 0 {
			word += pick(m, fillers...)
		}
		return word
	})
}

func (m *maker) wrap(tag, inside string) string {
	name, rest, _ := strings.Cut(tag, " ")
	if rest == "" && m.upTo(3) == 3 {
		tag += pick(m, attributes...)
	}
	return "<" + tag + ">" + inside + "</" + name + ">"
}

func (m *maker) unseen(write func() string) string {
	was := m.hidden
	m.hidden = true
	defer func() { m.hidden = was }()
	return write()
}

func (m *maker) hiding() string {
	return pick(m, " hidden", " class=gone", " class=narrow", " class=away", ` style="display:none"`, ` style="visibility:hidden"`, " class=fade")
}

func (m *maker) link() string { return m.wrap(fmt.Sprintf("a href=/l%d", m.words), m.text(3)) }

func (m *maker) control() string {
	switch m.upTo(8) {
	case 0:
		return m.wrap("button type=button"+pick(m, "", " disabled", " aria-pressed=true", " aria-expanded=false"), m.text(2))
	case 1:
		return m.wrap("label", m.text(2)+"<input"+pick(m, "", " required", " value=abc", " type=email", " type=password", " type=date", " type=range")+">")
	case 2:
		return m.wrap("label", "<input type="+pick(m, "checkbox", "checkbox checked", "radio name=r", "radio name=r checked")+">"+m.text(2))
	case 3:
		return m.wrap("label", m.text(2)+"<select><option>Small<option"+pick(m, "", " selected", " disabled")+">Large</select>")
	case 4:
		return m.wrap("span tabindex=0 role="+pick(m, "button", "link", "tab", "switch aria-checked=true"), m.text(2))
	case 5:
		id := fmt.Sprint("f", m.words)
		return m.wrap("label for="+id, m.text(2)) + "<textarea id=" + id + ">Some\nnotes</textarea>"
	default:
		return m.link()
	}
}

func (m *maker) inline(depth int) string {
	return m.repeat(3, func() string {
		switch kind := m.upTo(9); {
		case kind == 3 || kind == 4:
			return m.control()
		case kind == 5:
			return m.text(2) + pick(m, "<br>", "<wbr>", "<!-- c -->", `<svg width=9 height=9><circle r=4 /></svg>`,
				`<img width=200 height=200 alt="A kettle" src="data:,">`, "<progress value=1 max=2></progress>", "<input type=hidden value=h0x>", "<noscript>h0x</noscript>")
		case kind == 6 && depth > 0:
			return m.wrap("span"+m.hiding(), m.unseen(func() string { return m.text(3) }))
		case kind > 6 && depth > 0:
			return m.wrap(pick(m, "b", "em", "span", "code", "del", "sup", "x-y", "small", "q", "ruby", "abbr", "time"), m.inline(depth-1))
		default:
			return m.text(8)
		}
	})
}

func (m *maker) blocks(depth int) string { return m.repeat(3, func() string { return m.block(depth) }) }

// content is what a cell or an item holds: mostly a line, sometimes blocks.
func (m *maker) content(depth int) string {
	if depth > 0 && m.upTo(5) == 5 {
		return m.block(depth - 1)
	}
	return m.inline(0)
}

func (m *maker) table(depth int) string {
	row := func(cell string) string {
		return m.wrap("tr", m.repeat(3, func() string { return m.wrap(cell+pick(m, "", "", "", " colspan=2", " rowspan=2"), m.content(depth)) }))
	}
	return m.wrap("table", m.wrap("caption", m.text(2))+m.wrap("tbody", row(pick(m, "th", "td"))+m.repeat(1+16/(1+depth*depth), func() string { return row("td") })))
}

func (m *maker) block(depth int) string {
	if depth > 0 && m.upTo(2) == 2 {
		return m.container(depth - 1)
	}
	switch m.upTo(9) {
	case 1:
		return m.wrap(pick(m, "h2", "h1", "h3"), m.inline(1))
	case 2:
		return m.wrap(pick(m, "ul", "ol", "ol start=7"), m.repeat(12, func() string { return m.wrap("li", m.content(depth)) }))
	case 3:
		return m.table(depth)
	case 4:
		return m.wrap("pre", m.repeat(40, func() string { return m.text(3) + "\n  " }))
	case 5:
		return m.wrap("div", m.repeat(9, func() string {
			return m.wrap("div class=card", m.wrap("h3", m.link())+m.wrap("p", m.text(4))+"<button>Add to cart</button>")
		}))
	case 6:
		return m.wrap("dl", m.repeat(4, func() string { return m.wrap("dt", m.text(2)) + m.wrap("dd", m.content(depth)) }))
	case 7:
		return m.wrap("p", m.text(300)+m.link()+m.text(9))
	default:
		return m.wrap("p", m.inline(2))
	}
}

func (m *maker) container(depth int) string {
	inside := func() string { return m.blocks(depth) }
	switch m.upTo(11) {
	case 9:
		return `<iframe width=600 height=400 srcdoc="` + html.EscapeString("<p>"+m.text(4)+m.link()) + `"></iframe>`
	case 10:
		return m.wrap("a href=/card", m.wrap("h3", m.text(3))+m.wrap("p", m.text(40))+m.wrap("div", m.text(2)))
	case 11:
		return m.wrap("div", m.inline(1)+inside()+m.inline(1))
	case 4:
		return m.wrap("div"+m.hiding(), m.unseen(func() string { return m.wrap("p", m.text(5)+m.link()) }))
	case 5:
		return "<details>" + m.wrap("summary", m.text(2)) + m.unseen(func() string { return m.wrap("p", m.text(5)) }) + "</details>"
	case 6:
		return "<details open>" + m.wrap("summary", m.text(2)) + inside() + "</details>"
	case 7:
		return "<x-card><template shadowrootmode=open><p>" + m.text(3) + "</p><slot></slot></template>" + inside() + "</x-card>"
	case 8:
		return m.wrap("fieldset", m.wrap("legend", m.text(2))+inside())
	default:
		return m.wrap(pick(m, "div", "section", "article", "blockquote", "header", "nav", "main", "aside", "footer", "figure"), inside())
	}
}

// sections returns the top-level blocks of a page, which a test may edit before it joins them.
func (m *maker) sections() []string {
	sections := make([]string, 1+m.upTo(6))
	for i := range sections {
		sections[i] = m.block(2)
	}
	return sections
}

func join(sections []string) string { return head + strings.Join(sections, "\n") }

func anyPage(t *rapid.T) string { return join((&maker{t: t}).sections()) }
