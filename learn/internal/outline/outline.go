// Package outline prunes the noun hierarchy to the few branches that tell
// where a verb sense's nouns lie, and where its tree cut runs.
package outline

import (
	"cmp"
	"slices"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
)

const (
	// leastShare is what a concept needs to be shown for its share alone.
	leastShare = 0.02
	// A concept that passes this much of its share to one child adds nothing to the picture.
	passedOn = 0.85
)

// A Place is a concept or, with WordOnly, the virtual leaf for its own words.
type Place struct {
	Concept  int32
	WordOnly bool
}

// A Node is a place in an outline.
type Node struct {
	Place
	Parent int // the index of the nearest ancestor in the outline, or -1
	Share  float64
	OnCut  bool
}

// Shares returns the share of the counts that is at or below each concept.
func Shares(g *taxonomy.Graph, counts sparse.Row) *sparse.Accumulator {
	shares, total := sparse.NewAccumulator(g.Len()), counts.Sum()
	for _, cell := range counts {
		for _, c := range g.Subsumers(cell.Index) {
			shares.Add(c, float64(cell.Value)/total)
		}
	}
	return shares
}

// Prune returns an outline in preorder, the larger of two siblings first. It has
// all the marked concepts, and then as far as the number of rows allows the
// strongest candidates of the cut and the concepts with the largest shares. A
// concept stands once, under one of its hypernyms; of the ancestors, only those
// where branches meet are kept.
func Prune(g *taxonomy.Graph, shares *sparse.Accumulator, cut []treecut.Candidate, marked []int32, rows int) []Node {
	p := &pruner{g: g, shares: shares, marked: marked, cut: map[Place]float64{}, shown: map[Place]bool{}}
	for _, c := range cut {
		p.cut[Place{c.Concept, c.WordOnly}] = float64(c.Share)
	}
	for _, c := range marked {
		p.add(Place{Concept: c})
	}
	for _, above := range marked {
		i := slices.IndexFunc(cut, func(c treecut.Candidate) bool { return g.Subsumes(above, c.Concept) })
		if i >= 0 {
			p.addWithin(Place{cut[i].Concept, cut[i].WordOnly}, rows)
		}
	}
	for _, c := range cut[:min(len(cut), rows)] {
		p.addWithin(Place{c.Concept, c.WordOnly}, rows*4/5)
	}
	for _, place := range p.largest() {
		p.addWithin(place, rows)
	}
	return p.preorder()
}

type pruner struct {
	g      *taxonomy.Graph
	shares *sparse.Accumulator
	marked []int32
	cut    map[Place]float64 // the share of each candidate
	shown  map[Place]bool    // false for a place that a branch only passes through
	size   int
}

func (p *pruner) share(place Place) float64 {
	if place.WordOnly {
		return p.cut[place]
	}
	return p.shares.Sum(place.Concept)
}

func (p *pruner) larger(a, b Place) int {
	if order := cmp.Or(cmp.Compare(p.share(b), p.share(a)), cmp.Compare(a.Concept, b.Concept)); order != 0 || a == b {
		return order
	}
	if a.WordOnly {
		return 1
	}
	return -1
}

// parent chooses a hypernym that leads to a marked concept, or else the largest.
func (p *pruner) parent(place Place) (Place, bool) {
	if place.WordOnly {
		return Place{Concept: place.Concept}, true
	}
	parents := p.g.Parents(place.Concept)
	if len(parents) == 0 {
		return Place{}, false
	}
	marks := func(c int32) (n int) {
		for _, above := range p.marked {
			if p.g.Subsumes(above, c) {
				n++
			}
		}
		return n
	}
	return Place{Concept: slices.MinFunc(parents, func(a, b int32) int {
		return cmp.Or(marks(b)-marks(a), p.larger(Place{Concept: a}, Place{Concept: b}))
	})}, true
}

// branch returns the places from one up to where it joins the outline, and
// those of them that would become rows: itself, the joint and any on the cut.
func (p *pruner) branch(start Place) (path, rows []Place) {
	for place, ok := start, true; ok; place, ok = p.parent(place) {
		shown, joint := p.shown[place]
		if _, onCut := p.cut[place]; !shown && (place == start || joint || onCut) {
			rows = append(rows, place)
		}
		if joint {
			break
		}
		path = append(path, place)
	}
	return path, rows
}

func (p *pruner) add(place Place) {
	path, rows := p.branch(place)
	for _, passed := range path {
		p.shown[passed] = false
	}
	for _, row := range rows {
		p.shown[row] = true
	}
	p.size += len(rows)
}

func (p *pruner) addWithin(place Place, limit int) {
	if _, rows := p.branch(place); p.size+len(rows) <= limit {
		p.add(place)
	}
}

// largest returns the concepts that hold or divide a large share, the largest first.
func (p *pruner) largest() []Place {
	var places []Place
	for _, c := range p.shares.Touched() {
		share := p.shares.Sum(c)
		if share >= leastShare && !slices.ContainsFunc(p.g.Children(c), func(child int32) bool { return p.shares.Sum(child) >= passedOn*share }) {
			places = append(places, Place{Concept: c})
		}
	}
	slices.SortFunc(places, p.larger)
	return places
}

func (p *pruner) preorder() []Node {
	top := Place{Concept: taxonomy.None}
	children := map[Place][]Place{}
	for place, shown := range p.shown {
		if !shown {
			continue
		}
		above, ok := p.parent(place)
		for ok && !p.shown[above] {
			above, ok = p.parent(above)
		}
		if !ok {
			above = top
		}
		children[above] = append(children[above], place)
	}
	var nodes []Node
	var visit func(Place, int)
	visit = func(above Place, index int) {
		for _, place := range slices.SortedFunc(slices.Values(children[above]), p.larger) {
			_, onCut := p.cut[place]
			nodes = append(nodes, Node{place, index, p.share(place), onCut})
			visit(place, len(nodes)-1)
		}
	}
	visit(top, -1)
	return nodes
}
