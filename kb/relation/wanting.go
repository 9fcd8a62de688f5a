package relation

import (
	"cmp"
	"slices"

	"rolenet/kb/store"
)

// AllCovering is [Covering] without a limit. In each role the relations most
// particular to the noun come first, and then the others, those of the nearest
// concept first. Only the former have more facts than their confidence and status.
func AllCovering(tx *store.Tx, nouns []int32) (map[int32][]Relation, error) {
	covering, err := Covering(tx, nouns, mostWeighed)
	if err != nil {
		return nil, err
	}
	ofConcept := map[int32][]Relation{}
	for _, noun := range nouns {
		concepts, err := subsumers(tx, noun)
		if err != nil {
			return nil, err
		}
		first := map[[3]int32]bool{}
		for _, r := range covering[noun] {
			first[[3]int32{r.RoleNo, r.Verb, r.Noun}] = true
		}
		for _, concept := range concepts {
			if _, read := ofConcept[concept]; !read {
				if ofConcept[concept], err = relationsTo(tx, concept); err != nil {
					return nil, err
				}
			}
			for _, r := range ofConcept[concept] {
				if !first[[3]int32{r.RoleNo, r.Verb, r.Noun}] {
					covering[noun] = append(covering[noun], r)
				}
			}
		}
		slices.SortStableFunc(covering[noun], func(a, b Relation) int { return cmp.Compare(a.RoleNo, b.RoleNo) })
	}
	return covering, nil
}

// relationsTo returns a concept's own relations, the most confident first.
func relationsTo(tx *store.Tx, concept int32) (relations []Relation, err error) {
	r := Relation{Noun: concept}
	err = tx.Scan([]any{&r.RoleNo, &r.Verb, &r.Confidence, &r.Accepted}, func() { relations = append(relations, r) }, `
		SELECT role_no, verb_no, confidence, status = 'accepted' FROM relations
		WHERE noun_no = ? ORDER BY confidence DESC, verb_no, role_no`, concept)
	return relations, err
}
