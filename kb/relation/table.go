package relation

import (
	"slices"
	"strings"

	"rolenet/kb/store"
)

// Table sends the selected relations to out, by verb, role and rank, with all that
// a reviewer needs of each and then any further columns of the view relations.
func Table(tx *store.Tx, f store.Filter, out store.RowWriter, further ...string) error {
	examples, err := LoadExamples(tx, f.Verbs)
	if err != nil {
		return err
	}
	const decided = ` FROM _decision d WHERE (d.verb_no, d.role_no, d.noun_no) = (r.verb_no, r.role_no, r.noun_no))`
	where, args := f.Where()
	return tx.Query(&illustrator{out: out, examples: examples}, `
		SELECT verb_no, noun_no,
		       relation, verb_id, verb_key, verb_ili, verb, noun_id, noun_key, noun_ili, noun,
		       rank, association, share, confidence, status,
		       `+EvidenceSQL+` AS evidence,
		       (SELECT decided_at`+decided+` AS decided_at,
		       basis,
		       (SELECT definition FROM _synset WHERE no = r.verb_no) AS verb_gloss,
		       (SELECT definition FROM _synset WHERE no = r.noun_no) AS noun_gloss,
		       NULL AS example,
		       (SELECT note`+decided+` AS `+strings.Join(append([]string{"note"}, further...), ", ")+`
		FROM relations r WHERE `+where+` ORDER BY verb_no, role_no, rank`, args...)
}

// An illustrator fills the column example, and takes away the two numbers that begin each row.
type illustrator struct {
	out      store.RowWriter
	examples *Examples
	column   int
}

func (i *illustrator) Header(columns []string) error {
	i.column = slices.Index(columns, "example")
	return i.out.Header(columns[2:])
}

func (i *illustrator) Row(values []any) error {
	verb, _ := values[0].(int64)
	noun, _ := values[1].(int64)
	relation, _ := values[2].(string)
	if example := i.examples.For(int32(verb), strings.TrimPrefix(relation, "involved_"), int32(noun)); example != "" {
		values[i.column] = example
	}
	return i.out.Row(values[2:])
}
