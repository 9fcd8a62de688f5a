package relation

import (
	"slices"
	"strings"

	"rolenet/kb/store"
)

// Table sends the selected relations to out, by verb, role and rank, with all that
// a reviewer needs of each and then any further columns of the view relations.
func Table(tx *store.Tx, f store.Filter, out store.RowWriter, further ...string) error {
	where, args := f.Where()
	var claims []Claim
	var c Claim
	err := tx.Scan([]any{&c.Verb, &c.Role, &c.Noun}, func() { claims = append(claims, c) },
		`SELECT verb_no, substr(relation, length('involved_') + 1), noun_no FROM relations r WHERE `+where, args...)
	if err != nil {
		return err
	}
	sentences, err := SentencesOf(tx, claims, 1)
	if err != nil {
		return err
	}
	const same = ` d WHERE (d.verb_no, d.role_no, d.noun_no) = (r.verb_no, r.role_no, r.noun_no))`
	return tx.Query(&illustrator{out: out, sentences: sentences}, `
		SELECT verb_no, noun_no,
		       relation, verb_id, verb_key, verb_ili, verb, noun_id, noun_key, noun_ili, noun,
		       rank, association, share, confidence, status,
		       `+EvidenceSQL+` AS evidence,
		       (SELECT decided_at FROM _decision`+same+` AS decided_at,
		       basis,
		       (SELECT gloss FROM readable_synsets WHERE synset_no = r.verb_no) AS verb_gloss,
		       (SELECT gloss FROM readable_synsets WHERE synset_no = r.noun_no) AS noun_gloss,
		       (SELECT examples FROM _synset WHERE no = r.verb_no) AS example,
		       coalesce((SELECT note FROM _decision`+same+`, (SELECT note FROM _note`+same+`) AS `+strings.Join(append([]string{"note"}, further...), ", ")+`
		FROM relations r WHERE `+where+` ORDER BY verb_no, role_no, rank`, args...)
}

// An illustrator leaves one sentence in the column example: the best for the relation,
// or else the verb's first. It takes away the two numbers that begin each row.
type illustrator struct {
	out       store.RowWriter
	sentences map[Claim][]Sentence
	column    int
}

func (i *illustrator) Header(columns []string) error {
	i.column = slices.Index(columns, "example")
	return i.out.Header(columns[2:])
}

func (i *illustrator) Row(values []any) error {
	verb, _ := values[0].(int64)
	noun, _ := values[1].(int64)
	relation, _ := values[2].(string)
	if best := i.sentences[Claim{int32(verb), strings.TrimPrefix(relation, "involved_"), int32(noun)}]; len(best) > 0 {
		values[i.column] = best[0].Marked()
	} else if examples, ok := values[i.column].(string); ok {
		values[i.column], _, _ = strings.Cut(examples, "\n")
	}
	return i.out.Row(values[2:])
}
