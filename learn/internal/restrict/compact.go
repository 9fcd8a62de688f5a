package restrict

import (
	"context"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
)

// What the filling of a slot, whatever fills it, must add to the likelihood of
// a sense's examples to be written down. Forbidding one costs more, for every
// sense lacks most prepositions by chance.
const (
	presencePrice  = 0.5
	forbiddenPrice = 1.5
)

const (
	// damping discounts a first estimate of a weight, as its range was chosen
	// on the same examples.
	damping = 0.85

	// rarely is the share of a sense's examples that may fill a slot that it forbids.
	rarely = 0.1
)

// compact learns weighted restrictions. Each weight starts as the log of how
// much likelier an outcome is for the sense than for its verb; [refine] then
// fits those of a verb together.
type compact struct {
	*search
	trust float64
}

func (k *compact) learn(ctx context.Context, s *sample) []draft {
	tests := make([][]test, len(s.senses))
	groups := make([][]string, len(s.senses))
	for sense := range groups {
		groups[sense] = alternatives(s, sense)
	}
	for _, slot := range s.slots {
		k.start(slot, values(s.filling[slot], slot))
		for sense := range s.senses {
			if ctx.Err() != nil {
				return nil
			}
			place := slices.Index(groups[sense], slot)
			rules := k.rules(s, sense, slot, place >= 0)
			if place >= 0 {
				tests[sense] = k.join(s, sense, tests[sense], groups[sense], rules[0])
				rules = rules[1:]
			}
			for _, r := range rules {
				tests[sense] = append(tests[sense], test{rules: []rule{r}})
			}
		}
	}
	shifts := refine(ctx, s, tests)
	drafts := make([]draft, len(s.senses))
	for sense := range drafts {
		for _, t := range tests[sense] {
			for _, r := range t.rules {
				*r.weights = lexicon.Weights{Fits: round(r.weights.Fits), Other: round(r.weights.Other), Absent: round(r.weights.Absent)}
			}
		}
		drafts[sense].prior = s.inventory[sense].prior(s.counts[sense], k.trust) + shifts[sense]
		drafts[sense].tests = slices.DeleteFunc(tests[sense], func(t test) bool {
			r := t.rules[0]
			return r.quantifier == lexicon.Forbidden && r.weights.Fits >= r.weights.Absent
		})
	}
	return drafts
}

// presence returns the weights of filling one of the slots and of filling none,
// and what they add to the likelihood of the sense's examples.
func (k *compact) presence(s *sample, sense int, slots ...string) (present, absent, gain float64) {
	const backgroundWorth = 2
	worth := 20.0 // examples of the sense that those of its verb count as
	if slots[0] == corpus.Object {
		worth = 6 // senses differ most in whether they take an object
	}
	var filled, usual float64
	for _, slot := range slots {
		filled += float64(len(s.filling[slot]))
		usual += k.background.slots[slot].filled / k.background.examples
	}
	if len(slots) > 1 {
		filled = filling(s.examples, slots...)
	}
	base := (filled + backgroundWorth*usual) / (float64(len(s.examples)) + backgroundWorth)
	n, hits := float64(s.counts[sense]), s.filled(sense, slots...)
	present, absent = logRatios(hits, n, base, worth)
	return damping * present, damping * absent, hits*present + (n-hits)*absent
}

// rules returns the sense's rules for a slot. The first has the quantifier and
// speaks of every outcome; the others only add weight to further ranges.
func (k *compact) rules(s *sample, sense int, slot string, grouped bool) []rule {
	n, filled := float64(s.counts[sense]), s.filled(sense, slot)
	present, absent, gain := k.presence(s, sense, slot)
	var found []cell
	var rest cell
	if filled > 0 {
		found, rest = k.ranges(values(s.of(sense, s.filling[slot]), slot))
	}
	first := rule{slot, lexicon.Optional, span{include: []term{anything}}, &lexicon.Weights{}}
	switch {
	case grouped || filled >= required*n:
		first.quantifier = lexicon.Required
	case gain < presencePrice || present < 0 && gain < forbiddenPrice:
		if len(found) == 0 {
			return nil
		}
		present, absent = 0, 0
	case len(found) == 0 && present < 0 && filled <= rarely*n:
		first.quantifier = lexicon.Forbidden
	}
	*first.weights = lexicon.Weights{Fits: present, Absent: absent}
	rules := []rule{first}
	weight := func(c cell) float64 {
		hit, _ := logRatios(c.own, k.fillers, c.base, fillerWorth)
		return damping * hit
	}
	for i, c := range found {
		if i == 0 {
			rules[0].span, first.weights.Fits, first.weights.Other = c.span, present+weight(c), present+weight(rest)
		} else {
			rules = append(rules, rule{slot, lexicon.Optional, c.span, &lexicon.Weights{Fits: weight(c) - weight(rest)}})
		}
	}
	return rules
}

// join adds a rule to the sense's at-least-one group, whose first rule bears
// the weight of their all being absent.
func (k *compact) join(s *sample, sense int, tests []test, slots []string, r rule) []test {
	i := slices.IndexFunc(tests, func(t test) bool { return slices.Contains(slots, t.rules[0].slot) })
	if i < 0 {
		_, r.weights.Absent, _ = k.presence(s, sense, slots...)
		return append(tests, test{rules: []rule{r}})
	}
	r.weights.Absent = 0
	tests[i].rules = append(tests[i].rules, r)
	return tests
}

// alternatives returns two or three slots of which the sense nearly always
// fills one, though it needs none of them alone. The subject is never among
// them, since a passive trades it for the object.
func alternatives(s *sample, sense int) (slots []string) {
	const (
		nearlyAlways = 0.9
		leastShare   = 0.15 // of the examples, that each slot must add
	)
	n, covered := float64(s.counts[sense]), 0.0
	least := max(2, leastShare*n)
	options := slices.DeleteFunc(slices.Clone(s.slots), func(slot string) bool {
		filled := s.filled(sense, slot)
		return slot == corpus.Subject || filled < least || filled >= required*n
	})
	for len(slots) < 3 && covered < nearlyAlways*n {
		best, most := "", covered
		for _, slot := range options {
			if filled := s.filled(sense, append(slots, slot)...); filled > most {
				best, most = slot, filled
			}
		}
		if most-covered < least {
			break
		}
		slots, covered = append(slots, best), most
	}
	if covered < nearlyAlways*n {
		return nil
	}
	return slots
}
