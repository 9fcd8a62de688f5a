package learn

import (
	"context"
	"slices"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Starter names the built-in English counts. A file of that name is ./starter.
const Starter = "starter"

func isStarter(s store.Source) bool { return s.Name == Starter && s.Path == "" }

// CorpusOptions say how to import a corpus.
type CorpusOptions struct {
	Name   string // of the source, if there is one; by default its file's
	Frames bool   // keep the subcategorisation frames of CoNLL-U

	// Sentences keeps a few sentences of CoNLL-U for each pair. Without it, a source
	// that is imported again loses those that it had.
	Sentences bool

	hadSentences []string // the sources that keep sentences in any case

	hold *unstored // if set, takes the counts in place of the file, provided that they have no frames
}

// unstored is the only corpus of a new file. Learning starts on it while it is
// being written, and need not read it back.
type unstored struct {
	counts *corpus.Counts // nil if there is none
	source store.Source
}

// ImportCorpora adds count tables or CoNLL-U to a file, and clears what was learned.
func ImportCorpora(ctx context.Context, f *kb.File, paths []string, o CorpusOptions, report Reporter) error {
	return database(f).Change(ctx, func(tx *store.Tx) error {
		row, err := tx.Lexicon("")
		if err != nil {
			return err
		}
		index, err := stage.Index(tx, row, tx.LoadWords)
		if err != nil {
			return err
		}
		return importCorpora(ctx, tx, index, row.Metadata, paths, o, input.Quiet(report))
	})
}

func importCorpora(ctx context.Context, tx *store.Tx, index *wordnet.Index, main wordnet.Metadata, paths []string, o CorpusOptions, report Reporter) error {
	for _, path := range paths {
		options := corpus.Options{Vocabulary: index, Language: main.Language, Frames: o.Frames}
		if o.Sentences || len(o.hadSentences) > 0 { // which source a file is may depend on its content
			options.SentenceBytes = corpus.SentenceBudget
		}
		counts, err := readCorpus(ctx, options, main, path, report)
		if err != nil {
			return err
		}
		source := store.Source{Kind: store.CorpusSource, Name: Starter, Digest: counts.Digest}
		if path != Starter {
			if source, err = tx.NewSource(store.CorpusSource, o.Name, path, counts.Digest); err != nil {
				return err
			}
		}
		if !o.Sentences && !slices.Contains(o.hadSentences, source.Name) {
			counts.DropSentences()
		}
		report.Notef("corpus %s:", source.Name)
		for _, line := range counts.Report.Lines() {
			report.Notef("  %s", line)
		}
		if had, err := tx.CorporaWithSentences(); err != nil {
			return err
		} else if len(counts.Sentences) == 0 && slices.Contains(had, source.Name) {
			report.Notef("  the sentences that it had are erased")
		} else if len(counts.Sentences) == 0 && o.Sentences && path != Starter {
			report.Notef("  no sentences are kept: they come from CoNLL-U, and have at most %d words", corpus.MaxKeptWords)
		}
		if o.hold != nil && len(counts.Frames) == 1 {
			*o.hold = unstored{counts, source}
			return nil
		}
		report.Progress("storing the counts", 0, 0)
		if err := tx.PutCounts(counts, source); err != nil {
			return err
		}
		if edits, err := tx.Edits(source.Name); err != nil {
			return err
		} else if edits > 0 {
			report.Notef("  counts that stay as you edited them: %d", edits)
		}
	}
	return nil
}

func readCorpus(ctx context.Context, options corpus.Options, main wordnet.Metadata, path string, report Reporter) (*corpus.Counts, error) {
	progress := func(size int64) func(int64) {
		return func(done int64) { report.Progress("reading "+path, done, size) }
	}
	if path != Starter {
		options.Progress = progress(corpus.Size(path))
		return corpus.Read(ctx, path, options)
	}
	if !main.English() {
		return nil, fault.NotEnglish.Errorf("the built-in counts are English, and the language of %s is %q", main.ID, main.Language)
	}
	options.Progress = progress(corpus.StarterSize())
	return corpus.Starter(ctx, options)
}
