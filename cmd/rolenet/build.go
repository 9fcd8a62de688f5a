package main

import (
	"slices"

	"github.com/urfave/cli/v2"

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
			sentencesFlag(),
			&cli.BoolFlag{Name: "force", Usage: "build the file again, with all that it has and what you name now", DisableDefaultText: true},
			&cli.BoolFlag{Name: "fresh", Usage: "as --force, but drop the wordnets, corpora and settings that you do not name", DisableDefaultText: true},
		}, settingsFlags(learn.StageClasses)),
		Before: arguments(0, 0),
		Action: learning(build),
	}
}

func build(c *cli.Context) error {
	plan, err := newPlan(c, learn.StageClasses, learn.StageRelations)
	if err != nil {
		return err
	}
	report := newReporter(c)
	defer report.close()
	err = learn.Build(c.Context, c.String("db"), learn.BuildOptions{
		Wordnets: c.StringSlice("wordnet"), Corpora: c.StringSlice("corpus"), Frames: c.Bool("frames"), Sentences: c.Bool("sentences"),
		Roles: plan.Roles, Adjust: plan.Adjust, Replace: c.Bool("force"), Fresh: c.Bool("fresh"), Reporter: report,
	})
	if err != nil {
		return err
	}
	return readAfterwards(c, report, noteRelations, noteDue)
}
