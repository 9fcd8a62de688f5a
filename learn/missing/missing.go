// Package missing finds the nouns of a corpus that the wordnet lacks, and suggests where each belongs.
package missing

import (
	"cmp"
	"context"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/parallel"
)

// Options say which nouns to list.
type Options struct {
	MinCount float64 // of a noun in the slots of known verbs
	Limit    int
	Reporter input.Reporter
}

// A Noun is one that the wordnet lacks.
type Noun struct {
	Word  string
	Count float64
	Suggestion
}

// Find reads some corpora, which need not be in the file, and returns their
// commonest nouns that its main wordnet lacks. The file's own counts help to place them.
func Find(ctx context.Context, db *store.DB, paths []string, o Options) ([]Noun, error) {
	if o.Limit < 1 {
		return nil, fault.BadSetting.Errorf("limit is at least 1")
	} else if !(o.MinCount >= 0) {
		return nil, fault.BadSetting.Errorf("min-count is at least 0")
	}
	var w *load.Wordnet
	if err := db.Read(ctx, func(tx *store.Tx) (err error) { w, err = load.MainWordnet(tx); return err }); err != nil {
		return nil, err
	}
	report, size := input.Quiet(o.Reporter), int64(0)
	for _, path := range paths {
		size += corpus.Size(path)
	}
	counts, err := corpus.ReadAllNouns(ctx, paths, corpus.Options{
		Vocabulary: w.Index, Language: w.Language, Progress: func(done int64) { report.Progress("reading the corpus", done, size) },
	})
	if err != nil {
		return nil, err
	}
	if r := counts.Report; r.SkippedSentences > 0 {
		report.Notef("bad sentences skipped: %d; the first: %v", r.SkippedSentences, r.FirstFault)
	}
	nouns := commonest(w, counts, o)
	if len(nouns) == 0 {
		return nil, nil
	}
	report.Progress("placing the nouns", 0, 0)
	s := newSuggester(w)
	if err := db.Read(ctx, func(tx *store.Tx) error { return s.addFile(tx, counts.Digest) }); err != nil {
		return nil, err
	}
	return nouns, s.place(ctx, counts, nouns)
}

// Place gives some nouns their suggestions, by nothing but a lexicon and the counts of a corpus.
func Place(ctx context.Context, l *wordnet.Lexicon, counts *corpus.Counts, nouns []Noun) error {
	w, err := load.NewWordnet(l)
	if err != nil {
		return err
	}
	return newSuggester(w).place(ctx, counts, nouns)
}

// commonest returns the unknown nouns. A word that the wordnet has as an adjective
// or an adverb is most often that, or a determiner: the rich, many, few.
func commonest(w *load.Wordnet, counts *corpus.Counts, o Options) (nouns []Noun) {
	modifiers := map[string]bool{}
	for _, s := range w.Synsets {
		for _, sense := range s.Senses {
			if s.POS != wordnet.Noun && s.POS != wordnet.Verb {
				modifiers[wordnet.Word(sense.Lemma)] = true
			}
		}
	}
	totals := make([]float64, len(counts.Words))
	for _, r := range counts.Rows {
		totals[r.Noun] += r.Count
	}
	for i, word := range counts.Words {
		if totals[i] > 0 && totals[i] >= o.MinCount && word[0] != '<' && !w.Index.Known(word, wordnet.Noun) && !modifiers[word] {
			nouns = append(nouns, Noun{Word: word, Count: totals[i]})
		}
	}
	slices.SortStableFunc(nouns, func(a, b Noun) int { return cmp.Compare(b.Count, a.Count) })
	return nouns[:min(len(nouns), o.Limit)]
}

// addFile adds the file's counts, but for those of the corpus in hand.
func (s *suggester) addFile(tx *store.Tx, digest string) error {
	words, err1 := stage.Words(tx)
	slots, err2 := tx.Texts("_slot", "no", "slot")
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	add := s.adder(words, slots)
	var slot, verb, noun int64
	var count float64
	return tx.Scan([]any{&slot, &verb, &noun, &count}, func() { add(int32(slot), int32(verb), int32(noun), count) }, `
		SELECT slot_no, verb_no, noun_no, CAST(count AS REAL) FROM _corpus c CROSS JOIN _argument ON corpus_no = c.no
		WHERE weight > 0 AND name NOT IN (SELECT name FROM sources WHERE kind = ? AND digest = ?)`, store.CorpusSource, digest)
}

func (s *suggester) place(ctx context.Context, counts *corpus.Counts, nouns []Noun) error {
	first := len(s.words)
	for _, n := range nouns {
		s.addWord(n.Word)
	}
	add := s.adder(counts.Words, counts.Slots)
	for _, r := range counts.Rows {
		add(r.Slot, r.Verb, r.Noun, r.Count)
	}
	s.digest()
	return parallel.Each(ctx, len(nouns), func() func(int) {
		b := s.newBallot()
		return func(i int) { nouns[i].Suggestion = b.suggest(int32(first + i)) }
	})
}
