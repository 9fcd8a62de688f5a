package store

import (
	"cmp"
	"slices"

	"rolenet/kb/corpus"
)

// putSentences stores a corpus's sentences. Slots and words give the file's numbers for the counts'.
func (tx *Tx) putSentences(counts *corpus.Counts, corpusNo int32, slots, words []int32) error {
	if len(counts.Sentences) == 0 {
		return nil
	}
	first, err := Get[int32](tx, `SELECT coalesce(max(no), 0) + 1 FROM _sentence`)
	if err != nil {
		return err
	}
	sentences := tx.Bulk("_sentence", "no", "corpus_no", "sent_id", "text")
	for i, s := range counts.Sentences {
		sentences.Int(first + int32(i)).Int(corpusNo).Text(s.ID).Text(s.Text)
	}
	if err := sentences.Close(); err != nil {
		return err
	}

	key := func(a *corpus.Attestation) [4]int32 {
		return [4]int32{slots[a.Slot], words[a.Verb], words[a.Noun], first + a.Sentence}
	}
	rows := make([]*corpus.Attestation, len(counts.Attestations))
	for i := range rows {
		rows[i] = &counts.Attestations[i]
	}
	slices.SortFunc(rows, func(a, b *corpus.Attestation) int {
		x, y := key(a), key(b)
		return slices.Compare(x[:], y[:])
	})
	out := tx.Bulk("_attestation", "corpus_no", "slot_no", "verb_no", "noun_no", "sentence_no", "object_no", "cost", "marks")
	for _, a := range rows {
		object := a.Object
		if object >= 0 {
			object = words[object]
		}
		k := key(a)
		out.Int(corpusNo).Int(k[0]).Int(k[1]).Int(k[2]).Int(k[3]).Int(object).Int(int32(a.Cost)).Value(packed(a.Marks))
	}
	return out.Close()
}

// packed returns marks as the table _attestation has them.
func packed(m corpus.Marks) (bits int64) {
	for _, s := range [...]corpus.Span{m.ParticleAt, m.NounAt, m.VerbAt} {
		bits = bits<<20 | int64(s.End)<<10 | int64(s.Start)
	}
	return bits
}

// deleteSentences erases a source's sentences from the file's pages. The others'
// are erased too and written again, since a page that stays in use can hold old
// copies of rows that have moved out of it.
func (tx *Tx) deleteSentences(source string) error {
	had, err := tx.CorporaWithSentences()
	if err != nil || !slices.Contains(had, source) {
		return err
	}
	return cmp.Or(
		tx.Exec(`DELETE FROM _attestation WHERE corpus_no = (SELECT no FROM _corpus WHERE name = ?)`, source),
		tx.Exec(`
			CREATE TEMP TABLE staying AS SELECT * FROM main._sentence WHERE corpus_no <> (SELECT no FROM main._corpus WHERE name = ?);
			PRAGMA main.secure_delete = ON;
			DELETE FROM main._sentence;
			PRAGMA main.secure_delete = OFF;
			INSERT INTO main._sentence SELECT * FROM staying;
			DROP TABLE staying`, source))
}

// CorporaWithSentences names the sources of which sentences are kept.
func (tx *Tx) CorporaWithSentences() ([]string, error) {
	return All[string](tx, `SELECT name FROM _corpus c WHERE EXISTS (SELECT 1 FROM _attestation WHERE corpus_no = c.no) ORDER BY name`)
}

// SentenceCounts returns the number of sentences that are kept of each source.
func (tx *Tx) SentenceCounts() (map[string]int, error) {
	counts := map[string]int{}
	var source string
	var n int
	return counts, tx.Scan([]any{&source, &n}, func() { counts[source] = n }, `
		SELECT name, n FROM (SELECT corpus_no, count(*) AS n FROM _sentence GROUP BY corpus_no) JOIN _corpus ON no = corpus_no`)
}
