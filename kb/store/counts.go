package store

import (
	"cmp"
	"fmt"
	"slices"

	"rolenet/kb/corpus"
)

// PutCounts stores a corpus in place of the one with its name, if any, and
// clears all that was learned. That one's edited counts stay, and its weight unless that is 0.
func (tx *Tx) PutCounts(counts *corpus.Counts, source Source) error {
	if err := cmp.Or(tx.deleteCounts(source.Name), tx.putSource(source),
		tx.Exec(`UPDATE _corpus SET weight = 1 WHERE name = ? AND weight = 0`, source.Name)); err != nil {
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
	totals := tx.newSlotTotals(name[0], slices.Max(append(words, 0)))
	for _, r := range rows {
		key := renumber(r)
		out.Int(name[0]).Int(key[0]).Int(key[1]).Int(key[2]).Int(key[3]).Float(r.Count)
		totals.add(key[0], key[1], key[2], r.Count)
	}
	return cmp.Or(out.Close(), totals.close(), tx.putSentences(counts, name[0], slots, words), tx.applyEdits())
}

// Edits counts a source's rows that were changed through argument_counts.
func (tx *Tx) Edits(source string) (int, error) {
	return Get[int](tx, `SELECT count(*) FROM _edit WHERE source = ?`, source)
}

// applyEdits makes the counts what people made them. It writes only
// differences, as each outdates what has been learned.
func (tx *Tx) applyEdits() error {
	return tx.Exec(`
		CREATE TEMP TABLE due AS
		SELECT e.*, c.no AS corpus_no, s.no AS slot_no, v.no AS verb_no, n.no AS noun_no, f.no AS subcat_no, a.count AS was
		FROM main._edit e
		LEFT JOIN main._corpus c ON c.name = e.source
		LEFT JOIN main._slot s ON s.slot = e.slot
		LEFT JOIN main._word v ON v.word = e.verb
		LEFT JOIN main._word n ON n.word = e.noun
		LEFT JOIN main._subcat f ON f.frame = e.frame
		LEFT JOIN main._argument a ON (a.corpus_no, a.slot_no, a.verb_no, a.noun_no, a.subcat_no) = (c.no, s.no, v.no, n.no, f.no)
		WHERE e.count <> coalesce(a.count, 0);
		INSERT INTO main._total_change SELECT corpus_no, slot_no, verb_no, noun_no, -1, -was FROM due WHERE was IS NOT NULL;
		DELETE FROM main._argument
		WHERE (corpus_no, slot_no, verb_no, noun_no, subcat_no) IN (SELECT corpus_no, slot_no, verb_no, noun_no, subcat_no FROM due);
		INSERT INTO main.argument_counts (source, verb, slot, noun, frame, count)
		SELECT source, verb, slot, noun, frame, count FROM due WHERE count > 0;
		UPDATE main._run SET current = 0 WHERE role IS NOT NULL AND EXISTS (SELECT 1 FROM due);
		DROP TABLE due`)
}

// A Corpus is a row of the view corpora.
type Corpus struct {
	Source string
	Weight float64
}

// The least and the most that a corpus in use can weigh.
const (
	MinWeight = 0.0001
	MaxWeight = 10_000
)

// Corpora returns the sources of counts.
func (tx *Tx) Corpora() ([]Corpus, error) {
	return All[Corpus](tx, `SELECT source, weight FROM corpora ORDER BY source`)
}

// CorporaInUse returns the imported corpora that are not set aside.
func (tx *Tx) CorporaInUse() ([]Source, error) {
	return All[Source](tx, `
		SELECT kind, name, path, digest, place FROM _source JOIN corpora ON source = name
		WHERE kind = ? AND weight > 0 ORDER BY name`, CorpusSource)
}

// SetWeight changes the weight of a corpus.
func (tx *Tx) SetWeight(c Corpus) error {
	if c.Weight != 0 && !(MinWeight <= c.Weight && c.Weight <= MaxWeight) {
		return fmt.Errorf("a weight is 0, or from %v to %v, and not %v", MinWeight, MaxWeight, c.Weight)
	}
	return tx.Exec(`UPDATE corpora SET weight = ? WHERE source = ?`, c.Weight, c.Source)
}

// HasFrames reports whether any count was ever given a subcategorisation frame.
func (tx *Tx) HasFrames() (bool, error) {
	return Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM frames WHERE frame <> '')`)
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
	return cmp.Or(tx.deleteCounts(name), tx.Exec(`DELETE FROM _corpus WHERE name = ?1; DELETE FROM _edit WHERE source = ?1`, name))
}

func (tx *Tx) deleteCounts(name string) error {
	no, err := All[int32](tx, `SELECT no FROM _corpus WHERE name = ?`, name)
	if err != nil {
		return err
	}
	return cmp.Or(tx.deleteSentences(name), tx.deleteWhere("_argument", "corpus_no", no), tx.deleteWhere("_total", "corpus_no", no),
		tx.Exec(`DELETE FROM _packed WHERE part GLOB 'counts*'`), tx.clearAll())
}
