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

// withRest gives a branch a last child for those of its nouns that none of its
// children holds, wherever they are many.
func (p *Profile) withRest(branches []Branch) ([]Branch, error) {
	var all []Branch
	var examples [][]int32
	var visit func(old, parent int)
	visit = func(old, parent int) {
		b := branches[old]
		b.Parent = parent
		index := len(all)
		all, examples = append(all, b), append(examples, nil)
		var children []Branch
		for i, child := range branches {
			if child.Parent == old {
				children = append(children, child)
				visit(i, index)
			}
		}
		if share, nouns := p.rest(b, children); share >= leastRest {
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

// rest returns the share that a branch has beyond its children's, and the nouns that weigh most in it.
func (p *Profile) rest(b Branch, children []Branch) (share float64, examples []int32) {
	if len(children) == 0 {
		return 0, nil
	}
	holds := func(b Branch, cell sparse.Cell) bool {
		return b.No == cell.Index || !b.WordOnly && p.g.Subsumes(b.No, cell.Index)
	}
	for _, cell := range p.counts {
		if holds(b, cell) && !slices.ContainsFunc(children, func(child Branch) bool { return holds(child, cell) }) {
			if share += float64(cell.Value) / p.size; len(examples) < restExamples {
				examples = append(examples, cell.Index)
			}
		}
	}
	return share, examples
}
