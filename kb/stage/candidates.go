package stage

import (
	"cmp"
	"iter"
	"slices"

	"rolenet/kb/store"
)

// A Candidate is a row of the view candidates.
type Candidate struct {
	Verb, Noun, Rank   int32
	Association, Share float32
	WordOnly           bool
	Confidence         float32 // only of a proposal
}

// PutCandidates adds a role's candidates, fastest in order of verb and noun.
func PutCandidates(tx *store.Tx, role store.Role, candidates iter.Seq[Candidate]) error {
	rows := tx.Bulk("candidates", "role_no", "verb_no", "rank", "noun_no", "association", "share", "word_only")
	for c := range candidates {
		rows.Int(role.No).Int(c.Verb).Int(c.Rank).Int(c.Noun).Float(float64(c.Association)).Float(float64(c.Share)).Bool(c.WordOnly)
	}
	return rows.Close()
}

// Concepts returns a role's candidates with their nouns and ranks alone, the best
// first, in a row for each of so many synsets.
func Concepts(tx *store.Tx, role store.Role, synsets int) ([][]Candidate, error) {
	rows := make([][]Candidate, synsets)
	var verb, noun, rank int64
	err := scanPairs(tx, []any{&verb, &noun, &rank}, func() {
		rows[verb] = append(rows[verb], Candidate{Verb: int32(verb), Noun: int32(noun), Rank: int32(rank)})
	}, `SELECT verb_no, noun_no, rank FROM candidates WHERE role_no = ?`, role.No)
	for _, row := range rows {
		slices.SortStableFunc(row, func(a, b Candidate) int { return cmp.Compare(a.Rank, b.Rank) })
	}
	return rows, err
}

// CandidatesOf returns a verb synset's candidates, the best first.
func CandidatesOf(tx *store.Tx, role store.Role, verb int32) ([]Candidate, error) {
	return store.All[Candidate](tx, `
		SELECT verb_no AS verb, noun_no AS noun, rank, association, share, word_only AS wordonly FROM candidates
		WHERE role_no = ? AND verb_no = ? ORDER BY rank`, role.No, verb)
}
