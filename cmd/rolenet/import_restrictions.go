package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
	"rolenet/learn/restrictions"
)

func importOntologyCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  store.OntologySource,
		Usage: "import SUMO's .kif files and WordNet mappings, for restrictions to name",
		Description: examples(
			"PATH is SUMO's folder, or one file. Sources add up. The learned restrictions are cleared.",
			"rolenet import ontology sumo-master",
			"rolenet import ontology my-domain.kif"),
	})
}

func importExamplesCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  store.ExamplesSource,
		Usage: "import sense-labelled uses of verbs, to learn restrictions from",
		Description: examples(
			"PATH is a table with the columns id, verb, sense and args (as in subj=river obl:at=town), or\n"+
				"CoNLL-U with Sense= in MISC. Sources add up. The learned restrictions are cleared.",
			"rolenet import examples meet.tsv",
			"rolenet import examples --name semcor semcor.conllu.gz"),
	})
}

func importLexiconCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  store.LexiconSource,
		Usage: "import restrictions as `export --format lexicon` writes them",
		Description: examples(
			"Entries that you wrote or changed are pinned: learning leaves them be.",
			"rolenet import lexicon lexicon.txt",
			"rolenet import lexicon --remove lexicon.txt"),
	})
}

// restrictionSource completes a command that is named for a kind of source.
func restrictionSource(command *cli.Command) *cli.Command {
	command.ArgsUsage, command.Flags, command.Before = "PATH...", []cli.Flag{nameFlag(), removeFlag()}, arguments(1, -1)
	command.Action = importAction(func(c *cli.Context, report *reporter) error {
		return write(c, func(tx *store.Tx) error {
			return restrictions.Import(c.Context, tx, command.Name, c.Args().Slice(), c.String("name"), report)
		})
	}, noteDue)
	return command
}
