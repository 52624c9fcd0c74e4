package mark

// iconWords are the words in the names of icons. The first that is found counts, so that "not-included" is a cross.
var iconWords = []struct {
	value string
	words []string
}{
	{Cross, []string{"x", "cross", "xmark", "times", "close", "cancel", "clear", "no", "not", "false", "unchecked", "unavailable", "unsupported", "excluded"}},
	{Tick, []string{"check", "checkmark", "checked", "tick", "done", "yes", "true", "ok", "available", "supported", "included"}},
	{Dash, []string{"minus", "dash"}},
}

var (
	// commonWords count only after one of iconPrefixes or first, and before one of iconEndings or last.
	commonWords  = []string{"x", "no", "not", "clear", "true", "false"}
	iconPrefixes = []string{"icon", "icons", "bi", "fa", "lucide", "feather", "octicon", "ti", "ph", "bx", "circle", "square", "hero", "is", "status", "feature", "check", "mark"}
	iconEndings  = []string{"icon", "mark", "circle", "square", "lg", "fill", "included", "available", "supported", "checked"}
	cellClasses  = map[string]string{"yes": Tick, "tick": Tick, "cross": Cross}
)
