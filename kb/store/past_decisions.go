package store

import (
	"fmt"

	"rolenet/kb/wordnet"
)

// PastDecisionsSQL returns the query for the decisions that were changed or
// withdrawn, with the numbers that their synsets have now, or NULL.
func PastDecisionsSQL() string {
	find := func(end string, pos wordnet.POS) string {
		return fmt.Sprintf(`coalesce(%s, %s) AS %s_no`, byAllNames(end), byLastingNames(end, pos), end)
	}
	return `SELECT no, role_no, verdict, note, decided_at, ` + find("verb", wordnet.Verb) + `, ` + find("noun", wordnet.Noun) + `
		FROM _past_decision d`
}
