package ontology

import "slices"

// Acyclic sorts the edges, and returns them less repeats and less those that
// close a cycle.
func Acyclic(edges []Edge) (kept, dropped []Edge) {
	slices.SortFunc(edges, func(a, b Edge) int { return comparePairs(a.Concept, b.Concept, a.Parent, b.Parent) })
	edges = slices.Compact(edges)
	next := map[string]int{} // a concept's first edge not yet followed
	for i, e := range slices.Backward(edges) {
		next[e.Concept] = i
	}
	onPath := map[string]bool{}
	closes := make([]bool, len(edges))
	for _, start := range edges {
		for path := []string{start.Concept}; len(path) > 0; {
			concept := path[len(path)-1]
			i, ok := next[concept]
			if onPath[concept] = ok && i < len(edges) && edges[i].Concept == concept; !onPath[concept] {
				path = path[:len(path)-1]
				continue
			}
			next[concept]++
			if closes[i] = onPath[edges[i].Parent]; !closes[i] {
				path = append(path, edges[i].Parent)
			}
		}
	}
	for i, e := range edges {
		if closes[i] {
			dropped = append(dropped, e)
		} else {
			kept = append(kept, e)
		}
	}
	return kept, dropped
}
