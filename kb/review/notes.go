package review

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/kb/store"
)

// NotedItems is [Items] with the notes that have no verdict. A claim that has
// nothing but such a note comes after the others.
func NotedItems(tx *store.Tx, verbs ...int32) ([]Item, error) {
	items, err1 := Items(tx, verbs...)
	notes, err2 := undecidedNotes(tx, verbs...)
	for _, noted := range notes {
		if i := slices.IndexFunc(items, func(item Item) bool { return item.Claim == noted.Claim }); i >= 0 {
			items[i].Note = joinNotes(items[i].Note, noted.Note)
		} else {
			items = append(items, noted)
		}
	}
	return items, cmp.Or(err1, err2)
}

func undecidedNotes(tx *store.Tx, verbs ...int32) ([]Item, error) {
	return store.All[Item](tx, `
		SELECT role_no AS role, verb_no AS verb, noun_no AS noun, note FROM undecided_notes
		WHERE verb_no IN (SELECT value FROM json_each(?)) AND NOT orphaned ORDER BY note_no`, store.List(verbs))
}

// joinNotes is for a note that meets a decision when a new wordnet merges their synsets.
func joinNotes(a, b string) string { return strings.Trim(a+"\n"+b, "\n") }

// notedDecision is [DecisionOn] with the note of a claim that has no verdict.
func notedDecision(tx *store.Tx, c Claim) (Decision, error) {
	d, err1 := DecisionOn(tx, c)
	notes, err2 := undecidedNotes(tx, c.Verb)
	for _, noted := range notes {
		if noted.Claim == c {
			d.Note = joinNotes(d.Note, noted.Note)
		}
	}
	return d, cmp.Or(err1, err2)
}

// putNotedDecision is [PutDecision], but keeps a note that has no verdict.
func putNotedDecision(tx *store.Tx, c Claim, d Decision) error {
	err := tx.Exec(`DELETE FROM undecided_notes WHERE (role_no, verb_no, noun_no) = (?, ?, ?)`, c.Role, c.Verb, c.Noun)
	if err = cmp.Or(err, PutDecision(tx, c, d)); err != nil || d.Verdict != Undecided || d.Note == "" {
		return err
	}
	return tx.Exec(`
		INSERT INTO _note (role_no, note, noted_at, verb_key, verb_ili, verb_id, verb, verb_no, noun_key, noun_ili, noun_id, noun, noun_no)
		SELECT ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ'), v.key, v.ili, v.id, v.lemma, v.no, n.key, n.ili, n.id, n.lemma, n.no
		FROM _synset v, _synset n WHERE v.no = ? AND n.no = ?`, c.Role, d.Note, c.Verb, c.Noun)
}

// Latest returns the last decisions and notes that are not orphaned, the newest first.
func Latest(tx *store.Tx, limit int) ([]Item, error) {
	return store.All[Item](tx, `
		SELECT role_no AS role, verb_no AS verb, noun_no AS noun, verdict, coalesce(note, '') AS note, decided_at
		FROM (
			SELECT no, role_no, verb_no, noun_no, verdict, note, decided_at FROM _decision
			UNION ALL
			SELECT no, role_no, verb_no, noun_no, '', note, noted_at FROM _note
		)
		WHERE verb_no NOTNULL AND noun_no NOTNULL ORDER BY decided_at DESC, no DESC LIMIT ?`, limit)
}
