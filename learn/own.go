package learn

import (
	"slices"

	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/loan"
)

// readOwn reads what the wordnet itself says of the role.
func (j *job) readOwn(tx *store.Tx) error {
	own, err := relation.OwnInRole(tx, j.role)
	j.stated, j.linked = map[int32][]int32{}, map[int32][]int32{}
	for _, r := range own {
		if r.Stated {
			j.stated[r.Verb] = append(j.stated[r.Verb], r.Noun)
		} else {
			j.linked[r.Verb] = append(j.linked[r.Verb], r.Noun)
		}
	}
	return err
}

// linkWorth is the occurrences, with both senses and the role certain, that an editor's link counts as.
const linkWorth = 10

// addOwn adds the wordnet's own relations to the sense pairs that the model
// hears. Each then speaks for its concept, for those near it, and for related verbs.
func (j *job) addOwn(pairs [][]features.Pair) {
	for _, own := range []map[int32][]int32{j.stated, j.linked} {
		for verb, nouns := range own {
			var added []features.Pair
			for _, noun := range nouns {
				added = append(added, features.Pair{Noun: noun, Weight: features.Weight(linkWorth), Word: -1, VerbChance: 1, NounChance: 1, RoleChance: 1})
			}
			pairs[verb] = loan.Join(pairs[verb], added)
		}
	}
}

// states reports whether the wordnet has a relation already, at a concept or above it.
func (j *job) states(verb, concept int32) bool {
	return slices.ContainsFunc(j.stated[verb], func(stated int32) bool { return j.Graph.Subsumes(stated, concept) })
}

// links reports whether a typed link joins a verb to a concept, or to something below it.
func (j *job) links(verb, concept int32) bool {
	return slices.ContainsFunc(j.linked[verb], func(linked int32) bool { return j.Graph.Subsumes(concept, linked) })
}
