package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
)

// starter is the name of the built-in counts. A file of that name is ./starter.
const starter = "starter"

func framesFlag() cli.Flag {
	return &cli.BoolFlag{Name: "frames", Usage: "keep the subcategorisation frames of CoNLL-U input", DisableDefaultText: true}
}

func importCorpusCommand() *cli.Command {
	return &cli.Command{
		Name:      "corpus",
		Usage:     "import count tables or CoNLL-U, from files, folders or standard input",
		ArgsUsage: "PATH...",
		Description: examples(
			"Sources add up, and importing one again replaces it. What was learned is cleared.",
			"rolenet import corpus news.conllu.gz counts.tsv",
			"zcat *.conllu.gz | rolenet import corpus --name news -",
			"rolenet import corpus --remove starter"),
		Flags:  []cli.Flag{nameFlag(), framesFlag(), removeFlag()},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error {
			report := newReporter(c)
			defer report.close()
			return write(c, func(tx *kb.Tx) error {
				if err := changeCorpora(c, tx, report); err != nil {
					return err
				}
				return noteCleared(tx, report)
			})
		},
	}
}

func changeCorpora(c *cli.Context, tx *kb.Tx, report *reporter) error {
	if c.Bool("remove") {
		return removeSources(c, tx, kb.CorpusSource, tx.RemoveCounts)
	}
	row, err := tx.Lexicon("")
	if err != nil {
		return err
	}
	main, err := tx.LoadWords(row)
	if err != nil {
		return err
	}
	return importCorpora(c, tx, main, wordnet.NewIndex(main), c.Args().Slice(), report)
}

func importCorpora(c *cli.Context, tx *kb.Tx, main *wordnet.Lexicon, index *wordnet.Index, paths []string, report *reporter) error {
	for _, path := range paths {
		counts, err := readCorpus(c, main, index, path, report)
		if err != nil {
			return err
		}
		source := kb.Source{Kind: kb.CorpusSource, Name: starter, Digest: counts.Digest}
		if path != starter {
			if source, err = newSource(c, tx, kb.CorpusSource, path, counts.Digest); err != nil {
				return err
			}
		}
		report.Notef("corpus %s:", source.Name)
		for _, line := range counts.Report.Lines() {
			report.Notef("  %s", printable(line))
		}
		report.Progress("storing the counts", 0, 0)
		if err := tx.PutCounts(counts, source); err != nil {
			return err
		}
	}
	return nil
}

func readCorpus(c *cli.Context, main *wordnet.Lexicon, index *wordnet.Index, path string, report *reporter) (*corpus.Counts, error) {
	options := corpus.Options{Vocabulary: index, English: main.English(), Frames: c.Bool("frames")}
	progress := func(size int64) func(int64) {
		return func(done int64) { report.Progress("reading "+path, done, size) }
	}
	if path != starter {
		options.Progress = progress(corpus.Size(path))
		return corpus.Read(c.Context, path, options)
	}
	if !main.English() {
		return nil, fmt.Errorf("the built-in counts are English, and the language of %s is %q: give a corpus in that language with --corpus",
			main.ID, main.Language)
	}
	options.Progress = progress(corpus.StarterSize())
	return corpus.Starter(c.Context, options)
}
