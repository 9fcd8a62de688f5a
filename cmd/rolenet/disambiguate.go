package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/learn"
	"rolenet/learn/restrict"
)

func disambiguateCommand() *cli.Command {
	return &cli.Command{
		Name:      "disambiguate",
		Usage:     "give each use of a verb a sense, and the reason for it",
		ArgsUsage: "[FILE]",
		Description: examples(
			"FILE, or standard input, is CoNLL-U or a table with the columns id, verb and args (as in\n"+
				"subj=river obl:at=town). A sense is your own label, or else that verb's sense key.",
			"rolenet disambiguate uses.tsv",
			"rolenet disambiguate --all --format json parsed.conllu"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "all", Usage: "print a row for every sense that matches, the best first", DisableDefaultText: true},
			formatFlag("table"),
		},
		Before: arguments(0, 1),
		Action: disambiguate,
	}
}

func disambiguate(c *cli.Context) error {
	report := newReporter(c)
	var concepts *restrict.Concepts
	var classifier *restrict.Classifier
	err := read(c, func(tx *kb.Tx) (err error) { // ends before the input is read, which may take any time
		if concepts, err = learn.LoadConcepts(tx); err == nil {
			classifier, err = loadClassifier(c, tx, concepts, "", report)
		}
		return err
	})
	if err != nil {
		return err
	}
	return printRows(c, func(out kb.RowWriter) error {
		if err := out.Header([]string{"id", "verb", "sense", "reason"}); err != nil {
			return err
		}
		row := make([]any, 4)
		return learn.Disambiguate(c.Context, concepts, classifier, cmp.Or(c.Args().First(), input.Stdin), c.Bool("all"), report,
			func(use corpus.Use, a restrict.Answer) error {
				row[0], row[1], row[2], row[3] = use.ID, use.Verb, a.Sense, a.Reason
				return out.Row(row)
			})
	})
}

// loadClassifier returns a classifier by the text lexicon at path, or for "" by
// the file's own entries.
func loadClassifier(c *cli.Context, tx *kb.Tx, concepts *restrict.Concepts, path string, report *reporter) (*restrict.Classifier, error) {
	if path != "" {
		entries, _, err := learn.ReadLexicon(c.Context, tx, concepts, path)
		if err != nil {
			return nil, err
		}
		return learn.NewClassifier(tx, concepts, entries, report)
	}
	entries, err := tx.Entries()
	if err := cmp.Or(err, noteDue(tx, report)); err != nil {
		return nil, err
	}
	return learn.NewClassifier(tx, concepts, entries, report)
}
