package store

import (
	"cmp"

	"rolenet/kb/wordnet"
)

// A Summary says how much of everything a file holds.
type Summary struct {
	Lexicons  []LexiconSize
	Corpora   []CorpusSize
	Roles     []RoleSize
	Decisions DecisionCounts
}

// A LexiconSize counts a wordnet.
type LexiconSize struct {
	ID, Version, Language string
	Synsets               int
}

// A CorpusSize counts a source of argument counts.
type CorpusSize struct {
	Name        string
	Rows        int
	Occurrences float64
	Weight      float64
}

// A RoleSize counts a role's published relations.
type RoleSize struct {
	Name             string
	Relations, Verbs int
}

// DecisionCounts counts a lexicographer's decisions.
type DecisionCounts struct{ Accepted, Rejected, Orphaned int }

// Summary counts what the file holds.
func (tx *Tx) Summary() (Summary, error) {
	lexicons, err1 := All[LexiconSize](tx, `
		SELECT id, version, language, (
			SELECT coalesce(max(no) % ?1 + 1, 0) FROM _synset WHERE no BETWEEN l.no * ?1 AND (l.no + 1) * ?1 - 1
		) AS synsets
		FROM _lexicon l ORDER BY no`, wordnet.MaxSynsets)
	corpora, err2 := All[CorpusSize](tx, `
		SELECT c.name, sum(t.pairs) AS rows, total(t.count) AS occurrences, c.weight
		FROM _corpus c CROSS JOIN _slot s CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos) = (c.no, s.no, 'v')
		GROUP BY c.name ORDER BY c.name`)
	roles, err3 := tx.RoleSizes()
	decisions, err4 := tx.DecisionCounts()
	return Summary{lexicons, corpora, roles, decisions}, cmp.Or(err1, err2, err3, err4)
}

// RoleSizes counts each role's published relations. Those of a verb with no
// decision are its proposals, which are counted much faster than the view.
func (tx *Tx) RoleSizes() ([]RoleSize, error) {
	return All[RoleSize](tx, `
		WITH decided AS MATERIALIZED (
			SELECT verb_no, role_no FROM relations WHERE verb_no IN (SELECT verb_no FROM _decision)
		), verbs AS (
			SELECT role_no, count(*) AS relations FROM decided GROUP BY verb_no, role_no
			UNION ALL
			SELECT role_no, count(*) FROM _proposal
			WHERE verb_no NOT IN (SELECT verb_no FROM _decision WHERE verb_no NOTNULL) GROUP BY verb_no, role_no
		)
		SELECT role AS name, coalesce(relations, 0) AS relations, coalesce(verbs, 0) AS verbs
		FROM roles LEFT JOIN (
			SELECT role_no, sum(relations) AS relations, count(*) AS verbs FROM verbs GROUP BY role_no
		) USING (role_no) ORDER BY role_no`)
}

// DecisionCounts counts the decisions. Orphaned ones are among the accepted and rejected.
func (tx *Tx) DecisionCounts() (DecisionCounts, error) {
	return Get[DecisionCounts](tx, `
		SELECT count(*) FILTER (WHERE verdict = 'accepted') AS accepted,
		       count(*) FILTER (WHERE verdict = 'rejected') AS rejected,
		       count(*) FILTER (WHERE orphaned) AS orphaned
		FROM decisions`)
}
