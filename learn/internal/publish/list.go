package publish

import (
	"cmp"
	"math"
	"slices"

	"rolenet/learn/internal/sparse"
)

// choose returns the best list for the loaded verb sense.
func (c *chooser) choose() []Relation {
	loaded := slices.Clone(c.nodes)
	var best []node
	var bestValue float64
	// In a list of k, one more relation moves the mean chance by 1/k of its distance from it.
	for _, length := range []float64{1.5, 4, 12} {
		copy(c.nodes, loaded)
		list := c.list(soundness / length)
		var worth, chance float64
		for k, n := range list {
			worth, chance = worth+n.worth-cost*c.Generality, chance+n.chance
			if value := worth + soundness*chance/float64(k+1); value > bestValue {
				best, bestValue = list[:k+1], value
			}
		}
	}

	relations := make([]Relation, len(best))
	for i, n := range best {
		var support sparse.Row
		for _, cell := range c.covers[c.place[n.concept]-1] {
			support = append(support, c.row[cell])
		}
		share := c.under.Sum(n.concept) / c.size
		relations[i] = Relation{n.concept, share, share / c.BaseRates[n.concept], n.confidence, support.Top(supporters)}
	}
	slices.SortStableFunc(relations, func(a, b Relation) int { return cmp.Compare(b.Confidence, a.Confidence) })
	return relations
}

// supporters is the most counts in a relation's Support.
const supporters = 20

// list takes the best concept of the best set until none is left. Each is
// appraised by what the earlier ones leave uncovered, as a concept with several
// parents lies under several members of a set.
func (c *chooser) list(doubt float64) []node {
	c.covered = append(c.covered[:0], make([]bool, len(c.row))...)
	var list []node
	for len(list) < Most {
		best := c.best(doubt, list)
		if best < 0 {
			break
		}
		list = append(list, c.nodes[best])
		for _, cell := range c.covers[best] {
			if !c.covered[cell] {
				c.covered[cell] = true
				for _, place := range c.coverer[cell] {
					c.nodes[place].left -= float64(c.row[cell].Value)
					c.nodes[place].stale = true
				}
			}
		}
		// No relation may subsume another. A node with no worth never gains any, and can be passed over.
		chosen := c.nodes[best].concept
		for i := range c.nodes {
			if n := &c.nodes[i]; n.worth > 0 && (c.Subsumes(n.concept, chosen) || c.Subsumes(chosen, n.concept)) {
				n.eligible, n.stale = false, true
			}
		}
	}
	return list
}

// best finds the set of concepts with the greatest total gain, and returns the
// place of its best member, or -1. A list's first member need not gain.
func (c *chooser) best(doubt float64, list []node) int {
	fallback := -1
	for i := range c.nodes {
		n := &c.nodes[i]
		if n.stale {
			c.appraise(n)
		}
		n.gain, n.below, n.hidden, n.stale = math.Inf(-1), 0, false, false
		if n.worth > 0 && (len(list) == 0 || c.mayFollow(&list[0], n)) {
			n.gain = n.worth + doubt*(n.chance-usualChance) - cost*c.Generality
			if len(list) == 0 && (fallback < 0 || n.gain > c.nodes[fallback].gain) {
				fallback = i
			}
		}
	}
	for i := range c.nodes {
		n := &c.nodes[i]
		n.whole = n.gain > n.below+1e-9
		if gain := max(n.gain, n.below); gain > 0 {
			for _, parent := range c.Parents(n.concept) {
				c.node(parent).below += gain
			}
		}
	}
	best := -1
	for i := len(c.nodes) - 1; i >= 0; i-- {
		n := &c.nodes[i]
		if !n.whole && n.below == 0 {
			continue
		}
		for _, parent := range c.Parents(n.concept) {
			above := c.node(parent)
			n.hidden = n.hidden || above.hidden || above.whole
		}
		if n.whole && !n.hidden && (best < 0 || n.gain > c.nodes[best].gain) {
			best = i
		}
	}
	if best < 0 {
		return fallback
	}
	return best
}
