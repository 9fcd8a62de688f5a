package treecut

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

func expand(t rapid.TB, parents [][]int32) *taxonomy.Tree {
	g, err := taxonomy.New(parents)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := g.Expand(func(int32) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// draw returns a small tree, perhaps with copies and several roots, and the samples of some verbs.
func draw(t *rapid.T) (*taxonomy.Tree, sparse.Matrix) {
	parents := make([][]int32, rapid.IntRange(1, 8).Draw(t, "concepts"))
	for c := 1; c < len(parents); c++ {
		n := min(c, rapid.SampledFrom([]int{1, 1, 1, 1, 2, 0}).Draw(t, "hypernyms"))
		parents[c] = rapid.SliceOfNDistinct(rapid.Int32Range(0, int32(c-1)), n, n, rapid.ID).Draw(t, "parents")
	}
	counts := make(sparse.Matrix, rapid.IntRange(2, 4).Draw(t, "verbs"))
	for verb := range counts {
		sure := rapid.IntRange(0, len(parents)-1).Draw(t, "sure")
		for c := range parents {
			count := rapid.SampledFrom([]float32{0, 0, 0, 0.25, 1, 3, 10, 200}).Draw(t, "count")
			if c == sure {
				count += 2
			}
			if count > 0 {
				counts[verb] = append(counts[verb], sparse.Cell{Index: int32(c), Value: count})
			}
		}
	}
	return expand(t, parents), counts
}

// allCuts lists every cut of a node's subtree.
func allCuts(tree *taxonomy.Tree, node int32) [][]int32 {
	if tree.Nodes[node].Children == 0 {
		return [][]int32{{node}}
	}
	cuts := [][]int32{nil}
	for child := node + 1; child <= tree.Nodes[node].Last; child = tree.Nodes[child].Last + 1 {
		var longer [][]int32
		for _, tail := range allCuts(tree, child) {
			for _, head := range cuts {
				longer = append(longer, slices.Concat(head, tail))
			}
		}
		cuts = longer
	}
	return append(cuts, []int32{node})
}

// nodeCounts returns the count at or below each node.
func nodeCounts(tree *taxonomy.Tree, sample sparse.Row) []float64 {
	counts := make([]float64, len(tree.Nodes))
	for _, cell := range sample {
		for _, leaf := range tree.Leaves(cell.Index) {
			for node := leaf; node != taxonomy.None; node = tree.Nodes[node].Parent {
				counts[node] += float64(cell.Value) / float64(len(tree.Leaves(cell.Index)))
			}
		}
	}
	return counts
}

func leavesOf(tree *taxonomy.Tree, class int32) (leaves []int32) {
	for node := class; node <= tree.Nodes[class].Last; node++ {
		if tree.Nodes[node].Children == 0 {
			leaves = append(leaves, node)
		}
	}
	return leaves
}

// dataLength is equation 7, for a model that gives each leaf a probability by its class.
func dataLength(tree *taxonomy.Tree, counts []float64, cut []int32, p func(class, leaf int32) float64) (bits float64) {
	for _, class := range cut {
		for _, leaf := range leavesOf(tree, class) {
			if counts[leaf] > 0 {
				bits -= counts[leaf] * math.Log2(p(class, leaf))
			}
		}
	}
	return bits
}

// verbLength is equation 3 or 8, with equation 6.
func verbLength(tree *taxonomy.Tree, prior, counts []float64, cut []int32, weight float64) float64 {
	size := counts[0]
	model := float64(len(cut)) + float64(len(seen(counts, cut)))*math.Log2(size)/2
	data := dataLength(tree, counts, cut, func(class, leaf int32) float64 { return counts[class] / size / prior[class] * prior[leaf] })
	if weight == MDL {
		return model + data
	}
	return model + weight*math.Log2(size)/size*data
}

func marginalLength(tree *taxonomy.Tree, counts []float64, cut []int32) float64 {
	return float64(len(cut)-1)/2*math.Log2(counts[0]) + dataLength(tree, counts, cut, func(class, _ int32) float64 {
		return counts[class] / counts[0] / float64(len(leavesOf(tree, class)))
	})
}

func seen(counts []float64, cut []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(cut), func(class int32) bool { return counts[class] == 0 })
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-6*max(1, math.Abs(a)) }

// shortest returns the cuts of least length.
func shortest(tree *taxonomy.Tree, length func([]int32) float64) [][]int32 {
	cuts, best := allCuts(tree, 0), math.Inf(1)
	for _, cut := range cuts {
		best = min(best, length(cut))
	}
	return slices.DeleteFunc(cuts, func(cut []int32) bool { return !near(length(cut), best) })
}

func TestCutIsTheBestOfAll(t *testing.T) {
	for name, weights := range map[string][]float64{"standard": {MDL}, "weighted": {0.3, 3, 30, 1000}} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			tree, samples := draw(t)
			weight := rapid.SampledFrom(weights).Draw(t, "weight")
			prior := marginal(tree, samples.Pooled(tree.Concepts()))
			c := newCutter(tree, prior) // one for all verbs, as in use
			for _, sample := range samples {
				size := c.load(sample)
				if !near(size, sample.Sum()) {
					t.Fatalf("the root has %v of a sample of %v", size, sample.Sum())
				}
				got, counts := c.cut(verbCriterion(size, weight), nil), nodeCounts(tree, sample)
				best := shortest(tree, func(cut []int32) float64 { return verbLength(tree, prior, counts, cut, weight) })
				if !slices.ContainsFunc(best, func(cut []int32) bool { return slices.Equal(seen(counts, cut), got) }) {
					t.Fatalf("the cut has %v, and the best are %v", got, best)
				}
			}
		}))
	}
}

func TestMarginalIsThatOfTheBestCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, samples := draw(t)
		p, counts := marginal(tree, samples[0]), nodeCounts(tree, samples[0])
		gives := func(cut []int32) bool {
			return !slices.ContainsFunc(cut, func(class int32) bool {
				leaves, share := leavesOf(tree, class), counts[class]/counts[0]
				return !near(p[class], share) || slices.ContainsFunc(leaves, func(leaf int32) bool { return !near(p[leaf], share/float64(len(leaves))) })
			})
		}
		best := shortest(tree, func(cut []int32) float64 { return marginalLength(tree, counts, cut) })
		if !near(p[0], 1) || !slices.ContainsFunc(best, gives) {
			t.Fatalf("the marginal %v comes from none of the best cuts %v", p, best)
		}
	})
}

// An example in which two classes beat one by 0.02 bits.
func TestBirdsAndInsects(t *testing.T) {
	// The words "bird" and "insect" are virtual leaves, and ANIMAL is the root that joins two.
	const animal, bird, insect = 0, 1, 6
	tree := expand(t, [][]int32{nil, {0}, {0}, {0}, nil, {4}, {4}}) // bird swallow crow eagle insect bug bee
	sample := sparse.Row{{Index: 0, Value: 4}, {Index: 2, Value: 2}, {Index: 3, Value: 2}, {Index: 6, Value: 2}}
	counts := nodeCounts(tree, sample)
	one, two := marginalLength(tree, counts, []int32{animal}), marginalLength(tree, counts, []int32{bird, insect})
	if math.Abs(one-28.07) > 0.005 || math.Abs(two-28.05) > 0.005 {
		t.Fatalf("the two cuts cost %.3f and %.3f bits", one, two)
	}
	p := marginal(tree, sample)
	if want := []float64{1, .8, .2, .2, .2, .2, .2, .2 / 3, .2 / 3, .2 / 3}; !slices.EqualFunc(p, want, near) {
		t.Errorf("the marginal is %v, want %v", p, want)
	}
}

func TestCandidatesMergeThePreferredClasses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, samples := draw(t)
		all, err := Candidates(context.Background(), tree, samples, 30)
		if err != nil {
			t.Fatal(err)
		}
		prior := marginal(tree, samples.Pooled(tree.Concepts()))
		for verb, candidates := range all {
			c, counts := newCutter(tree, prior), nodeCounts(tree, samples[verb])
			shares, priors, whole := map[int32]float64{}, map[int32]float64{}, map[int32]bool{}
			for _, class := range c.cut(verbCriterion(c.load(samples[verb]), 30), nil) {
				if n, share := tree.Nodes[class], counts[class]/counts[0]; share/prior[class] > 1+1e-6 {
					shares[n.Concept] += share
					priors[n.Concept] += prior[class]
					whole[n.Concept] = whole[n.Concept] || !n.Virtual
				}
			}
			if len(candidates) != len(shares) {
				t.Fatalf("got %v, want %v", candidates, shares)
			}
			for i, got := range candidates {
				share := shares[got.Concept]
				if !near(float64(got.Share), share) || !near(float64(got.Association), share/priors[got.Concept]) ||
					got.WordOnly == whole[got.Concept] || i > 0 && got.strength() > candidates[i-1].strength() {
					t.Fatalf("candidate %d of %v is wrong: shares %v, priors %v", i, candidates, shares, priors)
				}
			}
		}
	})
}

func TestASampleOfOneHasNoCut(t *testing.T) {
	tree := expand(t, [][]int32{nil, {0}, {0}})
	counts := sparse.Matrix{{{Index: 1, Value: 1}}, nil, {{Index: 1, Value: 2}}, {{Index: 2, Value: 100}}}
	got, err := Candidates(t.Context(), tree, counts, 1000)
	if err != nil || len(got[0]) != 0 || len(got[1]) != 0 || len(got[2]) != 1 || got[2][0].Concept != 1 {
		t.Errorf("got %v, %v", got, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Candidates(ctx, tree, counts, 1000); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
