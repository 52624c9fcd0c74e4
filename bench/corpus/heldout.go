package corpus

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
)

// Folds is how many parts the sites are split into for cross-validation.
const Folds = 5

// ModelPath names the model in dir that was trained without a fold.
func ModelPath(dir string, fold int) string {
	return filepath.Join(dir, fmt.Sprintf("without-%d.bin", fold))
}

// HeldOut has a model for each fold, trained without it. A nil HeldOut stands for the embedded
// model, which has seen every page.
type HeldOut []*learned.Model

// LoadHeldOut reads what `train -held-out dir` wrote. It returns nil for an empty dir.
func LoadHeldOut(dir string) (HeldOut, error) {
	if dir == "" {
		return nil, nil
	}
	models := make(HeldOut, Folds)
	for fold := range models {
		data, err := os.ReadFile(ModelPath(dir, fold))
		if err != nil {
			return nil, fmt.Errorf("%w: make the models with cmd/train -held-out", err)
		}
		if models[fold], err = learned.Decode(data); err != nil {
			return nil, fmt.Errorf("%s: %w", ModelPath(dir, fold), err)
		}
	}
	return models, nil
}

// Apply has doc, which is the page's tree and not yet analysed, judged by the model that never saw its site.
func (h HeldOut) Apply(page *Page, doc *dom.Document) {
	if h != nil {
		learned.Use(doc, h[page.Fold(Folds)])
	}
}
