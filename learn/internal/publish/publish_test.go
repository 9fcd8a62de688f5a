package publish

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/taxonomy"
)

func judgement(concept int32, share float32, chances ...float32) model.Judgement {
	return model.Judgement{Verdict: features.Verdict{Concept: concept, Chances: [features.Grades]float32(chances)}, Share: share}
}

func TestListsAreSureOrderedAndNeverNested(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parents, judged := make([][]int32, 25), []model.Judgement{}
		for c := range int32(len(parents)) {
			if c > 0 {
				parents[c] = rapid.SliceOfNDistinct(rapid.Int32Range(0, c-1), 0, 2, rapid.ID).Draw(t, "parents")
			}
			good, wrong := rapid.Float32Range(0, 1).Draw(t, "good"), rapid.Float32Range(0, 1).Draw(t, "wrong")
			rest := (1 - good) * (1 - wrong) / 2
			judged = append(judged, judgement(c, rapid.Float32Range(0, 1).Draw(t, "share"), good, rest, rest, (1-good)*wrong))
		}
		g, _ := taxonomy.New(parents)
		pairs := rapid.SliceOf(rapid.Custom(func(t *rapid.T) features.Pair {
			return features.Pair{Noun: rapid.Int32Range(0, 24).Draw(t, "noun"), Weight: 1}
		})).Draw(t, "pairs")
		o := Options{rapid.SampledFrom([]float64{0.01, 0.25, 1, 4, 100}).Draw(t, "generality"), rapid.Float64Range(0, 1).Draw(t, "least"), make([]float64, g.Len())}
		chosen := Choose(g, judged, pairs, o)
		for i, a := range chosen {
			if a.Confidence < o.MinConfidence || o.Generality == 1 && a.Confidence != float64(a.Chances[features.Good]) {
				t.Fatalf("%v has the wrong confidence", a)
			}
			for _, b := range chosen[:i] {
				if b.Confidence < a.Confidence || g.Subsumes(a.Concept, b.Concept) || g.Subsumes(b.Concept, a.Concept) {
					t.Fatalf("%v follows %v", a, b)
				}
			}
		}
		sure := slices.ContainsFunc(judged, func(j model.Judgement) bool { return float64(j.Chances[features.Good]) >= o.MinConfidence+doubtful })
		if len(chosen) > Most || sure && len(chosen) == 0 {
			t.Fatalf("%d were chosen", len(chosen))
		}
	})
}

func TestGeneralityMovesTheLevel(t *testing.T) {
	const substance, beverage, tea, wine = 0, 1, 2, 3
	g, _ := taxonomy.New([][]int32{substance: nil, beverage: {substance}, tea: {beverage}, wine: {beverage}})
	judged := []model.Judgement{
		judgement(substance, 0.95, 0.1, 0.9, 0, 0), judgement(beverage, 0.7, 0.9, 0.1, 0, 0),
		judgement(tea, 0.2, 0.7, 0, 0.3, 0), judgement(wine, 0.2, 0.6, 0, 0.4, 0),
	}
	pairs := []features.Pair{{Noun: substance, Weight: 2.5}, {Noun: beverage, Weight: 3}, {Noun: tea, Weight: 2}, {Noun: wine, Weight: 2}}
	for generality, want := range map[float64][]int32{0.25: {tea, wine}, 1: {beverage}, 4: {substance}} {
		var got []int32
		for _, r := range Choose(g, judged, pairs, Options{generality, 0.5, []float64{0.1, 0.02, 0.005, 0.005}}) {
			got = append(got, r.Concept)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at %v: got %v, want %v", generality, got, want)
		}
	}
}

// With two hypernyms, the same nouns lie under concepts of which neither subsumes the other.
func TestTheSameNounsAreCoveredOnceAndClosely(t *testing.T) {
	const liquid, food, beverage = 0, 1, 2
	g, _ := taxonomy.New([][]int32{liquid: nil, food: nil, beverage: {liquid, food}})
	judged := []model.Judgement{judgement(liquid, 0.8, 0.95, 0.05, 0, 0), judgement(food, 0.8, 0.8, 0.2, 0, 0), judgement(beverage, 0.8, 0.9, 0, 0.1, 0)}
	for known, want := range map[int]int32{2: liquid, 3: beverage} {
		got := Choose(g, judged[:known], []features.Pair{{Noun: beverage, Weight: 50}}, Options{1, 0.5, make([]float64, 3)})
		if len(got) != 1 || got[0].Concept != want {
			t.Errorf("got %v, want only %d", got, want)
		}
	}
}
