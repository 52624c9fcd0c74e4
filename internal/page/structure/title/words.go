package title

// Separators stand between a page's own title and the names of its site and section.
var Separators = []string{" | ", " - ", " – ", " — ", " · ", " • ", " » ", " :: ", "｜", "|", "_"}

// titleNames are parts of the namingAttributes of an element that shows a title and is no heading.
var (
	namingAttributes = []string{"class", "id", "data-testid"}
	titleNames       = []string{
		"product-title", "product_title", "product__title", "producttitle", "product-name", "product_name", "product__name", "productname",
		"item-title", "itemtitle", "item-name", "itemname", "product-heading", "pdp-title",
	}
)
