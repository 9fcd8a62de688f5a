package model

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// What is too slight to keep.
const (
	leastForRole = 0.2  // of a word pair's weight, in a role
	leastWeight  = 0.08 // of that weight, in one pair of senses

	// A sense pair needs this share of its verb sense's weight on top of
	// leastWeight, but never more than enoughWeight in all.
	leastShare, enoughWeight = 0.003, 0.7
)

// SensePairs divides the word pairs of some slots among their senses, by the
// chance that they are in a role. It returns a row for each synset.
//
// A patient is also sought among the subjects of the senses that can do without
// an object: ice melts. Support may be nil.
func (m *Model) SensePairs(ctx context.Context, c *features.Corpus, role features.Role, slots []*features.Slot, support Support) ([][]features.Pair, error) {
	byWord := make([][][]features.Pair, len(c.Verbs.Words)) // and by sense
	err := parallel.Each(ctx, len(byWord), func() func(int) {
		d := &divider{Reader: m.NewReader(c), role: role, support: support}
		return func(verb int) {
			byWord[verb] = make([][]features.Pair, len(c.Verbs.Senses[verb]))
			for _, slot := range c.Slots {
				if own := slices.Contains(slots, slot); own || role == features.Patient && slot.Kind == features.Subject {
					d.divide(byWord[verb], slot, int32(verb), !own)
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	pairs := make([][]features.Pair, c.Len())
	return pairs, parallel.Each(ctx, len(pairs), func() func(int) {
		var all []features.Pair
		return func(synset int) {
			if all = all[:0]; !c.IsVerb(int32(synset)) {
				return
			}
			for _, word := range c.Members(int32(synset)) {
				sense := slices.IndexFunc(c.Verbs.Senses[word.Index], func(s features.Sense) bool { return s.Synset == int32(synset) })
				all, byWord[word.Index][sense] = append(all, byWord[word.Index][sense]...), nil
			}
			pairs[synset] = merge(all)
		}
	})
}

// A divider shares out the word pairs of one verb after another.
type divider struct {
	*Reader
	role    features.Role
	support Support

	nouns                  []int32
	counts, weights        []float32 // of each noun, times the chance of the role
	roles                  []float32
	nounSenses, verbSenses []float32

	worths, sorted []float32
	kept           sparse.Row
}

// divide appends to the pairs of each of a verb's senses, or of its intransitive ones.
func (d *divider) divide(pairs [][]features.Pair, slot *features.Slot, verb int32, intransitive bool) {
	senses := d.Verbs.Senses[verb]
	wanted := func(s features.Sense) bool {
		frames := d.Frames(s.Synset)
		return !intransitive || frames == 0 || frames.Has(wordnet.Intransitive)
	}
	if len(slot.Counts[verb]) == 0 || !slices.ContainsFunc(senses, wanted) {
		return
	}
	d.Load(slot, verb)
	d.findRoles(slot, verb)
	d.verbSenses = d.VerbSenses(d.verbSenses, d.nouns)
	nounSenses := d.nounSenses
	for i, noun := range d.nouns {
		meanings := d.Nouns.Senses[noun]
		if d.support != nil {
			d.support.Reweigh(senses, meanings, d.verbSenses[i*len(senses):][:len(senses)], nounSenses[:len(meanings)])
		}
		for s, verbChance := range d.verbSenses[i*len(senses):][:len(senses)] {
			if d.weights[i]*verbChance < leastWeight || !wanted(senses[s]) {
				continue
			}
			for t, nounChance := range nounSenses[:len(meanings)] {
				if both := verbChance * nounChance; d.weights[i]*both >= leastWeight {
					pairs[s] = append(pairs[s], features.Pair{
						Noun: meanings[t].Synset, Weight: d.weights[i] * both, Word: noun, Count: d.counts[i] * both,
						VerbChance: verbChance, NounChance: nounChance, RoleChance: d.roles[i],
					})
				}
			}
		}
		nounSenses = nounSenses[len(meanings):]
	}
}

// findRoles lists the verb's nouns that may be in the role, with their senses.
func (d *divider) findRoles(slot *features.Slot, verb int32) {
	d.nouns, d.counts, d.weights, d.roles, d.nounSenses = d.nouns[:0], d.counts[:0], d.weights[:0], d.roles[:0], d.nounSenses[:0]
	roles := RoleChances{features.OtherRole: 1} // the labels cannot tell one of a user's roles from another
	for _, cell := range d.telling(slot, verb) {
		if d.Idiom(verb, slot.Name, cell.Index) {
			continue
		}
		if d.role != features.OtherRole {
			d.Role(&roles, cell.Index, cell.Value)
		}
		if weight := features.Weight(cell.Value) * roles[d.role]; weight >= leastForRole {
			d.nouns, d.counts, d.weights = append(d.nouns, cell.Index), append(d.counts, cell.Value*roles[d.role]), append(d.weights, weight)
			d.roles, d.nounSenses = append(d.roles, roles[d.role]), d.AppendNounSenses(d.nounSenses, cell.Index, cell.Value)
		}
	}
}

// telling returns a verb's nouns, less the long tail of a common verb: those
// that are seen least, and no more often than chance has it.
func (d *divider) telling(slot *features.Slot, verb int32) sparse.Row {
	row := slot.Counts[verb]
	most := 60 + int(4*math.Sqrt(float64(len(row))))
	if len(row) <= most {
		return row
	}
	d.worths = d.worths[:0]
	for _, cell := range row {
		d.worths = append(d.worths, features.Weight(cell.Value)+slot.Association(verb, cell.Index, cell.Value)/2)
	}
	d.sorted, d.kept = append(d.sorted[:0], d.worths...), d.kept[:0]
	slices.Sort(d.sorted)
	for i, cell := range row {
		if d.worths[i] >= d.sorted[len(row)-most] {
			d.kept = append(d.kept, cell)
		}
	}
	return d.kept
}

// merge adds up a verb sense's pairs by noun, and drops the slightest.
func merge(all []features.Pair) []features.Pair {
	slices.SortFunc(all, func(a, b features.Pair) int {
		if a.Noun != b.Noun {
			return int(a.Noun - b.Noun)
		}
		return cmp.Or(int(a.Word-b.Word), cmp.Compare(a.Weight, b.Weight))
	})
	var total float32
	for _, p := range all {
		total += p.Weight
	}
	merged := all[:0]
	for start, end := 0, 0; start < len(all); start = end {
		sum := features.Pair{Noun: all[start].Noun}
		var most, weight, count float32 // of one word
		for ; end < len(all) && all[end].Noun == sum.Noun; end++ {
			p := all[end]
			if end > start && p.Word != all[end-1].Word {
				weight, count = 0, 0
			}
			if weight, count = weight+p.Weight, count+p.Count; weight > most {
				most, sum.Word, sum.Count = weight, p.Word, count
			}
			sum.Weight, sum.VerbChance, sum.NounChance = sum.Weight+p.Weight, sum.VerbChance+p.Weight*p.VerbChance, sum.NounChance+p.Weight*p.NounChance
			sum.RoleChance += p.Weight * p.RoleChance
		}
		if sum.Weight >= min(leastWeight+leastShare*total, enoughWeight) {
			sum.VerbChance, sum.NounChance, sum.RoleChance = sum.VerbChance/sum.Weight, sum.NounChance/sum.Weight, sum.RoleChance/sum.Weight
			merged = append(merged, sum)
		}
	}
	return slices.Clone(merged)
}
