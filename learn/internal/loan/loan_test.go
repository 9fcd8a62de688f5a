package loan

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/features"
)

var somePairs = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) features.Pair {
	return features.Pair{Noun: rapid.Int32Range(0, 5).Draw(t, "noun"), Weight: rapid.Float32Range(0.1, 50).Draw(t, "weight"), VerbChance: 0.5}
}), 1, 12)

func TestJoinAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		own, lent := somePairs.Draw(t, "own"), somePairs.Draw(t, "lent")
		for i := range own {
			own[i].Word = 1
		}
		weights, words := map[int32]float64{}, map[int32]int32{}
		for _, p := range slices.Concat(lent, own) {
			weights[p.Noun], words[p.Noun] = weights[p.Noun]+float64(p.Weight), p.Word
		}
		joined := Join(own, lent)
		for _, p := range joined {
			if len(joined) != len(weights) || math.Abs(float64(p.Weight)-weights[p.Noun]) > 1e-3 || p.Word != words[p.Noun] || p.VerbChance != 0.5 {
				t.Fatalf("got %v", joined)
			}
		}
	})
}

func TestAmpleOwnPairsHaveHalf(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		own, lent := somePairs.Draw(t, "own"), somePairs.Draw(t, "lent")
		all := weight(Blend(own, lent))
		if all > weight(own)+weight(lent)+1e-2 || all <= weight(own) || weight(own) >= Ample && all > 2*weight(own)+1e-2 {
			t.Fatalf("%v own and %v lent make %v", weight(own), weight(lent), all)
		}
	})
}
