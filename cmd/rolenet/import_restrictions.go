package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/ontology"
	"rolenet/learn"
	"rolenet/learn/restrict"
)

func importOntologyCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  kb.OntologySource,
		Usage: "import SUMO's .kif files and WordNet mappings, for restrictions to name",
		Description: examples(
			"PATH is SUMO's folder, or one file. Sources add up. The learned restrictions are cleared.",
			"rolenet import ontology sumo-master",
			"rolenet import ontology my-domain.kif"),
	}, importOntology)
}

func importExamplesCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  kb.ExamplesSource,
		Usage: "import sense-labelled uses of verbs, to learn restrictions from",
		Description: examples(
			"PATH is a table with the columns id, verb, sense and args (as in subj=river obl:at=town), or\n"+
				"CoNLL-U with Sense= in MISC. Sources add up. The learned restrictions are cleared.",
			"rolenet import examples meet.tsv",
			"rolenet import examples --name semcor semcor.conllu.gz"),
	}, importExamples)
}

func importLexiconCommand() *cli.Command {
	return restrictionSource(&cli.Command{
		Name:  kb.LexiconSource,
		Usage: "import restrictions as `export --format lexicon` writes them",
		Description: examples(
			"Entries that you wrote or changed are pinned: learning leaves them be.",
			"rolenet import lexicon lexicon.txt",
			"rolenet import lexicon --remove lexicon.txt"),
	}, importLexicon)
}

// An importer stores the input at path.
type importer func(c *cli.Context, tx *kb.Tx, concepts *restrict.Concepts, path string, report *reporter) error

// restrictionSource completes a command that is named for a kind of source.
func restrictionSource(command *cli.Command, importOne importer) *cli.Command {
	change := func(c *cli.Context, tx *kb.Tx, report *reporter) error {
		if c.Bool("remove") {
			return removeSources(c, tx, command.Name, func(name string) error { return tx.RemoveSource(command.Name, name) })
		}
		concepts, err := learn.LoadConcepts(tx)
		for i := 0; err == nil && i < c.NArg(); i++ {
			err = importOne(c, tx, concepts, c.Args().Get(i), report)
		}
		return err
	}
	command.ArgsUsage, command.Flags, command.Before = "PATH...", []cli.Flag{nameFlag(), removeFlag()}, arguments(1, -1)
	command.Action = func(c *cli.Context) error {
		report := newReporter(c)
		defer report.close()
		return write(c, func(tx *kb.Tx) error {
			if err := change(c, tx, report); err != nil {
				return err
			}
			return noteDue(tx, report)
		})
	}
	return command
}

func importOntology(c *cli.Context, tx *kb.Tx, concepts *restrict.Concepts, path string, report *reporter) error {
	o, err := ontology.Read(c.Context, path)
	if err != nil {
		return err
	}
	source, err := newSource(c, tx, kb.OntologySource, path, o.Digest)
	if err != nil {
		return err
	}
	if err := tx.PutOntology(o, source); err != nil {
		return err
	}
	whole, err := tx.Ontology()
	if err == nil {
		concepts, err = concepts.With(whole)
	}
	if err != nil {
		return err
	}
	for _, notice := range o.Notices {
		report.Notef("%s", printable(notice))
	}
	report.Notef("ontology %s: %d files; the file now has %d concepts, and mappings for %d noun synsets",
		source.Name, len(o.Files), concepts.OntologySize(), concepts.Mapped())
	if concepts.Mapped() == 0 {
		report.Notef("no noun is mapped: that takes WordNetMappings30-noun.txt, and a wordnet with Princeton's sense keys")
	}
	return nil
}

func importExamples(c *cli.Context, tx *kb.Tx, concepts *restrict.Concepts, path string, report *reporter) error {
	uses, digest, err := learn.ReadExamples(c.Context, concepts, path, report)
	if err != nil {
		return err
	}
	source, err := newSource(c, tx, kb.ExamplesSource, path, digest)
	if err != nil {
		return err
	}
	return tx.PutExamples(uses, source)
}

func importLexicon(c *cli.Context, tx *kb.Tx, concepts *restrict.Concepts, path string, report *reporter) error {
	entries, digest, err := learn.ReadLexicon(c.Context, tx, concepts, path)
	if err != nil {
		return err
	}
	source, err := newSource(c, tx, kb.LexiconSource, path, digest)
	if err != nil {
		return err
	}
	return learn.ImportLexicon(tx, entries, source, report)
}

// noteDue tells the user if the examples have yet to be learned from.
func noteDue(tx *kb.Tx, report *reporter) error {
	due, err := tx.RestrictionsDue()
	if due {
		report.Notef("no restrictions are learned from the file's present input: run `rolenet learn restrictions`")
	}
	return err
}
