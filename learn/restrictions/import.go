// Package restrictions takes in what selectional restrictions are learned from,
// and exchanges them with people as text.
package restrictions

import (
	"context"

	"rolenet/kb/entries"
	"rolenet/kb/input"
	"rolenet/kb/ontology"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/restrict"
)

// Import stores ontologies, examples or lexicons, by the kind of source. Each
// is named after its file, unless a name is given.
func Import(ctx context.Context, tx *store.Tx, kind string, paths []string, name string, report input.Reporter) error {
	importOne := map[string]func(context.Context, *store.Tx, *restrict.Concepts, string, string, input.Reporter) error{
		store.OntologySource: importOntology, store.ExamplesSource: importExamples, store.LexiconSource: importLexicon,
	}[kind]
	concepts, err := load.Concepts(tx)
	for i := 0; err == nil && i < len(paths); i++ {
		err = importOne(ctx, tx, concepts, paths[i], name, report)
	}
	return err
}

func importOntology(ctx context.Context, tx *store.Tx, concepts *restrict.Concepts, path, name string, report input.Reporter) error {
	o, err := ontology.Read(ctx, path)
	if err != nil {
		return err
	}
	source, err := tx.NewSource(store.OntologySource, name, path, o.Digest)
	if err != nil {
		return err
	}
	if err := entries.PutOntology(tx, o, source); err != nil {
		return err
	}
	whole, err := entries.Ontology(tx)
	if err == nil {
		concepts, err = concepts.With(whole)
	}
	if err != nil {
		return err
	}
	for _, notice := range o.Notices {
		report.Notef("%s", notice)
	}
	report.Notef("ontology %s: %d files; the file now has %d concepts, and mappings for %d noun synsets",
		source.Name, len(o.Files), concepts.OntologySize(), concepts.Mapped())
	if concepts.Mapped() == 0 {
		report.Notef("no noun is mapped: that takes WordNetMappings30-noun.txt, and a wordnet with Princeton's sense keys")
	}
	return nil
}

func importExamples(ctx context.Context, tx *store.Tx, concepts *restrict.Concepts, path, name string, report input.Reporter) error {
	uses, digest, err := readExamples(ctx, concepts, path, report)
	if err != nil {
		return err
	}
	source, err := tx.NewSource(store.ExamplesSource, name, path, digest)
	if err != nil {
		return err
	}
	return entries.PutExamples(tx, uses, source)
}

func importLexicon(ctx context.Context, tx *store.Tx, concepts *restrict.Concepts, path, name string, report input.Reporter) error {
	read, digest, err := readLexicon(ctx, concepts, path)
	if err != nil {
		return err
	}
	source, err := tx.NewSource(store.LexiconSource, name, path, digest)
	if err != nil {
		return err
	}
	return storeLexicon(tx, read, source, report)
}
