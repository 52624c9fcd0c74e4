package control

import "example.com/porthole/internal/page/dom"

// InContent reports whether n is in the main region, or in none.
func InContent(doc *dom.Document, n *dom.Node) bool {
	region := RegionOf(doc, n)
	return region == Main || region == None
}

// RegionMadeBy returns the region of which n is the element, or None.
func RegionMadeBy(doc *dom.Document, n *dom.Node) Region {
	if RegionNode(doc, n) != n {
		return None
	}
	return RegionOf(doc, n)
}
