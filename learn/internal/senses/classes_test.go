package senses

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

// drawClassCase gives a small wordnet with several roots and parents, and a
// model of words in it. The counts have few values, so that ties are common.
func drawClassCase(t *rapid.T) (*taxonomy.Graph, Words, *lsc.Model) {
	parents := make([][]int32, rapid.IntRange(1, 14).Draw(t, "synsets"))
	for s := 1; s < len(parents); s++ {
		parents[s] = rapid.SliceOfNDistinct(rapid.Int32Range(0, int32(s-1)), 0, min(s, 2), rapid.ID).Draw(t, "parents")
	}
	g, err := taxonomy.New(parents)
	if err != nil {
		t.Fatal(err)
	}
	synsets := rapid.SliceOfNDistinct(rapid.Int32Range(0, int32(g.Len()-1)), 0, min(g.Len(), 4), rapid.ID)
	vocabulary := rapid.SliceOfN(synsets, 1, 9)
	words := Words{Verbs: vocabulary.Draw(t, "verbs"), Nouns: vocabulary.Draw(t, "nouns")}
	row := sparse.NewAccumulator(len(words.Nouns))
	for range words.Verbs {
		for n := range words.Nouns {
			row.Add(int32(n), rapid.SampledFrom([]float64{0, 1, 1, 7, 5000}).Draw(t, "count"))
		}
		words.Counts = append(words.Counts, row.Take())
	}
	classes := rapid.IntRange(1, 3).Draw(t, "classes")
	table := func(words int) []float32 {
		return rapid.SliceOfN(rapid.SampledFrom([]float32{0.5, 0.125, 0, 0.03125}), words*classes, words*classes).Draw(t, "p")
	}
	return g, words, &lsc.Model{Classes: classes, Prior: table(1), Verbs: table(len(words.Verbs)), Nouns: table(len(words.Nouns))}
}

func TestByClassesEqualsThePapersEquations(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, words, m := drawClassCase(t)
		var verbCounts []float64
		for _, row := range words.Counts {
			verbCounts = append(verbCounts, row.Sum())
		}
		verbs := naiveResnik(g, words.Verbs, verbCounts, m.Verbs, m.Classes)
		nouns := naiveResnik(g, words.Nouns, words.Counts.Totals(len(words.Nouns)), m.Nouns, m.Classes)

		sizes := map[int32]float64{}
		for v, count := range verbCounts {
			var total float32
			for c, prior := range m.Prior {
				total += prior * m.Verb(int32(v))[c]
			}
			for c, prior := range m.Prior {
				for s, p := range verbs[v][c] {
					sizes[s] += count * p * float64(prior*m.Verb(int32(v))[c]/max(total, 1e-30))
				}
			}
		}

		want := map[[2]int32]float64{}
		for v, row := range words.Counts {
			for _, cell := range row {
				shares := map[[2]int32]float64{}
				var top, kept float64
				for _, s := range words.Verbs[v] {
					for _, o := range words.Nouns[cell.Index] {
						share := 1 / float64(len(words.Verbs[v])*len(words.Nouns[cell.Index]))
						if joint := m.Joint(int32(v), cell.Index); joint > 0 {
							share = 0
							for c, prior := range m.Prior {
								share += float64(prior*m.Verb(int32(v))[c]*m.Noun(cell.Index)[c]) * verbs[v][c][s] * nouns[cell.Index][c][o] / joint
							}
						}
						shares[[2]int32{s, o}], top = share, max(top, share)
					}
				}
				for pair, share := range shares {
					least := min(min(classPairCount, classPairShare*sizes[pair[0]])/float64(cell.Value), classPairRatio*top)
					if math.Abs(share-least) < 1e-5*least {
						t.Skip("rounding decides whether a pair is negligible")
					}
					if share < least || share == 0 {
						delete(shares, pair)
					} else {
						kept += share
					}
				}
				for pair, share := range shares {
					want[pair] += float64(cell.Value) * share / kept
				}
			}
		}

		got, err := ByClasses(t.Context(), g, words, m)
		if err != nil || len(got) != g.Len() || got.Cells() != len(want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		for pair, count := range want {
			if !(math.Abs(float64(got[pair[0]].Count(pair[1]))-count) < 1e-5*count) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestByClassesConservesCountsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rapid.Check(t, func(t *rapid.T) {
		g, words, m := drawClassCase(t)
		var want float64
		for v, row := range words.Counts {
			for _, cell := range row {
				if len(words.Verbs[v]) > 0 && len(words.Nouns[cell.Index]) > 0 {
					want += float64(cell.Value)
				}
			}
		}
		runtime.GOMAXPROCS(1)
		one, _ := ByClasses(t.Context(), g, words, m)
		runtime.GOMAXPROCS(7)
		if seven, err := ByClasses(t.Context(), g, words, m); err != nil || !reflect.DeepEqual(one, seven) {
			t.Fatalf("one core gives %v, and seven %v, %v", one, seven, err)
		}
		var got float64
		for _, row := range one {
			got += row.Sum()
		}
		if !(math.Abs(got-want) <= 1e-6*want) {
			t.Fatalf("%v occurrences became %v", want, got)
		}
	})
}

func TestByClassesTellsGameHuntedFromGamePlayed(t *testing.T) {
	const (
		animal int32 = iota
		deer
		quarry
		contest
		chess
		match
		hunt
		play
	)
	g, err := taxonomy.New([][]int32{deer: {animal}, quarry: {animal}, chess: {contest}, match: {contest}, play: nil})
	if err != nil {
		t.Fatal(err)
	}
	words := Words{
		Verbs:  [][]int32{{hunt}, {play}},
		Nouns:  [][]int32{{deer}, {match, quarry}, {chess}},
		Counts: sparse.Matrix{{{Index: 0, Value: 20}, {Index: 1, Value: 5}}, {{Index: 1, Value: 9}, {Index: 2, Value: 30}}},
	}
	m, err := lsc.Train(t.Context(), words.Counts, 3, lsc.Options{Classes: 2, Iterations: 100})
	if err != nil {
		t.Fatal(err)
	}
	got, err := ByClasses(t.Context(), g, words, m)
	if err != nil ||
		!slices.Equal(got[hunt], sparse.Row{{Index: deer, Value: 20}, {Index: quarry, Value: 5}}) ||
		!slices.Equal(got[play], sparse.Row{{Index: chess, Value: 30}, {Index: match, Value: 9}}) {
		t.Errorf("got %v, %v", got, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ByClasses(ctx, g, words, m); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	words.Nouns = append(words.Nouns, []int32{animal})
	if _, err := ByClasses(t.Context(), g, words, m); err == nil {
		t.Error("a model of other words was accepted")
	}
}
