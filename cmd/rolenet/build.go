package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
)

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:  "build",
		Usage: "import a wordnet and a corpus into a new file, and learn its roles",
		Description: examples(
			"With no flags it uses the WordNet that is installed and the built-in English counts.",
			"rolenet build",
			"rolenet build --wordnet oewn:2024 --corpus starter --corpus parsed/",
			"rolenet build --wordnet omw-fr:1.4 --wordnet omw-en:1.4 --corpus fr.conllu --db fr.db",
			"rolenet build --senses uniform --roles patient --weight 10000 --db paper.db"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringSliceFlag{Name: "wordnet", TakesFile: true,
				Usage: "the `PATH` of a WordNet folder or WN-LMF file, or a download such as oewn:2024; the first is learned on"},
			&cli.StringSliceFlag{Name: "corpus", TakesFile: true,
				Usage: "the `PATH` of counts or CoNLL-U, a file or folder; \"starter\" is the built-in counts"},
			framesFlag(),
			&cli.BoolFlag{Name: "force", Usage: "replace the file, and keep the work that you put in it", DisableDefaultText: true},
		}, settingsFlags(kb.Classes)),
		Before: arguments(0, 0),
		Action: build,
	}
}

func build(c *cli.Context) error {
	plan, err := newPlan(c, learn.Defaults, kb.Classes, kb.Relations)
	if err != nil {
		return err
	}
	corpora := c.StringSlice("corpus")
	if len(corpora) == 0 {
		corpora = []string{starter}
	}
	report := newReporter(c)
	defer report.close()

	fill := func(tx *kb.Tx) error {
		if _, err := tx.Roles(plan.Roles...); err != nil {
			return err
		}
		main, err := importWordnets(c, tx, c.StringSlice("wordnet"), report)
		if err != nil {
			return err
		}
		if err := importCorpora(c, tx, main.Lexicon, main.Index, corpora, report); err != nil {
			return err
		}
		return learn.Roles(c.Context, tx, main, plan, report)
	}
	if c.Bool("force") {
		err = kb.Rebuild(c.Context, c.String("db"), fill, func(tx *kb.Tx) error { return learn.RestoreRestrictions(c.Context, tx, report) })
	} else {
		err = kb.Create(c.Context, c.String("db"), fill)
	}
	if err != nil {
		return err
	}
	return readAfterwards(c, func(tx *kb.Tx) error { return cmp.Or(reportRelations(c, tx, report), noteDue(tx, report)) })
}
