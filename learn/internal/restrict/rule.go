package restrict

import (
	"math"
	"slices"

	"rolenet/kb/lexicon"
)

// strictFit is what a strict restriction adds to the score when its filler is
// surely in a range that names a concept: enough to beat a sense 400 times as
// common.
const strictFit = 6

// A rule is a restriction whose concepts have been looked up.
type rule struct {
	slot       string
	quantifier lexicon.Quantifier
	span
	weights *lexicon.Weights
}

// A test is a group of rules, all strict or all weighted.
type test struct {
	rules  []rule
	source string // of a hint, to go before its text
	text   string // once it has been a reason
}

// A standing is how a sense fares with a use, or what one test adds to that.
type standing struct {
	broken int // strict tests
	score  float64
}

func (s standing) beats(t standing) bool {
	return s.broken < t.broken || s.broken == t.broken && s.score > t.score
}

func (t *test) strict() bool { return t.rules[0].weights == nil }

func (t *test) about(slot string) bool {
	return slices.ContainsFunc(t.rules, func(r rule) bool { return r.slot == slot })
}

func (t *test) apply(args []argument) standing {
	if !t.strict() {
		return standing{score: t.weigh(args)}
	}
	result := standing{broken: 1}
	for i := range t.rules {
		if score, holds := t.rules[i].check(args); holds {
			result = standing{score: max(result.score, score)}
		}
	}
	return result
}

func (t *test) weigh(args []argument) float64 {
	var score, absent float64
	anyFilled := false
	for i := range t.rules {
		r := &t.rules[i]
		if share, filled := r.fit(args); filled {
			score += share*r.weights.Fits + (1-share)*r.weights.Other
			anyFilled = true
		}
		absent += r.weights.Absent
	}
	if !anyFilled {
		return absent
	}
	return score
}

// fit returns the chance that the slot's filler is in the range. Several
// fillers of one slot count equally.
func (r *rule) fit(args []argument) (share float64, filled bool) {
	fillers := 0.0
	for _, a := range args {
		if a.slot == r.slot {
			share += a.filler.mass(r.readings(a.filler))
			fillers++
		}
	}
	return share / max(fillers, 1), fillers > 0
}

// check applies a strict rule. A filler with no concept, such as "it", could be
// anything: it neither breaks a rule nor speaks for it.
func (r *rule) check(args []argument) (score float64, holds bool) {
	filled := false
	for _, a := range args {
		if a.slot != r.slot {
			continue
		}
		filled = true
		readings := r.readings(a.filler)
		switch {
		case r.quantifier == lexicon.Forbidden:
			if commonest(readings) == 1 {
				return 0, false
			}
		case r.admits(a.filler):
			if holds = true; len(r.exclude) > 0 || !slices.Contains(r.include, anything) {
				score = max(score, strictFit+math.Log(a.filler.mass(readings)), 1)
			}
		case !a.filler.known && a.filler.readings(r.exclude) == 0:
			holds = true
		}
	}
	return score, holds || r.quantifier == lexicon.Forbidden || r.quantifier == lexicon.Optional && !filled
}

// compile looks a group's concepts up, and passes over those that it cannot find.
func (c *Concepts) compile(group lexicon.Group) test {
	lookUp := func(names []string) (terms []term) {
		for _, name := range names {
			if t, ok := c.term(name); ok {
				terms = append(terms, t)
			}
		}
		return terms
	}
	var t test
	for _, r := range group {
		if r.Weights == nil && group[0].Weights != nil {
			r.Weights = &lexicon.Weights{}
		}
		t.rules = append(t.rules, rule{r.Slot, r.Quantifier, span{lookUp(r.Include), lookUp(r.Exclude)}, r.Weights})
	}
	return t
}

// group is the inverse of compile.
func (c *Concepts) group(rules []rule) (group lexicon.Group) {
	for _, r := range rules {
		group = append(group, lexicon.Restriction{
			Slot: r.slot, Quantifier: r.quantifier, Include: c.nameAll(r.include), Exclude: c.nameAll(r.exclude), Weights: r.weights,
		})
	}
	return group
}
