package kb

import (
	"cmp"
	"slices"
	"strings"
)

// A Proposal is a relation as the learner writes it.
type Proposal struct {
	Verb, Noun, Rank               int32
	Association, Share, Confidence float64
	Basis                          string
	Evidence                       []EvidenceWord
}

// An EvidenceWord is a row of the view evidence, by the number of its word.
type EvidenceWord struct {
	Word          int32
	Count, Weight float64
}

// PutProposals adds a role's relations with their evidence.
func (tx *Tx) PutProposals(role Role, proposals []Proposal) error {
	relations := tx.bulk("relations", "role_no", "verb_no", "noun_no", "rank", "association", "share", "confidence", "basis")
	evidence := tx.bulk("evidence", "role_no", "verb_no", "noun_no", "word_no", "count", "weight")
	for _, p := range proposals {
		relations.int(role.No).int(p.Verb).int(p.Noun).int(p.Rank).float(p.Association).float(p.Share).float(p.Confidence).optional(p.Basis)
		for _, w := range p.Evidence {
			evidence.int(role.No).int(p.Verb).int(p.Noun).int(w.Word).float(w.Count).float(w.Weight)
		}
	}
	return cmp.Or(relations.close(), evidence.close(), tx.addRoleView(role))
}

// A Relation is a row of the view relations.
type Relation struct {
	Relation           string
	Role               int32 `db:"role_no"`
	Verb               int32 `db:"verb_no"`
	Noun               int32 `db:"noun_no"`
	Rank               int
	Association, Share float64 // 0 if it was accepted and never proposed
	Confidence         float64
	Status, Basis      string
}

// Accepted reports whether a lexicographer has accepted the relation.
func (r Relation) Accepted() bool { return r.Status == "accepted" }

const relationColumns = `relation, role_no, verb_no, noun_no, rank,
	coalesce(association, 0) AS association, coalesce(share, 0) AS share, confidence, status, coalesce(basis, '') AS basis`

// A Filter selects the relations to export.
type Filter struct {
	Accepted      bool // only those that a lexicographer accepted
	MinConfidence float64
}

const filterSQL = `(status = 'accepted' OR NOT ?) AND confidence >= ?`

func (f Filter) args() []any { return []any{f.Accepted, f.MinConfidence} }

// Relations returns the published relations, by verb, role and rank.
func (tx *Tx) Relations(f Filter) ([]Relation, error) {
	return all[Relation](tx, `
		SELECT `+relationColumns+` FROM relations WHERE `+filterSQL+` ORDER BY verb_no, role_no, rank`, f.args()...)
}

// evidenceSQL lists the corpus nouns behind the relation r, with their counts.
const evidenceSQL = `(
	SELECT group_concat(word || ' ' || max(1, CAST(round(count) AS INTEGER)), ', ' ORDER BY weight DESC, word) FROM evidence e
	WHERE (e.role_no, e.verb_no, e.noun_no) = (r.role_no, r.verb_no, r.noun_no))`

// Grounds returns a relation's evidence for a reader, followed by the rest of its basis.
func Grounds(evidence, basis string) string {
	others := slices.DeleteFunc(strings.Fields(basis), func(b string) bool { return b == "corpus" && evidence != "" })
	if len(others) == 0 {
		return evidence
	}
	return strings.TrimSpace(evidence + " [" + strings.Join(others, ", ") + "]")
}

// RelationTable sends the same to out, with the synsets' names and the evidence.
func (tx *Tx) RelationTable(f Filter, out RowWriter) error {
	return tx.Query(out, `
		SELECT relation, verb_id, verb_key, verb_ili, verb, noun_id, noun_key, noun_ili, noun,
		       rank, association, share, confidence, status,
		       `+evidenceSQL+` AS evidence,
		       (SELECT decided_at FROM decisions d
		        WHERE (d.role_no, d.verb_no, d.noun_no) = (r.role_no, r.verb_no, r.noun_no)) AS decided_at,
		       basis
		FROM relations r WHERE `+filterSQL+` ORDER BY verb_no, role_no, rank`, f.args()...)
}

// RelationsOf returns some verb synsets' relations, by verb, role and rank.
func (tx *Tx) RelationsOf(verbs ...int32) ([]Relation, error) {
	return all[Relation](tx, `
		SELECT `+relationColumns+` FROM relations
		WHERE verb_no IN (SELECT value FROM json_each(?)) ORDER BY verb_no, role_no, rank`, list(verbs))
}

// subsumers returns a synset and its ancestors, the nearest first.
func (tx *Tx) subsumers(synset int32) ([]int32, error) {
	return all[int32](tx, `
		WITH RECURSIVE above (no) AS (
			SELECT ? UNION SELECT hypernym_no FROM _hypernym JOIN above ON synset_no = above.no
		)
		SELECT no FROM above`, synset)
}

// Evidence returns for each relation the nouns behind it with their counts, the weightiest first.
func (tx *Tx) Evidence(relations []Relation) ([]string, error) {
	claims := make([][3]int32, len(relations))
	for i, r := range relations {
		claims[i] = [3]int32{r.Role, r.Verb, r.Noun}
	}
	return all[string](tx, `
		SELECT coalesce(`+evidenceSQL+`, '')
		FROM (SELECT key, value ->> 0 AS role_no, value ->> 1 AS verb_no, value ->> 2 AS noun_no FROM json_each(?)) r
		ORDER BY key`, list(claims))
}

// EvidenceWords returns a relation's evidence as [Tx.PutProposals] takes it.
func (tx *Tx) EvidenceWords(r Relation) ([]EvidenceWord, error) {
	return all[EvidenceWord](tx, `
		SELECT word_no AS word, count, weight FROM evidence WHERE (role_no, verb_no, noun_no) = (?, ?, ?)
		ORDER BY weight DESC, word_no`, r.Role, r.Verb, r.Noun)
}

// PutBaseRates adds a role's base rates, which are indexed by synset.
func (tx *Tx) PutBaseRates(role Role, rates []float64) error {
	rows := tx.bulk("base_rates", "role_no", "noun_no", "probability")
	for noun, p := range rates {
		if p > 0 {
			rows.int(role.No).int(int32(noun)).float(p)
		}
	}
	return rows.close()
}

// BaseRates returns the base rates that some synsets have in a role.
func (tx *Tx) BaseRates(role Role, nouns []int32) (map[int32]float64, error) {
	rates := make(map[int32]float64, len(nouns))
	var noun int64
	var p float64
	err := tx.scan([]any{&noun, &p}, func() { rates[int32(noun)] = p }, `
		SELECT noun_no, probability FROM json_each(?) CROSS JOIN base_rates ON role_no = ? AND noun_no = value`,
		list(nouns), role.No)
	return rates, err
}
