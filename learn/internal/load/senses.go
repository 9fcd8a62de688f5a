package load

import (
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
)

// Senses gives a word's synsets, which are in order of sense, their priors.
func Senses(l *wordnet.Lexicon, word string, pos wordnet.POS, synsets []int32) []features.Sense {
	senses, tagged := make([]features.Sense, len(synsets)), make([]int32, len(synsets))
	for i, synset := range synsets {
		tagged[i] = l.Synsets[synset].Sense(word).Tagged
	}
	for i, prior := range wordnet.Prior(pos, tagged) {
		senses[i] = features.Sense{Synset: synsets[i], Prior: float32(prior)}
	}
	return senses
}
