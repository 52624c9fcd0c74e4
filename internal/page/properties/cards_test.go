package properties

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/output/query"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/seeded"
)

var (
	goods     = []string{"Kettle", "Toaster", "Blender", "Skillet", "Teapot", "Grater", "Ladle", "Colander"}
	goodsName = regexp.MustCompile(strings.Join(goods, "|"))

	// formerPrices and otherAmounts are ways to write an amount that is not the price.
	formerPrices = []string{
		"<s>%s</s>", "<del>%s</del>", "<span class=price-old>%s</span>", "<span class=compareAtPrice>%s</span>", "%s RRP",
		"Was %s", "Originally %s", "Regular price %s", "Compare at %s", "List price: %s", "Ursprünglich %s", "UVP %s", "Prix conseillé %s",
		"Precio anterior %s", "Prezzo di listino %s", "Preço original %s", "Oude prijs %s", "Старая цена %s", "通常価格 %s", "原价 %s", "정상가 %s",
	}
	otherAmounts = []string{
		"Save %s", "%s off", "Shipping %s", "4 payments of %s", "%s/month", "%s / kg", "Members %s", "Ersparnis %s", "Frais de port %s", "12x de %s", "送料 %s",
	}
)

// card is one generated record. former is "" if it is not reduced.
type card struct {
	name, price, former string
	prices, markup      string
}

// anyListing returns cards of one design that differ as real ones do, and what writes a page of them.
func anyListing(m *maker) ([]card, func([]card) string) {
	tag := pick(m, "div", "li", "article")
	classes := pick(m, []string{"card"}, []string{"card", "card sale", "featured card"}, []string{"post-# tile"}, []string{"hit-odd", "hit-even"}, []string{""})
	line, currency := pick(m, "p", "div"), pick(m, "$%s", "£%s", "%s €")
	cards := make([]card, 3+m.upTo(len(goods)-3))
	for i := range cards {
		c := &cards[i]
		write := func(wording, amount string) string {
			return "<" + line + ">" + fmt.Sprintf(wording, fmt.Sprintf(currency, amount)) + "</" + line + ">"
		}
		c.name, c.price = goods[i], fmt.Sprintf("6%d.50", i)
		lines := []string{write(pick(m, "%s", "Now %s", "<b>%s</b>"), c.price)}
		if m.upTo(2) > 0 {
			c.former = fmt.Sprintf("8%d.90", i)
			lines = append(lines, write(pick(m, formerPrices...), c.former))
		}
		if m.upTo(2) == 2 {
			lines = append(lines, write(pick(m, otherAmounts...), "15.25"))
		}
		c.prices = strings.Join(rapid.Permutation(lines).Draw(m.t, "order"), "")
		class := ""
		if name := classes[i%len(classes)]; name != "" {
			class = fmt.Sprintf(" class=%q", strings.ReplaceAll(name, "#", fmt.Sprint(i)))
		}
		c.markup = fmt.Sprintf(`<%s%s>%s<a href="/p/%d"><img src="/%[4]d.jpg" alt=""><h3>%s</h3></a>%s<button>Add to cart</button></%[1]s>`,
			tag, class, pick(m, "", "", "<span class=badge>New</span>"), i, c.name, c.prices)
	}
	list, divider := "div", pick(m, "", "<hr>")
	if tag == "li" {
		list, divider = "ul", ""
	}
	return cards, func(cards []card) string {
		var each []string
		for _, c := range cards {
			each = append(each, c.markup)
		}
		return "<!DOCTYPE html><meta charset=utf-8><title>Kitchen</title><main><h1>Kitchen</h1><" + list + ">" + strings.Join(each, divider) + "</" + list + "></main>"
	}
}

func (c card) costs(price, former *money.Money) bool {
	if former == nil {
		former = &money.Money{}
	}
	return price != nil && price.Amount == c.price && former.Amount == c.former
}

// shownIn reports whether text has the card's name and prices, and no other card's name.
func (c card) shownIn(text string) bool {
	return slices.Equal(slices.Compact(goodsName.FindAllString(text, -1)), []string{c.name}) && strings.Contains(text, c.price) && strings.Contains(text, c.former)
}

func buttonsOf(doc *dom.Document) []*control.Control {
	return slices.DeleteFunc(slices.Clone(control.All(doc)), func(c *control.Control) bool { return c.Role != "button" })
}

