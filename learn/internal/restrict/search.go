package restrict

import (
	"math"
	"slices"

	"rolenet/learn/internal/sparse"
)

// Bounds and prices of the search for ranges. Prices are in nats of likelihood.
const (
	maxRanges   = 3 // of one slot of a sense
	maxConcepts = 4 // of one range

	conceptPrice = 0.3
	rarityPrice  = 0.33 // for each nat by which a concept is rare among all fillers
	furtherPrice = 0.5  // added for each concept of a range after the first
	beliefPrice  = 1.5  // of taking the sense's fillers at their word

	backgroundWorth = 10 // fillers of the verb that those of all verbs count as
	fillerWorth     = 15 // fillers of a sense that those of its verb count as

	epsilon = 1e-9 // by which two gains must differ
)

// A search finds the ranges that tell one sense's fillers of a slot from those
// of all the verb's senses.
type search struct {
	*Concepts
	hierarchy  Hierarchy
	background *background
	ownSums    *sparse.Accumulator
	verbSums   *sparse.Accumulator
	density    []float64 // by term: the base rate of one of the verb's fillers under it
	rarity     []float64 // by term: -log of its share in the background

	verb, own      []value
	total, fillers float64 // of the verb, and of the sense
	found          []cell
	rest           cell // what found leaves
}

// A cell is a range, less the ranges that were found before it.
type cell struct {
	span
	own   float64 // the sense's fillers in it
	all   float64 // the verb's fillers in it
	base  float64 // the share of the verb's fillers in it
	price float64
}

func newSearch(c *Concepts, h Hierarchy, b *background) *search {
	n := int(c.len())
	return &search{
		Concepts: c, hierarchy: h, background: b, ownSums: sparse.NewAccumulator(n), verbSums: sparse.NewAccumulator(n),
		density: make([]float64, n), rarity: make([]float64, n),
	}
}

// start turns to a slot with the given fillers of all the verb's senses.
func (s *search) start(slot string, verb []value) {
	s.verb, s.found = verb, nil
	s.tally(s.verbSums, verb, everything)
	s.total = s.verbSums.Sum(anything)
	for _, t := range s.verbSums.Touched() {
		share := s.background.share(s.background.slots[slot], t)
		s.density[t] = (1 + backgroundWorth*share/s.verbSums.Sum(t)) / (s.total + backgroundWorth)
		s.rarity[t] = -math.Log(share)
	}
}

var everything = span{include: anyFiller}.readings

// tally counts under each term the chosen readings that no range has yet.
func (s *search) tally(sums *sparse.Accumulator, values []value, chosen func(*filler) mask) {
	sums.Reset()
	for _, v := range values {
		readings := chosen(v.filler)
		for _, c := range s.found {
			readings &^= c.readings(v.filler)
		}
		for i := 0; readings != 0 && i < len(v.terms); i++ {
			sums.Add(v.terms[i], v.count*v.mass(v.under[i]&readings))
		}
	}
}

// ranges returns the ranges that pay for themselves, the best first, and what
// they leave. When none does, it returns one that describes the fillers, if any.
func (s *search) ranges(own []value) (found []cell, rest cell) {
	s.own, s.found, s.fillers = own, nil, 0
	for _, v := range own {
		s.fillers += v.count
	}
	s.rest = cell{own: s.fillers, all: s.total, base: 1}
	for len(s.found) < maxRanges && s.rest.own > epsilon {
		c := s.grow(cell{}, 0)
		if len(s.found) == 0 {
			c = s.better(c, s.carve())
		}
		if s.gain(c) <= 0 {
			break
		}
		s.accept(s.tighten(c))
	}
	if len(s.found) == 0 {
		s.describe()
	}
	return s.found, s.rest
}

// carve returns the best range that only excludes. If the greediest exclusion
// does not pay, or takes the sense's own fillers, narrower ones may pay together.
func (s *search) carve() cell {
	whole, most := s.rest, 0.9*s.fillers
	whole.include = anyFiller
	c := s.grow(whole, 0)
	if min(s.fillers, s.total-s.fillers) >= 3 && (c.own < most || len(c.exclude) == 0) {
		return s.better(c, s.grow(whole, most))
	}
	return c
}

func (s *search) better(a, b cell) cell {
	if s.gain(b) > s.gain(a)+epsilon {
		return b
	}
	return a
}

func (s *search) accept(c cell) {
	s.found = append(s.found, c)
	s.rest.own, s.rest.base = s.rest.own-c.own, s.rest.base-c.base
}

// gain returns how much likelier the sense's fillers become, less the price,
// when a cell in which they are common is split from the rest.
func (s *search) gain(c cell) float64 {
	if c.base <= 0 || c.base >= s.rest.base || c.own*s.rest.base <= c.base*s.rest.own {
		return math.Inf(-1)
	}
	split := func(worth float64) float64 {
		likelihood := func(own, base float64) float64 {
			return own * math.Log((own/proper(base)+worth)/(s.fillers+worth))
		}
		return likelihood(c.own, c.base) + likelihood(max(s.rest.own-c.own, 0), s.rest.base-c.base) - likelihood(s.rest.own, s.rest.base)
	}
	gain := split(fillerWorth)
	switch rivals := s.total - s.fillers; {
	case len(s.found) > 0 || c.own < 0.8*s.fillers:
	case min(s.fillers, rivals) >= 2 && c.all-c.own <= 0.1*rivals: // a clean split is believed, however small
		gain = max(gain, split(1)+furtherPrice)
	case c.own >= 4: // and so are several fillers that agree
		gain = max(gain, split(1)-beliefPrice)
	}
	return gain - c.price
}

