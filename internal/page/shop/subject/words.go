package subject

// Parts of the names, in markup and in data, of what holds other products and of what holds a cart.
const (
	OtherProductNames = "related|recommend| reco | recs |upsell|up sell|crosssell|cross sell|similar|recently|also bought|also like|also viewed|" +
		"bought together|sponsored|bestseller|best seller|accessories|suggest|complementary|complete the look| addon| add on "
	CartNames = "minicart|mini cart|minibasket|mini basket|mini bag|cart drawer|drawer cart|cart item|cart total|cart summary|cart dropdown|" +
		"header cart|side cart|cart preview|cart count|blockcart|basket item|basket total|subtotal|line items"
)

var productTypes = []string{"Product", "ProductGroup", "IndividualProduct", "ProductModel", "SomeProducts", "Vehicle", "Car"}

const struckNames = "strike|line through|linethrough|crossed| barre |durchgestrichen|tachado"
