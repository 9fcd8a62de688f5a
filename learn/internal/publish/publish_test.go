package publish

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
	"rolenet/learn/taxonomy"
)

// A world is a random hierarchy with counts, in which every noun is on its verb's cut.
type world struct {
	graph  *taxonomy.Graph
	counts sparse.Matrix
	cuts   [][]treecut.Candidate
	opt    Options
}

func drawWorld(t *rapid.T, size, mostParents int) world {
	parents := make([][]int32, rapid.IntRange(2, size).Draw(t, "concepts"))
	for c := 1; c < len(parents); c++ {
		parents[c] = rapid.SliceOfNDistinct(rapid.Int32Range(0, int32(c-1)), 1, min(c, mostParents), rapid.ID).Draw(t, "parents")
	}
	counts := make(sparse.Matrix, 4)
	for verb := range counts {
		for noun := range int32(len(parents)) {
			if count := rapid.SampledFrom([]float32{0, 0, 0, 1, 7, 60}).Draw(t, "count"); count > 0 {
				counts[verb] = append(counts[verb], sparse.Cell{Index: noun, Value: count})
			}
		}
	}
	return newWorld(t, parents, counts)
}

func newWorld(t rapid.TB, parents [][]int32, counts sparse.Matrix) world {
	g, err := taxonomy.New(parents)
	if err != nil {
		t.Fatal(err)
	}
	w := world{graph: g, counts: counts, cuts: make([][]treecut.Candidate, len(counts)), opt: Options{
		Generality: 1, BaseRates: BaseRates(g, counts), Fillers: slices.Repeat([]bool{true}, g.Len()),
		Names: make([][]Name, len(counts)), Rejected: map[int32][]int32{},
	}}
	for verb, row := range counts {
		w.opt.Words = append(w.opt.Words, Word{Senses: []int32{int32(verb)}, Own: []int32{int32(verb)}})
		for _, cell := range row {
			w.cuts[verb] = append(w.cuts[verb], treecut.Candidate{Concept: cell.Index})
		}
	}
	return w
}

func (w world) choose(t interface {
	rapid.TB
	Context() context.Context
}) [][]Relation {
	relations, err := Choose(t.Context(), w.graph, w.counts, w.cuts, w.opt)
	if err != nil {
		t.Fatal(err)
	}
	return relations
}

func TestRelationsKeepTheirPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, 40, 2)
		concept := rapid.Int32Range(0, int32(w.graph.Len()-1))
		barred, rejected := concept.Draw(t, "barred"), concept.Draw(t, "rejected")
		w.opt.Fillers[barred], w.opt.Rejected[0], w.opt.MinConfidence = false, []int32{rejected}, 0.3
		w.cuts[0] = w.cuts[0][:len(w.cuts[0])/2]

		relations := w.choose(t)[0]
		if len(relations) > Most {
			t.Fatalf("%d relations", len(relations))
		}
		for i, r := range relations {
			var below float64
			for _, cell := range w.counts[0] {
				if w.graph.Subsumes(r.Concept, cell.Index) {
					below += float64(cell.Value)
				}
			}
			switch {
			case r.Concept == barred || r.Concept == rejected || slices.Contains(w.graph.Parents(rejected), r.Concept):
				t.Fatalf("%d is ruled out", r.Concept)
			case !slices.ContainsFunc(w.cuts[0], func(c treecut.Candidate) bool { return w.graph.Subsumes(r.Concept, c.Concept) }):
				t.Fatalf("%d is not on or above the cut", r.Concept)
			case math.Abs(r.Share-below/w.counts[0].Sum()) > 1e-6 || r.Association <= 1 || len(r.Support) == 0:
				t.Fatalf("%+v has %v of %v below it", r, below, w.counts[0].Sum())
			case r.Confidence < 0.3 || r.Confidence > 1 || i > 0 && r.Confidence > relations[i-1].Confidence:
				t.Fatalf("confidence %v at rank %d", r.Confidence, i+1)
			}
			for _, other := range relations[:i] {
				if w.graph.Subsumes(r.Concept, other.Concept) || w.graph.Subsumes(other.Concept, r.Concept) {
					t.Fatalf("%d and %d are nested", r.Concept, other.Concept)
				}
			}
		}
	})
}

