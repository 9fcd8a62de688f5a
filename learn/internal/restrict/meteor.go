package restrict

import (
	"context"
	"math"
	"slices"

	"rolenet/kb/lexicon"
)

// maxEntropy is the paper's bound on the entropy of an excluded concept, in bits.
const maxEntropy = 0.01

// meteor is the algorithm of Figure 1.
type meteor struct {
	*Concepts
	hierarchy Hierarchy
	distances map[*filler]*distances
}

// distances holds Dist(T, C) for one filler.
type distances struct {
	to     map[term]float64 // the longest path from any of its readings
	toRoot float64
}

func newMeteor(c *Concepts, h Hierarchy) *meteor {
	return &meteor{c, h, map[*filler]*distances{}}
}

func (m *meteor) learn(ctx context.Context, s *sample) []draft {
	drafts := make([]draft, len(s.senses))
	drafts[slices.Index(s.counts, slices.Max(s.counts))].isDefault = true
	for sense := range drafts {
		if ctx.Err() != nil {
			return nil
		}
		drafts[sense].prior = math.Log(float64(s.counts[sense]))
		for _, r := range m.excludeConcepts(s, sense, m.includeConcepts(s, sense)) {
			drafts[sense].tests = append(drafts[sense].tests, test{rules: []rule{r}})
		}
	}
	return drafts
}

// includeConcepts returns a rule for each slot that the sense's examples fill.
func (m *meteor) includeConcepts(s *sample, sense int) (rules []rule) {
	for _, slot := range s.slots {
		filled := s.filled(sense, slot)
		if filled == 0 {
			continue
		}
		r := rule{slot: slot, quantifier: lexicon.Optional}
		if filled >= required*float64(s.counts[sense]) {
			r.quantifier = lexicon.Required
		}
		var open []uncovered
		for _, v := range values(s.of(sense, s.filling[slot]), slot) {
			if v.known {
				open = append(open, uncovered{v, math.MaxUint64})
			}
		}
		if r.include, open = m.cover(open, nil); len(open) > 0 || len(r.include) == 0 {
			r.include = []term{anything} // the hierarchy has no place for some filler
		}
		rules = append(rules, r)
	}
	return rules
}

// excludeConcepts narrows the sense's C+ rules and adds C- rules, against the
// examples of other senses that the rules let through.
func (m *meteor) excludeConcepts(s *sample, sense int, rules []rule) []rule {
	errors := slices.DeleteFunc(slices.Clone(s.examples), func(e example) bool {
		return e.sense == sense || slices.ContainsFunc(rules, func(r rule) bool {
			_, holds := r.check(e.args)
			return !holds
		})
	})
	for _, slot := range s.slots {
		i := slices.IndexFunc(rules, func(r rule) bool { return r.slot == slot })
		if i >= 0 && rules[i].quantifier != lexicon.Required {
			continue
		}
		include := []term{anything}
		if i >= 0 {
			include = rules[i].include
		}
		negatives := interpret(values(errors, slot), include)
		if len(negatives) == 0 {
			continue
		}
		concepts, _ := m.cover(negatives, impure(interpret(values(s.of(sense, s.filling[slot]), slot), include), negatives))
		if i >= 0 {
			rules[i].exclude = concepts
		} else if len(concepts) > 0 {
			rules = append(rules, rule{slot: slot, quantifier: lexicon.Forbidden, span: span{include: concepts}})
		}
	}
	return rules
}

// An uncovered value has yet to be subsumed, in one of the given readings.
type uncovered struct {
	value
	allowed mask
}

// interpret gives each value the reading by which a range would judge it.
func interpret(values []value, include []term) (read []uncovered) {
	for _, v := range values {
		if reading := commonest(v.readings(include)); v.known && reading != 0 {
			read = append(read, uncovered{v, reading})
		}
	}
	return read
}

// impure returns the concepts that fail the entropy test: those that do not
// predict a negative example.
func impure(positives, negatives []uncovered) map[term]bool {
	var counts [2]map[term]float64
	for side, values := range [][]uncovered{positives, negatives} {
		counts[side] = map[term]float64{}
		for _, v := range values {
			for i, t := range v.terms {
				if v.under[i]&v.allowed != 0 {
					counts[side][t] += v.count
				}
			}
		}
	}
	failed := map[term]bool{}
	for t, count := range counts[0] {
		p := count / (count + counts[1][t])
		failed[t] = p >= 0.5 || -p*math.Log2(p)-(1-p)*math.Log2(1-p) >= maxEntropy
	}
	return failed
}

// A branch is a concept of a coverage tree.
type branch struct {
	concept          term
	values, examples float64 // that it subsumes
	nearer           float64 // than the root, summed over those values
}

// cover repeats step 3 of IncludeConcepts: it takes the concept that scores
// highest on the values left, until none is left that a concept can subsume.
func (m *meteor) cover(open []uncovered, barred map[term]bool) (concepts []term, left []uncovered) {
	for len(open) > 0 {
		tree, root, rootDistance := m.coverageTree(open, barred)
		if len(tree) == 0 {
			break
		}
		var best branch
		bestScore := math.Inf(-1)
		for _, b := range tree {
			// Equations 3 to 6. A value outside the concept keeps its distance
			// to the root, and adding 1 keeps both logarithms defined.
			semDist := math.Log2(1+rootDistance-b.nearer) / math.Log2(1+rootDistance)
			score := (1 - semDist + 0.5*b.values/root.values + 0.5*b.examples/root.examples) / 3
			if score > bestScore || score == bestScore && m.depth(b.concept) > m.depth(best.concept) {
				best, bestScore = b, score
			}
		}
		concepts = append(concepts, best.concept)
		open = slices.DeleteFunc(open, func(v uncovered) bool { return v.readings([]term{best.concept})&v.allowed != 0 })
	}
	return concepts, open
}

// coverageTree returns the concepts above the values, and the totals for a root
// above them all.
func (m *meteor) coverageTree(open []uncovered, barred map[term]bool) (tree []branch, root branch, rootDistance float64) {
	places := map[term]int{}
	for _, v := range open {
		d := m.distancesOf(v.filler)
		root.values, root.examples, rootDistance = root.values+1, root.examples+v.count, rootDistance+d.toRoot
		for i, t := range v.terms {
			if v.under[i]&v.allowed == 0 || !m.in(m.hierarchy, t) || barred[t] {
				continue
			}
			if _, ok := places[t]; !ok {
				places[t], tree = len(tree), append(tree, branch{concept: t})
			}
			b := &tree[places[t]]
			b.values, b.examples, b.nearer = b.values+1, b.examples+v.count, b.nearer+d.toRoot-d.to[t]
		}
	}
	return tree, root, rootDistance
}

// distancesOf measures longest paths. A filler is one step below its own concepts.
func (m *meteor) distancesOf(f *filler) *distances {
	if d, ok := m.distances[f]; ok {
		return d
	}
	g, first := m.graph(m.hierarchy)
	d := &distances{to: map[term]float64{}}
	for _, class := range slices.Concat(f.classes...) {
		if !m.in(m.hierarchy, class) {
			continue
		}
		d.to[class] = max(d.to[class], 1)
		for _, below := range g.Subsumers(class - first) { // each before its parents
			d.toRoot = max(d.toRoot, d.to[first+below])
			for _, parent := range g.Parents(below) {
				d.to[first+parent] = max(d.to[first+parent], d.to[first+below]+1)
			}
		}
	}
	m.distances[f] = d
	return d
}
