package query

import "example.com/porthole/internal/page/output/pagemap"

// Select returns the actions and the lines that match a query, for a caller who writes them in another form.
func Select(page *pagemap.Page, text string) (*pagemap.Selection, error) {
	q, err := parse(text)
	if err != nil {
		return nil, err
	}
	selection := &pagemap.Selection{Refs: map[int]bool{}, Lines: map[int]bool{}}
	for _, h := range (&search{query: q, page: page}).run() {
		if h.action != nil {
			selection.Refs[h.action.Ref] = true
			continue
		}
		selection.Lines[h.line] = true
		for _, a := range page.Lines[h.line].Actions {
			selection.Refs[a.Ref] = true
		}
	}
	return selection, nil
}
