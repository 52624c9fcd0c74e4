package session

// URL returns the page's address after redirects, or "" for a saved page whose address was not given.
func (p *Page) URL() string {
	if p.Tab == nil {
		return p.saved.doc.URL
	}
	return p.Tab.URL()
}