// usable leaves out he, she and their like, which person stands for.
func (s *search) usable(t term) bool {
	if t < s.firstWord {
		return s.in(s.hierarchy, t)
	}
	return !s.words[t-s.firstWord].personal
}

// grow includes or excludes one concept after another while that adds to the
// gain. Told to keep at least some of the sense's fillers, it also goes on while
// the cell does not pay yet.
func (s *search) grow(c cell, least float64) cell {
	for len(c.include)+len(c.exclude) < maxConcepts {
		best, bestGain, bestTerm, bestSign := c, s.gain(c), anything, 0.0
		if bestGain <= 0 && least > 0 {
			bestGain = math.Inf(-1)
		} else {
			bestGain = max(bestGain, 0)
		}
		try := func(sign float64, candidates *sparse.Accumulator, chosen func(*filler) mask) {
			s.tally(s.ownSums, s.own, chosen)
			s.tally(s.verbSums, s.verb, chosen)
			for _, t := range candidates.Touched() {
				if !s.usable(t) || c.own+sign*s.ownSums.Sum(t) < least-epsilon {
					continue
				}
				next := cell{c.span, c.own + sign*s.ownSums.Sum(t), c.all + sign*s.verbSums.Sum(t), c.base + sign*s.verbSums.Sum(t)*s.density[t],
					c.price + conceptPrice + rarityPrice*s.rarity[t] + furtherPrice*float64(min(len(c.include), 1))}
				gain := s.gain(next)
				if gain > bestGain+epsilon || bestTerm != anything && gain > bestGain-epsilon && s.depth(t) > s.depth(bestTerm) {
					best, bestGain, bestTerm, bestSign = next, gain, t, sign
				}
			}
		}
		if len(c.exclude) == 0 {
			try(+1, s.ownSums, span{[]term{anything}, c.include}.readings)
		}
		if len(c.include) > 0 {
			try(-1, s.verbSums, c.readings)
		}
		switch c = best; {
		case bestSign > 0:
			c.include = append(slices.Clip(c.include), bestTerm)
		case bestSign < 0:
			c.exclude = append(slices.Clip(c.exclude), bestTerm)
		default:
			return c
		}
	}
	return c
}

// tighten rewrites "anything but" with the deepest concepts that take in, and
// keep out, the same fillers in their commonest readings.
func (s *search) tighten(c cell) cell {
	if c.include[0] != anything {
		return c
	}
	narrow := func(t term, values []value, in span) term {
		values = slices.DeleteFunc(slices.Clone(values), func(v value) bool { return in.readings(v.filler)&1 == 0 })
		if below, ok := s.deepest(s.hierarchy, values, func(*filler) mask { return 1 }); ok && s.depth(below) > max(s.depth(t), 0) {
			return below
		}
		return t
	}
	tight := span{[]term{narrow(anything, s.own, c.span)}, nil}
	for _, t := range c.exclude {
		t = narrow(t, s.verb, span{include: []term{t}})
		if slices.ContainsFunc(s.verb, func(v value) bool { return commonest(v.readings(tight.include))&v.readings([]term{t}) != 0 }) {
			tight.exclude = append(tight.exclude, t)
		}
	}
	return s.measure(tight, c)
}

// measure returns the cell of a range that differs a little from a known cell's.
func (s *search) measure(r span, known cell) cell {
	return cell{span: r, own: within(s.own, r), base: proper(known.base * within(s.verb, r) / known.all)}
}

// within counts the values that are in a range.
func within(values []value, r span) (sum float64) {
	for _, v := range values {
		sum += v.count * v.mass(r.readings(v.filler))
	}
	return sum
}

// describe accepts the concept that best tells most of the sense's fillers from
// those of other verbs. It has little weight, but says what the sense takes.
func (s *search) describe() {
	const price = 2
	s.tally(s.ownSums, s.own, everything)
	best, bestGain := anything, 0.0
	for _, t := range s.ownSums.Touched() {
		inside, share := s.ownSums.Sum(t), proper(math.Exp(-s.rarity[t]))
		if !s.in(s.hierarchy, t) || inside < max(2, s.fillers/2) || inside <= share*s.fillers {
			continue
		}
		hit, miss := logRatios(inside, s.fillers, share, 1)
		gain := inside*hit + (s.fillers-inside)*miss - price - s.rarity[t]
		if gain > bestGain+epsilon || best != anything && gain > bestGain-epsilon && s.depth(t) > s.depth(best) {
			best, bestGain = t, gain
		}
	}
	if best != anything {
		s.tally(s.verbSums, s.verb, everything)
		s.accept(cell{span: span{include: []term{best}}, own: s.ownSums.Sum(best), base: s.verbSums.Sum(best) * s.density[best]})
	}
}

// deepest returns the deepest concept of a hierarchy that has a chosen reading
// of each of the values under it.
func (c *Concepts) deepest(h Hierarchy, values []value, chosen func(*filler) mask) (best term, ok bool) {
	if len(values) == 0 {
		return anything, false
	}
	for _, t := range values[0].terms {
		if c.in(h, t) && c.depth(t) > c.depth(best) && !slices.ContainsFunc(values, func(v value) bool {
			return v.readings([]term{t})&chosen(v.filler) == 0
		}) {
			best = t
		}
	}
	return best, best != anything
}
