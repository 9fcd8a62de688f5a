package annotate

import (
	"slices"

	"rolenet/kb/store"
	"rolenet/learn/internal/model"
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
	support := model.Support(func(verb, noun int32) float32 { return a.support(verb, slot, noun) })
	support.Reweigh(a.Corpus.Verbs.Senses[verb], a.Corpus.Nouns.Senses[noun], verbChances, nounChances)
}
