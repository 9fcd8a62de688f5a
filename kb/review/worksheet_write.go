package review

import (
	"slices"

	"rolenet/kb/relation"
	"rolenet/kb/store"
)

// RelationSheet sends the published relations to out, as a worksheet for [ApplyDecisions].
func RelationSheet(tx *store.Tx, f store.Filter, out store.RowWriter) error {
	return writeSheet(tx, out, func(out store.RowWriter) error { return relation.Table(tx, f, out, claimColumns...) })
}

// DecisionSheet is [DecisionTable] as such a worksheet.
func DecisionSheet(tx *store.Tx, out store.RowWriter) error {
	return writeSheet(tx, out, func(out store.RowWriter) error { return DecisionTable(tx, out, claimColumns...) })
}

var claimColumns = []string{"role_no", "verb_no", "noun_no"}

func writeSheet(tx *store.Tx, out store.RowWriter, produce func(store.RowWriter) error) error {
	all, err := histories(tx)
	if err != nil {
		return err
	}
	return produce(&stamper{out: out, histories: all})
}

// A stamper puts a stamp in the place of the claimColumns that end each row.
type stamper struct {
	out       store.RowWriter
	histories map[Claim]history
	row       []any
}

func (s *stamper) Header(columns []string) error {
	return s.out.Header(append(slices.Clone(columns[:len(columns)-len(claimColumns)]), "stamp"))
}

func (s *stamper) Row(values []any) error {
	n := len(values) - len(claimColumns)
	role, _ := values[n].(int64)
	verb, hasVerb := values[n+1].(int64)
	noun, hasNoun := values[n+2].(int64)
	s.row = append(append(s.row[:0], values[:n]...), nil)
	if h, ok := s.histories[Claim{int32(role), int32(verb), int32(noun)}]; ok && hasVerb && hasNoun {
		s.row[n] = stamp(len(h.past), h.current, true)
	}
	return s.out.Row(s.row)
}
