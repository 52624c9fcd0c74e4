package content

import "example.com/porthole/internal/page/meaning/blocks"

// bestCut returns the lowest score that is worth keeping: the one that gives the highest expected
// F1 of words, if the scores are right. It is low on a page where nothing is certain.
func bestCut(page *blocks.Page, scores []float32) float32 {
	const steps = 200
	var byScore [steps + 1]mass
	var all, kept mass
	for i, score := range scores {
		words := float32(page.Blocks[i].Words)
		m := mass{words, words * score}
		byScore[int(score*steps)], all = byScore[int(score*steps)].plus(m), all.plus(m)
	}
	var cut, best float32
	for step := steps; step >= 0; step-- {
		kept = kept.plus(byScore[step])
		if f1 := 2 * kept.content / (kept.words + all.content); f1 > best {
			cut, best = float32(step)/steps, f1
		}
	}
	return cut
}
