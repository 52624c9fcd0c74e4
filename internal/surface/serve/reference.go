package serve

import (
	"bytes"
	_ "embed"
	"html/template"
	"strings"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

//go:embed reference.html
var referenceTemplate string

type referenceEntry struct {
	endpoint
	Arguments, Result []op.Field
}

func (s *server) reference() ([]byte, error) {
	page := struct {
		Version, URL string
		NeedsKey     bool
		Entries      []referenceEntry
	}{Version: version.Number, URL: strings.TrimSuffix(s.address.URL, "/"), NeedsKey: s.settings.Keys != ""}
	for _, e := range s.endpoints() {
		entry := referenceEntry{endpoint: e, Arguments: op.Fields(e.arguments)}
		if e.result != nil {
			result, err := op.ResultSchema(e.result)
			if err != nil {
				return nil, err
			}
			entry.Result = op.Fields(result)
		}
		page.Entries = append(page.Entries, entry)
	}
	parsed, err := template.New("").Parse(referenceTemplate)
	if err != nil {
		return nil, err
	}
	var written bytes.Buffer
	err = parsed.Execute(&written, page)
	return written.Bytes(), err
}
