package learn

import (
	"slices"

	"rolenet/kb"
	"rolenet/kb/wordnet"
)

// An Import is a lexicon and the path that it was read from.
type Import struct {
	*wordnet.Lexicon
	Path string
}

// ImportWordnets stores lexicons, each in place of the one with its id. If the
// file has none yet, the first becomes its main one. The main lexicon is
// returned if it is among them.
func ImportWordnets(tx *kb.Tx, imports []Import, report Reporter) (*Wordnet, error) {
	stored, err := tx.Lexicons()
	if err != nil {
		return nil, err
	}
	mainID := imports[0].ID
	if len(stored) > 0 {
		mainID = stored[0].ID
	}
	var main *Wordnet
	for _, l := range imports {
		if l.ID == mainID {
			if err := borrow(tx, l.Lexicon, imports, stored, report); err != nil {
				return nil, err
			}
			if main, err = NewWordnet(l.Lexicon); err != nil {
				return nil, err
			}
		}
	}
	for _, l := range imports {
		if err := tx.PutLexicon(l.Lexicon, l.Path); err != nil {
			return nil, err
		}
	}
	return main, nil
}

// borrow gives a main lexicon with no hierarchy one from the other lexicons.
func borrow(tx *kb.Tx, main *wordnet.Lexicon, imports []Import, stored []kb.Lexicon, report Reporter) error {
	if main.HasHierarchy() {
		return nil
	}
	var lenders []*wordnet.Lexicon
	for _, l := range imports {
		if l.Lexicon != main {
			lenders = append(lenders, l.Lexicon)
		}
	}
	for _, s := range stored {
		if !slices.ContainsFunc(imports, func(l Import) bool { return l.ID == s.ID }) {
			l, err := tx.LoadLexicon(s.ID)
			if err != nil {
				return err
			}
			lenders = append(lenders, l)
		}
	}
	if edges := wordnet.Borrow(main, lenders); edges > 0 {
		report.Notef("%s has no hierarchy of its own, and borrows %d hypernym links by ILI", main.ID, edges)
	}
	return main.CheckHierarchy()
}
