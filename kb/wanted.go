package kb

import (
	"cmp"
	"math"
	"slices"
)

// RelationsToEach returns for each of some noun synsets the relations that
// cover it, be it by inheritance: by role, and in each at most limit, those
// that single it out most surely first. Of the thousands of proposals for a
// concept like person, only the limit most confident are looked at.
func (tx *Tx) RelationsToEach(nouns []int32, limit int) (map[int32][]Relation, error) {
	above := map[int32][]int32{}
	var concepts []int32
	for _, noun := range nouns {
		var err error
		if above[noun], err = tx.subsumers(noun); err != nil {
			return nil, err
		}
		concepts = append(concepts, above[noun]...)
	}
	relations, err := all[Relation](tx, `
		WITH concepts AS (SELECT DISTINCT value AS no FROM json_each(?1)), chosen AS MATERIALIZED (
			SELECT p.verb_no, p.role_no, p.noun_no
			FROM concepts c CROSS JOIN _role r
			CROSS JOIN _proposal p ON p.role_no = r.no AND p.noun_no = c.no AND p.verb_no IN (
				SELECT verb_no FROM _proposal q
				WHERE (noun_no, role_no) = (c.no, r.no)
				  AND NOT EXISTS (SELECT 1 FROM _decision WHERE (verb_no, role_no, noun_no) = (q.verb_no, q.role_no, q.noun_no))
				ORDER BY confidence DESC, verb_no DESC LIMIT ?2)
			UNION ALL
			SELECT verb_no, role_no, noun_no FROM _decision WHERE noun_no IN concepts AND verdict = 'accepted'
		)
		SELECT `+relationColumns+` FROM chosen CROSS JOIN relations USING (verb_no, role_no, noun_no)`, list(concepts), limit)
	slices.SortFunc(relations, func(a, b Relation) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Status, b.Status), // accepted before proposed
			cmp.Compare(b.sureness(), a.sureness()), cmp.Compare(a.Verb, b.Verb), cmp.Compare(a.Noun, b.Noun))
	})
	covering := map[int32][]Relation{}
	for noun, concepts := range above {
		taken := map[int32]int{}
		for _, r := range relations {
			if slices.Contains(concepts, r.Noun) && taken[r.Role] < limit {
				taken[r.Role]++
				covering[noun] = append(covering[noun], r)
			}
		}
	}
	return covering, err
}

func (r Relation) sureness() float64 { return r.Confidence * r.Share * math.Log(max(r.Association, 1)) }
