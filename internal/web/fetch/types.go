package fetch

// kindsByType holds the media types that a general rule would get wrong. "" leaves it to the content.
var kindsByType = map[string]Kind{
	"text/html":                 HTML,
	"application/xhtml+xml":     HTML,
	"multipart/related":         MHTML,
	"message/rfc822":            MHTML,
	"application/x-mimearchive": MHTML,
	"application/json":          JSON,
	"text/json":                 JSON,
	"text/markdown":             Markdown,
	"text/x-markdown":           Markdown,
	"application/xml":           Text,
	"application/javascript":    Text,
	"application/x-javascript":  Text,
	"application/x-ndjson":      Text,
	"application/jsonl":         Text,
	"application/yaml":          Text,
	"application/x-yaml":        Text,
	"application/toml":          Text,
	"application/csv":           Text,
	"application/sql":           Text,
	"application/x-sh":          Text,
	"application/octet-stream":  "",
	"binary/octet-stream":       "",
	"application/unknown":       "",
	"unknown/unknown":           "",
	"*/*":                       "",
}

var kindsByExtension = map[string]Kind{
	".html": HTML, ".htm": HTML, ".xhtml": HTML, ".shtml": HTML,
	".mhtml": MHTML, ".mht": MHTML,
	".json": JSON,
	".md":   Markdown, ".markdown": Markdown,
	".txt": Text, ".csv": Text, ".tsv": Text, ".log": Text, ".xml": Text, ".jsonl": Text, ".yaml": Text, ".yml": Text,
}

// domainLikeExtensions are file extensions that are also top-level domains.
var domainLikeExtensions = []string{"md", "zip", "mov"}

// privateDomains are endings that name hosts although they are not in the public DNS.
var privateDomains = []string{"localhost", "local", "internal", "lan", "test", "example", "invalid", "corp", "home"}

// knownSchemes are those that a browser takes even without "//".
var knownSchemes = []string{"http", "https", "about", "blob", "chrome", "data", "file", "javascript", "mailto", "tel", "view-source"}
