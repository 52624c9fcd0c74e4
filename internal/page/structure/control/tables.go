package control

import "strings"

func isPressHandler(attr string) bool {
	switch attr {
	case "onclick", "ondblclick", "onmousedown", "onmouseup", "onpointerdown", "onpointerup", "oncontextmenu":
		return true
	}
	return false
}

// isClickDirective reports whether an attribute is how a framework binds a click in markup.
func isClickDirective(attr string) bool {
	switch attr {
	case "ng-click", "data-ng-click", "@click", "@click.prevent", "v-on:click", "x-on:click", "wire:click", "phx-click":
		return true
	}
	return false
}

// isMountPoint reports whether an id is one that frameworks give the element that holds an app.
func isMountPoint(id string) bool {
	switch id {
	case "root", "app", "__next", "__nuxt", "___gatsby", "react-root", "main", "container":
		return true
	}
	return false
}

// regionNamedBy returns the region that a word of an id or class names.
func regionNamedBy(word string) Region {
	switch word {
	case "header", "masthead", "topbar":
		return Header
	case "nav", "navbar", "navigation", "menu", "menubar", "breadcrumb", "breadcrumbs", "topnav", "mainnav", "mainmenu", "gnb":
		return Nav
	case "sidebar", "aside", "sidenav":
		return Aside
	case "footer", "colophon":
		return Footer
	case "main", "maincontent":
		return Main
	}
	return None
}

// qualifiesRegion reports whether a word may stand beside a region's name without making it part
// of something else: "site-header" is the page's header and "card-header" is not.
func qualifiesRegion(word string) bool {
	switch word {
	case "site", "page", "global", "main", "primary", "secondary", "top", "bottom", "left", "right", "app", "layout",
		"wrap", "wrapper", "container", "area", "region", "outer", "bar", "the", "js", "l", "c", "o", "g",
		"desktop", "mobile", "mega", "root":
		return true
	}
	return false
}

// isRecordWord reports whether a class that ends in this word names one record of a list.
func isRecordWord(word string) bool {
	return word == "row" || word == "card" || word == "item" || word == "entry" || word == "record" || word == "tile"
}

// isIconPrefix reports whether a class that starts with this word names an icon.
func isIconPrefix(word string) bool {
	switch word {
	case "fa", "bi", "mdi", "glyphicon", "ion", "ti", "ri", "pi", "ph", "la", "bx", "bxs", "feather", "lucide", "octicon",
		"dashicons", "anticon", "codicon", "icofont", "zmdi", "uil", "fi":
		return true
	}
	return false
}

func isIconWord(word string) bool {
	return word == "icon" || word == "icons" || word == "ico" || word == "icn" || word == "ic" || word == "svg"
}

// isStyleWord reports whether a word of an identifier says how a control looks, not what it does.
func isStyleWord(word string) bool {
	switch word {
	case "btn", "button", "link", "js", "ui", "el", "img", "image", "sprite", "font", "iconfont", "material", "symbols",
		"xs", "sm", "md", "lg", "xl", "small", "medium", "large", "big", "fw", "solid", "regular", "light", "thin", "bold",
		"dark", "duotone", "brands", "sharp", "outline", "outlined", "fill", "filled", "line", "round", "rounded", "spin",
		"inline", "only", "wrapper", "wrap", "container", "primary", "secondary", "default", "active", "alt", "root",
		"tabler", "stack", "inverse", "size", "mui", "px", "min", "index", "html", "php":
		return true
	}
	return false
}

// isStyleOrIcon reports whether a word of style is also what an icon may show, as in an editor's toolbar.
func isStyleOrIcon(word string) bool {
	return word == "bold" || word == "link" || word == "image" || word == "font" || word == "html"
}

// isPopupWord and isOpenerWord report whether a word of a class names a popup, or what opens one.
func isPopupWord(word string) bool {
	return word == "dropdown" || word == "menu" || word == "submenu" || word == "popover" || word == "flyout"
}

func isOpenerWord(word string) bool {
	return word == "trigger" || word == "toggle" || word == "toggler"
}

// isActionWord reports whether a word says what a control does wherever it stands in a class.
func isActionWord(word string) bool {
	switch word {
	case "close", "dismiss", "delete", "remove", "trash", "edit", "search", "menu", "hamburger", "burger", "cart", "basket",
		"next", "prev", "previous", "back", "play", "pause", "share", "like", "favorite", "favourite", "wishlist", "heart",
		"star", "download", "upload", "print", "copy", "settings", "add", "plus", "minus", "increase", "decrease",
		"increment", "decrement", "expand", "collapse", "toggle", "toggler", "refresh", "save", "send", "submit", "zoom",
		"filter", "sort", "more", "help", "info", "home", "logo", "login", "logout", "account", "clear", "mute":
		return true
	}
	return false
}

// namedColours are the colours that a swatch may be called, as 0xRRGGBB.
var namedColours = [...]struct {
	name string
	rgb  uint32
}{
	{"black", 0x000000}, {"black", 0x222222}, {"white", 0xffffff}, {"gray", 0x808080}, {"gray", 0x555555},
	{"silver", 0xc0c0c0}, {"red", 0xff0000}, {"red", 0xcc2222}, {"red", 0xe74c3c}, {"maroon", 0x800000},
	{"orange", 0xffa500}, {"orange", 0xf07818}, {"yellow", 0xffff00}, {"yellow", 0xf5d528}, {"olive", 0x808000},
	{"green", 0x008000}, {"green", 0x00ff00}, {"green", 0x33b060}, {"teal", 0x008080}, {"cyan", 0x00ffff},
	{"blue", 0x0000ff}, {"blue", 0x2266cc}, {"blue", 0x3498db}, {"light blue", 0xadd8e6}, {"navy", 0x000080},
	{"navy", 0x1b2a50}, {"purple", 0x800080}, {"purple", 0x9050c8}, {"magenta", 0xff00ff}, {"pink", 0xffc0cb},
	{"pink", 0xff69b4}, {"brown", 0x8b4513}, {"brown", 0x5c4033}, {"beige", 0xf5f5dc}, {"tan", 0xd2b48c},
}

// What authors call forms and their fields, in markup and in placeholders.
var (
	markedAttributes = []string{"id", "name", "class", "action", "placeholder"}

	searchMarks   = []string{"search", "suche", "recherch", "buscar", "busca", "ricerca", "pesquis", "zoek", "搜索", "検索", "검색"}
	loginMarks    = []string{"login", "log-in", "signin", "sign-in", "sign_in"}
	signupMarks   = []string{"signup", "sign-up", "sign_up", "register", "registration"}
	checkoutMarks = []string{"checkout", "payment", "billing"}
	paymentMarks  = []string{"cardnumber", "card_number", "card-number", "card number", "cc-number", "ccnum", "cvv", "cvc"}
)

var resizerMarks = []string{"resiz", "splitter"}

func isSearchParameter(name string) bool {
	return name == "q" || name == "s" || name == "query" || name == "keyword" || name == "keywords"
}

// mayNameRegion spares most classes the cost of being split into words.
func mayNameRegion(name string) bool {
	for _, part := range [...]string{"ead", "av", "enu", "ide", "oot", "ain", "opbar", "olophon", "gnb"} {
		if strings.Contains(name, part) {
			return true
		}
	}
	return false
}

// tooltipAttributes may hold the words for a control that shows none, the most telling first.
var tooltipAttributes = [...]string{
	"title", "aria-label", "alt", "data-tooltip", "data-original-title", "data-bs-original-title",
	"data-bs-title", "data-tip", "data-title", "data-label", "data-placeholder", "data-color", "data-colour", "label",
}
