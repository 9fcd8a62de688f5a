package load

import (
	"rolenet/kb/entries"
	"rolenet/kb/store"
	"rolenet/learn/internal/restrict"
)

// Concepts reads the file's main lexicon and its ontology.
func Concepts(tx *store.Tx) (*restrict.Concepts, error) {
	w, err := MainWordnet(tx)
	if err != nil {
		return nil, err
	}
	return w.Concepts(tx)
}

// Concepts joins the wordnet to the file's ontology.
func (w *Wordnet) Concepts(tx *store.Tx) (*restrict.Concepts, error) {
	ontology, err := entries.Ontology(tx)
	if err != nil {
		return nil, err
	}
	return restrict.NewConcepts(w.Lexicon, w.Index, w.Graph, ontology)
}
