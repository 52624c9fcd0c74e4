// Package classify tells what kind of page a Document is.
package classify

// Type is a kind of page.
type Type string

// The kinds of page.
const (
	ProductDetail Type = "product_detail"
	Listing       Type = "listing"
	SearchResults Type = "search_results"
	Article       Type = "article"
	News          Type = "news"
	Video         Type = "video"
	Login         Type = "login"
	Form          Type = "form"
	Checkout      Type = "checkout"
	Dashboard     Type = "dashboard"
	HelpFAQ       Type = "help_faq"
	Settings      Type = "settings"
	Error         Type = "error"
	Documentation Type = "documentation"
	Landing       Type = "landing"
	Blocked       Type = "blocked"
	Forum         Type = "forum"
	PDF           Type = "pdf"
	Unknown       Type = "unknown"
)
