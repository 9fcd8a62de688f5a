package kb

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
	out := tx.bulk("_argument", "corpus_no", "slot_no", "verb_no", "noun_no", "subcat_no", "count")
	for _, r := range rows {
		key := renumber(r)
		out.int(name[0]).int(key[0]).int(key[1]).int(key[2]).int(key[3]).float(r.Count)
	}
	return out.close()
}

// RemoveCounts removes a corpus, and clears all that was learned.
func (tx *Tx) RemoveCounts(name string) error {
	byHand, err := get[bool](tx, `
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
	no, err := all[int32](tx, `SELECT no FROM _corpus WHERE name = ?`, name)
	if err != nil {
		return err
	}
	return cmp.Or(tx.deleteWhere("_argument", "corpus_no", no), tx.exec(`DELETE FROM _corpus WHERE name = ?`, name), tx.clearAll())
}

// Words returns the words of the corpus counts, indexed by number.
func (tx *Tx) Words() ([]string, error) { return tx.texts("words", "word_no", "word") }

// Frames returns the subcategorisation frames, indexed by number.
func (tx *Tx) Frames() ([]string, error) { return tx.texts("_subcat", "no", "frame") }

// An Argument is a row of the view argument_counts, by the numbers of its words and frame.
type Argument struct {
	Verb, Frame, Noun int32
	Count             float32
}

// Arguments returns every source's counts in a slot.
func (tx *Tx) Arguments(slot string) ([]Argument, error) {
	var rows []Argument
	var verb, frame, noun int64
	var count float64
	err := tx.scan([]any{&verb, &frame, &noun, &count}, func() {
		rows = append(rows, Argument{int32(verb), int32(frame), int32(noun), float32(count)})
	}, `
		SELECT verb_word_no, frame_no, noun_word_no, CAST(count AS REAL) FROM argument_counts
		WHERE slot = ?`, slot)
	return rows, err
}
