// Package publish chooses a verb sense's few relations among the concepts that
// the model has judged.
package publish

import (
	"cmp"
	"math"
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/taxonomy"
)

// Most is the largest number of relations for a verb sense and role.
const Most = 10

const (
	// A first relation makes a verb sense useful, and is worth more risk than the
	// later ones. They must be worth this much, unless the least confidence is far lower.
	laterWorth, laterMargin = 0.62, 0.25

	laterCover = 8 // what their cover counts for in that

	// Within this of the least confidence, a concept must be unlikely to be wrong.
	doubtful = 0.08

	slightCover = 0.02 // says nothing of a concept's level
	redundant   = 0.8  // the share of a concept's nouns that earlier relations may not cover

	// Concepts are about as sure within this much confidence, and cover about the same within this ratio.
	aboutAsSure, aboutTheSame = 0.08, 0.9
)

// A Choice is a concept that a verb sense takes, with all below it.
type Choice struct {
	model.Judgement
	Confidence float64

	weight, left float64 // of the sense pairs below it: all, and those that no chosen concept covers
}

// Options are the settings of [Choose].
type Options struct {
	Generality    float64 // above 1 for broader relations
	MinConfidence float64
	BaseRates     []float64 // of each concept
}

func (o Options) level() float64 { return math.Log(o.Generality) / math.Log(4) }

func (o Options) confidence(v features.Verdict) float64 {
	p, level := v.Chances, o.level()
	broad, narrow := min(max(level, 0), 1), min(max(-level, 0), 1)/2
	return min(1, float64(p[features.Good])+broad*float64(p[features.Broad])+narrow*float64(p[features.Narrow]))
}

// Admits reports whether a concept is sure enough to be chosen.
func (o Options) Admits(v features.Verdict) bool { return o.confidence(v) >= o.MinConfidence }

// A chooser builds the list of one verb sense.
type chooser struct {
	*taxonomy.Graph
	Options
	level float64 // 0 at a generality of 1, and 1 at 4
	open  []Choice
}

// Choose returns a verb sense's relations, the surest first. None subsumes another.
//
// At a generality of 1, confidence is the chance of being good. Towards 4, being
// too broad comes to count as good, and towards 1/4 being too narrow as half good.
func Choose(g *taxonomy.Graph, judged []model.Judgement, pairs []features.Pair, o Options) []Choice {
	c := chooser{Graph: g, Options: o, level: o.level()}
	c.admit(judged, pairs)
	if c.level > 0 {
		c.dropDiluted()
	}
	var chosen []Choice
	for pairs = slices.Clone(pairs); len(c.open) > 0 && len(chosen) < Most; {
		best := c.best()
		chosen = append(chosen, best)
		pairs = slices.DeleteFunc(pairs, func(p features.Pair) bool {
			covered := g.Subsumes(best.Concept, p.Noun)
			for i := 0; covered && i < len(c.open); i++ {
				if g.Subsumes(c.open[i].Concept, p.Noun) {
					c.open[i].left -= float64(p.Weight)
				}
			}
			return covered
		})
		c.open = slices.DeleteFunc(c.open, func(r Choice) bool {
			return g.Subsumes(r.Concept, best.Concept) || g.Subsumes(best.Concept, r.Concept) || !c.mayFollow(r)
		})
	}
	slices.SortStableFunc(chosen, func(a, b Choice) int { return cmp.Compare(b.Confidence, a.Confidence) })
	return chosen
}

// admit lists the concepts that are sure enough, the deepest first.
func (c *chooser) admit(judged []model.Judgement, pairs []features.Pair) {
	for _, j := range judged {
		r := Choice{Judgement: j, Confidence: c.confidence(j.Verdict)}
		if r.Confidence < c.MinConfidence || r.Confidence < c.MinConfidence+doubtful && r.sureness() < doubtful {
			continue
		}
		for _, pair := range pairs {
			if c.Subsumes(r.Concept, pair.Noun) {
				r.weight += float64(pair.Weight)
			}
		}
		r.left = r.weight
		c.open = append(c.open, r)
	}
	slices.SortFunc(c.open, func(a, b Choice) int {
		return cmp.Or(c.Depth(b.Concept)-c.Depth(a.Concept), int(a.Concept-b.Concept))
	})
}

// sureness holds a wrong relation against a concept more than one at the wrong level.
func (r Choice) sureness() float64 { return r.Confidence - 2*float64(r.Chances[features.Wrong]) }

// cover returns the share of the verb sense's nouns that a concept would add beyond chance.
func (c *chooser) cover(r Choice) float64 {
	return max(0, float64(r.Share)-c.BaseRates[r.Concept]) * r.left / max(r.weight, 1e-9)
}

// worth adds to a concept's sureness by its cover, the more so the broader the list is to be.
func (c *chooser) worth(r Choice) float64 {
	return r.sureness() + (2+10*max(c.level, -0.3))*c.cover(r)
}

// best returns the worthiest concept, or one on its path that is about as sure
// and says more: the broadest with notably more nouns, or else the narrowest
// with about the same.
func (c *chooser) best() Choice {
	first := slices.MaxFunc(c.open, func(a, b Choice) int { return cmp.Compare(c.worth(a), c.worth(b)) })
	best := first
	for _, r := range c.open {
		if c.level >= 0 && c.worth(r) >= c.worth(first)-aboutAsSure && c.Subsumes(r.Concept, best.Concept) && best.weight < aboutTheSame*r.weight {
			best = r
		}
	}
	for _, r := range c.open {
		if c.level <= 0 && c.cover(best) > slightCover && r.Confidence >= best.Confidence-aboutAsSure && c.Subsumes(best.Concept, r.Concept) && r.weight >= aboutTheSame*best.weight {
			return r
		}
	}
	return best
}

// mayFollow reports whether a concept is worth adding to a list. A broad list has no small members.
func (c *chooser) mayFollow(r Choice) bool {
	switch {
	case r.left < (1-redundant)*r.weight:
		return false
	case c.level > 0 && c.cover(r) < c.cost():
		return false
	}
	least := min(laterWorth, c.MinConfidence+laterMargin) / max(c.Generality, 1/c.Generality)
	return r.Confidence >= least-doubtful && r.sureness()+laterCover*c.cover(r) >= least
}

// cost is the cover that a member of a broad list must add.
func (c *chooser) cost() float64 { return c.Generality / 2000 }

// dropDiluted removes each concept that covers less than a few below it do
// together, as it takes in so much else.
func (c *chooser) dropDiluted() {
	var cut []Choice
	c.open = slices.DeleteFunc(c.open, func(r Choice) bool {
		below := func(member Choice) bool { return c.Subsumes(r.Concept, member.Concept) }
		var parts float64
		for _, member := range cut {
			if below(member) {
				parts += max(0, c.cover(member)-c.cost())
			}
		}
		if parts > max(0, c.cover(r)-c.cost()) {
			return true
		}
		cut = append(slices.DeleteFunc(cut, below), r)
		return false
	})
}
