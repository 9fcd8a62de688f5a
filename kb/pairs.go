package kb

import (
	"cmp"
	"fmt"
	"iter"
	"math"
)

// A SensePair is a row of the view sense_pair_counts.
type SensePair struct {
	Verb, Noun int32
	Count      float32
}

// StoredCount returns a sense pair's count as it will be read back.
func StoredCount(count float32) float32 {
	return float32(math.Round(float64(count)*1e6) / 1e6)
}

// PutSensePairs adds a role's sense pairs.
func (tx *Tx) PutSensePairs(role Role, pairs iter.Seq[SensePair]) error {
	rows := tx.bulk("sense_pair_counts", "role_no", "verb_no", "noun_no", "count")
	for p := range pairs {
		rows.int(role.No).int(p.Verb).int(p.Noun).float(float64(p.Count))
	}
	return rows.close()
}

// SetUniform makes a role's sense pairs those of equation 9, which follow from
// the word counts and need no rows.
func (tx *Tx) SetUniform(role Role) error {
	return tx.exec(`INSERT INTO _uniform VALUES (?)`, role.No)
}

// Uniform reports whether [Tx.SetUniform] holds for a role.
func (tx *Tx) Uniform(role Role) (bool, error) {
	return get[bool](tx, `SELECT EXISTS (SELECT 1 FROM _uniform WHERE role_no = ?)`, role.No)
}

// SensePairs visits a role's stored sense pairs, in order of verb and noun.
func (tx *Tx) SensePairs(role Role, visit func(SensePair)) error {
	var verb, noun int64
	var count float64
	return tx.scanPairs([]any{&verb, &noun, &count}, func() { visit(SensePair{int32(verb), int32(noun), float32(count)}) }, `
		SELECT verb_no, noun_no, count FROM sense_pair_counts
		WHERE role_no = ? AND stored AND count > 0 ORDER BY verb_no, noun_no`, role.No)
}

// scanPairs is [Tx.scan] for rows whose first two fields are *int64, and number
// synsets of the main lexicon. The views take a user's numbers unchecked.
func (tx *Tx) scanPairs(fields []any, visit func(), query string, args ...any) error {
	last, err := get[int64](tx, `SELECT coalesce(max(no), -1) FROM _synset WHERE no BETWEEN ? AND ?`, span(0)...)
	verb, noun := fields[0].(*int64), fields[1].(*int64)
	var stray error
	scanned := tx.scan(fields, func() {
		if min(*verb, *noun) >= 0 && max(*verb, *noun) <= last {
			visit()
		} else if stray == nil {
			stray = fmt.Errorf("a row has verb_no %d and noun_no %d, not both of the main wordnet: delete it, and name synsets by id or key", *verb, *noun)
		}
	}, query, args...)
	return cmp.Or(err, scanned, stray)
}

// A Candidate is a row of the view candidates.
type Candidate struct {
	Verb, Noun, Rank   int32
	Association, Share float32
	WordOnly           bool
}

// PutCandidates adds a role's candidates.
func (tx *Tx) PutCandidates(role Role, candidates iter.Seq[Candidate]) error {
	rows := tx.bulk("candidates", "role_no", "verb_no", "rank", "noun_no", "association", "share", "word_only")
	for c := range candidates {
		rows.int(role.No).int(c.Verb).int(c.Rank).int(c.Noun).float(float64(c.Association)).float(float64(c.Share)).bool(c.WordOnly)
	}
	return rows.close()
}

// Candidates visits a role's candidates.
func (tx *Tx) Candidates(role Role, visit func(Candidate)) error {
	var verb, noun, rank, wordOnly int64
	var association, share float64
	return tx.scanPairs([]any{&verb, &noun, &rank, &association, &share, &wordOnly}, func() {
		visit(Candidate{int32(verb), int32(noun), int32(rank), float32(association), float32(share), wordOnly != 0})
	}, `SELECT verb_no, noun_no, rank, association, share, word_only FROM candidates WHERE role_no = ?`, role.No)
}

// SensePairsOf returns a verb synset's sense pairs, stored or not, in order of noun.
func (tx *Tx) SensePairsOf(role Role, verb int32) ([]SensePair, error) {
	return all[SensePair](tx, `
		SELECT verb_no AS verb, noun_no AS noun, sum(count) AS count FROM sense_pair_counts
		WHERE role_no = ? AND verb_no = ? GROUP BY noun_no ORDER BY noun_no`, role.No, verb)
}

// CandidatesOf returns a verb synset's candidates, the best first.
func (tx *Tx) CandidatesOf(role Role, verb int32) ([]Candidate, error) {
	return all[Candidate](tx, `
		SELECT verb_no AS verb, noun_no AS noun, rank, association, share, word_only AS wordonly FROM candidates
		WHERE role_no = ? AND verb_no = ? ORDER BY rank`, role.No, verb)
}
