package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:  "import",
		Usage: "add input to the file, replace it or remove it",
		Subcommands: []*cli.Command{
			importWordnetCommand(),
			importCorpusCommand(),
			importOntologyCommand(),
			importExamplesCommand(),
			importLexiconCommand(),
		},
	}
}

func removeFlag() cli.Flag {
	return &cli.BoolFlag{Name: "remove", Usage: "remove the sources with these names, as the command info lists them", DisableDefaultText: true}
}

func nameFlag() cli.Flag {
	return &cli.StringFlag{Name: "name", Usage: "the source's `NAME`; one of that name is replaced", DefaultText: "the file's name"}
}

// importAction returns the action of a command that is named for a kind of
// source. It adds or removes its arguments, and then gives the notes.
func importAction(add func(*cli.Context, *reporter) error, notes ...func(*store.Tx, *reporter) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.String("name") != "" && c.NArg() > 1 {
			return usageError(c, "--name names one input: import these one at a time, or their folder")
		}
		report, change := newReporter(c), add
		defer report.close()
		if c.Bool("remove") {
			change = removeSources
		}
		if err := change(c, report); err != nil {
			return err
		}
		return readAfterwards(c, report, notes...)
	}
}

func removeSources(c *cli.Context, _ *reporter) error {
	return write(c, func(tx *store.Tx) (err error) {
		for i := 0; err == nil && i < c.NArg(); i++ {
			err = tx.RemoveSource(c.Command.Name, c.Args().Get(i))
		}
		return err
	})
}
