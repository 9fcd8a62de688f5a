package store

import (
	"cmp"
	"slices"

	"rolenet/kb/corpus"
)

// PutCounts stores a corpus in place of the one with its name, if any, and
// clears all that was learned.
func (tx *Tx) PutCounts(counts *corpus.Counts, source Source) error {
	if err := cmp.Or(tx.deleteCounts(source.Name), tx.putSource(source)); err != nil {
		return err
	}
	name, err1 := tx.intern("_corpus", "name", []string{source.Name})
	slots, err2 := tx.intern("_slot", "slot", counts.Slots)
	words, err3 := tx.intern("_word", "word", counts.Words)
	frames, err4 := tx.intern("_subcat", "frame", counts.Frames)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}

	rows := counts.Rows
	renumber := func(r corpus.Row) [4]int32 {
		return [4]int32{slots[r.Slot], words[r.Verb], words[r.Noun], frames[r.Frame]}
	}
	if !slices.IsSorted(slots) || !slices.IsSorted(words) {
		rows = slices.Clone(rows)
		slices.SortFunc(rows, func(a, b corpus.Row) int {
			x, y := renumber(a), renumber(b)
			return slices.Compare(x[:], y[:])
		})
	}
	out := tx.Bulk("_argument", "corpus_no", "slot_no", "verb_no", "noun_no", "subcat_no", "count")
	for _, r := range rows {
		key := renumber(r)
		out.Int(name[0]).Int(key[0]).Int(key[1]).Int(key[2]).Int(key[3]).Float(r.Count)
	}
	return out.Close()
}

// removeCounts removes a corpus, and clears all that was learned.
func (tx *Tx) removeCounts(name string) error {
	byHand, err := Get[bool](tx, `
		SELECT ? IN (SELECT name FROM _corpus EXCEPT SELECT name FROM _source WHERE kind = 'corpus')`, name)
	if err == nil && !byHand {
		err = tx.dropSource(CorpusSource, name)
	}
	if err != nil {
		return err
	}
	return tx.deleteCounts(name)
}

func (tx *Tx) deleteCounts(name string) error {
	no, err := All[int32](tx, `SELECT no FROM _corpus WHERE name = ?`, name)
	if err != nil {
		return err
	}
	return cmp.Or(tx.deleteWhere("_argument", "corpus_no", no), tx.Exec(`DELETE FROM _corpus WHERE name = ?`, name), tx.clearAll())
}
