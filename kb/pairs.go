package kb

import (
	"cmp"
	"fmt"
	"iter"
	"math"
)

// A SensePair is a row of the view sense_pair_counts, for some verb synset.
type SensePair struct {
	Noun  int32
	Count float32

	Word                                            int32 // -1 if it names none, and then the rest are 0
	Occurrences, VerbChance, NounChance, RoleChance float32
}

// Stored returns the pair as it will be read back.
func (p SensePair) Stored() SensePair {
	round := func(x float32, parts float64) float32 { return float32(math.Round(float64(x)*parts) / parts) }
	return SensePair{p.Noun, round(p.Count, 1e6), p.Word, round(p.Occurrences, 100), round(p.VerbChance, 100), round(p.NounChance, 100), round(p.RoleChance, 100)}
}

// PutSensePairs adds a role's sense pairs, which have a row for each verb synset.
func (tx *Tx) PutSensePairs(role Role, pairs [][]SensePair) error {
	rows := tx.bulk("sense_pair_counts", "role_no", "verb_no", "noun_no", "count",
		"word_no", "occurrences", "verb_probability", "noun_probability", "role_probability")
	for verb, row := range pairs {
		for _, p := range row {
			if rows.int(role.No).int(int32(verb)).int(p.Noun).float(float64(p.Count)); p.Word < 0 {
				rows.value(nil).value(nil).value(nil).value(nil).value(nil)
			} else {
				rows.int(p.Word).float(float64(p.Occurrences)).float(float64(p.VerbChance)).float(float64(p.NounChance)).float(float64(p.RoleChance))
			}
		}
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

// SensePairs returns a role's stored sense pairs, in a row for each of so many synsets.
func (tx *Tx) SensePairs(role Role, synsets int) ([][]SensePair, error) {
	pairs := make([][]SensePair, synsets)
	var verb, noun, word int64
	var count, occurrences, verbChance, nounChance, roleChance float64
	return pairs, tx.scanPairs([]any{&verb, &noun, &count, &word, &occurrences, &verbChance, &nounChance, &roleChance}, func() {
		pairs[verb] = append(pairs[verb], SensePair{
			int32(noun), float32(count), int32(word), float32(occurrences), float32(verbChance), float32(nounChance), float32(roleChance),
		})
	}, `
		SELECT verb_no, noun_no, count, coalesce(word_no, -1),
		       coalesce(occurrences, count), coalesce(verb_probability, 1.0), coalesce(noun_probability, 1.0), coalesce(role_probability, 1.0)
		FROM sense_pair_counts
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
	Confidence         float32 // only of a proposal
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
		visit(Candidate{int32(verb), int32(noun), int32(rank), float32(association), float32(share), wordOnly != 0, 0})
	}, `SELECT verb_no, noun_no, rank, association, share, word_only FROM candidates WHERE role_no = ?`, role.No)
}

// SensePairsOf returns a verb synset's sense pairs, stored or not, in order of noun.
func (tx *Tx) SensePairsOf(role Role, verb int32) ([]SensePair, error) {
	return all[SensePair](tx, `
		SELECT noun_no AS noun, -1 AS word, sum(count) AS count FROM sense_pair_counts
		WHERE role_no = ? AND verb_no = ? GROUP BY noun_no ORDER BY noun_no`, role.No, verb)
}

// CandidatesOf returns a verb synset's candidates, the best first.
func (tx *Tx) CandidatesOf(role Role, verb int32) ([]Candidate, error) {
	return all[Candidate](tx, `
		SELECT verb_no AS verb, noun_no AS noun, rank, association, share, word_only AS wordonly FROM candidates
		WHERE role_no = ? AND verb_no = ? ORDER BY rank`, role.No, verb)
}
