// Package publish chooses a verb sense's few relations from its tree cut.
package publish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rolenet/learn/parallel"
	"rolenet/learn/sparse"
	"rolenet/learn/taxonomy"
	"rolenet/learn/treecut"
)

// Most is the largest number of relations for a verb sense and role.
const Most = 10

// A Relation is a concept that a verb sense prefers, with all below it.
type Relation struct {
	Concept                        int32
	Share, Association, Confidence float64
	Support                        sparse.Row // the largest counts below the concept
}

// Options are the settings of Choose.
type Options struct {
	Generality float64
	BaseRates  []float64
	Fillers    []bool            // the concepts that can fill the role
	Rejected   map[int32][]int32 // concepts, by verb sense
}

// Choose returns each verb sense's relations, the best first.
func Choose(ctx context.Context, g *taxonomy.Graph, counts sparse.Matrix, cuts [][]treecut.Candidate, opt Options) ([][]Relation, error) {
	base := opt.BaseRates
	relations := make([][]Relation, len(counts))
	err := parallel.Each(ctx, len(counts), func() func(int) {
		under, open := sparse.NewAccumulator(g.Len()), sparse.NewAccumulator(g.Len())
		return func(verb int) {
			row := counts[verb]
			size := row.Sum()
			under.Reset()
			open.Reset()
			for _, cell := range row {
				for _, c := range g.Subsumers(cell.Noun) {
					under.Add(c, float64(cell.Count))
				}
			}
			for _, candidate := range cuts[verb] {
				for _, c := range g.Subsumers(candidate.Concept) {
					open.Add(c, 1)
				}
			}
			var options []Relation
			gain := func(r Relation) float64 { return r.Share * math.Log2(r.Association) }
			for _, c := range open.Touched() {
				r := Relation{Concept: c, Share: under.Sum(c) / size, Association: under.Sum(c) / size / base[c]}
				if opt.Fillers[c] && gain(r) > 0.05*opt.Generality && !slices.Contains(opt.Rejected[int32(verb)], c) {
					r.Confidence = 1 - math.Exp(-gain(r))
					options = append(options, r)
				}
			}
			slices.SortFunc(options, func(a, b Relation) int { return cmp.Or(cmp.Compare(gain(b), gain(a)), int(a.Concept-b.Concept)) })
			for _, r := range options {
				if len(relations[verb]) < Most && !slices.ContainsFunc(relations[verb], func(o Relation) bool {
					return g.Subsumes(o.Concept, r.Concept) || g.Subsumes(r.Concept, o.Concept)
				}) {
					for _, cell := range row {
						if g.Subsumes(r.Concept, cell.Noun) {
							r.Support = append(r.Support, cell)
						}
					}
					r.Support = r.Support.Top(20)
					relations[verb] = append(relations[verb], r)
				}
			}
		}
	})
	return relations, err
}

// BaseRates returns the share of all counts that is at or below each concept.
func BaseRates(g *taxonomy.Graph, counts sparse.Matrix) []float64 {
	pooled := counts.Pooled(g.Len())
	total := pooled.Sum()
	rates := make([]float64, g.Len())
	for _, cell := range pooled {
		for _, c := range g.Subsumers(cell.Noun) {
			rates[c] += float64(cell.Count) / total
		}
	}
	return rates
}
