package restrict

import "slices"

// slotProbes are the tests that a verb's senses have of one slot, arranged so
// that a filler meets few of them. Most are one weighted rule, which adds a
// fixed weight for any filler, and more only if it is under an included term.
type slotProbes struct {
	filled []float64 // by sense: those fixed weights, less the weights of absence
	terms  []term    // that those rules include
	owners []int32   // of each of terms, in simple
	simple []simpleProbe
	others []probe
}

type simpleProbe struct {
	span
	sense  int
	weight float64 // of fitting, over that of not
}

// A probe is a test of a sense, with its part in that sense's bare standing.
type probe struct {
	*test
	sense int
	bare  standing
}

func (s *slotProbes) add(p probe) {
	if p.strict() || len(p.rules) > 1 {
		if len(s.others) == 0 || s.others[len(s.others)-1].test != p.test { // a group may name a slot twice
			s.others = append(s.others, p)
		}
		return
	}
	r := p.rules[0]
	if len(r.exclude) == 0 && slices.Contains(r.include, anything) {
		s.filled[p.sense] += r.weights.Fits - r.weights.Absent
		return
	}
	s.filled[p.sense] += r.weights.Other - r.weights.Absent
	for _, t := range r.include {
		s.terms, s.owners = append(s.terms, t), append(s.owners, int32(len(s.simple)))
	}
	s.simple = append(s.simple, simpleProbe{r.span, p.sense, r.weights.Fits - r.weights.Other})
}

// apply moves the standings by what it changes that args[first], and perhaps
// later arguments, fill the slot.
func (s *slotProbes) apply(standings []standing, args []argument, first int) {
	for sense, weight := range s.filled {
		standings[sense].score += weight
	}
	fillers := 0.0
	for _, a := range args[first:] {
		if a.slot == args[first].slot {
			fillers++
		}
	}
	for _, a := range args[first:] {
		if a.slot != args[first].slot {
			continue
		}
		last := int32(-1)
		for i, t := range s.terms {
			if a.filler.mayBeUnder(t) && s.owners[i] != last {
				last = s.owners[i]
				p := &s.simple[last]
				standings[p.sense].score += p.weight * a.filler.mass(p.readings(a.filler)) / fillers
			}
		}
	}
	for _, p := range s.others {
		if len(p.rules) > 1 && slices.ContainsFunc(args[:first], func(a argument) bool { return p.about(a.slot) }) {
			continue // an earlier slot has applied it
		}
		result := p.apply(args)
		standings[p.sense].broken += result.broken - p.bare.broken
		standings[p.sense].score += result.score - p.bare.score
	}
}
