package review

import (
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// An Item is a claim that was proposed or decided, as a reviewer sees it.
type Item struct {
	Claim
	Decision
	Proposed                       bool
	Published                      bool    // it is in the view relations
	Association, Share, Confidence float64 // as proposed, or 0
	Evidence                       string  // corpus nouns with their counts
	Basis                          string
}

// Status returns the verdict, or else "proposed", or "covered" for a proposal
// that an accepted concept hides.
func (i Item) Status() string {
	switch {
	case i.Verdict != Undecided:
		return string(i.Verdict)
	case i.Published:
		return "proposed"
	}
	return "covered"
}

// Items returns some verb synsets' items, by verb, role and rank.
func Items(tx *store.Tx, verbs ...int32) ([]Item, error) {
	return store.All[Item](tx, `
		WITH published AS MATERIALIZED (
			SELECT verb_no, role_no, noun_no FROM relations WHERE verb_no IN (SELECT value FROM json_each(?1))
		), claims AS (
			SELECT verb_no, role_no, noun_no FROM _proposal WHERE verb_no IN (SELECT value FROM json_each(?1))
			UNION
			SELECT verb_no, role_no, noun_no FROM _decision WHERE verb_no IN (SELECT value FROM json_each(?1)) AND noun_no NOTNULL
		)
		SELECT r.role_no AS role, r.verb_no AS verb, r.noun_no AS noun,
		       coalesce(d.verdict, '') AS verdict, coalesce(d.note, '') AS note, coalesce(d.decided_at, '') AS decided_at,
		       p.rank NOTNULL AS proposed, (r.verb_no, r.role_no, r.noun_no) IN published AS published,
		       coalesce(p.association, 0) AS association, coalesce(p.share, 0) AS share, coalesce(p.confidence, 0) AS confidence,
		       coalesce(`+relation.EvidenceSQL+`, '') AS evidence, coalesce(p.basis, '') AS basis
		FROM claims r
		LEFT JOIN _proposal p USING (verb_no, role_no, noun_no)
		LEFT JOIN _decision d USING (verb_no, role_no, noun_no)
		ORDER BY r.verb_no, r.role_no, p.rank NULLS LAST, r.noun_no`, store.List(verbs))
}

// VerbsByUse returns the main lexicon's verb synsets, the most often tagged first.
func VerbsByUse(tx *store.Tx) ([]int32, error) {
	return store.All[int32](tx, `
		SELECT no FROM _synset WHERE no BETWEEN ? AND ? AND pos = 'v'
		ORDER BY (SELECT total(tag_count) FROM _sense WHERE synset_no = no) DESC, no`, 0, wordnet.MaxSynsets-1)
}

// Proposals counts the relations that were proposed, decided or not.
func Proposals(tx *store.Tx) (int, error) {
	return store.Get[int](tx, `SELECT count(*) FROM _proposal`)
}
