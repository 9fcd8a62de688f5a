package senses

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/taxonomy"
)

// naiveResnik compares every two words in every class, sense by sense, as the
// paper tells it. It returns p(synset|word, c), by word and class.
func naiveResnik(g *taxonomy.Graph, synsets [][]int32, counts []float64, membership []float32, classes int) [][]map[int32]float64 {
	info := func(concept int32) float64 {
		var below, total float64
		for w, senses := range synsets {
			for _, s := range senses {
				total += counts[w] / float64(len(senses))
				if g.Subsumes(concept, s) {
					below += counts[w] / float64(len(senses))
				}
			}
		}
		return -math.Log2(below / total)
	}
	sim := func(s, t int32) float64 {
		mis := math.Inf(-1)
		for _, a := range g.Subsumers(s) {
			if g.Subsumes(a, t) {
				mis = max(mis, info(a))
			}
		}
		return math.Exp2(-(info(s) + info(t) - 2*mis))
	}
	result := make([][]map[int32]float64, len(synsets))
	for w, senses := range synsets {
		for c := range classes {
			counters := map[int32]float64{}
			var total float64
			for other, others := range synsets {
				if counts[w] == 0 || counts[other] == 0 || slices.Equal(slices.Sorted(slices.Values(senses)), slices.Sorted(slices.Values(others))) {
					continue
				}
				var top float64
				best := map[int32]float64{}
				for _, s := range senses {
					for _, t := range others {
						best[s] = max(best[s], sim(s, t))
						top = max(top, best[s])
					}
				}
				for s, similarity := range best {
					if similarity > top*(1-1e-9) {
						counters[s] += top * float64(membership[other*classes+c])
						total += top * float64(membership[other*classes+c])
					}
				}
			}
			for _, s := range senses {
				if counters[s] /= total; total == 0 {
					counters[s] = 1 / float64(len(senses))
				}
			}
			result[w] = append(result[w], counters)
		}
	}
	return result
}

func TestResnikEqualsPairwiseComparison(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, words, m := drawClassCase(t)
		counts := words.Counts.Totals(len(words.Nouns))
		if rapid.Bool().Draw(t, "equal counts") {
			counts = slices.Repeat([]float64{1}, len(counts))
		}
		want := naiveResnik(g, words.Nouns, counts, m.Nouns, m.Classes)
		got, err := resnikSenses(t.Context(), g, words.Nouns, counts, m.Nouns, m.Classes)
		if err != nil {
			t.Fatal(err)
		}
		for n, word := range got {
			if (word == nil) != (counts[n] == 0 || len(words.Nouns[n]) == 0) {
				t.Fatalf("noun %d is %v", n, word)
			}
			for c, member := range m.Noun(int32(n)) {
				if word == nil || member == 0 {
					continue
				}
				for i, s := range word.synsets {
					if p := float64(word.senses[c*len(word.synsets)+i]); !(math.Abs(p-want[n][c][s]) < 1e-6) {
						t.Fatalf("p(synset %d | noun %d, class %d) = %v, want %v", s, n, c, p, want[n][c][s])
					}
				}
			}
		}
	})
}

func TestResnikRefusesAVastVocabulary(t *testing.T) {
	const words = 400_000
	parents, synsets := make([][]int32, words+1), make([][]int32, words)
	for w := range int32(words) {
		parents[w], synsets[w] = []int32{words}, []int32{w, (w + 1) % words}
	}
	g, err := taxonomy.New(parents)
	if err != nil {
		t.Fatal(err)
	}
	_, err = resnikSenses(t.Context(), g, synsets, slices.Repeat([]float64{1}, words), make([]float32, words), 1)
	if err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}
