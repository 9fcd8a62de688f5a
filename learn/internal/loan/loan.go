// Package loan carries evidence between a wordnet and one that lends to it, by ILI.
package loan

import (
	"cmp"
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
)

// A Bridge leads from the synsets of one wordnet to those of another.
type Bridge struct {
	Twin    []int32 // the synset with the same ILI, or -1
	Nearest []int32 // the twin of the nearest synset at or above that has one, or -1
	size    int     // of the other wordnet
}

// NewBridge returns the bridge from a lexicon, whose hierarchy is g, to another.
func NewBridge(from *wordnet.Lexicon, g *taxonomy.Graph, to *wordnet.Lexicon) Bridge {
	b := Bridge{Twin: slices.Repeat([]int32{-1}, g.Len()), Nearest: slices.Repeat([]int32{-1}, g.Len()), size: len(to.Synsets)}
	theirs, ours := to.ByILI(), from.ByILI()
	for ili, own := range ours {
		if twin, ok := theirs[ili]; ok && to.Synsets[twin].POS == from.Synsets[own].POS {
			b.Twin[own] = twin
		}
	}
	for own := range b.Nearest {
		above := g.Subsumers(int32(own))
		if i := slices.IndexFunc(above, func(s int32) bool { return b.Twin[s] >= 0 }); i >= 0 {
			b.Nearest[own] = b.Twin[above[i]]
		}
	}
	return b
}

// Pairs carries the sense pairs of each verb that has a twin. A noun that has
// none counts for its nearest ancestor. Words keep their numbers.
func (b Bridge) Pairs(pairs [][]features.Pair) [][]features.Pair {
	carried := make([][]features.Pair, b.size)
	for verb, row := range pairs {
		if twin := b.Twin[verb]; twin >= 0 && len(row) > 0 {
			all := make([]features.Pair, 0, len(row))
			for _, p := range row {
				if p.Noun = b.Nearest[p.Noun]; p.Noun >= 0 {
					all = append(all, p)
				}
			}
			carried[twin] = Join(all)
		}
	}
	return carried
}

// Join adds up pairs by noun. A sum has the word of its heaviest pair, or with
// several lists, that of the first list that has the noun.
func Join(lists ...[]features.Pair) []features.Pair {
	var all []features.Pair
	for _, list := range lists {
		all = append(all, list...)
		slices.SortStableFunc(all[len(all)-len(list):], func(a, b features.Pair) int { return cmp.Compare(b.Weight, a.Weight) })
	}
	slices.SortStableFunc(all, func(a, b features.Pair) int { return int(a.Noun - b.Noun) })
	joined := all[:0]
	for _, p := range all {
		if last := len(joined) - 1; last < 0 || joined[last].Noun != p.Noun {
			joined = append(joined, p)
		} else {
			sum := &joined[last]
			sum.Weight += p.Weight
			part := p.Weight / sum.Weight
			sum.VerbChance += part * (p.VerbChance - sum.VerbChance)
			sum.NounChance += part * (p.NounChance - sum.NounChance)
			sum.RoleChance += part * (p.RoleChance - sum.RoleChance)
		}
	}
	return joined
}

// Candidates carries those whose verb and concept both have twins.
func (b Bridge) Candidates(candidates [][]treecut.Candidate) [][]treecut.Candidate {
	carried := make([][]treecut.Candidate, b.size)
	for verb, row := range candidates {
		for _, c := range row {
			if c.Concept = b.Twin[c.Concept]; c.Concept >= 0 && b.Twin[verb] >= 0 {
				carried[b.Twin[verb]] = append(carried[b.Twin[verb]], c)
			}
		}
	}
	return carried
}

// Judgements returns those whose concepts have twins.
func (b Bridge) Judgements(judged []model.Judgement) (carried []model.Judgement) {
	for _, j := range judged {
		if j.Concept = b.Twin[j.Concept]; j.Concept >= 0 {
			carried = append(carried, j)
		}
	}
	return carried
}

// Ample is the weight of a verb sense's own pairs at which they count as much
// as all that is lent, however much that is: some forty different nouns, or a
// handful of frequent ones.
const Ample = 40

// Blend adds lent pairs to a verb sense's own. They give way as those grow.
func Blend(own, lent []features.Pair) []features.Pair {
	ours, theirs := weight(own), weight(lent)
	if ours == 0 || theirs == 0 {
		return slices.Concat(own, lent)
	}
	part := ours * ours / (ours*ours + Ample*Ample) // that the own pairs have at least
	scale := min(1, ours*(1-part)/part/theirs)
	lent = slices.Clone(lent)
	for i := range lent {
		lent[i].Weight *= scale
	}
	return Join(own, lent)
}

func weight(pairs []features.Pair) (sum float32) {
	for _, p := range pairs {
		sum += p.Weight
	}
	return sum
}

// Support returns how far lent pairs favour each pair of senses: by the square
// of 1 plus their weight, as the two senses are each the likelier for it.
func Support(lent [][]features.Pair) model.Support {
	return func(verb, noun int32) float32 {
		if i, ok := slices.BinarySearchFunc(lent[verb], noun, func(p features.Pair, n int32) int { return int(p.Noun - n) }); ok {
			return (1 + lent[verb][i].Weight) * (1 + lent[verb][i].Weight)
		}
		return 1
	}
}
