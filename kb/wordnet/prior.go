package wordnet

import "math"

const (
	// A word's nth sense is about n to this power times rarer than its first.
	verbDecay = 1.8
	nounDecay = 2.0

	orderTags = 5 // the tagged occurrences that the order of a word's senses is worth
)

// Prior returns the chance of each of a word's senses before any context is
// seen, from their tag counts, which are given in order of sense number.
func Prior(pos POS, tagged []int32) []float64 {
	decay := nounDecay
	if pos == Verb {
		decay = verbDecay
	}
	prior, ranks, tags := make([]float64, len(tagged)), 0.0, 0.0
	for i, n := range tagged {
		prior[i] = math.Pow(float64(i+1), -decay)
		ranks, tags = ranks+prior[i], tags+float64(max(n, 0))
	}
	for i, n := range tagged {
		prior[i] = (orderTags*prior[i]/ranks + float64(max(n, 0))) / (orderTags + tags)
	}
	return prior
}

// Sense returns a word's membership of the synset, or the zero sense. The word
// is spelled as by [Word].
func (s *Synset) Sense(word string) Sense {
	for _, sense := range s.Senses {
		if sense.Lemma == word || Word(sense.Lemma) == word {
			return sense
		}
	}
	return Sense{}
}
