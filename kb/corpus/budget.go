package corpus

import (
	"cmp"
	"slices"
)

// This file makes the last choice among a keeper's offers, once the counts are known.

// A choice is an offer that may be kept.
type choice struct {
	offer *offer
	merit merit   // the offer's, at hand for sorting
	row   int32   // the first of its pair in the counts
	worth float32 // the pair's count, divided by 8 for each better sentence that it has
}

func worthier(a, b choice) int {
	if a.worth != b.worth {
		return cmp.Compare(b.worth, a.worth)
	}
	return a.merit.compare(b.merit)
}

// choices returns the offers in the order of the counts, and then of merit.
func (k *keeper) choices(c *Counts) []choice {
	k.prune()
	words, slots := k.words.adopt(names{list: c.Words}), k.slots.adopt(names{list: c.Slots})
	choices := make([]choice, 0, k.size)
	for start, end := 0, 0; start < len(c.Rows); start = end {
		r, count := c.Rows[start], 0.0
		for ; end < len(c.Rows) && c.Rows[end].Noun == r.Noun && c.Rows[end].Verb == r.Verb && c.Rows[end].Slot == r.Slot; end++ {
			count += c.Rows[end].Count
		}
		best := k.best[pairKey{slots[r.Slot], words[r.Verb], words[r.Noun]}]
		for rank := range best {
			choices = append(choices, choice{&best[rank], best[rank].merit, int32(start), float32(count)})
			count /= 8
		}
	}
	return choices
}

// withinBudget returns the worthiest choices that fit, in the order given.
func withinBudget(choices []choice, budget int) []choice {
	sorted := slices.Clone(choices)
	slices.SortFunc(sorted, worthier)
	for _, next := range sorted {
		if budget -= attestationBytes; !next.offer.sentence.charged {
			budget -= next.offer.sentence.bytes()
			next.offer.sentence.charged = true
		}
		if budget < 0 {
			return slices.DeleteFunc(choices, func(c choice) bool { return worthier(c, next) >= 0 })
		}
	}
	return choices
}

func (s *Sentence) bytes() int { return len(s.ID) + len(s.Text) + attestationBytes/2 }

// addTo gives the counts their sentences, and spends the keeper.
func (k *keeper) addTo(c *Counts) {
	choices := withinBudget(k.choices(c), k.budget)
	words := make([]int32, len(k.words.list))
	for i, word := range c.Words {
		words[k.words.ids[word]] = int32(i)
	}
	numbers := make(map[string]int32, len(choices)/2)
	c.Attestations = make([]Attestation, len(choices))
	for i, chosen := range choices {
		o, s, r := chosen.offer, chosen.offer.sentence, c.Rows[chosen.row]
		if s.number == 0 {
			s.number = numbers[s.Text]
		}
		if s.number == 0 {
			c.Sentences = append(c.Sentences, s.Sentence)
			s.number, numbers[s.Text] = int32(len(c.Sentences)), int32(len(c.Sentences))
			c.Report.KeptBytes += s.bytes()
		}
		c.Attestations[i] = Attestation{r.Slot, r.Verb, r.Noun, s.number - 1, o.object, o.cost, o.Marks}
		if o.object >= 0 {
			c.Attestations[i].Object = words[o.object]
		}
		if i == 0 || chosen.row != choices[i-1].row {
			c.Report.AttestedPairs++
		}
	}
	c.Report.KeptSentences = len(c.Sentences)
	c.Report.KeptBytes += attestationBytes * len(choices)
}
