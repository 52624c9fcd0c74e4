package tasks

import (
	"fmt"
	"strings"
)

const (
	shipmentCount = 1000
	itemsPerPage  = 20
	itemPages     = 4
	// freeUser is what the site offers for a name that is taken.
	freeUser = "ada1815"
)

var (
	people = []string{"Amir Khan", "Bea Lund", "Chen Wu", "Dana Holt", "Eli Novak", "Fay Osei", "Gus Berg", "Hana Sato"}
	ranges = []string{"Alpine", "Coastal", "Desert", "Fjord", "Glacier", "Highland", "Meadow", "Polar", "River", "Summit"}
	goods  = []string{"tent", "stove", "jacket", "lantern", "rucksack", "hammock", "flask", "compass"}
)

type shipmentRow struct{ Order, Customer, Tracking, Status string }

func shipment(n int) shipmentRow {
	return shipmentRow{fmt.Sprint("Order ", 20000+n), people[n%len(people)], fmt.Sprint("TRK", 100000+n*7919%900000), []string{"Packed", "Sent", "Delivered"}[n%3]}
}

type itemCard struct {
	ID          int
	Name, Price string
}

func item(n int) itemCard {
	return itemCard{n, ranges[n%len(ranges)] + " " + goods[n/len(ranges)%len(goods)], fmt.Sprintf("$%d.90", 19+n*37%180)}
}

// view is what a page's template can ask for.
type view struct {
	// N is the number in the page's address: a page of the catalogue, or an item.
	N int
	// OtherSite is this server under another name.
	OtherSite string
}

func (view) People() []string { return people }

func (view) Shipments() (rows []shipmentRow) {
	for n := range shipmentCount {
		rows = append(rows, shipment(n))
	}
	return rows
}

func (v view) Item() itemCard { return item(v.N) }

func (v view) Items() (cards []itemCard) {
	for n := range itemsPerPage {
		cards = append(cards, item((v.N-1)*itemsPerPage+n))
	}
	return cards
}

// Next is 0 on the last page.
func (v view) Next() int { return (v.N + 1) % (itemPages + 1) }

type link struct{ Name, Path string }

// Links makes a menu of names that commas part.
func (view) Links(names string) (links []link) {
	for name := range strings.SplitSeq(names, ", ") {
		links = append(links, link{name, "/info/" + strings.ReplaceAll(strings.ToLower(name), " ", "-")})
	}
	return links
}
