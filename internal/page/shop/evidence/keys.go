package evidence

import "example.com/porthole/internal/page/shop/subject"

// The properties of schema.org, and of its forerunner, that state each field.
var (
	priceProperties        = [...]string{"price", "lowPrice", "highPrice", "minPrice", "maxPrice"}
	availabilityProperties = [...]string{"availability"}
)

// Parts of the keys in a shop's own data, as subject.Name.Has reads them.
const (
	priceKeys = "price|pricing| preis| prix | precio| prezzo| preco | prijs| msrp | rrp "
	// notPriceKeys are about a price and are not one.
	notPriceKeys = " id | ids |currency|format |type | code | count |valid|percent| rate | url |label|title|precision|decimal|template|class|selector|" +
		" date|position| show | hide | is | has |enabled|group|level|sort|filter|facet|version| key |color|width|height|quantity|qty|varies|message|digits|length|index|separator|symbol"
	// amountKeys state a price when they stand under a price's key or beside a currency.
	amountKeys = " amount| value|current|formatted| text | raw | min | max | gross | net | sale | regular | original | final | now | was | list |display|with tax|without tax|incl|excl"
	// inStockKeys and outOfStockKeys are flags, and stockKeys hold a term or words.
	inStockKeys    = " in stock | instock | available for sale | is salable | is saleable | buyable | purchasable | orderable | has stock "
	outOfStockKeys = " out of stock | outofstock | sold out | soldout "
	stockKeys      = "availability|stock|inventory status"
	// notStockKeys are settings and labels.
	notStockKeys = " show | hide |enable|allow|notif|label|text|message|title|template|button| back | msg|display|filter"
)

// availableKeys are flags only in an object that also has one of offerKeys, since much else can be "available".
var (
	availableKeys = [...]string{"available", "isAvailable", "is_available"}
	offerKeys     = [...]string{"price", "sku", "prices", "size", "variants", "option1", "productId", "product_id"}
	currencyKeys  = [...]string{"currency", "currencyCode", "currency_code", "priceCurrency", "currencyIso", "currencyIsoCode", "currencyId"}
)

// clues are what a text must hold, as written, to be worth parsing for each field.
var (
	priceClues        = [...]string{"rice", "RICE", "ricing", "mount", "reis", "rix", "recio", "rezzo", "reco", "rijs"}
	availabilityClues = [...]string{"tock", "TOCK", "vailab", "oldOut", "old_out", "oldout", "alable", "uyable", "urchasable", "rderable"}
)

// cartPaths are words in the path of a request for the cart.
const cartPaths = " cart | basket "

// Whole keys. cartKeys hold the cart, and wrappedKeys mean what the key above them says.
var (
	cartKeys    = [...]subject.Name{" cart ", " basket "}
	wrappedKeys = [...]subject.Name{" status ", " state ", " value "}
)
