package money

// Money is an exact amount.
type Money struct {
	// Amount is a decimal number, such as "1234.50".
	Amount string `json:"amount"`
	// Currency is an ISO 4217 code, or nil when the page leaves it open.
	Currency *string `json:"currency"`
}
