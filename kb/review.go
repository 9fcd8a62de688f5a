package kb

import (
	"cmp"
	"slices"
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
func (tx *Tx) Items(verbs ...int32) ([]Item, error) {
	return all[Item](tx, `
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
		       coalesce(`+evidenceSQL+`, '') AS evidence, coalesce(p.basis, '') AS basis
		FROM claims r
		LEFT JOIN _proposal p USING (verb_no, role_no, noun_no)
		LEFT JOIN _decision d USING (verb_no, role_no, noun_no)
		ORDER BY r.verb_no, r.role_no, p.rank NULLS LAST, r.noun_no`, list(verbs))
}

// FirstToReview returns the first of some verb synsets that has an undecided
// relation in one of the roles, or with decidedToo any item at all.
func (tx *Tx) FirstToReview(verbs []int32, roles []Role, decidedToo bool) (int32, bool, error) {
	numbers := make([]int32, len(roles))
	for i, role := range roles {
		numbers[i] = role.No
	}
	const ofVerb = `verb_no = v.value AND +role_no IN (SELECT value FROM json_each(?2))`
	found, err := all[int32](tx, `
		SELECT v.value FROM json_each(?1) v
		WHERE CASE WHEN ?3
			THEN EXISTS (SELECT 1 FROM _proposal WHERE `+ofVerb+`) OR EXISTS (SELECT 1 FROM _decision WHERE `+ofVerb+`)
			ELSE EXISTS (SELECT 1 FROM relations WHERE `+ofVerb+` AND status = 'proposed') END
		LIMIT 1`, list(verbs), list(numbers), decidedToo)
	if len(found) == 0 {
		return 0, false, err
	}
	return found[0], true, err
}

// VerbsByUse returns the main lexicon's verb synsets, the most often tagged first.
func (tx *Tx) VerbsByUse() ([]int32, error) {
	return all[int32](tx, `
		SELECT no FROM _synset WHERE no BETWEEN ? AND ? AND pos = 'v'
		ORDER BY (SELECT total(tag_count) FROM _sense WHERE synset_no = no) DESC, no`, span(0)...)
}

// Parents returns the hypernyms of each synset of the main lexicon.
func (tx *Tx) Parents() ([][]int32, error) {
	size, err := get[int](tx, `SELECT coalesce(max(no) + 1, 0) FROM _synset WHERE no BETWEEN ? AND ?`, span(0)...)
	parents := make([][]int32, size)
	if err != nil {
		return nil, err
	}
	var synset, hypernym int64
	err = tx.scan([]any{&synset, &hypernym}, func() { parents[synset] = append(parents[synset], int32(hypernym)) }, `
		SELECT synset_no, hypernym_no FROM _hypernym WHERE synset_no BETWEEN ? AND ?`, span(0)...)
	return parents, err
}

// WordnetDigest identifies the content of the main lexicon, and so what its
// synsets' ids and numbers mean.
func (tx *Tx) WordnetDigest() (string, error) {
	main, err1 := tx.Lexicon("")
	sources, err2 := tx.Sources()
	i := slices.IndexFunc(sources, func(s Source) bool { return s.Kind == WordnetSource && s.Name == main.ID })
	if err := cmp.Or(err1, err2); err != nil || i < 0 {
		return "", err
	}
	return sources[i].Digest, nil
}

// Proposals counts the relations that were proposed, decided or not.
func (tx *Tx) Proposals() (int, error) { return get[int](tx, `SELECT count(*) FROM _proposal`) }

// A LoggedDecision is a row of the view decisions.
type LoggedDecision struct {
	Decision
	Role, Verb, Noun string
	VerbID           string `db:"verb_id"`
	Orphaned         bool
}

// LatestDecisions returns the last decisions made, the newest first.
func (tx *Tx) LatestDecisions(limit int) ([]LoggedDecision, error) {
	return all[LoggedDecision](tx, `
		SELECT verdict, coalesce(note, '') AS note, decided_at, role, verb_id, orphaned,
		       coalesce(verb, verb_id) AS verb, coalesce(noun, noun_id) AS noun
		FROM decisions JOIN roles USING (role_no)
		WHERE decision_no IN (SELECT no FROM _decision ORDER BY decided_at DESC, no DESC LIMIT ?)
		ORDER BY decided_at DESC, decision_no DESC`, limit)
}
