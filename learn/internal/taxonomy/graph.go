// Package taxonomy answers questions about a hierarchy of concepts, be it a
// wordnet's or an ontology's, and expands one into a tree.
package taxonomy

import (
	"errors"
	"fmt"
	"slices"
)

// Limits on a hierarchy, far above any published one: WordNet 3.0 is 20 levels
// deep, and has 0.9 million pairs of a concept and its subsumer.
const (
	MaxDepth     = 100
	MaxSubsumers = 100_000_000
)

// ErrCycle reports a concept that is its own ancestor.
var ErrCycle = errors.New("the hierarchy has a cycle")

// A Graph is an acyclic hierarchy of the concepts 0 to Len()-1. It may have
// several roots. It is safe for concurrent use, and the slices that its methods
// return must not be changed.
type Graph struct {
	parents, children, subsumers [][]int32
	topDown                      []int32
	depth                        []int32
}

// New returns the hierarchy in which each concept has the given parents.
func New(parents [][]int32) (*Graph, error) {
	n := len(parents)
	g := &Graph{parents: parents, children: make([][]int32, n), depth: make([]int32, n)}
	waiting := make([]int, n)
	for c, above := range parents {
		waiting[c] = len(above)
		if len(above) == 0 {
			g.topDown = append(g.topDown, int32(c))
		}
		for _, p := range above {
			g.children[p] = append(g.children[p], int32(c))
		}
	}
	for i := 0; i < len(g.topDown); i++ {
		p := g.topDown[i]
		if g.depth[p] >= MaxDepth {
			return nil, fmt.Errorf("the hierarchy is more than %d levels deep", MaxDepth)
		}
		for _, c := range g.children[p] {
			g.depth[c] = max(g.depth[c], g.depth[p]+1)
			if waiting[c]--; waiting[c] == 0 {
				g.topDown = append(g.topDown, c)
			}
		}
	}
	if len(g.topDown) < n {
		return nil, ErrCycle
	}
	return g, g.close()
}

// close lists every concept's subsumers.
func (g *Graph) close() error {
	g.subsumers = make([][]int32, g.Len())
	total := 0
	for _, c := range g.topDown {
		var above []int32
		if len(g.parents[c]) == 1 {
			above = g.subsumers[g.parents[c][0]]
		} else {
			for _, p := range g.parents[c] {
				above = append(above, g.subsumers[p]...)
			}
			slices.SortFunc(above, func(a, b int32) int {
				if g.depth[a] != g.depth[b] {
					return int(g.depth[b] - g.depth[a])
				}
				return int(a - b)
			})
			above = slices.Compact(above)
		}
		g.subsumers[c] = slices.Concat([]int32{c}, above)
		if total += len(above) + 1; total > MaxSubsumers {
			return fmt.Errorf("the hierarchy has more than %d pairs of a concept and its ancestor", MaxSubsumers)
		}
	}
	// Learners walk these lists in order of concept, and are faster if memory has them so.
	packed := slices.Concat(g.subsumers...)
	for c, list := range g.subsumers {
		g.subsumers[c], packed = packed[:len(list):len(list)], packed[len(list):]
	}
	return nil
}

// Len returns the number of concepts.
func (g *Graph) Len() int { return len(g.parents) }

// Parents returns the concepts directly above c.
func (g *Graph) Parents(c int32) []int32 { return g.parents[c] }

// Children returns the concepts directly below c.
func (g *Graph) Children(c int32) []int32 { return g.children[c] }

// TopDown returns all concepts, each after its parents.
func (g *Graph) TopDown() []int32 { return g.topDown }

// Depth returns the length of the longest path from a root to c.
func (g *Graph) Depth(c int32) int { return int(g.depth[c]) }

// Subsumers returns c and then its ancestors, the deepest first.
func (g *Graph) Subsumers(c int32) []int32 { return g.subsumers[c] }

// Subsumes reports whether above is below or one of its ancestors.
func (g *Graph) Subsumes(above, below int32) bool {
	return slices.Contains(g.subsumers[below], above)
}
