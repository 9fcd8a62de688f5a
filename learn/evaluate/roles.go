// Package evaluate compares what was learned with gold data.
package evaluate

import (
	"slices"

	"rolenet/learn/internal/taxonomy"
)

// A Match is a row of Wagner's Table 1: how near a gold concept the nearest
// learned one is.
type Match int

// The kinds of match, the best first.
const (
	Exact Match = iota
	Hyponym
	Hypernym
	FarHyponym
	FarHypernym
	Unmatched
)

func (m Match) String() string {
	return [...]string{
		"exactly matched",
		"matched by 1 level hyponym",
		"matched by 1 level hyperonym",
		"matched by >= 2 level hyponym",
		"matched by >= 2 level hyperonym",
		"not matched",
	}[m]
}

// BestMatch returns the best match that any of the learned concepts has with a gold one.
func BestMatch(g *taxonomy.Graph, gold int32, learned []int32) Match {
	best := Unmatched
	for _, c := range learned {
		switch {
		case c == gold:
			return Exact
		case slices.Contains(g.Parents(c), gold):
			best = min(best, Hyponym)
		case slices.Contains(g.Parents(gold), c):
			best = min(best, Hypernym)
		case g.Subsumes(gold, c):
			best = min(best, FarHyponym)
		case g.Subsumes(c, gold):
			best = min(best, FarHypernym)
		}
	}
	return best
}
