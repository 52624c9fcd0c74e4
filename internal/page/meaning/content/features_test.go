package content_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/content"
)

// trainedFeatures is the digest of some pages' features as they were when the model was trained.
const trainedFeatures = "0d6348d4f51e7a62"

// The trees know a feature by its position, so a model that is older than the features fails in silence.
func TestTheModelWasTrainedOnTheseFeatures(t *testing.T) {
	var features []byte
	for _, name := range []string{"article", "documentation", "forum", "landing", "listing", "product_detail"} {
		page, err := os.ReadFile("../classify/testdata/" + name + ".html")
		if err != nil {
			t.Fatal(err)
		}
		doc := domtest.ParseAt(t, "https://site.example/"+name, string(page))
		// With no lexicon and fixed scores, the digest depends on no model.
		draft := blocks.Of(doc).Describe(nil)
		draft.Scores = make([]float32, len(draft.Rows))
		for i := range draft.Scores {
			draft.Scores[i] = float32(i%5) / 4
		}
		evidence := classify.EvidenceOf(doc)
		pageRow, pageWidth := classify.Describe(draft, evidence, nil)
		rows, width := content.Describe(draft, classify.Odds{}, evidence.Declared)
		features = fmt.Append(features, pageRow, pageWidth, rows, width, classify.Bags(draft, evidence))
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(features)); got != trainedFeatures {
		t.Errorf("the features or these fixtures have changed. If it is the features, train the model again (docs/reading.md). Then set trainedFeatures to %q", got)
	}
}
