package learn

import (
	"context"
	"slices"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/treecut"
)

// Under the method context a verb sense keeps its best candidates, and those
// others that have this share. The rest are most of the rows, and a tenth of the nouns.
const surelyKept, leastShare = 30, 0.015

// cuts cuts the noun tree for each verb sense.
func (j *job) cuts(ctx context.Context) (write, error) {
	candidates, err := treecut.Candidates(ctx, j.Tree, j.pairs, float64(j.settings.Weight))
	for verb, row := range candidates {
		candidates[verb] = slices.DeleteFunc(row, func(c treecut.Candidate) bool {
			return !j.fillers[c.Concept] || j.settings.Senses == Context && !j.Screen().Allows(int32(verb), c.Concept)
		})
		if row = candidates[verb]; j.settings.Senses == Context && len(row) > surelyKept {
			candidates[verb] = row[:surelyKept+len(slices.DeleteFunc(row[surelyKept:], func(c treecut.Candidate) bool { return c.Share < leastShare }))]
		}
	}
	j.candidates = candidates
	return func(tx *store.Tx) error {
		return stage.PutCandidates(tx, j.role, func(yield func(stage.Candidate) bool) {
			var ranked []stage.Candidate
			for verb, row := range candidates {
				ranked = ranked[:0]
				for i, c := range row {
					ranked = append(ranked, stage.Candidate{
						Verb: int32(verb), Noun: c.Concept, Rank: int32(i + 1), Association: c.Association, Share: c.Share, WordOnly: c.WordOnly,
					})
				}
				slices.SortFunc(ranked, func(a, b stage.Candidate) int { return int(a.Noun - b.Noun) })
				for _, c := range ranked {
					if !yield(c) {
						return
					}
				}
			}
		})
	}, err
}
