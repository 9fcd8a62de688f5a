package main

import (
	"strconv"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
)

func weighCommand() *cli.Command {
	return &cli.Command{
		Name:      "weigh",
		Usage:     "set how much a corpus counts in learning, so that a small one can lead",
		ArgsUsage: "SOURCE WEIGHT",
		Description: examples(
			"For a verb that several corpora have, the weights set their shares. Each is 1 at first, and at most 10000.\n"+
				"0 sets the corpus aside. `rolenet info` lists the corpora and their weights.",
			"rolenet weigh recipes.conllu 1000",
			"rolenet weigh starter 0"),
		Before: arguments(2, 2),
		Action: func(c *cli.Context) error {
			weight, err := strconv.ParseFloat(c.Args().Get(1), 64)
			if err != nil {
				return usageError(c, "the weight comes last, and is a number such as 100 or 0.3, not %q", c.Args().Get(1))
			}
			if err := use(c, func(f *kb.File) error { return f.Weigh(c.Context, c.Args().First(), weight) }); err != nil {
				return err
			}
			newReporter(c).Notef("%s has the weight %v, which counts from the next `rolenet learn roles`", c.Args().First(), weight)
			return nil
		},
	}
}
