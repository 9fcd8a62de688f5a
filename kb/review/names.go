package review

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// synsetNames are the cells of a row that name one synset.
type synsetNames struct {
	pos                wordnet.POS
	word, key, ili, id string
}

func (n synsetNames) String() string { return cmp.Or(n.key, n.word, n.id, n.ili) }

type found struct {
	no        int32
	foreignID bool
}

// find returns the synset on which the cells agree, so that a copied row with
// one cell changed is not misread. An id or an ILI may be unknown, as that of
// another release is.
func (n synsetNames) find(tx *store.Tx) (found, error) {
	kind := map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun"}[n.pos]
	var result found
	var by string
	for _, cell := range [][2]string{{"_key", n.key}, {"_ili", n.ili}, {"_id", n.id}, {"", n.word}} {
		column, name := kind+cell[0], cell[1]
		if name == "" {
			continue
		}
		if by == "" {
			synset, err := lookup.One(tx, name, n.pos)
			if errors.Is(err, lookup.ErrNoSynset) {
				err = fmt.Errorf("%w: correct the %s, or clear it if the other cells name the %s", err, column, kind)
			}
			if err != nil {
				return result, err
			}
			result.no, by = synset.No, fmt.Sprintf("%s %q", column, name)
			continue
		}
		senses, err := lookup.Senses(tx, name, n.pos)
		switch {
		case err != nil:
			return result, err
		case len(senses) == 0 && column != kind:
			result.foreignID = result.foreignID || column == kind+"_id"
		case !slices.ContainsFunc(senses, func(s lookup.Synset) bool { return s.No == result.no }):
			return result, fmt.Errorf("%s and %s %q name different synsets: clear the cells that you do not mean", by, column, name)
		}
	}
	if by == "" {
		return result, fmt.Errorf("the row names no %[1]s: give one in a column called %[1]s, %[1]s_key, %[1]s_ili or %[1]s_id", kind)
	}
	return result, nil
}
