package plausible

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-4*max(1, math.Abs(b)) }

func TestVectorsAgainstArrays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var dense [2][12]float64
		var vectors [2]Vector
		for i := range vectors {
			for _, key := range rapid.SliceOf(rapid.Int32Range(0, 11)).Draw(t, "keys") {
				weight := rapid.Float32Range(0.1, 9).Draw(t, "weight")
				vectors[i], dense[i][key] = append(vectors[i], Entry{key, weight}), dense[i][key]+float64(weight)
			}
			vectors[i] = Sum(vectors[i])
		}
		var want float64
		for key := range dense[0] {
			want += dense[0][key] * dense[1][key]
		}
		if got := vectors[0].dot(vectors[1]); !near(got, want) {
			t.Fatalf("the product is %v, not %v", got, want)
		}
	})
}

// Synset 3 is below both 1 and 2, which are below 0; 4 is below 2.
var parents = map[int32][]int32{1: {0}, 2: {0}, 3: {1, 2}, 4: {2}}

func TestPreference(t *testing.T) {
	broad := NewPreference([]Concept{{Synset: 1, Association: 4, Share: 0.8}})
	narrow := NewPreference([]Concept{{Synset: 2, Association: 5, Share: 0.5, WordOnly: true}})
	root := NewPreference([]Concept{{Synset: 0, Association: 2, Share: 1}})
	for synset, want := range [][3]float64{
		{0.2 / 0.8, 0.5 / 0.9, 2}, {4, 0.5 / 0.9, 2}, {0.2 / 0.8, 5, 2}, {4, 0.5 / 0.9, 2}, {0.2 / 0.8, 0.5 / 0.9, 2},
	} {
		kinds := Kinds([]int32{int32(synset)}, []float64{1}, parents)
		for i, preference := range []Preference{broad, narrow, root} {
			if got := preference.of(kinds); !near(got, want[i]) {
				t.Errorf("preference %d gives synset %d %v, not %v", i, synset, got, want[i])
			}
		}
	}
}

func TestWordsAreTheMeanOfTheirSenses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		synset, weight := rapid.Int32Range(0, 4), rapid.Float64Range(0.01, 0.99)
		concepts := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Concept {
			return Concept{synset.Draw(t, "concept"), rapid.Float32Range(0, 50).Draw(t, "association"),
				float32(weight.Draw(t, "share")), rapid.Bool().Draw(t, "word only"), 0}
		}), 0, 3)
		preferences := []Preference{NewPreference(concepts.Draw(t, "first")), NewPreference(concepts.Draw(t, "second"))}
		senses := rapid.SliceOfN(synset, 2, 2).Draw(t, "senses")
		v, n := weight.Draw(t, "verb"), weight.Draw(t, "noun")
		ofVerb, ofNoun := []float64{v, 1 - v}, []float64{n, 1 - n}
		var want float64
		for i, preference := range preferences {
			for j := range senses {
				want += ofVerb[i] * ofNoun[j] * preference.of(Kinds(senses[j:j+1], []float64{1}, parents))
			}
		}
		if got := Blend(preferences, ofVerb).of(Kinds(senses, ofNoun, parents)); !near(got, want) || got <= 0 {
			t.Fatalf("the words' association is %v, not %v", got, want)
		}
	})
}

func TestProbabilitiesAddUpToOne(t *testing.T) {
	verb := NewVerb(Vector{{0, 10}, {1, 1}, {2, 0.3}}, nil, Indifferent)
	var sum float64
	for word := range int32(5) {
		sum += math.Exp(verb.Score(Noun{Word: word, Rate: 0.2 - leastRate}, nil, nil) - breadthWeight*math.Log(verb.total))
	}
	if !near(sum, 1) {
		t.Errorf("the sum is %v", sum)
	}
}

func TestFoldInReachesUnseenNouns(t *testing.T) {
	prior := Vector{{0, 0.5}, {1, 0.5}}
	classes := map[int32]Vector{0: {{0, 0.5}}, 1: {{0, 0.5}}, 2: {{1, 0.5}}, 3: {{1, 0.5}}}
	counts := Vector{{0, 9}, {2, 1}}
	verb := NewVerb(counts, FoldIn(Commonest(counts), classes, prior), Indifferent)
	score := func(word int32) float64 {
		return verb.Score(Noun{Word: word, Classes: classes[word], Rate: Rate(classes[word], prior)}, nil, nil)
	}
	if score(1) <= score(3) {
		t.Errorf("the like of the commoner noun scores %v, and the other's %v", score(1), score(3))
	}
}
