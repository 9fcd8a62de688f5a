package features

import (
	"slices"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
)

// Names are those of each model's features, in order. Weights are fitted to
// one such list, and mean nothing with another.
type Names struct{ NounSense, VerbSense, Role, Relation, Review []string }

// Names lists the features, by computing them once. The lexicon must have a verb and an ambiguous noun.
func (c *Corpus) Names() Names {
	var n Names
	e := &Evidence{
		Ties: &Ties{c, make([][]tie, c.Len())}, Pairs: make([][]Pair, c.Len()), Candidates: make([][]treecut.Candidate, c.Len()),
		baseRates: make([]float64, c.Len()), ownRates: make([]float32, c.Len()), shares: make([]sparse.Row, c.Len()),
	}
	e.portraits = newLazy(c.Len(), e.portray)
	x, h := e.NewContext(), e.NewHearing()
	x.row.naming, x.verbRow.naming, h.row.naming, h.verbRow.naming = true, true, true, true
	join := func(rows ...*Row) (names []string) {
		for _, r := range rows {
			names = append(names, r.names...)
		}
		return names
	}
	x.Load(e.Slots[0], 0)
	x.NounSense(new(InContext), int32(slices.IndexFunc(c.Nouns.Senses, func(s []Sense) bool { return len(s) > 1 })), 0)
	n.NounSense = join(&x.row)
	x.loadCues(0)
	n.VerbSense = join(&x.row)
	x.NounRole(0, 0)
	n.Role = join(&x.verbRow, &x.row)

	concept := e.Nouns.Senses[0][0].Synset
	h.Load(e.Verbs.Senses[0][0].Synset)
	h.Features(concept)
	n.Relation = join(&h.verbRow, &h.row)
	h.ReviewFeatures(Verdict{Concept: concept})
	n.Review = join(&h.verbRow, &h.row)
	return n
}
