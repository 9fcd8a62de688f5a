package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/learn"
)

func importWordnetCommand() *cli.Command {
	return &cli.Command{
		Name:      "wordnet",
		Usage:     "import WordNet database folders, WN-LMF files or downloads",
		ArgsUsage: "PATH...",
		Description: examples(
			"The file is made if it does not exist, and its first wordnet is the one learned on.\n"+
				"A wordnet replaces the one that has its id.",
			"rolenet import wordnet /usr/share/wordnet",
			"rolenet import wordnet omw-fr:1.4",
			"rolenet import wordnet --remove omw-fr"),
		Flags:  []cli.Flag{removeFlag()},
		Before: arguments(1, -1),
		Action: importAction(func(c *cli.Context, report *reporter) error {
			return learn.ImportWordnets(c.Context, c.String("db"), c.Args().Slice(), report)
		}, noteOrphans, noteCleared),
	}
}
