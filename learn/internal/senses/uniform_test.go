package senses

import (
	"context"
	"math"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
)

func TestUniformDividesEvenlyAndConserves(t *testing.T) {
	const synsets = 6
	rapid.Check(t, func(t *rapid.T) {
		vocabulary := rapid.SliceOfN(rapid.SliceOfNDistinct(rapid.Int32Range(0, synsets-1), 1, 3, rapid.ID), 1, 4)
		words := Words{Verbs: vocabulary.Draw(t, "verbs"), Nouns: vocabulary.Draw(t, "nouns")}
		words.Counts = make(sparse.Matrix, len(words.Verbs))
		extra := sparse.Matrix{{{Index: 1, Value: 7}}}
		want, missing := [synsets][synsets]float64{{1: 7}}, 7.0
		for verb, verbs := range words.Verbs {
			for noun, nouns := range words.Nouns {
				count := float64(rapid.IntRange(0, 9).Draw(t, "count"))
				if missing += count; count > 0 {
					words.Counts[verb] = append(words.Counts[verb], sparse.Cell{Index: int32(noun), Value: float32(count)})
				}
				for _, v := range verbs {
					for _, n := range nouns {
						want[v][n] += count / float64(len(verbs)) / float64(len(nouns))
					}
				}
			}
		}
		pairs, err := Uniform(context.Background(), synsets, words, extra)
		if err != nil {
			t.Fatal(err)
		}
		for v, row := range pairs {
			missing -= row.Sum()
			for n, count := range want[v] {
				if math.Abs(float64(row.Count(int32(n)))-count) > 1e-4 {
					t.Fatalf("verb sense %d has %v, want %v", v, row, want[v])
				}
			}
		}
		if math.Abs(missing) > 1e-3 {
			t.Fatalf("a count of %v went missing", missing)
		}
	})
}
