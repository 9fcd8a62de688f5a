// Package review holds a lexicographer's decisions, and reads them from worksheets.
package review

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"rolenet/kb/store"
)

// A Verdict is what a lexicographer made of a relation.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = ""
	Accepted  Verdict = "accepted"
	Rejected  Verdict = "rejected"
)

// MaxNote is the longest note on a decision, in characters.
const MaxNote = 10_000

// A Claim is a relation that may or may not hold, by the numbers of its parts.
type Claim struct{ Role, Verb, Noun int32 }

// A Decision is what the view decisions says of a claim. The zero value says nothing.
type Decision struct {
	Verdict   Verdict
	Note      string
	DecidedAt string `db:"decided_at"`
}

// DecisionOn returns the decision on a claim.
func DecisionOn(tx *store.Tx, c Claim) (Decision, error) {
	rows, err := store.All[Decision](tx, `
		SELECT verdict, coalesce(note, '') AS note, decided_at FROM decisions
		WHERE (role_no, verb_no, noun_no) = (?, ?, ?)`, c.Role, c.Verb, c.Noun)
	if len(rows) == 0 {
		return Decision{}, err
	}
	return rows[0], err
}

// Check returns the reason why a decision cannot be stored, if any.
func (d Decision) Check() error {
	switch {
	case d.Verdict != Undecided && d.Verdict != Accepted && d.Verdict != Rejected:
		return fmt.Errorf("a verdict is accepted or rejected, not %q", d.Verdict)
	case !utf8.ValidString(d.Note):
		return fmt.Errorf("the note %q is not UTF-8 text", d.Note)
	case utf8.RuneCountInString(d.Note) > MaxNote:
		return fmt.Errorf("the note is longer than the limit of %d characters: shorten it", MaxNote)
	}
	return nil
}

// PutDecision replaces the decision on a claim, note and all. One with no time
// is dated now, and one with no verdict is removed.
func PutDecision(tx *store.Tx, c Claim, d Decision) error {
	if err := d.Check(); err != nil {
		return err
	}
	err := tx.Exec(`DELETE FROM decisions WHERE (role_no, verb_no, noun_no) = (?, ?, ?)`, c.Role, c.Verb, c.Noun)
	if err != nil || d.Verdict == Undecided {
		return err
	}
	return tx.Exec(`
		INSERT INTO decisions (role_no, verb_no, noun_no, verdict, note, decided_at)
		VALUES (?, ?, ?, ?, nullif(?, ''), nullif(?, ''))`, c.Role, c.Verb, c.Noun, string(d.Verdict), d.Note, d.DecidedAt)
}

// dropOrphan removes the orphaned decisions whose synsets the view decisions
// shows with these sense keys or ids, and reports whether there was one.
func dropOrphan(tx *store.Tx, role store.Role, verb, noun string) (bool, error) {
	const orphan = `FROM decisions WHERE orphaned AND role_no = ? AND ? IN (verb_key, verb_id) AND ? IN (noun_key, noun_id)`
	found, err := store.Get[bool](tx, `SELECT count(*) > 0 `+orphan, role.No, verb, noun)
	if err != nil || !found {
		return false, err
	}
	return true, tx.Exec(`DELETE `+orphan, role.No, verb, noun)
}

// DecisionTable sends every decision to out, the oldest first, with any further columns of the view.
func DecisionTable(tx *store.Tx, out store.RowWriter, further ...string) error {
	return tx.Query(out, `
		SELECT relation, verb_id, verb_key, verb, noun_id, noun_key, noun, verdict, note, decided_at,
		       `+strings.Join(append([]string{"orphaned"}, further...), ", ")+`
		FROM decisions ORDER BY decided_at, decision_no`)
}

// Verdicts returns whether each decided relation of a role was accepted, by verb and noun synset.
func Verdicts(tx *store.Tx, role store.Role) (map[int32]map[int32]bool, error) {
	verdicts := map[int32]map[int32]bool{}
	var verb, noun int32
	var accepted bool
	return verdicts, tx.Scan([]any{&verb, &noun, &accepted}, func() {
		if verdicts[verb] == nil {
			verdicts[verb] = map[int32]bool{}
		}
		verdicts[verb][noun] = accepted
	}, `SELECT verb_no, noun_no, verdict = 'accepted' FROM decisions WHERE role_no = ? AND NOT orphaned`, role.No)
}

// Rejections returns the noun synsets rejected in a role, by verb synset.
func Rejections(tx *store.Tx, role store.Role) (map[int32][]int32, error) {
	rejected := map[int32][]int32{}
	var verb, noun int32
	err := tx.Scan([]any{&verb, &noun}, func() { rejected[verb] = append(rejected[verb], noun) }, `
		SELECT verb_no, noun_no FROM decisions
		WHERE role_no = ? AND verdict = 'rejected' AND NOT orphaned ORDER BY noun_no`, role.No)
	return rejected, err
}
