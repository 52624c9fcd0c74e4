package money

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"
	"golang.org/x/text/currency"
	"golang.org/x/text/language"

	"example.com/porthole/internal/page/declared/shops"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// Hints is what a page says about the prices on it. The zero value says nothing.
type Hints struct {
	// Currency is the declared ISO 4217 code. It settles a sign such as $ or kr, and is that of a bare number.
	Currency string
	// Language and Region settle only what they leave no doubt about, such as ¥ in Japanese.
	Language, Region string
}

// HintsOf returns the page's language, and the currency that it declares or that its shop is known to use.
var HintsOf = dom.Memo(func(doc *dom.Document) Hints {
	place := locale.Of(doc)
	site := shops.For(doc.URL)
	return Hints{
		Currency: cmp.Or(declaredCurrency(doc), site.Currency),
		Language: cmp.Or(place.Language, site.Language),
		Region:   cmp.Or(place.Region, site.Region),
	}
})

// declaredCurrency returns the currency that the page's data names, or "" if it names none or several.
func declaredCurrency(doc *dom.Document) string {
	declared := ""
	for _, n := range doc.Nodes {
		if n.Kind != dom.ElementNode {
			continue
		}
		code := declaration(n)
		if code != "" && declared != "" && code != declared {
			return ""
		}
		declared = cmp.Or(declared, code)
	}
	return declared
}

// maxDeclaringScript separates scripts that hold settings or JSON-LD from bundles and state, which are not searched.
const maxDeclaringScript = 256 << 10

func declaration(n *dom.Node) string {
	switch {
	case n.Atom == atom.Script:
		if text := n.RawText(); len(text) <= maxDeclaringScript {
			return scriptDeclaration(text)
		}
	case n.Attr("itemprop") == "priceCurrency":
		return Code(cmp.Or(n.Attr("content"), n.RawText()))
	case n.Atom == atom.Meta && strings.HasSuffix(cmp.Or(n.Attr("property"), n.Attr("name")), ":price:currency"):
		return Code(n.Attr("content"))
	}
	return ""
}

func scriptDeclaration(script string) string {
	for _, key := range currencyKeys {
		_, rest, _ := strings.Cut(script, key)
		if rest = strings.TrimLeft(rest, " \t\r\n:"); len(rest) > 4 && rest[0] == '"' && rest[4] == '"' {
			return Code(rest[1:4])
		}
	}
	return ""
}

// regional returns the currency of the page's region, or "".
func (h Hints) regional() string {
	region, err := language.ParseRegion(h.Region)
	if err != nil {
		return ""
	}
	unit, _ := currency.FromRegion(region)
	return unit.String()
}

// pointIsDecimal says how to read "1.250" in a currency.
func (h Hints) pointIsDecimal(code string) bool {
	return code != "" && (strings.Contains(thousandthCodes, code) || h.Language == pointLanguage && strings.Contains(pointCodes, code))
}

// HasNoCents reports whether a currency's prices are whole numbers, as those of the yen are.
func HasNoCents(code string) bool {
	unit, err := currency.ParseISO(code)
	digits, _ := currency.Standard.Rounding(unit)
	return err == nil && digits == 0
}
