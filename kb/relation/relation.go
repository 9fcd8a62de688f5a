// Package relation reads and writes a file's relations.
package relation

import (
	"cmp"

	"rolenet/kb/store"
)

// A Relation is a row of the view relations. Its synsets are known by their places in a lexicon.
type Relation struct {
	RoleNo int32 `db:"role_no"`
	Verb   int32 `db:"verb_no"`
	Noun   int32 `db:"noun_no"`
	Facts
	Words []Word `db:"-"` // its evidence, for writing
}

// Facts are what is known of a relation besides its synsets.
type Facts struct {
	Role               string  // "patient"
	Rank               int     // 1 is best
	Confidence         float64 // the probability of its being good; 1 if accepted
	Association, Share float64 // 0 if the corpus is silent
	Accepted           bool    // by a lexicographer
	Evidence           string  // corpus nouns with their counts
	Basis              string  // some of corpus, gloss, derivation, frames and relatives
}

// Type returns the relation's name in WN-LMF.
func (f Facts) Type() string { return "involved_" + f.Role }

// Status returns "accepted" or "proposed".
func (f Facts) Status() string {
	if f.Accepted {
		return "accepted"
	}
	return "proposed"
}

// A Word is a row of the view evidence, by its number.
type Word struct {
	Word          int32
	Count, Weight float64
}

// Put adds a role's proposed relations with their evidence.
func Put(tx *store.Tx, role store.Role, relations []Relation) error {
	rows := tx.Bulk("relations", "role_no", "verb_no", "noun_no", "rank", "association", "share", "confidence", "basis")
	evidence := tx.Bulk("evidence", "role_no", "verb_no", "noun_no", "word_no", "count", "weight")
	for _, r := range relations {
		rows.Int(role.No).Int(r.Verb).Int(r.Noun).Int(int32(r.Rank)).Float(r.Association).Float(r.Share).Float(r.Confidence).Optional(r.Basis)
		for _, w := range r.Words {
			evidence.Int(role.No).Int(r.Verb).Int(r.Noun).Int(w.Word).Float(w.Count).Float(w.Weight)
		}
	}
	return cmp.Or(rows.Close(), evidence.Close(), tx.AddRoleView(role))
}

const columns = `role_no, verb_no, noun_no, substr(relation, length('involved_') + 1) AS role, rank, confidence,
	coalesce(association, 0) AS association, coalesce(share, 0) AS share, status = 'accepted' AS accepted, coalesce(basis, '') AS basis`

// EvidenceSQL lists the corpus nouns behind the relation r, with their counts.
const EvidenceSQL = `(
	SELECT group_concat(word || ' ' || ` + store.ShownCountSQL + `, ', ' ORDER BY weight DESC, word) FROM evidence e
	WHERE (e.role_no, e.verb_no, e.noun_no) = (r.role_no, r.verb_no, r.noun_no))`

const columnsWithEvidence = columns + `, coalesce(` + EvidenceSQL + `, '') AS evidence`

// All returns the published relations by verb, role and rank, without their evidence.
func All(tx *store.Tx, f store.Filter) ([]Relation, error) {
	where, args := f.Where()
	return store.All[Relation](tx, `SELECT `+columns+` FROM relations r WHERE `+where+` ORDER BY verb_no, role_no, rank`, args...)
}

// Any reports whether a filter lets a relation through.
func Any(tx *store.Tx, f store.Filter) (bool, error) {
	where, args := f.Where()
	return store.Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM relations r WHERE `+where+`)`, args...)
}

// Of returns some verb synsets' relations, by verb, role and rank.
func Of(tx *store.Tx, verbs ...int32) ([]Relation, error) {
	return store.All[Relation](tx, `
		SELECT `+columnsWithEvidence+` FROM relations r
		WHERE verb_no IN (SELECT value FROM json_each(?)) ORDER BY verb_no, role_no, rank`, store.List(verbs))
}

// Words returns a relation's evidence as [Put] takes it.
func Words(tx *store.Tx, r Relation) ([]Word, error) {
	return store.All[Word](tx, `
		SELECT word_no AS word, count, weight FROM evidence WHERE (role_no, verb_no, noun_no) = (?, ?, ?)
		ORDER BY weight DESC, word_no`, r.RoleNo, r.Verb, r.Noun)
}
