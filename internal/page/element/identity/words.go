package identity

var (
	// namingAttrs identify an element; describingAttrs only make it likelier.
	namingAttrs     = []string{"id", "name", "data-testid", "data-test", "data-test-id", "data-cy", "data-qa"}
	describingAttrs = []string{"class", "type", "placeholder", "title", "autocomplete"}
	// keyWords end the name of something that holds a record's id, unless it has one of passingKeyWords.
	keyWords        = []string{"id", "key", "uuid", "guid", "pk", "sku", "slug", "uid"}
	passingKeyWords = []string{"test", "react", "session", "track", "request", "render", "variant", "active", "selected", "focus", "sort", "tooltip"}
	// noticeWords are in the class of a toast. noticeStems spare most classes the cost of being split into words.
	noticeWords = []string{"toast", "snackbar"}
	noticeStems = []string{"oast", "nackbar"}
)

const (
	// pluralEnding comes and goes with the number before its word.
	pluralEnding = "s"
	// pastEnding tells a state, as in "Saved draft", from a command.
	pastEnding = "ed"
)
