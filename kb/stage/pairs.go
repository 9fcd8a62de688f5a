package stage

import (
	"cmp"
	"fmt"
	"math"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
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
func PutSensePairs(tx *store.Tx, role store.Role, pairs [][]SensePair) error {
	rows := tx.Bulk("sense_pair_counts", "role_no", "verb_no", "noun_no", "count",
		"word_no", "occurrences", "verb_probability", "noun_probability", "role_probability")
	for verb, row := range pairs {
		for _, p := range row {
			if rows.Int(role.No).Int(int32(verb)).Int(p.Noun).Float(float64(p.Count)); p.Word < 0 {
				rows.Value(nil).Value(nil).Value(nil).Value(nil).Value(nil)
			} else {
				rows.Int(p.Word).Float(float64(p.Occurrences)).Float(float64(p.VerbChance)).Float(float64(p.NounChance)).Float(float64(p.RoleChance))
			}
		}
	}
	return rows.Close()
}

// SetUniform makes a role's sense pairs those of equation 9, which follow from
// the word counts and need no rows.
func SetUniform(tx *store.Tx, role store.Role) error {
	return tx.Exec(`INSERT INTO uniform_roles (role_no) VALUES (?)`, role.No)
}

// Uniform reports whether [SetUniform] holds for a role.
func Uniform(tx *store.Tx, role store.Role) (bool, error) {
	return store.Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM uniform_roles WHERE role_no = ?)`, role.No)
}

// SensePairs returns a role's stored sense pairs, in a row for each of so many synsets.
func SensePairs(tx *store.Tx, role store.Role, synsets int) ([][]SensePair, error) {
	pairs := make([][]SensePair, synsets)
	var verb, noun, word int64
	var count, occurrences, verbChance, nounChance, roleChance float64
	return pairs, scanPairs(tx, []any{&verb, &noun, &count, &word, &occurrences, &verbChance, &nounChance, &roleChance}, func() {
		pairs[verb] = append(pairs[verb], SensePair{
			int32(noun), float32(count), int32(word), float32(occurrences), float32(verbChance), float32(nounChance), float32(roleChance),
		})
	}, `
		SELECT verb_no, noun_no, count, coalesce(word_no, -1),
		       coalesce(occurrences, count), coalesce(verb_probability, 1.0), coalesce(noun_probability, 1.0), coalesce(role_probability, 1.0)
		FROM sense_pair_counts
		WHERE role_no = ? AND stored AND count > 0 ORDER BY verb_no, noun_no`, role.No)
}

// scanPairs is [store.Tx.Scan] for rows whose first two fields are *int64, and number
// synsets of the main lexicon. The views take a user's numbers unchecked.
func scanPairs(tx *store.Tx, fields []any, visit func(), query string, args ...any) error {
	last, err := store.Get[int64](tx, `SELECT coalesce(max(synset_no), -1) FROM synsets WHERE synset_no BETWEEN ? AND ?`, 0, wordnet.MaxSynsets-1)
	verb, noun := fields[0].(*int64), fields[1].(*int64)
	var stray error
	scanned := tx.Scan(fields, func() {
		if min(*verb, *noun) >= 0 && max(*verb, *noun) <= last {
			visit()
		} else if stray == nil {
			stray = fmt.Errorf("a row has verb_no %d and noun_no %d, not both of the main wordnet: delete it, and name synsets by id or key", *verb, *noun)
		}
	}, query, args...)
	return cmp.Or(err, scanned, stray)
}

// SensePairsOf returns a verb synset's sense pairs, stored or not, in order of noun.
func SensePairsOf(tx *store.Tx, role store.Role, verb int32) ([]SensePair, error) {
	return store.All[SensePair](tx, `
		SELECT noun_no AS noun, -1 AS word, sum(count) AS count FROM sense_pair_counts
		WHERE role_no = ? AND verb_no = ? GROUP BY noun_no ORDER BY noun_no`, role.No, verb)
}
