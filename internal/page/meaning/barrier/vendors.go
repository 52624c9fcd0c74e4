package barrier

// botMark is a piece of a vendor's markup.
type botMark struct {
	provider string
	// where is an attribute's name, "script" for a script's code, or "text".
	where, text string
	strength    strength
}

var botMarks = [...]botMark{
	{"cloudflare", "script", "_cf_chl_opt", wall},
	{"cloudflare", "src", "/orchestrate/chl_page", wall},
	{"cloudflare", "action", "__cf_chl_", wall},
	{"cloudflare", "id", "challenge-running", wall},
	{"cloudflare", "id", "challenge-error-text", wall},
	{"cloudflare", "class", "cf-browser-verification", wall},
	{"cloudflare", "id", "cf-error-details", signature},
	{"cloudflare", "id", "cf-wrapper", signature},
	{"cloudflare", "text", "Cloudflare", signature},
	{"cloudflare", "text", "Ray ID", signature},
	{"turnstile", "class", "cf-turnstile", widget},
	{"turnstile", "src", "challenges.cloudflare.com/cdn-cgi/challenge-platform", widget},
	{"hcaptcha", "class", "h-captcha", widget},
	{"hcaptcha", "src", "hcaptcha.com/captcha", widget},
	{"recaptcha", "class", "g-recaptcha", widget},
	{"recaptcha", "src", "/recaptcha/api2/", widget},
	{"recaptcha", "src", "/recaptcha/enterprise/", widget},
	{"akamai", "id", "sec-if-cpt-container", wall},
	{"akamai", "id", "sec-cpt-if", wall},
	{"akamai", "src", "/_sec/cp_challenge/", wall},
	{"akamai", "text", "errors.edgesuite.net", signature},
	{"akamai", "text", "Reference #18.", signature},
	{"datadome", "src", "captcha-delivery.com", wall},
	{"perimeterx", "id", "px-captcha", wall},
	{"imperva", "text", "Incapsula incident ID", wall},
	{"imperva", "src", "/_Incapsula_Resource", signature},
	{"sucuri", "text", "Sucuri Website Firewall", signature},
}

// badgeClass marks the corner badge of a check that only watches.
const badgeClass = "grecaptcha-badge"

var consentVendors = [...]struct{ name, idPrefix string }{
	{"onetrust", "onetrust-"},
	{"cookiebot", "CybotCookiebotDialog"},
	{"trustarc", "truste-consent"},
	{"didomi", "didomi-"},
	{"quantcast", "qc-cmp2-"},
	{"usercentrics", "usercentrics-"},
	{"sourcepoint", "sp_message_container"},
	{"iubenda", "iubenda-cs-banner"},
}

// gateMarks are parts of the ids and classes that authors give to consent banners and age gates.
var gateMarks = []string{"cookie", "consent", "gdpr", "cc-window", "age-gate", "agegate", "age_gate", "age-verif", "ageverif", "age-check"}

// openClasses are the classes by which scripts open a dialog.
var openClasses = [...]string{"open", "opened", "is-open", "show", "in", "active", "is-active", "visible", "is-visible"}

var queryParameters = [...]string{"q", "s", "k", "query", "search", "keyword", "keywords", "term", "wd"}
