package annotate

import (
	"slices"

	"rolenet/kb/store"
)

// The model knows a verb by its counts and its glosses. Where a file has little
// of either, as when its relations were borrowed from English, those speak too.

// mostSure keeps an accepted relation from ruling out every other sense.
const mostSure = 0.95

// support returns the factor by which a verb sense's relations in a slot favour
// a noun synset: 1, plus the odds of the surest that covers it.
func (a *Annotator) support(verb int32, slot string, noun int32) float32 {
	var best float32
	for _, c := range a.claims[verb] {
		if c.Confidence > best && a.Graph.Subsumes(c.Noun, noun) &&
			slices.ContainsFunc(a.roles, func(r store.Role) bool { return r.No == c.Role && slices.Contains(r.Slots, slot) }) {
			best = min(c.Confidence, mostSure)
		}
	}
	return 1 / (1 - best)
}

// consult moves the chances of a pair's verb senses and noun senses by the relations between them.
func (a *Annotator) consult(verb int32, slot string, noun int32, verbChances, nounChances []float32) {
	verbs, nouns := make([]float32, len(verbChances)), make([]float32, len(nounChances))
	var total float32
	for i, v := range a.Corpus.Verbs.Senses[verb] {
		for j, n := range a.Corpus.Nouns.Senses[noun] {
			both := verbChances[i] * nounChances[j] * a.support(v.Synset, slot, n.Synset)
			verbs[i], nouns[j], total = verbs[i]+both, nouns[j]+both, total+both
		}
	}
	for i := range verbs {
		verbChances[i] = verbs[i] / total
	}
	for j := range nouns {
		nounChances[j] = nouns[j] / total
	}
}
