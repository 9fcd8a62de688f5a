package lsc

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
)

// planted draws pairs whose words are equal modulo classes, with Zipf's frequencies.
func planted(verbs, nouns, classes, draws int) sparse.Matrix {
	random := rand.New(rand.NewPCG(1, 2))
	zipf := func(n int) int { return int(math.Pow(float64(n+1), random.Float64())) - 1 }
	drawn := make([][]int32, verbs)
	for range draws {
		c := random.IntN(classes)
		v := zipf(verbs/classes)*classes + c
		drawn[v] = append(drawn[v], int32(zipf(nouns/classes)*classes+c))
	}
	counts, row := make(sparse.Matrix, verbs), sparse.NewAccumulator(nouns)
	for v := range counts {
		for _, n := range drawn[v] {
			row.Add(n, 1)
		}
		counts[v] = row.Take()
	}
	return counts
}

// drawCounts gives small matrices, with empty rows and unused nouns.
func drawCounts(t *rapid.T) (sparse.Matrix, int) {
	nouns := rapid.IntRange(1, 20).Draw(t, "nouns")
	counts, row := make(sparse.Matrix, rapid.IntRange(0, 30).Draw(t, "verbs")), sparse.NewAccumulator(nouns)
	for v := range counts {
		for range rapid.IntRange(0, nouns).Draw(t, "cells") {
			row.Add(rapid.Int32Range(0, int32(nouns-1)).Draw(t, "noun"),
				rapid.SampledFrom([]float64{1, 2, 7, 0.25, 1e5}).Draw(t, "count"))
		}
		counts[v] = row.Take()
	}
	return counts, nouns
}

func drawOptions(t *rapid.T, iterations int) Options {
	return Options{
		Classes:    rapid.IntRange(1, 70).Draw(t, "classes"),
		Iterations: iterations,
		Seed:       rapid.Uint64().Draw(t, "seed"),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// joints returns p(v, n, c) for every class, as the trainer has it.
func (t *trainer) joints(v, n int32) []float64 {
	joints := make([]float64, t.classes)
	verb := t.verbs[slices.Index(t.verbIDs, v)*t.width:]
	for _, s := range t.shards {
		if i := slices.Index(s.nounIDs, n); i >= 0 {
			for c := range joints {
				joints[c] = float64(verb[c]) * float64(s.nouns[i*t.width+c])
			}
		}
	}
	return joints
}

func TestIterationIsTextbookEM(t *testing.T) {
	for name, k := range map[string]kernel{"portable": portable, "fastest": fastest()} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			counts, nouns := drawCounts(t)
			opt := drawOptions(t, 1)
			tr := must(newTrainer(counts, nouns, opt, k))
			for range 2 {
				type member struct{ word, class int }
				ofVerb, ofNoun, ofClass := map[member]float64{}, map[member]float64{}, map[int]float64{}
				var want float64
				for v, row := range counts {
					for _, cell := range row {
						joints := tr.joints(int32(v), cell.Index)
						joint := sum(joints)
						want += float64(cell.Value) * math.Log(joint)
						for c, p := range joints {
							expected := float64(cell.Value) * p / joint
							ofVerb[member{v, c}] += expected
							ofNoun[member{int(cell.Index), c}] += expected
							ofClass[c] += expected
						}
					}
				}
				if got := must(tr.iterate(t.Context())); !(math.Abs(got-want) <= 1e-6*tr.total) {
					t.Fatalf("log-likelihood %v, want %v", got, want)
				}
				for v, row := range counts {
					for _, cell := range row {
						for c, got := range tr.joints(int32(v), cell.Index) {
							want := ofVerb[member{v, c}] / ofClass[c] * ofNoun[member{int(cell.Index), c}] / tr.total
							if !(math.Abs(got-want) <= 1e-5*want+2*floor) {
								t.Fatalf("p(%d, %d, %d) = %v, want %v", v, cell.Index, c, got, want)
							}
						}
					}
				}
			}
		}))
	}
}

func TestLikelihoodNeverFalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts, nouns := drawCounts(t)
		m := must(Train(t.Context(), counts, nouns, drawOptions(t, 40)))
		if len(m.LogLikelihood) != 40 {
			t.Fatalf("%d log-likelihoods for 40 iterations", len(m.LogLikelihood))
		}
		total := sum(counts.Totals(nouns))
		for i, after := range m.LogLikelihood[1:] {
			if before := m.LogLikelihood[i]; !(after >= before-1e-5*total) {
				t.Fatalf("iteration %d took the log-likelihood from %v to %v", i+2, before, after)
			}
		}
	})
}

func TestModelIsADistributionOverTheWordsSeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts, nouns := drawCounts(t)
		m := must(Train(t.Context(), counts, nouns, drawOptions(t, 30)))
		var total float64
		for v, row := range counts {
			for n, count := range counts.Totals(nouns) {
				p := m.Joint(int32(v), int32(n))
				if (len(row) == 0 || count == 0) && p != 0 || row.Count(int32(n)) > 0 && p == 0 {
					t.Fatalf("p(%d, %d) = %v", v, n, p)
				}
				total += p
			}
		}
		if want := min(float64(counts.Cells()), 1); !(math.Abs(total-want) < 1e-6) {
			t.Fatalf("the probabilities add up to %v", total)
		}
	})
}

func TestPlantedClassesAreRecovered(t *testing.T) {
	const classes, verbs, nouns = 4, 80, 200
	counts := planted(verbs, nouns, classes, 20_000)
	var m *Model // EM finds a local optimum, so take the likeliest of a few
	for seed := range uint64(5) {
		next := must(Train(t.Context(), counts, nouns, Options{Classes: classes, Iterations: 100, Seed: seed}))
		if m == nil || next.LogLikelihood[99] > m.LogLikelihood[99] {
			m = next
		}
	}
	var found []int
	for c := range classes {
		found = append(found, slices.Index(m.Verb(int32(c)), slices.Max(m.Verb(int32(c)))))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(found)))) != classes {
		t.Fatalf("the planted classes became %v", found)
	}
	for _, table := range [][]float32{m.Verbs, m.Nouns} {
		for i, p := range table {
			if word, c := i/classes, i%classes; (p > 0) != (c == found[word%classes]) {
				t.Fatalf("p(%d|%d) = %v", word, c, p)
			}
		}
	}
}

func TestOnlyTheSeedChangesTheBits(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	counts := planted(300, 3000, 1, 300_000)
	run := func(cores int, seed uint64) *Model {
		runtime.GOMAXPROCS(cores)
		return must(Train(t.Context(), counts, 3000, Options{Classes: 11, Iterations: 10, Seed: seed}))
	}
	want := run(1, 1)
	for _, cores := range []int{2, 7} {
		if !reflect.DeepEqual(run(cores, 1), want) {
			t.Errorf("%d cores give another model than one", cores)
		}
	}
	if reflect.DeepEqual(run(1, 2), want) {
		t.Error("another seed gives the same model")
	}
}

func TestCancellingStopsAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	_, err := Train(ctx, planted(8, 8, 2, 50), 8, Options{Classes: 2, Iterations: 100, Progress: func(i int) {
		if last = i; i == 3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last != 3 {
		t.Errorf("got %v after iteration %d", err, last)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		count                      float64
		nouns, classes, iterations int
	}{
		"no classes":          {1, 1, 0, 1},
		"too many classes":    {1, 1, MaxClasses + 1, 1},
		"no iterations":       {1, 1, 1, 0},
		"too many iterations": {1, 1, 1, MaxIterations + 1},
		"too many parameters": {1, MaxParameters / 2, 2, 1},
		"infinite count":      {math.Inf(1), 1, 1, 1},
		"undefined count":     {math.NaN(), 1, 1, 1},
	} {
		counts := sparse.Matrix{{{Value: float32(c.count)}}}
		if _, err := Train(t.Context(), counts, c.nouns, Options{Classes: c.classes, Iterations: c.iterations}); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// BenchmarkIteration runs on a matrix of about the shape of the starter's objects.
func BenchmarkIteration(b *testing.B) {
	counts := planted(8000, 40_000, 1, 4_000_000)
	for name, k := range map[string]kernel{"portable": portable, "fastest": fastest()} {
		b.Run(name, func(b *testing.B) {
			t := must(newTrainer(counts, 40_000, Options{Classes: DefaultClasses}, k))
			for b.Loop() {
				must(t.iterate(b.Context()))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*counts.Cells()), "ns/pair")
		})
	}
}
