package commerce

import "example.com/porthole/internal/page/text/lexicon"

const (
	partNames     = "swatch| size|variant|option|pickup|pick up|store avail|store stock|click collect|legend|filter|facet|review|description"
	templateNames = " hide |hidden|template|modal|popup|tooltip|price badge|back in stock|notify"
)

var soldOutClasses = [...]string{
	"outofstock", "out-of-stock", "sold-out", "soldout", "is-sold-out", "is-out-of-stock", "product--sold-out", "product-sold-out", "product--out-of-stock",
}

const (
	skuNames    = " sku |product code|product reference|product number|item number|article number|product id |product ref "
	brandNames  = " brand | vendor |manufacturer"
	ratingNames = "rating|star|review"
	// notPictureNames are parts of the names and addresses of images that are not of the product.
	notPictureNames = "logo|icon|sprite|badge|payment|flag|star|rating|swatch|avatar|placeholder|spinner|loading|pixel|banner| svg | gif "
)

// optionKinds name the choices that a product has, in words and in markup.
var optionKinds = [...]optionKind{
	{"size", lexicon.Size, " size| groesse| taille| talla"},
	{"color", lexicon.Color, " color| colour| farbe| couleur"},
}

const (
	variantNames  = "option|variant|variation|attribute|swatch"
	pickerNames   = variantNames + "|select|picker|choose|choice| list | sizes | colors | colours "
	soldOutNames  = "sold out|soldout|out of stock|outofstock|unavailable|not available|no stock|unselectable| oos |crossed"
	selectedNames = " selected | active | checked "
	// styleNames use the words for size and colour to speak of type and paint.
	styleNames = "font|text size|text color|color scheme|background|color accent| bg | a size | a color "
)
