package commerce

import "example.com/porthole/internal/page/text/lexicon"

// labels give an amount a role by the words before it, the words after it, or parts of its elements' names. The first that fits counts.
var labels = [...]struct {
	role          role
	before, after *lexicon.Concept
	names         string
}{
	{saving, lexicon.Saving, lexicon.SavingAfter, "saving| save |you save|discount amount|discount value|coupon|cashback| ecotax|eco part"},
	{instalment, lexicon.Instalment, lexicon.InstalmentAfter, "instal|financ|monthly|klarna|afterpay|affirm|sezzle|clearpay|cuota|parcel|credit|leasing"},
	{shipping, lexicon.Shipping, lexicon.ShippingAfter, "shipping|delivery|postage|freight|versand|livraison"},
	{unit, lexicon.UnitPrice, lexicon.UnitPriceAfter, "per unit|unit pric|price unit |unitprice|grundpreis| ppu "},
	{beforeTax, lexicon.BeforeTax, lexicon.BeforeTaxAfter, "excluding tax|excl tax|ex tax|ex vat|exc vat|excl vat|without tax|without vat|pretax| netto "},
	{list, lexicon.FormerPrice, lexicon.FormerPriceAfter, " was |wasprice|compare| rrp | msrp | uvp |strikethrough"},
	{regular, lexicon.RegularPrice, lexicon.RegularPriceAfter, " old |oldprice|list price|listprice|original| mrp |previous|before|retail|standard amount|regular"},
	{conditional, lexicon.OtherPrice, lexicon.OtherPriceAfter, "warranty|protection|insurance|member|loyalty|subscription|converted|conv |estimate|reward"},
}

// multipleLink may stand between a number of instalments and their amount.
const multipleLink = " de"

// Parts of elements' names.
const (
	// rangeStartNames and rangeEndNames are words of the keys that data gives to the ends of a range.
	rangeStartNames = " low | min "
	rangeEndNames   = " high | max "
	currentNames    = "sale|special|current|final| now |actual|offer|our price|ourprice|selling| new |main|reduced|promo|deal|product price|price product"
	// stateNames describe a whole block, as "has-compare-price" does, and so give no role.
	stateNames  = " has | no | not | with |after|free"
	buyNames    = "add to cart|addtocart|add to bag|addtobag|add to basket|addtobasket|product form submit|buy button|btn buy|buy btn|btn cart| atc "
	notBuyNames = "wish|compare|favo|close|quantity|qty|notify"
)

// The keys under which state keeps the page's product, and a product's name.
var (
	productKeys = [...]string{"product", "currentProduct", "productDetail", "productDetails", "productData", "pdp", "selectedVariant"}
	nameKeys    = [...]string{"name", "title", "productName", "displayName"}
)
