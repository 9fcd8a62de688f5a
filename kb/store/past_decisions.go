package store

import (
	"fmt"

	"rolenet/kb/wordnet"
)

// PastDecisionsSQL returns the query for the decisions that were changed or
// withdrawn, with the numbers that their synsets have now, or NULL.
func PastDecisionsSQL() string {
	find := func(end string, pos wordnet.POS) string {
		return fmt.Sprintf(`coalesce((
			SELECT x.no FROM _synset x
			WHERE x.id = d.%[1]s_id AND +x.lexicon_no = 0 AND (+x.key, +x.ili, +x.lemma) IS (d.%[1]s_key, d.%[1]s_ili, d.%[1]s)
		), %[2]s) AS %[1]s_no`, end, findDecided(end, pos))
	}
	return `SELECT no, role_no, verdict, note, decided_at, ` + find("verb", wordnet.Verb) + `, ` + find("noun", wordnet.Noun) + `
		FROM _past_decision d`
}
