package dom

import "strings"

// numberings are CSS's keywords for the markers of a list, without their dashes, and the type attribute that means the same.
var numberings = []struct {
	keyword string
	kind    byte
}{{"loweralpha", 'a'}, {"lowerlatin", 'a'}, {"upperalpha", 'A'}, {"upperlatin", 'A'}, {"lowerroman", 'i'}, {"upperroman", 'I'}, {"decimal", '1'}}

// NumberingIn returns the Numbering that a style or a class names, or 0.
func NumberingIn(text string) byte {
	text = strings.ReplaceAll(text, "-", "")
	for _, numbering := range numberings {
		if strings.Contains(text, numbering.keyword) {
			return numbering.kind
		}
	}
	return 0
}
