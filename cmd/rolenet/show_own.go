package main

import (
	"cmp"
	"io"
	"text/tabwriter"

	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/store"
)

// printOwn prints the role relations that the wordnet itself gives a synset.
func printOwn(w io.Writer, tx *store.Tx, synset int32) error {
	own, err := relation.OwnOf(tx, synset)
	if err != nil || len(own) == 0 {
		return err
	}
	var ends []int32
	for _, r := range own {
		ends = append(ends, r.Verb, r.Noun)
	}
	synsets, err := lookup.Numbered(tx, ends...)
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, r := range own {
		role, other, source := r.Role, synsets[r.Noun], "in "+cmp.Or(r.Extension, "the wordnet")
		if r.Noun == synset {
			role, other = role+" of", synsets[r.Verb]
		}
		if !r.Stated {
			source += ", as a link typed " + r.Type
		}
		err = cmp.Or(err, tabbed(columns)([]string{"  " + role, other.Lemma(), other.ID, source}))
	}
	return cmp.Or(err, columns.Flush())
}
