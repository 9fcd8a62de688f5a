// Package export writes a wordnet with its learned relations in the formats
// that other tools read, and carries relations from one wordnet to another.
package export

import (
	"slices"
	"strings"

	"rolenet/kb/relation"
	"rolenet/kb/wordnet"
)

// A Relation has its synsets' places in the lexicon that is written.
type Relation = relation.Relation

// An end is a relation as seen from one of its synsets.
type end struct {
	Relation
	inverse bool // seen from the noun
}

func (e end) target() int32 {
	if e.inverse {
		return e.Verb
	}
	return e.Noun
}

// ends lists the relations of each of n synsets, in the order given.
func ends(n int, relations []Relation) [][]end {
	of := make([][]end, n)
	for _, r := range relations {
		of[r.Verb] = append(of[r.Verb], end{r, false})
		of[r.Noun] = append(of[r.Noun], end{r, true})
	}
	return of
}

// has reports whether a wordnet's own link is among the relations.
func has(ends [][]end, link wordnet.RoleLink) bool {
	return slices.ContainsFunc(ends[link.Verb], func(e end) bool { return e.Role == link.Role && e.Noun == link.Noun })
}

// withStated returns the relations, followed by the others that the lexicon states itself.
func withStated(l *wordnet.Lexicon, relations []Relation) []Relation {
	ours, all := ends(len(l.Synsets), relations), slices.Clip(relations)
	for _, link := range l.RoleLinks() {
		if link.Stated && !has(ours, link) {
			all = append(all, Relation{Verb: link.Verb, Noun: link.Noun, Facts: relation.Facts{Role: link.Role}})
		}
	}
	return all
}

// written returns a lemma as people write it.
func written(lemma string) string { return strings.ReplaceAll(lemma, "_", " ") }
