package main

import (
	"cmp"
	"io"
	"text/tabwriter"

	"rolenet/kb/relation"
	"rolenet/kb/store"
)

// printOwn prints the role relations that the wordnet itself gives a synset.
func printOwn(w io.Writer, tx *store.Tx, synset int32) error {
	own, err := relation.OwnLines(tx, synset)
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, r := range own {
		role, other, source := r.Role, r.Noun, "in "+cmp.Or(r.Extension, "the wordnet")
		if r.Noun.No == synset {
			role, other = role+" of", r.Verb
		}
		if !r.Stated {
			source += ", as a link typed " + r.Type
		}
		err = cmp.Or(err, tabbed(columns)([]string{"  " + role, other.Lemma(), other.ID, source}))
	}
	return cmp.Or(err, columns.Flush())
}

// ownRows returns those relations in the columns of a card.
func ownRows(tx *store.Tx, synset int32) (rows [][]any, err error) {
	own, err := relation.OwnLines(tx, synset)
	for _, r := range own {
		basis := "link"
		if r.Stated {
			basis = ""
		}
		line := relation.Line{Verb: r.Verb, Noun: r.Noun, Facts: relation.Facts{Role: r.Role}}
		rows = append(rows, append(namingCells(line), nil, nil, nil, nil, "wordnet", "", basis))
	}
	return rows, err
}
