package publish

import (
	"cmp"
	"math"
	"slices"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
	"rolenet/learn/taxonomy"
)

const (
	leastShare = 0.003 // of a concept that is considered at all

	// The part of a concept's count that lets one below it stand for it. Less
	// will do in a role that only some kinds of thing can fill, as "tool" says
	// little of an instrument, and less again if the gloss has the narrower one.
	nearlyAll = 0.92
	byFarMost = 0.8
	most      = 0.7
)

// A chooser holds the scratch space for one verb sense after another.
type chooser struct {
	*taxonomy.Graph
	Options
	under *sparse.Accumulator // the count at or below each concept
	word  *sparse.Accumulator // the same for all senses of the verb word
	place []int32             // of each concept in nodes, plus 1

	row     sparse.Row
	size    float64
	nodes   []node    // children before parents
	covers  [][]int32 // for each node, the cells of row that count for it
	coverer [][]int32 // for each cell, the nodes that it counts for
	covered []bool    // for each cell, whether the list covers it
}

// A node is a concept with a fair share of the verb sense's nouns.
type node struct {
	concept  int32
	eligible bool
	given    bool    // the gloss has it
	attested bool    // the gloss has it or a noun below it
	named    float64 // how clearly the definition names it
	largest  float64 // the largest count at or below it
	rivals   float64 // the count that the verb's other senses have at or below it
	left     float64 // the count at or below it that the list does not cover yet
	stale    bool    // left or eligible has changed since it was appraised

	worth      float64 // 0 if it cannot be published
	confidence float64 // that a reader finds it right
	chance     float64 // that a short list of the verb sense's typical nouns bears it out

	gain, below   float64 // of the node itself; of the best set under it
	whole, hidden bool    // the node is the best set in its subtree; one above it is
}

func newChooser(g *taxonomy.Graph, opt Options) *chooser {
	return &chooser{
		Graph: g, Options: opt, place: make([]int32, g.Len()),
		under: sparse.NewAccumulator(g.Len()), word: sparse.NewAccumulator(g.Len()),
	}
}

// node returns a concept's node, or a spare one if it has none.
func (c *chooser) node(concept int32) *node {
	if place := c.place[concept]; place > 0 {
		return &c.nodes[place-1]
	}
	return &node{}
}

// loadWord adds up the counts of all senses of a word.
func (c *chooser) loadWord(counts sparse.Matrix, word Word) {
	c.under.Reset()
	for _, verb := range word.Senses {
		c.under.AddRow(counts[verb], 1)
	}
	c.word.Reset()
	for _, noun := range c.under.Touched() {
		c.word.AddAll(c.Subsumers(noun), c.under.Sum(noun))
	}
}

// load makes and appraises the nodes of one of the word's senses.
func (c *chooser) load(row sparse.Row, verb int32, cut []treecut.Candidate) {
	c.makeNodes(row)
	for _, candidate := range cut {
		for _, concept := range c.Subsumers(candidate.Concept) {
			c.node(concept).eligible = c.Fillers[concept]
		}
	}
	for _, concept := range c.Rejected[verb] {
		c.node(concept).eligible = false
		for _, parent := range c.Parents(concept) {
			c.node(parent).eligible = false
		}
	}
	for _, name := range c.Names[verb] {
		c.name(name)
	}
	c.count(c.Rejected[verb])

	for i := range c.nodes {
		n := &c.nodes[i]
		// An ancestor that adds next to nothing only claims more, unless it is a word that the verb takes.
		subsumers, enough, own := c.Subsumers(n.concept), nearlyAll, 0.03
		if n.given {
			enough = most
		} else if root := subsumers[len(subsumers)-1]; !c.Fillers[root] {
			enough, own = byFarMost, 0.08
		}
		for _, above := range subsumers[1:] {
			if p := c.node(above); n.left >= enough*p.left && p.eligible && p.named == 0 && float64(c.row.Count(above)) < own*p.left {
				p.eligible = false
			}
		}
		c.appraise(n)
	}
}

func (c *chooser) makeNodes(row sparse.Row) {
	for _, n := range c.nodes {
		c.place[n.concept] = 0
	}
	c.row, c.size, c.nodes = row, row.Sum(), c.nodes[:0]
	c.under.Reset()
	for _, cell := range row {
		c.under.AddAll(c.Subsumers(cell.Index), float64(cell.Value))
	}
	concepts := slices.DeleteFunc(slices.Clone(c.under.Touched()), func(concept int32) bool {
		return c.under.Sum(concept) < leastShare*c.size
	})
	slices.SortFunc(concepts, func(a, b int32) int { return cmp.Or(c.Depth(b)-c.Depth(a), int(a-b)) })
	for i, concept := range concepts {
		c.nodes, c.place[concept] = append(c.nodes, node{concept: concept, rivals: c.word.Sum(concept) - c.under.Sum(concept)}), int32(i+1)
	}
}

// name marks the sense of a gloss's noun that the counts bear out best.
func (c *chooser) name(name Name) {
	best, strength := int32(0), 0.0
	for i, concept := range name.Senses {
		count := c.under.Sum(concept)
		if x := count * math.Log(count/c.size/c.BaseRates[concept]) * math.Pow(float64(i+1), -0.75); x > strength {
			best, strength = concept, x
		}
	}
	if strength == 0 {
		return
	}
	// To "take in liquids" is to drink a beverage, if most of them are one and are called so.
	for _, child := range c.Children(best) {
		if count := c.under.Sum(child); count >= most*c.under.Sum(best) && float64(c.row.Count(child)) >= 0.01*count {
			best = child
			break
		}
	}
	n := c.node(best)
	n.given, n.named = true, max(n.named, clarity[name.Source])
	for _, concept := range c.Subsumers(best) {
		c.node(concept).attested = true
	}
}

// count ties the cells to the nodes that they are evidence for. A noun that
// cannot fill the role is evidence for nothing, and one under a rejected concept
// for nothing above that.
func (c *chooser) count(rejected []int32) {
	c.covers, c.coverer = emptied(c.covers, len(c.nodes)), emptied(c.coverer, len(c.row))
	for i, cell := range c.row {
		if !c.Fillers[cell.Index] {
			continue
		}
		for _, concept := range c.Subsumers(cell.Index) {
			place := c.place[concept] - 1
			if place < 0 || !c.nodes[place].eligible ||
				slices.ContainsFunc(rejected, func(r int32) bool { return c.Subsumes(concept, r) && c.Subsumes(r, cell.Index) }) {
				continue
			}
			c.covers[place], c.coverer[i] = append(c.covers[place], int32(i)), append(c.coverer[i], place)
			n := &c.nodes[place]
			n.left, n.largest = n.left+float64(cell.Value), max(n.largest, float64(cell.Value))
		}
	}
}

// emptied returns n empty lists, in the memory of earlier ones.
func emptied(lists [][]int32, n int) [][]int32 {
	lists = slices.Grow(lists[:cap(lists)], max(0, n-cap(lists)))[:n]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}
