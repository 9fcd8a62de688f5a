package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
)

func framesFlag() cli.Flag {
	return &cli.BoolFlag{Name: "frames", Usage: "keep the subcategorisation frames of CoNLL-U input", DisableDefaultText: true}
}

func sentencesFlag() cli.Flag {
	return &cli.BoolFlag{Name: "sentences", DisableDefaultText: true,
		Usage: "keep a few sentences of CoNLL-U input for each verb and noun; whoever gets the file can read them"}
}

func importCorpusCommand() *cli.Command {
	return &cli.Command{
		Name:      "corpus",
		Usage:     "import count tables or CoNLL-U, from files, folders or standard input",
		ArgsUsage: "PATH...",
		Description: examples(
			"Sources add up, and importing one again replaces it. What was learned is cleared.",
			"rolenet import corpus news.conllu.gz counts.tsv",
			"rolenet import corpus --sentences parsed/",
			"zcat *.conllu.gz | rolenet import corpus --name news -",
			"rolenet import corpus --remove starter"),
		Flags:  []cli.Flag{nameFlag(), framesFlag(), sentencesFlag(), removeFlag()},
		Before: arguments(1, -1),
		Action: importAction(func(c *cli.Context, report *reporter) error {
			options := learn.CorpusOptions{Name: c.String("name"), Frames: c.Bool("frames"), Sentences: c.Bool("sentences")}
			return use(c, func(f *kb.File) error { return learn.ImportCorpora(c.Context, f, c.Args().Slice(), options, report) })
		}, noteCleared),
	}
}
