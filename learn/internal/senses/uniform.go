package senses

import (
	"context"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// Uniform divides each word pair's count evenly among its sense pairs
// (equations 9 and 10), and adds the result to extra, which may be nil.
func Uniform(ctx context.Context, synsets int, words Words, extra sparse.Matrix) (sparse.Matrix, error) {
	pairs := make(sparse.Matrix, synsets)
	copy(pairs, extra)
	verbs := sparse.Invert(words.Verbs, synsets)
	err := parallel.Each(ctx, synsets, func() func(int) {
		sum := sparse.NewAccumulator(synsets)
		return func(synset int) {
			sum.AddRow(pairs[synset], 1)
			for _, verb := range verbs[synset] {
				for _, cell := range words.Counts[verb] {
					nouns := words.Nouns[cell.Index]
					for _, noun := range nouns {
						sum.Add(noun, float64(cell.Value)/float64(len(words.Verbs[verb])*len(nouns)))
					}
				}
			}
			pairs[synset] = sum.Take()
		}
	})
	return pairs, err
}
