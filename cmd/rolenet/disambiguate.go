package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/restrictions"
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
	var loaded []restrictions.Disambiguator
	err := read(c, func(tx *store.Tx) (err error) { // ends before the input is read, which may take any time
		if loaded, err = restrictions.Load(c.Context, tx, report, ""); err != nil {
			return err
		}
		return noteDue(tx, report)
	})
	if err != nil {
		return err
	}
	return printRows(c, func(out store.RowWriter) error {
		if err := out.Header([]string{"id", "verb", "sense", "reason"}); err != nil {
			return err
		}
		row := make([]any, 4)
		return loaded[0].Disambiguate(c.Context, cmp.Or(c.Args().First(), input.Stdin), c.Bool("all"), report,
			func(use corpus.Use, a restrictions.Answer) error {
				row[0], row[1], row[2], row[3] = use.ID, use.Verb, a.Sense, a.Reason
				return out.Row(row)
			})
	})
}
