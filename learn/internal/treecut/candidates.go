package treecut

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

// MDL is the weight that stands for the standard criterion, equation 3.
const MDL = 0

// DefaultWeight is the constant C of equation 8 that the paper found best.
const DefaultWeight = 1000

// A Candidate is a preferred concept on a verb sense's cut, its copies merged.
type Candidate struct {
	Concept     int32
	WordOnly    bool    // only its virtual leaf is on the cut
	Share       float32 // p(concept | verb sense)
	Association float32 // equation 1
}

func (c Candidate) strength() float64 {
	return float64(c.Share) * math.Log(float64(c.Association))
}

// Candidates cuts the tree for each row of counts, by equation 8 with the given
// weight, and returns each row's preferred concepts, the strongest first.
func Candidates(ctx context.Context, tree *taxonomy.Tree, counts sparse.Matrix, weight float64) ([][]Candidate, error) {
	prior := marginal(tree, counts.Pooled(tree.Concepts()))
	candidates := make([][]Candidate, len(counts))
	err := parallel.Each(ctx, len(counts), func() func(int) {
		c := newCutter(tree, prior)
		var classes []int32
		return func(verb int) {
			if len(counts[verb]) == 0 {
				return
			}
			// Equation 8 has no positive weight for a sample of one or less.
			if size := c.load(counts[verb]); size > 1+1e-6 {
				classes = c.cut(verbCriterion(size, weight), classes[:0])
				candidates[verb] = c.preferred(classes)
			}
		}
	})
	return candidates, err
}

// verbCriterion prices the model by equation 6.
func verbCriterion(size, weight float64) criterion {
	price := criterion{class: 1, seen: math.Log2(size) / 2, data: 1}
	if weight != MDL {
		price.data = weight * math.Log2(size) / size
	}
	return price
}

// preferred merges the classes whose association is above 1 by concept.
func (c *cutter) preferred(classes []int32) []Candidate {
	nodes, size := c.tree.Nodes, c.state[0].count
	classes = slices.DeleteFunc(classes, func(node int32) bool {
		return c.state[node].count/size <= c.prior[node]*(1+1e-6) || nodes[node].Concept == taxonomy.None
	})
	slices.SortFunc(classes, func(a, b int32) int {
		return cmp.Or(int(nodes[a].Concept-nodes[b].Concept), int(a-b))
	})

	type ranked struct {
		Candidate
		strength float64
	}
	merged := make([]ranked, 0, len(classes))
	for i := 0; i < len(classes); {
		candidate := Candidate{Concept: nodes[classes[i]].Concept, WordOnly: true}
		var share, prior float64
		for ; i < len(classes) && nodes[classes[i]].Concept == candidate.Concept; i++ {
			share += c.state[classes[i]].count / size
			prior += c.prior[classes[i]]
			candidate.WordOnly = candidate.WordOnly && nodes[classes[i]].Virtual
		}
		candidate.Share, candidate.Association = float32(share), float32(share/prior)
		merged = append(merged, ranked{candidate, candidate.strength()})
	}
	slices.SortFunc(merged, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.strength, a.strength), int(a.Concept-b.Concept))
	})

	candidates := make([]Candidate, len(merged))
	for i, m := range merged {
		candidates[i] = m.Candidate
	}
	return candidates
}