func TestACardAndItsProductPageAgreeOnThePrices(t *testing.T) {
	seeded.Check(t, func(rt *rapid.T) {
		cards, pageOf := anyListing(&maker{t: rt})
		doc := domtest.Parse(t, pageOf(cards))
		items := extract.Items(doc, control.Numbered(doc)).Items
		if len(items) != len(cards) {
			rt.Fatalf("%d items in\n%s", len(items), pageOf(cards))
		}
		for i, c := range cards {
			if item := items[i]; item.Title != c.name || !c.costs(item.Price, item.ListPrice) {
				rt.Fatalf("the item %q costs %v, was %v, in\n%s", item.Title, item.Price, item.ListPrice, c.markup)
			}
			// The other cards stand under the product, and none of their prices is its own.
			_, others, _ := strings.Cut(pageOf(slices.Delete(slices.Clone(cards), i, i+1)), "</h1>")
			page := fmt.Sprintf("<meta charset=utf-8><title>%s</title><main><h1>%[1]s</h1><div>%s</div><button>Add to cart</button>%s", c.name, c.prices, others)
			if product := commerce.Product(domtest.Parse(t, page), nil); !c.costs(product.Price, product.ListPrice) {
				rt.Fatalf("the product costs %v, was %v, in\n%s", product.Price, product.ListPrice, page)
			}
		}
	})
}

func TestMapFindAndReadKeepEachCardTogether(t *testing.T) {
	client := newClient(t)
	seeded.Check(t, func(rt *rapid.T) {
		cards, pageOf := anyListing(&maker{t: rt})
		markup := pageOf(cards)
		doc := domtest.Parse(t, markup)
		page := build(doc)
		mapped, err := client.Map(t.Context(), porthole.MapRequest{Source: porthole.Source{HTML: markup}})
		if err != nil {
			rt.Fatal(err)
		}
		read, err := client.Read(t.Context(), porthole.ReadRequest{Source: porthole.Source{HTML: markup}})
		if err != nil {
			rt.Fatal(err)
		}
		starts := append(goodsName.FindAllStringIndex(read.Content, -1), []int{len(read.Content)})
		for i, c := range cards {
			button := fmt.Sprintf("[@%d ", control.Numbered(doc)(buttonsOf(doc)[i].Node))
			if !slices.ContainsFunc(strings.Split(mapped.Text, "\n"), func(line string) bool { return c.shownIn(line) && strings.Contains(line, button) }) {
				rt.Fatalf("no line of the map is the card of %s:\n%s\n%s", c.name, mapped.Text, markup)
			}
			found, err := query.Find(page, "add to cart "+c.name, query.Options{})
			if err != nil || len(found.Matches) == 0 || !strings.Contains(found.Matches[0].Text, button) {
				rt.Fatalf("find does not lead to the button of %s: %+v, %v\n%s", c.name, found, err, markup)
			}
			if len(starts) != len(cards)+1 || !c.shownIn(read.Content[starts[i][0]:starts[i+1][0]]) {
				rt.Fatalf("read parts %s from its prices:\n%s\n%s", c.name, read.Content, markup)
			}
		}
	})
}

func TestARefStaysWithItsCardWhenTheListChanges(t *testing.T) {
	seeded.Check(t, func(rt *rapid.T) {
		m := &maker{t: rt}
		cards, pageOf := anyListing(m)
		left := rapid.Permutation(cards).Draw(rt, "order")[m.upTo(len(cards)-1):]
		before, after := domtest.Parse(t, pageOf(cards)), domtest.Parse(t, pageOf(left))
		items := extract.Items(before, control.Numbered(before)).Items
		for i, old := range buttonsOf(before) {
			if len(items) != len(cards) || control.Holder(before, old.Node) != extract.NodeOf(items[i]) {
				rt.Fatalf("the button of %s acts on another element than its item:\n%s", cards[i].name, pageOf(cards))
			}
			for j, now := range buttonsOf(after) {
				if same := identity.Same(identity.Of(before, old.Node), identity.Of(after, now.Node), identity.Cause{}); same != (cards[i] == left[j]) {
					rt.Fatalf("Same is %v for the buttons of %s and %s:\n%s\n%s", same, cards[i].name, left[j].name, pageOf(cards), pageOf(left))
				}
			}
		}
	})
}
