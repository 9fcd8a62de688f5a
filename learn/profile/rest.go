package profile

import (
	"slices"

	"rolenet/kb/lookup"
	"rolenet/learn/internal/sparse"
)

const (
	leastRest    = 0.05 // the share that earns a row
	restExamples = 3
)

// withRest gives a branch a last child for those of its nouns that no narrower
// branch holds, wherever they are many.
func (p *Profile) withRest(branches []Branch) ([]Branch, error) {
	var all []Branch
	var examples [][]int32
	var visit func(old, parent int)
	visit = func(old, parent int) {
		b := branches[old]
		b.Parent = parent
		index := len(all)
		all, examples = append(all, b), append(examples, nil)
		forks := false
		for i, child := range branches {
			if child.Parent == old {
				forks = true
				visit(i, index)
			}
		}
		if share, nouns := p.rest(b, branches); forks && share >= leastRest {
			all, examples = append(all, Branch{Concept: Concept{Share: share}, Parent: index, Rest: true}), append(examples, nouns)
		}
	}
	for i, b := range branches {
		if b.Parent < 0 {
			visit(i, -1)
		}
	}
	named, err := lookup.Numbered(p.tx, slices.Concat(examples...)...)
	for i, nouns := range examples {
		for _, noun := range nouns {
			all[i].Examples = append(all[i].Examples, named[noun].Lemma())
		}
	}
	return all, err
}

// rest returns the share that a branch has beyond the narrower ones, and the nouns that weigh most in it.
// With several hypernyms, a narrower branch may stand under another parent.
func (p *Profile) rest(b Branch, branches []Branch) (share float64, examples []int32) {
	narrower := slices.DeleteFunc(slices.Clone(branches), func(other Branch) bool {
		return !p.g.Subsumes(b.No, other.No) || other.No == b.No && !other.WordOnly
	})
	holds := func(b Branch, cell sparse.Cell) bool {
		return b.No == cell.Index || !b.WordOnly && p.g.Subsumes(b.No, cell.Index)
	}
	for _, cell := range p.counts {
		if holds(b, cell) && !slices.ContainsFunc(narrower, func(other Branch) bool { return holds(other, cell) }) {
			if share += float64(cell.Value) / p.size; len(examples) < restExamples {
				examples = append(examples, cell.Index)
			}
		}
	}
	return share, examples
}
