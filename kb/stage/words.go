// Package stage reads and writes the views through which the stages of learning hand on their work.
package stage

import "rolenet/kb/store"

// Words returns the words of the corpus counts, indexed by number.
func Words(tx *store.Tx) ([]string, error) { return tx.Texts("words", "word_no", "word") }

// Frames returns the subcategorisation frames, indexed by number.
func Frames(tx *store.Tx) ([]string, error) { return tx.Texts("frames", "frame_no", "frame") }

// An Argument is a row of the view weighted_counts.
type Argument struct {
	Verb, Frame, Noun int32
	Count             float32
}

// Arguments returns every source's counts in a slot.
func Arguments(tx *store.Tx, slot string) ([]Argument, error) {
	return arguments(tx, `SELECT verb_word_no, frame_no, noun_word_no, count FROM weighted_counts WHERE slot = ?`, slot)
}

// Observed is [Arguments] with the counts as the sources in use have them, whatever their weights.
func Observed(tx *store.Tx, slot string) ([]Argument, error) {
	return arguments(tx, `
		SELECT a.verb_no, a.subcat_no, a.noun_no, CAST(a.count AS REAL)
		FROM _corpus c CROSS JOIN _slot s CROSS JOIN _argument a ON (a.corpus_no, a.slot_no) = (c.no, s.no)
		WHERE c.weight > 0 AND s.slot = ?`, slot)
}

func arguments(tx *store.Tx, query, slot string) ([]Argument, error) {
	var rows []Argument
	var verb, frame, noun int64
	var count float64
	err := tx.Scan([]any{&verb, &frame, &noun, &count}, func() {
		rows = append(rows, Argument{int32(verb), int32(frame), int32(noun), float32(count)})
	}, query, slot)
	return rows, err
}

// Slots returns the slots that have counts.
func Slots(tx *store.Tx) ([]string, error) {
	return store.All[string](tx, `SELECT slot FROM slots ORDER BY slot`)
}
