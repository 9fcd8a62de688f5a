package learn

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/publish"
)

// basis names what a relation rests on. Something nearly always has a slight
// say, which is named only where nothing speaks plainly.
func basis(b features.Basis, shown bool) string {
	if shown || b&(features.Gloss|features.Derivation) != 0 {
		b &^= features.FarGloss | features.Relatives | features.Counts | features.Frames
	} else if b&features.Frames != 0 {
		b &^= features.FarGloss
	}
	var names []string
	add := func(name string, holds bool) {
		if holds {
			names = append(names, name)
		}
	}
	add("corpus", shown || b&features.Counts != 0)
	add("gloss", b&(features.Gloss|features.FarGloss) != 0)
	add("derivation", b&features.Derivation != 0)
	add("frames", b&features.Frames != 0)
	add("relatives", b&features.Relatives != 0)
	return strings.Join(names, " ")
}

// A relation's evidence is at most so many words. Each must have about one
// occurrence in the two senses, and the verb's sense must be a likely one for it.
const (
	mostWords        = 6
	leastOccurrences = 0.5
	leastVerbChance  = 0.25

	// One stray sentence must not put a kind of person on show as a verb's victim.
	leastOfPersons = 2.5
)

func (p *proposer) telling(concept int32, pair features.Pair) bool {
	return pair.Count >= leastOccurrences && p.Subsumes(concept, pair.Noun) &&
		(pair.Count >= leastOfPersons || pair.Noun == concept || !p.IsPerson(pair.Noun))
}

// withLent fills up a relation's own words with the lender's, and returns them with its basis.
func (p *proposer) withLent(verb int32, r publish.Choice, words []relation.Word) ([]relation.Word, string) {
	own := len(words)
	byWeight := slices.SortedStableFunc(slices.Values(p.job.stored[verb]), func(a, b stage.SensePair) int { return cmp.Compare(b.Count, a.Count) })
	for _, pair := range byWeight {
		if len(words) < mostWords && p.job.isLent(pair) && pair.VerbChance >= leastVerbChance &&
			p.telling(r.Concept, features.Pair{Noun: pair.Noun, Count: pair.Occurrences}) &&
			!slices.ContainsFunc(words, func(w relation.Word) bool { return w.Word == pair.Word }) {
			words = append(words, relation.Word{Word: pair.Word, Count: round(float64(pair.Occurrences)), Weight: round(float64(pair.Count))})
		}
	}
	var names []string
	if own > 0 {
		names = []string{"corpus"}
		r.Basis &= features.Gloss | features.Derivation
	}
	for name := range strings.FieldsSeq(basis(r.Basis, len(words) > own)) {
		names = append(names, relation.LentMark+name)
	}
	slices.SortFunc(words, func(a, b relation.Word) int { return cmp.Compare(a.Word, b.Word) })
	return words, strings.Join(names, " ")
}

// words returns the corpus nouns that weigh most for a relation, in order of number.
func (p *proposer) words(verb, concept int32) []relation.Word {
	pairs := slices.DeleteFunc(slices.Clone(p.Pairs[verb]), func(pair features.Pair) bool {
		if pair.Word >= 0 && pair.VerbChance < leastVerbChance || !p.Subsumes(concept, pair.Noun) {
			return true
		}
		pair.Count *= p.unweighted(verb, pair)
		return !p.telling(concept, pair)
	})
	slices.SortStableFunc(pairs, func(a, b features.Pair) int { return cmp.Compare(b.Weight, a.Weight) })
	var words []relation.Word
	for _, pair := range pairs {
		if pair.Word < 0 && len(words) < mostWords && !p.job.borrows() {
			pair.Word, pair.Count = p.commonest(verb, pair)
		}
		if pair.Word < 0 || !p.job.Screen().Allows(verb, pair.Noun) || !p.job.Screen().AllowsWord(p.Nouns.Senses[pair.Word]) {
			continue
		}
		pair.Count *= p.unweighted(verb, pair)
		i := slices.IndexFunc(words, func(w relation.Word) bool { return w.Word == p.numbers[pair.Word] })
		if i < 0 && len(words) < mostWords {
			i, words = len(words), append(words, relation.Word{Word: p.numbers[pair.Word]})
		}
		if i >= 0 {
			words[i].Count, words[i].Weight = round(words[i].Count+float64(pair.Count)), round(words[i].Weight+float64(pair.Weight))
		}
	}
	slices.SortFunc(words, func(a, b relation.Word) int { return cmp.Compare(a.Word, b.Word) })
	return words
}

// unweighted returns the factor that takes the corpora's weights out of a pair's
// count, so that a reader is told what the text has.
func (p *proposer) unweighted(verb int32, pair features.Pair) float32 {
	observed := p.job.Observed()
	if observed == nil {
		return 1
	}
	if pair.Word < 0 {
		pair.Word, _ = p.commonest(verb, pair)
	}
	var seen, weighted float32
	for i, slot := range p.Slots {
		if !slices.Contains(p.slots, slot) && (p.Role != features.Patient || slot.Kind != features.Subject) {
			continue
		}
		for _, member := range p.Members(verb) {
			seen, weighted = seen+observed[i].Counts[member.Index].Count(pair.Word), weighted+slot.Counts[member.Index].Count(pair.Word)
		}
	}
	if weighted == 0 {
		return 1
	}
	return seen / weighted
}

// commonest traces a pair that names no word to the one of its noun's that the
// verb has most often, or -1.
func (p *proposer) commonest(verb int32, pair features.Pair) (word int32, count float32) {
	word = -1
	for _, noun := range p.Members(pair.Noun) {
		var sum float32
		for _, slot := range p.slots {
			for _, member := range p.Members(verb) {
				sum += slot.Counts[member.Index].Count(noun.Index)
			}
		}
		if sum > count {
			word, count = noun.Index, sum
		}
	}
	return word, min(count, pair.Count)
}
