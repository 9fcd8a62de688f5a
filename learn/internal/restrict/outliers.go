package restrict

import (
	"slices"

	"rolenet/kb/lexicon"
)

// leastUsual is how many other fillers of a slot it takes for one to be odd.
const leastUsual = 4

// outliers returns the examples that alone put a concept into the rules of a
// sense: those with the one filler that needs it, or with the one filler that
// keeps it from being narrower.
func (c *Concepts) outliers(s *sample, sense int, rules []rule, h Hierarchy, entry int) (odd []lexicon.Outlier) {
	for _, r := range rules {
		examples := s.of(sense, s.filling[r.slot])
		if r.quantifier == lexicon.Forbidden || s.counts[sense] <= leastUsual {
			continue
		}
		all := values(examples, r.slot)
		for i, concept := range r.include {
			others := slices.Delete(slices.Clone(r.include), i, i+1)
			needing := slices.DeleteFunc(slices.Clone(all), func(v value) bool {
				return !span{[]term{concept}, r.exclude}.admits(v.filler) || v.readings(others) != 0
			})
			culprit, instead := c.culprit(needing, concept, h)
			if culprit == nil {
				continue
			}
			e := examples[slices.IndexFunc(examples, func(e example) bool { return slices.Contains(e.args, argument{r.slot, culprit}) })]
			odd = append(odd, lexicon.Outlier{Entry: entry, Example: e.id, Slot: r.slot, Filler: culprit.text, Concept: c.name(concept), Instead: instead})
		}
	}
	return odd
}

// culprit returns the filler that, used once, is the only reason for a concept,
// and the deepest concept that would do for the other values, if there are any.
func (c *Concepts) culprit(values []value, concept term, h Hierarchy) (culprit *filler, instead string) {
	if len(values) == 1 && values[0].count == 1 {
		return values[0].filler, ""
	}
	values = slices.DeleteFunc(values, func(v value) bool { return !v.known })
	counts, total := map[term]float64{}, 0.0
	for _, v := range values {
		total += v.count
		within := v.readings([]term{concept})
		for i, t := range v.terms {
			if v.under[i]&within != 0 && c.in(h, t) {
				counts[t] += v.count
			}
		}
	}
	best := concept
	for t, count := range counts {
		if count >= total-1 && (c.depth(t) > c.depth(best) || best != concept && c.depth(t) == c.depth(best) && t < best) {
			best = t
		}
	}
	if best == concept || counts[best] == total || total <= leastUsual {
		return nil, ""
	}
	i := slices.IndexFunc(values, func(v value) bool { return v.readings([]term{best})&v.readings([]term{concept}) == 0 })
	return values[i].filler, c.name(best)
}