func TestTheRecursionFindsTheBestSetOfATree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, 11, 1)
		c := newChooser(w.graph, w.opt)
		c.loadWord(w.counts, w.opt.Words[0])
		c.load(w.counts[0], 0, w.cuts[0])
		c.best(0.03, nil)

		var found, best float64
		if root := c.node(0); len(c.nodes) > 0 {
			found = max(root.gain, root.below)
		}
		for set := range 1 << len(c.nodes) {
			var gain float64
			for i, n := range c.nodes {
				if set>>i&1 == 0 {
					continue
				}
				gain += n.gain
				for k, other := range c.nodes {
					if k != i && set>>k&1 == 1 && w.graph.Subsumes(other.concept, n.concept) {
						gain = math.Inf(-1)
					}
				}
			}
			best = max(best, gain)
		}
		if math.Abs(found-best) > 1e-9 {
			t.Fatalf("the recursion gains %v, and the best set %v", found, best)
		}
	})
}

// The hierarchy of the following tests: 0 thing > 1 food > 2 fruit > 3, 4;
// food > 5 bread; thing > 6 stone.
func foodWorld(t *testing.T, row sparse.Row) world {
	return newWorld(t, [][]int32{{}, {0}, {1}, {2}, {2}, {1}, {0}}, sparse.Matrix{row, {{Index: 3, Value: 40}, {Index: 4, Value: 40}, {Index: 5, Value: 400}, {Index: 6, Value: 20000}}})
}

func concepts(relations []Relation) []int32 {
	var list []int32
	for _, r := range relations {
		list = append(list, r.Concept)
	}
	slices.Sort(list)
	return list
}

func TestTheLevelFollowsTheNouns(t *testing.T) {
	for name, test := range map[string]struct {
		row        sparse.Row
		generality float64
		want       []int32
	}{
		"one fruit":       {sparse.Row{{Index: 3, Value: 80}}, 1, []int32{3}},
		"two fruits":      {sparse.Row{{Index: 3, Value: 40}, {Index: 4, Value: 40}}, 1, []int32{2}},
		"fruit and bread": {sparse.Row{{Index: 3, Value: 30}, {Index: 4, Value: 30}, {Index: 5, Value: 30}}, 1, []int32{1}},
		"less generally":  {sparse.Row{{Index: 3, Value: 30}, {Index: 4, Value: 30}, {Index: 5, Value: 30}}, 0.05, []int32{2, 5}},
		"as anyone":       {sparse.Row{{Index: 6, Value: 90}}, 1, nil},
	} {
		w := foodWorld(t, test.row)
		w.opt.Generality = test.generality
		if got := concepts(w.choose(t)[0]); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestConfidenceFollowsTheEvidence(t *testing.T) {
	confidence := func(count float32, change func(*world)) float64 {
		w := foodWorld(t, sparse.Row{{Index: 5, Value: count}})
		change(&w)
		return w.choose(t)[0][0].Confidence
	}
	plain := confidence(5, func(*world) {})
	if more := confidence(20, func(*world) {}); more <= plain {
		t.Errorf("more evidence gives %v, and less %v", more, plain)
	}
	if named := confidence(5, func(w *world) { w.opt.Names[0] = []Name{{Senses: []int32{6, 5}}} }); named <= plain {
		t.Errorf("named in the definition it has %v, and otherwise %v", named, plain)
	}
	if contested := confidence(5, func(w *world) { w.opt.Words[0].Senses = []int32{0, 1} }); contested >= plain {
		t.Errorf("with a rival sense it has %v, and otherwise %v", contested, plain)
	}
}

func TestARoleThatOnlySomeThingsFillIsNarrower(t *testing.T) {
	w := foodWorld(t, sparse.Row{{Index: 3, Value: 3}, {Index: 4, Value: 3}, {Index: 5, Value: 1.2}})
	w.opt.BaseRates[2] = 0.9 * w.opt.BaseRates[1]
	if got := concepts(w.choose(t)[0]); !slices.Equal(got, []int32{1}) {
		t.Fatalf("anything can fill the role: got %v, want food", got)
	}
	w.opt.Fillers[0], w.opt.Fillers[6] = false, false
	if got := concepts(w.choose(t)[0]); slices.Contains(got, 1) || len(got) == 0 {
		t.Errorf("only food can: got %v, want kinds of it", got)
	}
}
