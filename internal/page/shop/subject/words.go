//nolint:misspell // The words are of many languages.
package subject

import "example.com/porthole/internal/page/text/locale"

// Parts of the names, in markup and in data, of what holds other products and of what holds a cart.
const (
	OtherProductNames = "related|recommend| reco | recs |upsell|up sell|crosssell|cross sell|similar|recently|also bought|also like|also viewed|" +
		"bought together|sponsored|bestseller|best seller|accessories|suggest|complementary|complete the look| addon| add on "
	CartNames = "minicart|mini cart|minibasket|mini basket|mini bag|cart drawer|drawer cart|cart item|cart total|cart summary|cart dropdown|" +
		"header cart|side cart|cart preview|cart count|blockcart|basket item|basket total|subtotal|line items"
)

// OtherProductHeadings head a section of other products.
var OtherProductHeadings = locale.NewPhrases(
	"also like", "also bought", "also viewed", "related products", "related items", "similar items", "similar products", "recommended for you",
	"recently viewed", "bought together", "complete the look", "pairs well with", "goes well with", "you might like", "you may like",
	"ähnliche artikel", "ähnliche produkte", "kauften auch", "auch gefallen", "zuletzt angesehen", "produits similaires", "aimerez aussi",
	"productos relacionados", "productos similares", "también te puede", "prodotti correlati", "prodotti simili", "potrebbe piacerti",
	"produtos relacionados", "produtos similares", "gerelateerde producten", "vergelijkbare producten", "anderen bekeken",
	"関連商品", "おすすめ商品", "相关商品", "猜你喜欢", "추천 상품", "관련 상품", "похожие товары", "с этим товаром", "podobne produkty",
)

var productTypes = []string{"Product", "ProductGroup", "IndividualProduct", "ProductModel", "SomeProducts", "Vehicle", "Car"}

const struckNames = "strike|line through|linethrough|crossed| barre |durchgestrichen|tachado"
