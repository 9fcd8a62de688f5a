package relation

import (
	"cmp"
	"math"
	"slices"

	"rolenet/kb/store"
)

// Covering returns for each of some noun synsets the relations that
// cover it, be it by inheritance: by role, and in each at most limit, those
// most particular to it first. Of the thousands of proposals for a concept like
// person, only the most confident are looked at.
func Covering(tx *store.Tx, nouns []int32, limit int) (map[int32][]Relation, error) {
	above := map[int32][]int32{}
	var concepts []int32
	for _, noun := range nouns {
		var err error
		if above[noun], err = subsumers(tx, noun); err != nil {
			return nil, err
		}
		concepts = append(concepts, above[noun]...)
	}
	relations, err := store.All[attested](tx, `
		WITH concepts AS (SELECT DISTINCT value AS no FROM json_each(?1)), own AS MATERIALIZED (
			SELECT w.no FROM json_each(?3) CROSS JOIN _sense e ON e.synset_no = value CROSS JOIN _word w ON w.word = e.word
		), chosen AS MATERIALIZED (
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
		SELECT `+columnsWithEvidence+`, (
			SELECT total(count) FROM _evidence e WHERE (e.role_no, e.verb_no, e.noun_no) = (r.role_no, r.verb_no, r.noun_no)
		) AS occurrences, (
			SELECT total(count) FROM _evidence e WHERE (e.role_no, e.verb_no, e.noun_no) = (r.role_no, r.verb_no, r.noun_no) AND +word_no IN own
		) AS own
		FROM chosen CROSS JOIN relations r USING (verb_no, role_no, noun_no)`, store.List(concepts), max(limit, mostWeighed), store.List(nouns))
	covering := map[int32][]Relation{}
	for noun, concepts := range above {
		found := slices.DeleteFunc(slices.Clone(relations), func(r attested) bool { return !slices.Contains(concepts, r.Noun) })
		// Each step up the hierarchy says less of the noun, unless the evidence is mostly the noun itself.
		worth := func(r attested) float64 {
			return r.Confidence * (math.Pow(0.6, float64(slices.Index(concepts, r.Noun))) + math.Log1p(r.Own)*r.Own/(r.Occurrences+1)/2)
		}
		slices.SortFunc(found, func(a, b attested) int {
			return cmp.Or(cmp.Compare(a.RoleNo, b.RoleNo), cmp.Compare(a.Status(), b.Status()), // accepted before proposed
				cmp.Compare(worth(b), worth(a)), cmp.Compare(a.Verb, b.Verb), cmp.Compare(a.Noun, b.Noun))
		})
		taken := map[int32]int{}
		for _, r := range found {
			if taken[r.RoleNo]++; taken[r.RoleNo] <= limit {
				covering[noun] = append(covering[noun], r.Relation)
			}
		}
	}
	return covering, err
}

// mostWeighed is how many of a concept's proposals in a role are looked at, unless more are wanted.
const mostWeighed = 32

// An attested relation has the sum of its evidence's counts, and the part of it that the nouns' own words have.
type attested struct {
	Relation
	Occurrences, Own float64
}

// subsumers returns a synset and its ancestors, the nearest first.
func subsumers(tx *store.Tx, synset int32) ([]int32, error) {
	return store.All[int32](tx, `
		WITH RECURSIVE above (no) AS (
			SELECT ? UNION SELECT hypernym_no FROM _hypernym JOIN above ON synset_no = above.no
		)
		SELECT no FROM above`, synset)
}
