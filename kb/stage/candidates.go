package stage

import (
	"iter"

	"rolenet/kb/store"
)

// A Candidate is a row of the view candidates.
type Candidate struct {
	Verb, Noun, Rank   int32
	Association, Share float32
	WordOnly           bool
	Confidence         float32 // only of a proposal
}

// PutCandidates adds a role's candidates.
func PutCandidates(tx *store.Tx, role store.Role, candidates iter.Seq[Candidate]) error {
	rows := tx.Bulk("candidates", "role_no", "verb_no", "rank", "noun_no", "association", "share", "word_only")
	for c := range candidates {
		rows.Int(role.No).Int(c.Verb).Int(c.Rank).Int(c.Noun).Float(float64(c.Association)).Float(float64(c.Share)).Bool(c.WordOnly)
	}
	return rows.Close()
}

// Candidates visits a role's candidates.
func Candidates(tx *store.Tx, role store.Role, visit func(Candidate)) error {
	var verb, noun, rank, wordOnly int64
	var association, share float64
	return scanPairs(tx, []any{&verb, &noun, &rank, &association, &share, &wordOnly}, func() {
		visit(Candidate{int32(verb), int32(noun), int32(rank), float32(association), float32(share), wordOnly != 0, 0})
	}, `SELECT verb_no, noun_no, rank, association, share, word_only FROM candidates WHERE role_no = ?`, role.No)
}

// CandidatesOf returns a verb synset's candidates, the best first.
func CandidatesOf(tx *store.Tx, role store.Role, verb int32) ([]Candidate, error) {
	return store.All[Candidate](tx, `
		SELECT verb_no AS verb, noun_no AS noun, rank, association, share, word_only AS wordonly FROM candidates
		WHERE role_no = ? AND verb_no = ? ORDER BY rank`, role.No, verb)
}
