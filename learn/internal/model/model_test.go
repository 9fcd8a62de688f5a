package model

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
	"rolenet/learn/internal/vec"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomCorpus gives the tests' tiny wordnet random counts in a slot of each kind.
func randomCorpus(t *testing.T, seed uint64) *features.Corpus {
	source := must(wordnet.Read(t.Context(), "../../../testdata/wordnets/tiny", wordnet.Options{}))[0]
	l := must(features.NewLexicon(t.Context(), source, wordnet.NewIndex(source), must(taxonomy.New(source.Parents())), Embedded().Marks))
	random := rand.New(rand.NewPCG(seed, 0))
	var slots []*features.Slot
	for kind, name := range []string{"obj", "subj", "obl:with", "obl:in", "iobj"} {
		slot := l.NewSlot(name, features.Kind(kind))
		for verb := range slot.Counts {
			for range random.IntN(40) {
				cell := sparse.Cell{Index: random.Int32N(int32(len(l.Nouns.Words))), Value: float32(1 + random.IntN(30))}
				slot.Counts[verb] = append(slot.Counts[verb], cell)
			}
		}
		slots = append(slots, slot)
	}
	return must(features.NewCorpus(t.Context(), l, slots))
}

func TestWeightsAreForTheseFeatures(t *testing.T) {
	if !reflect.DeepEqual(randomCorpus(t, 1).Names(), Embedded().Names) {
		t.Error("the features have changed: run `make train`")
	}
}

// The reader folds a sense's weights into a profile, and keeps what does not
// depend on the verb. The trainer multiplies out every feature.
func TestReaderAgainstPlainFeatures(t *testing.T) {
	c, m := randomCorpus(t, 2), Embedded()
	r := m.NewReader(c)
	same := func(got, scores []float32) bool {
		vec.Softmax(scores)
		return slices.EqualFunc(got, scores, func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.02 })
	}
	for _, slot := range c.Slots {
		parts := Circumstances(c.Lexicon, slot.Kind)
		for verb, nouns := range slot.Counts {
			r.Load(slot, int32(verb))
			for _, noun := range nouns {
				var verbScores, nounScores []float32
				for sense := range c.Verbs.Senses[verb] {
					verbScores = append(verbScores, features.Dot(r.VerbSense(sense, noun.Index), m.VerbSense.Weights(parts)))
				}
				if got := r.VerbSenses(nil, []int32{noun.Index}); !same(got, verbScores) {
					t.Fatalf("%s: got %v, want %v", c.Verbs.Words[verb], got, verbScores)
				}
				if len(c.Nouns.Senses[noun.Index]) == 1 {
					continue
				}
				for sense := range c.Nouns.Senses[noun.Index] {
					var f features.InContext
					r.NounInContext(&f, noun.Index, sense, noun.Value)
					nounScores = append(nounScores, features.Dot(r.NounSense(&f, noun.Index, sense), m.NounSense.Weights(parts)))
				}
				if got := r.AppendNounSenses(nil, noun.Index, noun.Value); !same(got, nounScores) {
					t.Fatalf("%s: got %v, want %v", c.Nouns.Words[noun.Index], got, nounScores)
				}
			}
		}
	}
}

func TestSensesShareOutNoMoreThanAWordsCount(t *testing.T) {
	c := randomCorpus(t, 3)
	assigned := make([]float64, len(c.Nouns.Words))
	for role := range features.OtherRole {
		for _, pairs := range must(Embedded().SensePairs(t.Context(), c, role, c.Slots[role:role+1], nil)) {
			for _, p := range pairs {
				assigned[p.Word] += float64(p.Count)
			}
		}
	}
	var counts sparse.Matrix
	for _, slot := range c.Slots[:features.Other] {
		counts = append(counts, slot.Counts...)
	}
	var all, kept float64
	for noun, count := range counts.Totals(len(assigned)) {
		if all, kept = all+count, kept+assigned[noun]; assigned[noun] > count+0.01 {
			t.Errorf("%s has %v occurrences, and its senses %v", c.Nouns.Words[noun], count, assigned[noun])
		}
	}
	if kept < all/5 {
		t.Errorf("only %v of %v occurrences have a role", kept, all)
	}
}

func TestVerdictsAreProbabilities(t *testing.T) {
	c, m := randomCorpus(t, 4), Embedded()
	ties := must(m.Ties(t.Context(), c))
	for role := range features.OtherRole + 1 {
		slots := c.Slots[role : role+1]
		e := must(features.NewEvidence(t.Context(), ties, role, slots, must(m.SensePairs(t.Context(), c, role, slots, nil)), make([][]treecut.Candidate, c.Len()), nil))
		var seen atomic.Int32
		err := m.Judge(t.Context(), e, nil, func(features.Verdict) bool { return true }, func(_ int32, judged []Judgement) {
			for _, j := range judged {
				if p := j.Chances; !(math.Abs(float64(p[0]+p[1]+p[2]+p[3]-1)) < 1e-3 && j.Share >= 0 && j.Share <= 1.001) {
					t.Errorf("role %d: %v", role, j)
				}
				seen.Add(1)
			}
		})
		if err != nil || seen.Load() == 0 {
			t.Errorf("role %d: %d verdicts, %v", role, seen.Load(), err)
		}
	}
}
