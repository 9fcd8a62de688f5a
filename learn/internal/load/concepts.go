package load

import (
	"rolenet/kb/entries"
	"rolenet/kb/store"
	"rolenet/learn/internal/restrict"
)

// Concepts reads the file's main lexicon and its ontology.
func Concepts(tx *store.Tx) (*restrict.Concepts, error) {
	main, err := tx.LoadLexicon("")
	if err != nil {
		return nil, err
	}
	ontology, err := entries.Ontology(tx)
	if err != nil {
		return nil, err
	}
	return restrict.NewConcepts(main, ontology)
}
