package model

import "rolenet/learn/internal/features"

// A Support is the factor by which other knowledge favours a verb synset with a noun synset.
type Support func(verb, noun int32) float32

// Reweigh moves the chances of a word pair's verb senses and noun senses by it.
func (support Support) Reweigh(verbs, nouns []features.Sense, verbChances, nounChances []float32) {
	ofVerbs, ofNouns := make([]float32, len(verbs)), make([]float32, len(nouns))
	var total float32
	for i, v := range verbs {
		for j, n := range nouns {
			both := verbChances[i] * nounChances[j] * support(v.Synset, n.Synset)
			ofVerbs[i], ofNouns[j], total = ofVerbs[i]+both, ofNouns[j]+both, total+both
		}
	}
	for i := range verbs {
		verbChances[i] = ofVerbs[i] / total
	}
	for j := range nouns {
		nounChances[j] = ofNouns[j] / total
	}
}
